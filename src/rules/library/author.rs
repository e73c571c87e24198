//! Packs of one's own: what they start from, and what they may be called.

use super::packs::Library;
use crate::data::{Data, Faults, TomlFile};
use crate::rules::Rules;

/// A short pack to build on.
pub const TEMPLATE: &str = include_str!("template.toml");

impl Library {
    /// As [`Library::parse`], for a pack that is to stand beside those that Steady ships.
    pub fn parse_own(&self, text: &str, is_shipped: &dyn Fn(&str) -> bool) -> Result<(Data, Rules), Faults> {
        let (data, rules) = self.parse(text)?;
        if is_shipped(rules.id()) {
            let id = rules.id();
            let message =
                format!("\"{id}\" is a system that comes with Steady. Choose another, such as \"my-{id}\"");
            return Err(TomlFile::parse(text)?.locate(Faults::one("id", &message)));
        }
        Ok((data, rules))
    }

    /// The TOML of a copy of a pack, which stands alone and has this id.
    pub fn copy(&self, pack: &Data, id: &str) -> Result<String, Faults> {
        let mut data = self.complete(pack)?;
        data.set("include", Data::Null);
        data.set("id", id.into());
        data.set("name", format!("{} (copy)", pack.get("name").text()).as_str().into());
        Ok(to_text(data))
    }
}

/// A pack's TOML, laid out for a person to edit.
pub fn to_text(mut pack: Data) -> String {
    words_first(&mut pack);
    for (action, _) in pack.get("actions").entries().to_vec() {
        let path = format!("actions.{action}");
        let mut written = pack.at(&path).clone();
        words_first(&mut written);
        pack.set_at(&path, written);
    }
    pack.to_toml()
}

/// The first words of a name, in the letters that an id may have, with `joint` between them.
pub fn words_as_id(name: &str, joint: &str) -> String {
    const MAX_WORDS: usize = 4;
    const MAX_LETTERS: usize = 10;
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let words = words.take(MAX_WORDS).map(|word| word[..word.len().min(MAX_LETTERS)].to_ascii_lowercase());
    words.collect::<Vec<_>>().join(joint)
}

/// Moves a record's tables to its end, where each can have a heading.
fn words_first(record: &mut Data) {
    for (key, value) in record.entries().to_vec() {
        if matches!(value, Data::Table(_)) {
            record.set(&key, Data::Null);
            record.set(&key, value);
        }
    }
}

/// `stem`, with a number after it if need be, as an id that is not taken.
pub fn free_id(stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let stem = stem.get(..55).unwrap_or(stem);
    let mut id = stem.to_string();
    let mut number = 1;
    while is_taken(&id) {
        number += 1;
        id = format!("{stem}-{number}");
    }
    id
}

/// A pack's text with the line that gives one key of its heading written anew.
pub fn with_heading(text: &str, key: &str, value: &str) -> Result<String, Faults> {
    let line = TomlFile::parse(text)?.line_of(key);
    let new = Data::table(vec![(key, value.into())]).to_toml();
    let mut edited = String::new();
    for (index, written) in text.split_inclusive('\n').enumerate() {
        edited += if index + 1 == line { &new } else { written };
    }
    Ok(edited)
}

/// Takes a note's id out of every `note` key, at any depth.
pub fn forget_note(data: &mut Data, id: &str) {
    let Data::Table(entries) = data else { return };
    entries.retain_mut(|(key, value)| match (&**key, value) {
        ("note", Data::Text(only)) => **only != *id,
        ("note", Data::List(ids)) => {
            ids.retain(|other| other.text() != id);
            !ids.is_empty()
        }
        (_, inner) => {
            forget_note(inner, id);
            true
        }
    });
}
