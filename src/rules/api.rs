//! The public API, on plain data. `docs/api.md` is its manual.

use crate::data::{Data, Text, Unknown, Write};
use crate::dice::Entropy;
use crate::rules::expr::Type;
use crate::rules::{
    self, Action, InputError, MAX_REPEATS, Reading, Resolution, Rules, RunError, Thrown, Values, Var,
};

/// Why a call is refused. Programs show these messages, so they stay as they are.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ApiError {
    #[error("a test must be an object with the keys {keys}, not {found}")]
    NotATest { keys: String, found: Data },
    #[error("\"system\" must be the id of a system, not {0}")]
    NotASystem(Data),
    #[error("\"action\" must be the id of an action, not {found}. Allowed: {allowed}")]
    NotAnAction { found: Data, allowed: String },
    #[error("\"inputs\" must be an object, not {0}")]
    NotInputs(Data),
    #[error("\"dice\" must be a list of faces, not {0}")]
    NotDice(Data),
    #[error("\"dice\" must hold the faces thrown, as whole numbers, not {0}")]
    NotAFace(Data),
    #[error("\"repeats\" must be a whole number from 1 to {MAX_REPEATS}, not {0}")]
    NotRepeats(Data),
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Run(#[from] RunError),
}

/// The id of the system that a test names, once the test is known to have no key but `allowed`.
pub fn system_of<'a>(test: &'a Data, allowed: &[&str]) -> Result<&'a str, ApiError> {
    if !matches!(test, Data::Table(_)) {
        return Err(ApiError::NotATest { keys: allowed.join(", "), found: test.clone() });
    }
    if let Some((key, _)) = test.entries().iter().find(|(key, _)| !allowed.contains(&&**key)) {
        return Err(Unknown::new("key", key, allowed.iter().copied()).into());
    }
    match test.get("system") {
        Data::Text(id) => Ok(id),
        other => Err(ApiError::NotASystem(other.clone())),
    }
}

fn read_test<'a>(rules: &'a Rules, test: &Data) -> Result<(&'a Action, Values), ApiError> {
    let action = match test.get("action") {
        Data::Text(id) => rules.action(id)?,
        other => {
            let allowed = rules.pack.actions.ids().collect::<Vec<_>>().join(", ");
            return Err(ApiError::NotAnAction { found: other.clone(), allowed });
        }
    };
    let inputs = test.get("inputs");
    if !matches!(inputs, Data::Table(_) | Data::Null) {
        return Err(ApiError::NotInputs(inputs.clone()));
    }
    let mut values = action.defaults();
    values.read(&action.vars, inputs)?;
    if !action.charts.is_empty() {
        // A call's input beats a chart.
        action.consult_charts(&mut values);
        values.read(&action.vars, inputs)?;
    }
    Ok((action, values))
}

/// A system's fields, states, actions and notes.
pub fn describe(rules: &Rules) -> Data {
    let mut system = pick(&rules.data, &["id", "name", "period", "summary", "credit"]);
    system.set("covers", rules.data.get("covers").clone());
    system.set("likely", rules.pack.likely.write());
    system.set("needs", rules.pack.needs.write());
    system.set("unit", describe_vars(&rules.fields));
    system.set("states", pick_each(rules.data.get("states"), &["label", "text", "out"]));
    system.set("notes", pick_each(rules.data.get("notes"), &["kind", "text", "source", "url"]));
    let actions = rules.actions.iter().map(|action| {
        let written = rules.data.at(&action.def.path);
        let mut described = pick(written, &["label", "text"]);
        described.set("inputs", describe_vars(action.inputs()));
        described.set("outcomes", action.def.outcomes.ids().map(Data::from).collect());
        described.set("results", pick_each(written.get("outcomes"), &["label", "text", "tone", "then"]));
        described
            .set("triggers", action.def.triggers.iter().map(|trigger| Data::from(&trigger.text)).collect());
        described.set("throws", action.has_dice().into());
        (action.def.id.clone(), described)
    });
    system.set("actions", Data::Table(actions.collect()));
    system
}

fn pick(table: &Data, keys: &[&str]) -> Data {
    Data::table(keys.iter().map(|key| (*key, table.get(key).clone())).collect())
}

