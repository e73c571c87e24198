//! A form's values in an address: `grade=raw&unsupported=true`.

use crate::rules::expr::Type;
use crate::rules::{Action, InputError, Rules, Values, Var};

/// The values in a query, and whatever in it was unknown or unfit, and so left out. An empty query is the preset.
/// In any other, what is not given is at its default.
pub fn read_query(action: &Action, query: &str) -> (Values, Vec<InputError>) {
    let mut values = if query.is_empty() { action.preset() } else { action.defaults() };
    let mut errors = Vec::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match read_pair(action, pair) {
            Ok((var, value)) => values.set(var, value),
            Err(error) => errors.push(error),
        }
    }
    action.consult_charts(&mut values);
    (values, errors)
}

fn read_pair<'a>(action: &'a Action, pair: &str) -> Result<(&'a Var, i32), InputError> {
    let (id, text) = pair.split_once('=').unwrap_or((pair, ""));
    let var = Var::find(&action.vars, id)?;
    Ok((var, var.parse(text)?))
}

/// The query that [`read_query`] reads back as these values, with or without the house rules.
pub fn write_query(rules: &Rules, action: &Action, values: &Values) -> String {
    write_query_of(rules, action, values, |_| true)
}

/// As [`write_query`], for the fields and inputs that are `wanted`.
pub fn write_query_of(
    rules: &Rules,
    action: &Action,
    values: &Values,
    wanted: impl Fn(&Var) -> bool,
) -> String {
    let is_needed = |var: &&Var| {
        let is_house_ruled = var.is_in(action.reads) && rules.is_changed(&var.def.path);
        values.get(var) != var.default || action.presets(var) || is_house_ruled
    };
    let pairs = action.vars.iter().filter(|var| wanted(var)).filter(is_needed).map(|var| match &var.kind {
        Type::Choice(ids) => format!("{}={}", var.id(), ids[values.get(var) as usize]),
        _ => format!("{}={}", var.id(), var.data(values.get(var))),
    });
    pairs.collect::<Vec<_>>().join("&")
}
