//! What a form's controls say that they are worth.

use steady::rules::Var;
use steady::rules::{Form, read_query};

use crate::sample::LIBRARY;

/// What each value of a field or input shows, on a form opened with this query.
fn worths(system: &str, action: &str, query: &str, id: &str) -> Vec<String> {
    let rules = LIBRARY.with(|library| library.rules(system).unwrap());
    let action = rules.action(action).unwrap();
    let (values, var) = (read_query(action, query).0, Var::find(&action.vars, id).unwrap());
    (var.min..=var.max).map(|value| Form::of(action).worth(&values, var, value).text()).collect()
}

#[test]
fn a_better_leader_never_looks_worse() {
    // He takes 1 off the die, and lends his rating where it is above the unit's 4.
    let shown = worths("nhwc", "morale", "quality=4", "stacked_leader");
    assert_eq!(shown, ["", "−1", "−1", "−1", "−1", "−2", "−3"]);
}

#[test]
fn a_starting_number_is_not_shown_as_a_bonus() {
    assert_eq!(worths("stand-quality", "quality_check", "", "quality"), ["5", "4", "3"]);
    assert_eq!(worths("ship-surrender", "fight_on", "", "dismasted"), ["", ""]);
}
