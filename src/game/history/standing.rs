//! How a unit stands, in words.

use crate::rules::expr::Type;
use crate::rules::{Lasts, Owner, Rules, State, Values, Var};

/// One thing that there is to say of a unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A state that it is in, with its effects in brief if the rules give them.
    State { label: String, effects: Option<String> },
    /// A value that has moved from its start: "Hits: 2", or the label of a flag that is set.
    Value(String),
}

/// How a unit stands: each of its states, and then each value that has moved from its start and that its states do
/// not tell. `shown` is a field that the caller prints itself.
pub fn standing(rules: &Rules, fields: &Values, shown: Option<&Var>) -> Vec<Standing> {
    let states = rules.states_of(fields).map(|state| Standing::State {
        label: state.def.label.to_string(),
        effects: Some(fields.fill_in(&state.def.brief, &rules.fields)).filter(|text| !text.is_empty()),
    });
    let is_wanted = |field: &&Var| {
        field.owner == Owner::Unit
            && field.lasts != Lasts::Campaign
            && shown.is_none_or(|shown| shown.slot != field.slot)
            && has_moved(field, fields)
            && !is_told_by_states(rules, fields, field)
    };
    let values = rules.fields.iter().filter(is_wanted);
    states.chain(values.map(|field| Standing::Value(value_in_words(field, fields.get(field))))).collect()
}

/// As [`standing`], for the record. A state has its effects only where they hold a value, and each rating that is
/// not that of a `typical` unit is added.
pub fn final_standing(rules: &Rules, fields: &Values, typical: &Values) -> Vec<String> {
    let states = rules.states_of(fields).map(|state| {
        if rules.fields.iter().any(|field| prints(state, field)) {
            format!("{}: {}", state.def.label, fields.fill_in(&state.def.brief, &rules.fields))
        } else {
            state.def.label.to_string()
        }
    });
    let is_wanted = |field: &&Var| {
        let is_notable = match field.lasts {
            Lasts::Campaign => fields.get(field) != typical.get(field),
            _ => has_moved(field, fields),
        };
        field.owner == Owner::Unit && is_notable && !is_told_by_states(rules, fields, field)
    };
    let values = rules.fields.iter().filter(is_wanted);
    states.chain(values.map(|field| value_in_words(field, fields.get(field)))).collect()
}

/// Each value that a unit's states print, such as how long it must wait.
pub fn state_values(rules: &Rules, fields: &Values) -> Vec<String> {
    let printed =
        rules.fields.iter().filter(|field| rules.states_of(fields).any(|state| prints(state, field)));
    printed.map(|field| value_in_words(field, fields.get(field))).collect()
}

/// "Hits: 2", or the label of a flag that is set.
pub fn value_in_words(var: &Var, value: i32) -> String {
    match var.kind {
        Type::Flag if value != 0 => var.label().to_string(),
        _ => format!("{}: {}", var.label(), var.text(value)),
    }
}

fn has_moved(field: &Var, fields: &Values) -> bool {
    fields.get(field) != field.start.as_ref().map_or(field.default, |start| start.value(fields))
}

/// Whether a unit's states tell a field's value: one of them prints it, or they hold at no other value of it.
/// A number is told only by being printed.
fn is_told_by_states(rules: &Rules, fields: &Values, field: &Var) -> bool {
    let states = || rules.states_of(fields);
    let would_also_hold_at = |value| {
        let mut other = fields.clone();
        other.set(field, value);
        states().all(|state| state.when.as_ref().is_some_and(|when| when.holds(&other)))
    };
    let mut other_values = (field.min..=field.max).filter(|value| *value != fields.get(field));
    states().any(|state| prints(state, field))
        || field.kind != Type::Number && !other_values.any(would_also_hold_at)
}

fn prints(state: &State, field: &Var) -> bool {
    state.def.brief.contains(&format!("{{{}}}", field.id()))
}
