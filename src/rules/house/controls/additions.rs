//! The controls for a special throw or a state that a house rule adds. They are the builder's own.

use crate::data::Data;
use crate::rules::Rules;
use crate::rules::editing::known::id_in;
use crate::rules::editing::list::ControlList;
use crate::rules::editing::special::add_special;
use crate::rules::editing::state::add_state;
use crate::rules::editing::{Alternative, Input};

/// Adds the whole form for what is at `path`, if it is one of those, and says whether it was.
pub fn add_addition(list: &mut ControlList, rules: &Rules, path: &str) -> bool {
    match Vec::from_iter(path.split('.'))[..] {
        _ if list.is_original(path) => return false,
        ["actions", _, "after", _] => add_special(list, path),
        ["states", _] => {
            add_state(list, path);
            add_causes(list, rules, id_in(path));
        }
        _ => return false,
    }
    true
}

/// What each result does to the state with this id. Players can set it by hand too.
fn add_causes(list: &mut ControlList, rules: &Rules, state: &str) {
    for action in rules.actions.iter().filter(|action| action.has_chance() && !action.is_for_sides()) {
        list.start_group(&format!("After {}", action.def.label));
        for outcome in action.def.outcomes.iter() {
            let effects = [(Data::Null, "No change"), (true.into(), "Begins"), (false.into(), "Ends")];
            list.add(
                &outcome.label,
                &format!("{}.set.{state}", outcome.path),
                Input::Choice(Alternative::each(effects)),
            );
        }
    }
}
