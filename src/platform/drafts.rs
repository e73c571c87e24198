//! Work that is not saved yet, stored as it is typed: a pack in the editor, or a house-rule form.

use super::{catalogue, json, storage};
use crate::data::Data;
use crate::rules::{Patch, author};

const PACK: &str = "draft:";
const FORM: &str = "form:";
const LAST: &str = "editing";

/// A pack's text, faulty or not.
#[derive(Clone, Default)]
pub struct Draft {
    pub text: String,
    /// The saved text that it began as, if any. Saving over any other text needs the author's word.
    pub base: String,
}

fn read(key: &str) -> Option<Data> {
    let stored = storage::get(key)?;
    let data = json::parse(&stored).unwrap_or_default();
    // What can't be read is shown as it stands, and so is not lost.
    let is_known = data.get("format").number() == Some(1);
    Some(if is_known { data } else { Data::table(vec![("text", stored.as_str().into())]) })
}

fn write(key: &str, mut pairs: Vec<(&str, Data)>) -> bool {
    pairs.insert(0, ("format", 1.into()));
    storage::set(key, &json::stringify(&Data::table(pairs)))
}

/// The ids of the user's own packs, and then of the drafts that have never been saved.
pub fn ids() -> Vec<String> {
    let mut ids = catalogue::own_ids();
    for id in storage::keys().iter().filter_map(|key| key.strip_prefix(PACK)) {
        if !ids.iter().any(|known| known == id) {
            ids.push(id.into());
        }
    }
    ids
}

/// An id like `stem` that no system or draft has.
pub fn free_id(stem: &str) -> String {
    let ids = ids();
    author::free_id(stem, &|id| catalogue::is_built_in(id) || ids.iter().any(|known| known == id))
}

pub fn get(id: &str) -> Option<Draft> {
    let data = read(&format!("{PACK}{id}"))?;
    Some(Draft { text: data.get("text").text().into(), base: data.get("base").text().into() })
}

/// False when it could be kept only in memory.
pub fn set(id: &str, draft: &Draft) -> bool {
    write(
        &format!("{PACK}{id}"),
        vec![("text", draft.text.as_str().into()), ("base", draft.base.as_str().into())],
    )
}

/// Keeps text as a draft of its own, and gives its id.
pub fn add(stem: &str, text: &str) -> String {
    let id = free_id(stem);
    set(&id, &Draft { text: text.into(), base: String::new() });
    id
}

pub fn remove(id: &str) {
    storage::remove(&format!("{PACK}{id}"));
}

/// The id that the editor last had open.
pub fn last() -> String {
    storage::get(LAST).unwrap_or_default()
}

pub fn set_last(id: &str) {
    storage::set(LAST, id);
}

/// What has been entered in one of a system's house-rule forms.
pub fn entered(system: &str, topic: &str) -> Patch {
    Patch::read(read(&format!("{FORM}{system}:{topic}")).unwrap_or_default().get("changes"))
        .unwrap_or_default()
}

pub fn set_entered(system: &str, topic: &str, entered: &Patch) {
    let key = format!("{FORM}{system}:{topic}");
    if entered.0.is_empty() {
        storage::remove(&key);
    } else {
        write(&key, vec![("changes", entered.data())]);
    }
}
