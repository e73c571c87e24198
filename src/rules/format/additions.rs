//! What format 1 has gained since its first release.

use super::dice::WrittenThrow;
use crate::data::Data;

/// Whether a pack, or some parts of one, use any of it. Words that only look like a function count too.
pub fn uses_later_additions(pack: &Data) -> bool {
    is_added(&mut Vec::new(), pack)
}

fn is_added<'a>(keys: &mut Vec<&'a str>, data: &'a Data) -> bool {
    let text = data.text();
    let is_new_here = match keys[..] {
        ["bag"]
        | ["states", _, "good_order" | "staff"]
        | ["charts", _, "when" | "superseded"]
        | ["actions", _, "activates" | "second_chance"]
        | ["actions", _, "outcomes", _, "commander"]
        | ["actions", _, "lines", _, "rethrow" | "per_label"]
        | ["lines", _, _, "rethrow" | "per_label"]
        | [.., "fields" | "inputs", _, "from_formation" | "implies" | "picks_commander"] => true,
        [.., "owner" | "tests"] => text == "formation",
        [.., "throw"] | [.., "throw", _] => WrittenThrow::read(text) != WrittenThrow::unhandled(text),
        _ => ["count(", "highest(", "lowest(", "matches("].iter().any(|function| text.contains(function)),
    };
    is_new_here
        || data.entries().iter().any(|(key, inner)| {
            keys.push(key);
            let found = is_added(keys, inner);
            keys.pop();
            found
        })
}
