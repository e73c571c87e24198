//! The conditions that a player picks from, each with its words.

use super::input::Alternative;
use super::known::{Known, Sort};
use super::list::ControlList;
use crate::data::Data;

/// The highest number that a condition can ask for.
const HIGHEST_MARK: i32 = 20;

/// Every condition on these fields and inputs. One on a number has the mark in `current`, if that is on the same one.
pub fn conditions(known: &[Known], current: &str) -> Vec<Alternative> {
    let mut all = Vec::new();
    for var in known {
        let (id, label) = (var.id, var.label());
        match var.sort() {
            Sort::Flag => {
                all.push(Alternative::new(id, &label));
                all.push(Alternative::new(format!("not {id}"), format!("Not {label}")));
            }
            Sort::Choice => {
                let option = |(option, name)| {
                    Alternative::new(format!("{id} == '{option}'"), format!("{label}: {name}"))
                };
                all.extend(var.options().map(option));
            }
            Sort::Rating | Sort::Tally => {
                let above_lowest = var.range().0.saturating_add(1).clamp(1, HIGHEST_MARK);
                let mark = mark_in(current)
                    .filter(|(marked, _)| *marked == id)
                    .map_or(above_lowest, |(_, mark)| mark);
                all.push(Alternative::new(format!("{id} >= {mark}"), format!("{label} {mark} or more")));
            }
        }
    }
    all
}

/// The words for a condition, if it is one that a list offers.
pub fn in_words(known: &[Known], condition: &str) -> Option<String> {
    label_of(conditions(known, condition), &condition.into())
}

/// What these alternatives call a value.
pub fn label_of(alternatives: Vec<Alternative>, value: &Data) -> Option<String> {
    alternatives.into_iter().find(|alternative| alternative.is(value)).map(|found| found.label)
}

/// Adds the list for the condition at `path`. It may be left out if there are words for `otherwise`.
pub fn add_condition(
    list: &mut ControlList,
    label: &str,
    path: &str,
    known: &[Known],
    otherwise: Option<&str>,
) {
    let mut alternatives = Vec::from_iter(otherwise.map(|words| Alternative::new(Data::Null, words)));
    alternatives.extend(conditions(known, list.copy.at(path).text()));
    list.choose(label, path, alternatives);
    add_mark(list, path);
}

/// Adds the list of numbers for the condition at `path`, if it asks for at least so many.
pub fn add_mark(list: &mut ControlList, path: &str) {
    if let Some((id, _)) = mark_in(list.copy.at(path).text()) {
        let marks =
            (1..=HIGHEST_MARK).map(|mark| Alternative::new(format!("{id} >= {mark}"), mark.to_string()));
        list.choose("At least", path, marks.collect());
    }
}

fn mark_in(condition: &str) -> Option<(&str, i32)> {
    let (id, mark) = condition.split_once(" >= ").filter(|(id, _)| !id.contains(' '))?;
    Some((id, mark.parse().ok()?))
}

/// That a unit is in any state that puts it out of play, if there are such states.
pub fn out_of_play(pack: &Data) -> Option<String> {
    let states =
        pack.get("states").entries().iter().filter(|(_, state)| *state.get("out") == Data::Flag(true));
    let conditions: Vec<&str> = states.map(|(_, state)| state.get("when").text()).collect();
    (!conditions.is_empty()).then(|| conditions.join(" or "))
}
