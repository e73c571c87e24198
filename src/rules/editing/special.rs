//! The controls for a special throw, such as a double 1, which gives its result whatever the total.

use super::input::{Alternative, Input};
use super::known::{action_at, id_in, name_of};
use super::list::ControlList;
use super::outcome::add_outcome;
use crate::data::Data;
use crate::rules::format::dice::WrittenThrow;

/// The most faces that each get an entry in the list. A larger die has only its two ends.
const MOST_FACES_LISTED: i32 = 12;

/// The special throws of the first dice that an action throws by name.
pub fn special_throws(pack: &Data, action: &Data) -> Vec<Alternative> {
    let lines = action.get("lines").entries().iter();
    let shared = lines.flat_map(|entry| match entry.1.get("use").text() {
        "" => std::slice::from_ref(entry),
        group => pack.get("lines").get(group).entries(),
    });
    let mut throws = shared.filter(|(_, line)| !line.get("throw").is_null() && line.get("ask").is_null());
    let Some((id, line)) = throws.next() else { return Vec::new() };
    let first_case = line.get("throw").entries().first().map_or(line.get("throw"), |(_, throw)| throw);
    let written = WrittenThrow::read(first_case.text());
    let own_sides = || pack.get("dice").get(written.die).get("sides").number().map(|sides| sides as i32);
    let Some(sides @ 2..) = written.sides().or_else(own_sides) else { return Vec::new() };
    let count = if line.get("count").is_null() { written.kept() } else { i32::MAX };

    let faces = [1, sides].into_iter().chain((2..sides).filter(|_| sides <= MOST_FACES_LISTED));
    let showing = |least: i32, face: i32, words: &str| {
        Alternative::new(format!("count({id}, {face}) >= {least}"), format!("{words} {face}"))
    };
    if count == 1 {
        return faces.map(|face| showing(1, face, "A natural")).collect();
    }
    let mut all: Vec<Alternative> = faces.map(|face| showing(2, face, "A double")).collect();
    all.push(Alternative::new(format!("matches({id}) >= 2"), "Any double"));
    all.extend([1, sides].map(|face| showing(1, face, "Any die showing")));
    if count > 2 {
        all.push(Alternative::new(format!("matches({id}) >= 3"), "Any triple"));
        all.push(Alternative::new(format!("highest({id}) == 1"), "Every die showing 1"));
        all.push(Alternative::new(format!("lowest({id}) == {sides}"), format!("Every die showing {sides}")));
    }
    all
}

/// A special throw that looks for 1s starts with the action's lowest result. Any other has its first bad result, or
/// else its first.
pub fn new_special(action: &Data, when: Data) -> Data {
    let outcomes = action.get("outcomes").entries();
    let is_of_ones = when.text().contains(", 1)") || when.text().ends_with(" == 1");
    let lowest = action.get("bands").entries().first().filter(|_| is_of_ones);
    let first_bad = outcomes.iter().find(|(_, outcome)| outcome.get("tone").text() == "bad");
    let outcome = lowest.or(first_bad).or(outcomes.first());
    Data::table(vec![
        ("when", when),
        ("outcome", outcome.map_or(Data::Null, |(id, _)| id.into())),
        ("text", "".into()),
    ])
}

/// Where the result that has the id of the special throw at `path` is, or would be.
pub fn own_outcome(path: &str) -> String {
    path.replacen(".after.", ".outcomes.", 1)
}

/// A result of its own is filled in here too.
pub fn add_special(list: &mut ControlList, path: &str) {
    let (action, id) = (action_at(list.copy, path), id_in(path));
    let (throws, when) = (special_throws(list.copy, action), list.copy.at(path).get("when"));
    let reads_faces =
        ["count(", "matches(", "highest(", "lowest("].iter().any(|start| when.text().starts_with(start));
    let is_listed = throws.iter().any(|throw| throw.is(when));
    list.choose("Throw", &format!("{path}.when"), throws);
    if reads_faces && !is_listed {
        list.say(
            "This may never happen with the test’s dice. If you have changed them, pick the throw again.",
        );
    }
    list.add("Printed on the sheet as", &format!("{path}.text"), Input::Words);

    let is_shared = !action.get("bands").get(id).is_null() || list.is_original(&own_outcome(path));
    let others = action.get("outcomes").entries().iter().filter(|(other, _)| **other != *id);
    let mut results: Vec<_> =
        others.map(|(other, outcome)| Alternative::new(other, name_of(outcome))).collect();
    results.push(Alternative::new(
        Data::Null,
        if is_shared { name_of(action.get("outcomes").get(id)) } else { "A result of its own".into() },
    ));
    list.choose("Result", &format!("{path}.outcome"), results);
    if !is_shared && list.copy.at(path).get("outcome").is_null() {
        list.beyond_scope(|list| add_outcome(list, &own_outcome(path)));
    }
}
