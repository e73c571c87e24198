//! A form's values in an address: `grade=raw&unsupported=true`.

use super::form::Form;
use crate::rules::expr::Type;
use crate::rules::{Action, InputError, Rules, Values, Var};

/// How the id of a modifier or an option begins, where a house rule has added it.
const HOUSE_ID_STEM: &str = "house";

/// The values in a query, and whatever in it was unknown or unfit, and so left out. An empty query is the preset.
/// In any other, what is not given is at its default.
pub fn read_query(action: &Action, query: &str) -> (Values, Vec<InputError>) {
    let mut values = if query.is_empty() { action.preset() } else { action.defaults() };
    let (mut given, mut errors) = (Vec::new(), Vec::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        match read_pair(action, pair) {
            Ok((var, value)) => {
                values.set(var, value);
                given.push(var);
            }
            Err(error) => errors.push(error),
        }
    }
    let form = Form::of(action);
    for var in given {
        form.note_answer(var, &mut values);
    }
    form.consult_charts(&mut values);
    errors.dedup();
    (values, errors)
}

fn read_pair<'a>(action: &'a Action, pair: &str) -> Result<(&'a Var, i32), InputError> {
    let (id, text) = pair.split_once('=').unwrap_or((pair, ""));
    let is_house_rule = |id: &str| id.starts_with(HOUSE_ID_STEM);
    match Var::find(&action.vars, id).map(|var| (var, var.parse(text))) {
        Ok((var, Ok(value))) => Ok((var, value)),
        Err(_) if is_house_rule(id) => Err(InputError::HouseRuleGone),
        Ok((_, Err(_))) if is_house_rule(text) => Err(InputError::HouseRuleGone),
        Err(unknown) => Err(unknown.into()),
        Ok((_, Err(unfit))) => Err(unfit.into()),
    }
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
    let form = Form::of(action);
    let is_needed = |var: &&Var| {
        let is_answer = form.is_charted(var) && action.chart_giving(var, values).is_none();
        let is_house_ruled = var.is_in(action.reads) && rules.is_changed(&var.def.path);
        let is_telling = values.get(var) != var.default || action.presets(var) || is_house_ruled || is_answer;
        is_telling && !form.is_unanswered(var, values)
    };
    let pairs = action.vars.iter().filter(|var| wanted(var)).filter(is_needed).map(|var| match &var.kind {
        Type::Choice(ids) => format!("{}={}", var.id(), ids[values.get(var) as usize]),
        _ => format!("{}={}", var.id(), var.data(values.get(var))),
    });
    pairs.collect::<Vec<_>>().join("&")
}
