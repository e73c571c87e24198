//! A field's value, however a cell spells it.

use super::rows::is_blank;
use crate::data::Data;
use crate::rules::expr::Type;
use crate::rules::{Rules, Var, search};

/// With what spreadsheets in other languages write for TRUE and FALSE.
const YES: &str = "yes y true t x 1 ✓ ✔ ☑ ✅ ja oui si wahr vrai verdadero vero waar";
const NO: &str = "no n false f 0 - – — ☐ nein non nee falsch faux falso onwaar";

/// Text without its letter case, accents, spacing and punctuation.
pub fn key(text: &str) -> String {
    let mut key = search::fold(text);
    key.retain(|letter| letter != ' ');
    key
}

/// As [`key`], but "A+" and "A−" are not "A", and "raw?" is not "raw".
fn value_key(text: &str) -> String {
    let mut key = key(text);
    for (at, letter) in text.char_indices() {
        let is_sign = is_minus(letter) && (at == 0 || at + letter.len_utf8() == text.len());
        if is_sign || matches!(letter, '+' | '?' | '<' | '>' | '✓' | '✔' | '☑' | '✅' | '☐') {
            key.push(if is_sign { '-' } else { letter });
        }
    }
    key
}

fn is_minus(letter: char) -> bool {
    matches!(letter, '-' | '−' | '\u{2010}'..='\u{2014}')
}

/// The words that each field's values go by.
pub struct Spellings<'a> {
    pub rules: &'a Rules,
    /// By field: each word's key, and its value.
    words: Vec<Vec<(String, i32)>>,
}

impl<'a> Spellings<'a> {
    pub fn of(rules: &'a Rules) -> Spellings<'a> {
        let words = rules.fields.iter().map(|var| {
            let mut words = Vec::new();
            let mut add = |word: &str, value: i32| words.push((value_key(word), value));
            if var.kind == Type::Flag {
                YES.split(' ').chain([&**var.label()]).for_each(|word| add(word, 1));
                NO.split(' ').for_each(|word| add(word, 0));
            }
            for (option, value) in var.def.options.iter().zip(0..) {
                add(&option.id, value);
                add(&option.item, value);
            }
            var.steps.iter().for_each(|(value, label)| add(label, *value));
            words
        });
        Spellings { rules, words: words.collect() }
    }

    /// The value of the field with this index that a cell stands for, or a message that says what is allowed.
    pub fn value(&self, field: usize, text: &str) -> Result<i32, String> {
        let var = &self.rules.fields[field];
        // Both are ways to make a spreadsheet keep a cell as text.
        let bare = text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"')).unwrap_or(text);
        let bare = bare.strip_prefix('\'').unwrap_or(bare);
        let exact = match &var.kind {
            Type::Choice(ids) => ids.iter().position(|id| **id == *bare).map(|at| at as i32),
            _ => number(bare),
        };
        let value = exact.or_else(|| self.word(field, bare));
        value.filter(|value| (var.min..=var.max).contains(value)).ok_or_else(|| {
            let allowed = allowed(var);
            format!("{} was not read: {} ({}) must be {allowed}.", Data::from(text), var.label(), var.id())
        })
    }

    /// The one value that goes by this word.
    fn word(&self, field: usize, text: &str) -> Option<i32> {
        let key = value_key(text);
        // Without its punctuation, "0.1" would pass for a "1" or "1.1" for a band called "1:1".
        let is_figure = key.bytes().all(|byte| byte.is_ascii_digit());
        let var = &self.rules.fields[field];
        let mut values = self.words[field].iter().filter(|(word, _)| *word == key).map(|(_, value)| *value);
        if is_figure {
            let mut labels = var.steps.iter().map(|(value, label)| (*value, label));
            let option =
                || var.def.options.iter().position(|option| *option.item == *text).map(|at| at as i32);
            return labels.find(|(_, label)| ***label == *text).map(|(value, _)| value).or_else(option);
        }
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }
}

fn allowed(var: &Var) -> String {
    if var.kind == Type::Flag { "yes or no".into() } else { var.allowed() }
}

/// Reads "4", "4+", "+4", "−1" and "4.0". "1.000" is refused, since it may be a thousand.
fn number(text: &str) -> Option<i32> {
    let negative = text.strip_prefix(is_minus);
    let digits = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let digits = digits.strip_suffix('+').unwrap_or(digits).trim_matches(is_blank);
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_whole = decimals.len() != 3 && decimals.bytes().all(|digit| digit == b'0');
    let size: i32 =
        whole.parse().ok().filter(|_| is_whole && whole.starts_with(|first: char| first.is_ascii_digit()))?;
    Some(if negative.is_some() { -size } else { size })
}