fn pick_each(tables: &Data, keys: &[&str]) -> Data {
    Data::Table(tables.entries().iter().map(|(id, table)| (id.clone(), pick(table, keys))).collect())
}

fn describe_vars(vars: &[Var]) -> Data {
    let describe = |var: &Var| {
        let mut pairs = match &var.kind {
            Type::Flag => vec![("type", "flag".into())],
            Type::Number => vec![("type", "number".into()), ("min", var.min.into()), ("max", var.max.into())],
            Type::Choice(ids) => vec![
                ("type", "choice".into()),
                ("options", ids.iter().map(Data::from).collect()),
                ("labels", var.def.options.write()),
            ],
        };
        pairs.push(("default", var.data(var.default)));
        pairs.push(("label", var.label().into()));
        pairs.push(("owner", var.owner.as_str().into()));
        pairs.push(("lasts", var.lasts.as_str().into()));
        (var.def.id.clone(), Data::table(pairs))
    };
    Data::Table(vars.iter().map(describe).collect())
}

/// The chance of each outcome that can happen, as a fraction in lowest terms.
pub fn odds(rules: &Rules, test: &Data) -> Result<Data, ApiError> {
    let (action, values) = read_test(rules, test)?;
    let odds = action
        .outcomes
        .iter()
        .zip(rules::outcome_chances(action, &values)?)
        .filter(|(_, chance)| !chance.is_never());
    Ok(Data::Table(
        odds.map(|(outcome, chance)| (outcome.def.id.clone(), chance.to_string().as_str().into())).collect(),
    ))
}

/// The result of a test, with the faces in its `dice`, or with dice thrown from `entropy` if it has none.
pub fn resolve(rules: &Rules, test: &Data, entropy: Entropy) -> Result<Data, ApiError> {
    let (action, values) = read_test(rules, test)?;
    let resolution = match test.get("dice") {
        Data::Null => rules::roll(action, &values, &mut Vec::new(), entropy)?,
        Data::List(faces) => {
            let readings = faces.iter().map(|face| match face.number().map(i32::try_from) {
                Some(Ok(face)) => Ok(Reading::Face(face)),
                _ => Err(ApiError::NotAFace(face.clone())),
            });
            let thrown = Thrown::Dice(readings.collect::<Result<_, _>>()?);
            rules::resolve(action, &values, &thrown)?.finished(faces.len())?
        }
        other => return Err(ApiError::NotDice(other.clone())),
    };
    Ok(result(action, &resolution))
}

/// A finished action as the API and the element's event give it.
pub fn result(action: &Action, resolution: &Resolution) -> Data {
    let outcome = &action.outcomes[resolution.outcome].def;
    let steps = resolution.steps.iter().map(|step| {
        Data::table(vec![
            ("label", step.label.as_str().into()),
            ("value", step.value.into()),
            ("to", step.to.as_str().into()),
        ])
    });
    let unless_empty = |text: &Text| if text.is_empty() { Data::Null } else { text.into() };
    Data::table(vec![
        ("outcome", (&outcome.id).into()),
        ("dice", resolution.dice.iter().map(|die| die.face.into()).collect()),
        ("fates", resolution.dice.iter().map(|die| die.fate.as_str().into()).collect()),
        ("unit", resolution.unit.data(action.fields())),
        ("steps", steps.collect()),
        ("label", (&outcome.label).into()),
        ("text", (&outcome.text).into()),
        ("reason", unless_empty(&resolution.reason)),
        ("reports", resolution.reports.iter().map(|report| report.as_str().into()).collect()),
    ])
}

/// Each state that the unit can be in after `repeats` tests, with its chance.
pub fn forecast(rules: &Rules, test: &Data, repeats: &Data) -> Result<Data, ApiError> {
    let (action, values) = read_test(rules, test)?;
    let count = repeats.number().filter(|count| (1..=MAX_REPEATS.into()).contains(count));
    let count = count.ok_or_else(|| ApiError::NotRepeats(repeats.clone()))?;
    let last = rules::forecast(rules, action, &values, count as u32)?.pop().unwrap_or_default();
    let states = last.iter().map(|(unit, chance)| {
        Data::table(vec![("unit", unit.data(&rules.fields)), ("chance", chance.to_string().as_str().into())])
    });
    Ok(states.collect())
}
