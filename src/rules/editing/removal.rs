//! Taking something out of a working copy, with all that goes with it.

use super::known::items_at;
use super::outcome::has_party;
use crate::data::{Data, Text};
use crate::rules::library::author::forget_note;

/// The keys whose text is for players, or names a kind of thing, and so mentions no id.
const WORD_KEYS: [&str; 12] = [
    "label",
    "text",
    "brief",
    "shown",
    "range",
    "per_label",
    "target_label",
    "goal",
    "note",
    "options",
    "steps",
    "tone",
];
/// The tables whose items go when something that they mention does.
const DEPENDENTS: [&str; 6] = ["lines", "triggers", "after", "exempt", "second_chance", "states"];
/// The tables that are keyed by a field or an input.
const SETTINGS: [&str; 6] = ["set", "enemy", "commander", "with", "preset", "values"];

/// Whether a formula or a reference anywhere in `data` names this id.
pub fn mentions(data: &Data, id: &str) -> bool {
    let is_outside_id = |letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '_' | '\'');
    data.text().split(is_outside_id).any(|word| word == id)
        || data.items().iter().any(|item| mentions(item, id))
        || data.entries().iter().any(|(key, value)| {
            SETTINGS.contains(&&**key) && !value.get(id).is_null() && value.get(id).get("is").is_null()
                || !WORD_KEYS.contains(&&**key) && mentions(value, id)
        })
}

/// The pack without a field, and without the modifiers, effects, triggers and states that go by it. There is none if
/// anything else needs it, such as the number needed.
pub fn without_field(pack: &Data, id: &str) -> Option<Data> {
    let mut pack = pack.clone();
    pack.set_at(&format!("fields.{id}"), Data::Null);
    drop_dependents(&mut pack, "", id);
    let mut parts = pack.entries().iter().filter(|(_, part)| matches!(part, Data::Table(_)));
    (!parts.any(|(key, part)| &**key != "notes" && mentions(part, id))).then_some(pack)
}

fn drop_dependents(data: &mut Data, key: &str, id: &str) {
    let Data::Table(entries) = data else { return };
    entries.retain_mut(|(inner_key, inner)| {
        let is_item = inner.entries().iter().any(|(_, value)| !matches!(value, Data::Table(_)));
        let is_essential = !inner.get("base").is_null() || !inner.get("throw").is_null();
        let is_setting = SETTINGS.contains(&key) && !is_item && (**inner_key == *id || mentions(inner, id));
        let is_dependent = DEPENDENTS.contains(&key) && is_item && !is_essential && mentions(inner, id);
        drop_dependents(inner, inner_key, id);
        !is_setting && !is_dependent
    });
}

/// Takes out whatever was in use `before` and no longer is, since a pack may have nothing that is unused.
pub fn drop_unused(before: &Data, pack: &mut Data) {
    let was_unused = unused(before);
    while let Some(path) = unused(pack).into_iter().find(|path| !was_unused.contains(path)) {
        pack.set_at(&path, Data::Null);
    }
    forget_missing_results(pack);
    for (path, note) in
        items_at(before, "notes").into_iter().filter(|(_, note)| !note.get("values").is_null())
    {
        let values = note.get("values");
        let all = || values.items().iter().chain([values]).filter(|path| !path.text().is_empty());
        let left: Data = all().filter(|path| !pack.at(path.text()).is_null()).cloned().collect();
        if left.items().is_empty() {
            pack.set_at(&path, Data::Null);
            forget_note(pack, path.trim_start_matches("notes."));
        } else if left.items().len() < all().count() {
            pack.set_at(&format!("{path}.values"), left);
        }
    }
}

/// A second chance on several results goes on with those that are left.
fn forget_missing_results(pack: &mut Data) {
    let mut shortened = Vec::new();
    for (path, action) in items_at(pack, "actions") {
        for (path, case) in items_at(pack, &format!("{path}.second_chance")) {
            let on = case.get("on").items();
            let left: Data = on.iter().filter(|id| is_result_of(action, id)).cloned().collect();
            shortened.extend((left.items().len() < on.len()).then(|| (format!("{path}.on"), left)));
        }
    }
    for (path, left) in shortened {
        pack.set_at(&path, left);
    }
}

fn is_result_of(action: &Data, id: &Data) -> bool {
    !action.get("outcomes").get(id.text()).is_null()
}

/// The paths of the shared parts, inputs and results that nothing mentions, and of what refers to a missing
/// result, test or commander.
fn unused(pack: &Data) -> Vec<String> {
    let users = ["actions", "fields", "states", "inputs", "values", "dice", "lines", "bag"];
    let is_used = |id: &str| users.iter().any(|user| mentions(pack.get(user), id));
    let is_input = |id: &str| ["charts", "decks"].iter().any(|user| mentions(pack.get(user), id));
    let mut paths = Vec::new();
    for table in ["inputs", "values", "dice", "lines", "charts", "decks"] {
        for (id, part) in pack.get(table).entries() {
            let is_needed = match part.get("supplies").text() {
                "" => is_used(id) || is_input(id),
                supplied => is_used(supplied),
            };
            paths.extend((!is_needed).then(|| format!("{table}.{id}")));
        }
    }
    for (path, action) in items_at(pack, "actions") {
        for table in ["inputs", "values"] {
            let ids =
                action.get(table).entries().iter().filter(|(id, _)| !mentions(action, id) && !is_input(id));
            paths.extend(ids.map(|(id, _)| format!("{path}.{table}.{id}")));
        }
        for (id, outcome) in action.get("outcomes").entries() {
            let then = outcome.get("then").text();
            if !is_given(action, id) {
                paths.push(format!("{path}.outcomes.{id}"));
            } else if !then.is_empty() && pack.get("actions").get(then).is_null() {
                paths.push(format!("{path}.outcomes.{id}.then"));
            } else if !outcome.get("commander").is_null() && !has_party(action, "commander") {
                paths.push(format!("{path}.outcomes.{id}.commander"));
            }
        }
        for (path, case) in items_at(pack, &format!("{path}.second_chance")) {
            let on = case.get("on");
            let has_result = on.items().iter().chain([on]).any(|id| is_result_of(action, id));
            paths.extend((!on.is_null() && !has_result).then_some(path));
        }
    }
    paths
}

/// Whether anything leads to a result. Only plain bands are looked into, so any other action's results all count.
fn is_given(action: &Data, id: &str) -> bool {
    let gives = |(own, case): &(Text, Data)| match case.get("outcome").text() {
        "" => **own == *id,
        outcome => outcome == id,
    };
    action.get("bands").is_null()
        || !action.get("tables").is_null()
        || !action.get("bands").get(id).is_null()
        || action.get("otherwise").text() == id
        || ["after", "exempt"].iter().any(|cases| action.get(cases).entries().iter().any(gives))
}
