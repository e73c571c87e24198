//! One control of a house-rule form: how it shows its part of the draft, and how it changes it.

use crate::data::{Data, Text};
use crate::rules::wording;

/// What a control takes.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A whole number, shown as `shift` more than the pack holds. `blank` lets it be left empty.
    Number {
        min: i32,
        max: i32,
        shift: i32,
        signed: bool,
        blank: bool,
    },
    Flag,
    /// One of these values, each with its label.
    Choice(Vec<(Data, String)>),
    /// A few words.
    Words,
    Paragraph,
    /// Dice, or an expression.
    Code,
    /// A button that puts this value in.
    Button(Data),
}

impl Input {
    /// Any number that a pack can use, shown as `shift` more.
    pub(super) fn number(shift: i32, signed: bool) -> Input {
        Input::Number { min: -9999, max: 9999, shift, signed, blank: false }
    }

    pub(super) fn between(min: i32, max: i32) -> Input {
        Input::Number { min, max, shift: 0, signed: false, blank: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The heading that it shares with its neighbours, if any.
    pub group: String,
    pub label: String,
    pub hint: String,
    /// Its place in the draft. A number among the keys picks from a list.
    pub path: Text,
    pub input: Input,
    /// What the pack means by leaving the value out, where it does.
    pub(super) implied: Data,
}

impl Control {
    /// Its group and label together.
    pub fn name(&self) -> String {
        format!("{}{}{}", self.group, if self.group.is_empty() { "" } else { ", " }, self.label)
    }

    pub(super) fn is_value(&self) -> bool {
        !matches!(self.input, Input::Button(_))
    }

    pub fn value<'a>(&'a self, draft: &'a Data) -> &'a Data {
        let found = self.path.split('.').fold(draft, |data, key| match index(data, key) {
            Some(index) => &data.items()[index],
            None => data.get(key),
        });
        if found.is_null() { &self.implied } else { found }
    }

    /// Its value as it stands in a box.
    pub fn text(&self, draft: &Data) -> String {
        match (self.value(draft), &self.input) {
            (Data::Number(number), Input::Number { shift, signed, .. }) => {
                let print = if *signed { wording::signed } else { wording::number };
                print((*number as i32).saturating_add(*shift))
            }
            (Data::Text(text) | Data::Other(text), _) => text.to_string(),
            (Data::Null, _) => String::new(),
            (other, _) => other.to_string(),
        }
    }

    /// Takes what was typed, the index of the option picked, `"true"` for a tick, or anything for a button.
    /// What can't be read stays in the draft as it was typed, and is refused on saving.
    pub fn enter(&self, draft: &mut Data, typed: &str) {
        let typed = typed.trim_ascii();
        let number = whole_number(typed);
        let value = match (&self.input, number) {
            (Input::Button(value), _) => value.clone(),
            (Input::Flag, _) => Data::Flag(typed == "true"),
            (Input::Choice(options), _) => match number.and_then(|index| options.get(index as usize)) {
                Some((value, _)) => value.clone(),
                None => return,
            },
            (Input::Number { blank: true, .. }, _) if typed.is_empty() => Data::Null,
            (Input::Number { shift, .. }, Some(number)) => number.saturating_sub(*shift).into(),
            (Input::Number { .. }, None) => Data::Other(typed.into()),
            (Input::Code, Some(number)) => number.into(),
            _ => typed.into(),
        };
        if value != *self.value(draft) {
            put(draft, &self.path, if value == self.implied { Data::Null } else { value });
        }
    }

    /// Moves a number up or down, within its range.
    pub fn step(&self, draft: &mut Data, by: i32) {
        if let Input::Number { min, max, .. } = self.input {
            let next = whole_number(&self.text(draft)).map_or(0, |number| number.saturating_add(by));
            self.enter(draft, &next.max(min).min(max).to_string());
        }
    }

    /// Why its value can't be saved, if that is plain without checking the whole pack.
    pub(super) fn problem(&self, draft: &Data) -> Option<String> {
        let text = self.text(draft);
        match self.input {
            Input::Number { blank: true, .. } if text.is_empty() => None,
            Input::Number { min, max, .. }
                if !whole_number(&text).is_some_and(|n| (min..=max).contains(&n)) =>
            {
                Some(format!(
                    "must be a whole number from {} to {}",
                    wording::number(min),
                    wording::number(max)
                ))
            }
            Input::Code | Input::Words
                if text.is_empty() && (self.input == Input::Code || self.path.ends_with(".label")) =>
            {
                Some("can't be empty".into())
            }
            _ => None,
        }
    }
}

fn whole_number(typed: &str) -> Option<i32> {
    match typed.strip_prefix('−') {
        Some(digits) => digits.parse().ok().map(i32::saturating_neg),
        None => typed.parse().ok(),
    }
}

fn index(list: &Data, key: &str) -> Option<usize> {
    whole_number(key).map(|index| index as usize).filter(|index| *index < list.items().len())
}

/// As [`Data::set_at`], through lists too.
fn put(data: &mut Data, path: &str, value: Data) {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    let place = index(data, key);
    let mut inner = place.map_or_else(|| data.get(key), |index| &data.items()[index]).clone();
    if rest.is_empty() {
        inner = value;
    } else {
        put(&mut inner, rest, value);
    }
    match (data, place) {
        (Data::List(items), Some(index)) => items[index] = inner,
        (data, _) => data.set(key, inner),
    }
}
