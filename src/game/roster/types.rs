//! A system's ready-made units, by whatever a roster calls them.

use std::collections::HashMap;

use super::formation::is_among;
use crate::rules::search::fold;
use crate::rules::{Preset, Rules};

/// The words for each arm, in the singular. The first stands for them all.
const ARMS: [&str; 4] = [
    "foot infantry inf infanterie fusvolk infanteria fanteria",
    "horse cavalry cav mounted rider horsemen reiter reiterei kavallerie cavalerie caballeria cavalleria",
    "artillery gun cannon battery batterie arty art ordnance artillerie artilleria artiglieria",
    "leader commander general",
];

/// The words that each type goes by.
pub struct TypeNames<'a> {
    rules: &'a Rules,
    /// The index of the type that each key means, or none if it can mean several.
    indexes: HashMap<String, Option<usize>>,
}

impl<'a> TypeNames<'a> {
    pub fn of(rules: &'a Rules) -> TypeNames<'a> {
        let mut indexes = HashMap::new();
        for (index, kind) in rules.types.iter().enumerate() {
            for name in [&kind.def.id, &kind.def.label] {
                indexes.entry(key(rules, name)).or_insert(Some(index)).take_if(|known| *known != index);
            }
        }
        TypeNames { rules, indexes }
    }

    /// The one type that has this id or label, or another word for it: "Guns" are Artillery.
    pub fn named(&self, text: &str) -> Option<&'a Preset> {
        let types = &self.rules.types;
        let by_id = || types.iter().find(|kind| *kind.def.id == *text);
        let by_label = || types.iter().find(|kind| kind.def.label.eq_ignore_ascii_case(text));
        by_id()
            .or_else(by_label)
            .or_else(|| types.get(self.indexes.get(&key(self.rules, text)).copied().flatten()?))
    }

    /// As [`TypeNames::named`], or else the type that the last word names: "Heavy Cavalry" are Horse.
    pub fn described(&self, text: &str) -> Option<&'a Preset> {
        self.named(text).or_else(|| self.named(key(self.rules, text).rsplit(' ').next()?))
    }
}

/// A type's words in the singular, with one word for each arm, and without a last one such as "unit".
fn key(rules: &Rules, name: &str) -> String {
    let name = fold(name);
    let mut words: Vec<&str> = name.split_whitespace().map(plainest).collect();
    if let [_, .., last] = words[..]
        && ["unit", "troop", "regiment", rules.unit_noun()].contains(&last)
    {
        words.pop();
    }
    words.join(" ")
}

fn plainest(word: &str) -> &str {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word);
    let arm = ARMS.iter().find(|words| is_among(singular, words));
    arm.and_then(|words| words.split(' ').next()).unwrap_or(singular)
}
