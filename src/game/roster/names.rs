//! Telling that two spellings are of one side, or of one formation.

use std::collections::HashMap;

use crate::data::Text;
use crate::rules::search::fold;

/// The names met so far, each as it was first spelt.
pub struct Names {
    key: fn(&str) -> String,
    spellings: HashMap<String, Text>,
}

impl Names {
    pub fn of_sides() -> Names {
        Names { key: side_key, spellings: HashMap::new() }
    }

    pub fn of_formations() -> Names {
        Names { key: formation_key, spellings: HashMap::new() }
    }

    /// The first spelling of a name, which is this one if the name is new.
    pub fn first_spelling(&mut self, name: &str) -> Text {
        self.spellings.entry((self.key)(name)).or_insert_with(|| name.into()).clone()
    }
}

/// A name without its letter case, accents, spacing, full stops and hyphens. Those between two figures count, since
/// "1-2" is not "12".
fn formation_key(name: &str) -> String {
    let mut key = String::new();
    for word in name.to_lowercase().split(|letter: char| letter.is_whitespace() || ".-–'’".contains(letter))
    {
        if key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            key.push(' ');
        }
        for letter in
            word.replace('ß', "ss").chars().filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
        {
            key.push(fold(letter.encode_utf8(&mut [0; 4])).chars().next_back().unwrap_or(letter));
        }
    }
    key
}

/// As [`formation_key`], and "The Royalists" are "Royalist", and "Oesterreich" is "Österreich".
fn side_key(name: &str) -> String {
    let name = name.to_lowercase();
    let key = formation_key(name.strip_prefix("the ").unwrap_or(&name));
    let singular = key.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&key);
    singular.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}
