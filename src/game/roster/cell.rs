//! A field's value, however a cell spells it.

use std::collections::HashMap;

use super::formation::is_among;
use super::rows::is_blank;
use super::types::TypeNames;
use crate::data::lookalikes::plain;
use crate::data::{Data, Text};
use crate::game::board::all_vars;
use crate::rules::expr::{Expr, Type};
use crate::rules::{Rules, Var, search};

/// With what spreadsheets in other languages write for TRUE and FALSE.
const YES: &str = "yes y true t x 1 ✓ ✔ ☑ ✅ ja oui si wahr vrai verdadero vero waar";
const NO: &str = "no n false f 0 - – — ☐ nein non nee falsch faux falso onwaar";

/// Text without its letter case, accents, spacing and punctuation.
pub fn key(text: &str) -> String {
    search::fold(text).replace(' ', "")
}

/// As [`key`], but "A+" and "A−" are not "A", and "raw?" is not "raw".
fn value_key(text: &str) -> String {
    let mut key = key(text);
    for (at, letter) in text.char_indices() {
        let is_sign = plain(letter) == '-' && (at == 0 || at + letter.len_utf8() == text.len());
        if is_sign || matches!(letter, '+' | '?' | '<' | '>' | '✓' | '✔' | '☑' | '✅' | '☐') {
            key.push(if is_sign { '-' } else { letter });
        }
    }
    key
}

/// Whether a cell says yes, if it says yes or no.
pub fn tick(text: &str) -> Option<bool> {
    let text = without_text_marks(text).to_lowercase();
    [(YES, true), (NO, false)].into_iter().find(|(words, _)| is_among(&text, words)).map(|(_, tick)| tick)
}

/// A cell that stands for none of its field's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cell} was not read: {label} ({id}) must be {allowed}.")]
pub struct UnfitCell {
    cell: Data,
    label: Text,
    id: Text,
    allowed: String,
}

impl UnfitCell {
    fn new(field: &Var, text: &str) -> UnfitCell {
        let allowed = if field.kind == Type::Flag { "yes or no".into() } else { field.allowed() };
        UnfitCell { cell: text.into(), label: field.label().clone(), id: field.def.id.clone(), allowed }
    }
}

/// The words that a system's types and each field's values go by.
pub struct Spellings<'a> {
    pub rules: &'a Rules,
    pub types: TypeNames<'a>,
    /// The conditions by which the rules pick a leader from among a unit's friends.
    pub leaders: Vec<&'a Expr>,
    /// For each field, the value that each word's key means, or none if it can mean several.
    words: Vec<HashMap<String, Option<i32>>>,
}

impl<'a> Spellings<'a> {
    pub fn of(rules: &'a Rules) -> Spellings<'a> {
        let leaders = all_vars(rules).flat_map(|input| &input.among).collect();
        Spellings {
            rules,
            types: TypeNames::of(rules),
            leaders,
            words: rules.fields.iter().map(words_for).collect(),
        }
    }

    /// The value that a cell stands for in the field with this index.
    pub fn value(&self, field: usize, text: &str) -> Result<i32, UnfitCell> {
        let var = &self.rules.fields[field];
        let bare = without_text_marks(text);
        let exact = match &var.kind {
            Type::Choice(ids) => ids.iter().zip(0..).find(|(id, _)| ***id == *bare).map(|(_, value)| value),
            _ => number(bare),
        };
        let value = exact.or_else(|| self.word(field, bare));
        value.filter(|value| (var.min..=var.max).contains(value)).ok_or_else(|| UnfitCell::new(var, text))
    }

    /// The one choice that has an option of this name, and that option.
    pub fn choice(&self, text: &str) -> Option<(&'a Var, i32)> {
        let choices =
            self.rules.fields.iter().enumerate().filter(|(_, var)| matches!(var.kind, Type::Choice(_)));
        let mut options = choices.filter_map(|(field, var)| Some((var, self.word(field, text)?)));
        options.next().filter(|_| options.next().is_none())
    }

    /// The one value that goes by this word.
    fn word(&self, field: usize, text: &str) -> Option<i32> {
        let key = value_key(text);
        // Without its punctuation, "0.1" would pass for a "1" or "1.1" for a band called "1:1".
        if key.bytes().all(|byte| byte.is_ascii_digit()) {
            return labels(&self.rules.fields[field])
                .find(|(label, _)| *label == text)
                .map(|(_, value)| value);
        }
        self.words[field].get(&key).copied().flatten()
    }
}

/// The labels of a field's bands or options, each with its value.
fn labels(field: &Var) -> impl Iterator<Item = (&str, i32)> {
    let bands = field.steps.iter().map(|(value, label)| (&**label, *value));
    bands.chain(field.def.options.iter().map(|option| &*option.item).zip(0..))
}

fn words_for(field: &Var) -> HashMap<String, Option<i32>> {
    let ids = field.def.options.iter().map(|option| &*option.id).zip(0..);
    let mut words: Vec<(&str, i32)> = ids.chain(labels(field)).collect();
    if field.kind == Type::Flag {
        words.extend(YES.split(' ').chain([&**field.label()]).map(|word| (word, 1)));
        words.extend(NO.split(' ').map(|word| (word, 0)));
    }
    let mut values = HashMap::new();
    for (word, value) in words {
        values.entry(value_key(word)).or_insert(Some(value)).take_if(|known| *known != value);
    }
    values
}

/// A cell without the `="…"` or the apostrophe that makes a spreadsheet keep it as text.
fn without_text_marks(text: &str) -> &str {
    let text = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    text.strip_prefix('\'').unwrap_or(text)
}

/// Reads "4", "4+", "+4", "−1" and "4.0". "1.000" is refused, since it may be a thousand.
pub fn number(text: &str) -> Option<i32> {
    let text = &String::from_iter(text.chars().map(plain));
    let negative = text.strip_prefix('-');
    let digits = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let digits = digits.strip_suffix('+').unwrap_or(digits).trim_matches(is_blank);
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_whole = decimals.len() != 3 && decimals.bytes().all(|digit| digit == b'0');
    let size: i32 =
        whole.parse().ok().filter(|_| is_whole && whole.starts_with(|first: char| first.is_ascii_digit()))?;
    Some(if negative.is_some() { -size } else { size })
}
