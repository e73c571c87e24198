//! One control of a form: how it shows its part of the working copy, and how it changes it.

use super::input::{Entry, Input, NumberBox, whole_number};
use crate::data::{Data, Text};
use crate::rules::format::dice::WrittenThrow;
use crate::rules::wording;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The heading that it shares with its neighbours.
    pub group: Option<String>,
    pub label: String,
    pub hint: Option<String>,
    /// What is wrong with its value, as a sentence.
    pub fault: Option<String>,
    /// Its place in the working copy, which is all of that if it is empty. A number among the keys picks from a list.
    pub path: Text,
    pub input: Input,
    /// What the pack means by leaving the value out, where it does.
    pub(in crate::rules) implied: Data,
    /// Whether the implied value is written out, once it is entered.
    is_written_out: bool,
}

/// Why a control's value can't be saved.
#[derive(Debug, thiserror::Error)]
pub(in crate::rules) enum Unfit {
    #[error("must be a whole number from {} to {}", wording::number(.0.min), wording::number(.0.max))]
    Number(NumberBox),
    #[error("can't be empty")]
    Empty,
    #[error("the rules work out how many are thrown, so give just the die, such as d10")]
    NotOneDie,
}

impl Control {
    pub(in crate::rules) fn new(label: &str, path: &str, input: Input) -> Control {
        let implied = if input == Input::Paragraph { "".into() } else { Data::Null };
        Control {
            group: None,
            label: wording::capital(label),
            hint: None,
            fault: None,
            path: path.into(),
            input,
            implied,
            is_written_out: false,
        }
    }

    /// A control for dice or an expression where the pack has one in place of a number.
    pub(in crate::rules) fn formula(label: &str, path: &str) -> Control {
        Control::new(label, path, Input::Code).with_hint("A number, or a formula as in a pack.")
    }

    /// A control for the words that the sheet prints in place of what is worked out.
    pub(in crate::rules) fn printed_words(path: &str) -> Control {
        Control::new("Printed on the sheet as", path, Input::Words)
            .with_hint("Keep these words true to your change.")
            .implying("")
    }

    /// The control with a hint, unless that has no words.
    pub(in crate::rules) fn with_hint(self, hint: &str) -> Control {
        Control { hint: (!hint.is_empty()).then(|| hint.into()), ..self }
    }

    /// The control for a key that means `implied` when it is left out.
    pub(in crate::rules) fn implying(self, implied: impl Into<Data>) -> Control {
        Control { implied: implied.into(), ..self }
    }

    /// As [`Control::implying`], for a key that stays in the pack once it has been entered.
    pub(in crate::rules) fn showing(self, implied: impl Into<Data>) -> Control {
        Control { is_written_out: true, ..self.implying(implied) }
    }

    /// Whether the two are the same control of the same form, whatever they show.
    pub fn is_same_as(&self, other: &Control) -> bool {
        self.path == other.path && self.label == other.label
    }

    /// Its group and label together.
    pub fn name(&self) -> String {
        match &self.group {
            Some(group) => format!("{group}, {}", self.label),
            None => self.label.clone(),
        }
    }

    pub fn is_button(&self) -> bool {
        matches!(self.input, Input::Button(_))
    }

    pub fn value<'a>(&'a self, copy: &'a Data) -> &'a Data {
        let found = self.path.split_terminator('.').fold(copy, child);
        if found.is_null() { &self.implied } else { found }
    }

    /// Its value as it stands in a box.
    pub fn text(&self, copy: &Data) -> String {
        match (self.value(copy), &self.input) {
            (Data::Number(number), Input::Number(number_box)) => number_box.print(*number as i32),
            (Data::Number(sides), Input::Die) => format!("d{sides}"),
            (Data::Text(text) | Data::Other(text), _) => text.to_string(),
            (Data::Null, _) => String::new(),
            (other, _) => other.to_string(),
        }
    }

    /// Writes an entry into the working copy. Only a number takes a step.
    pub fn enter(&self, copy: &mut Data, entry: &Entry) {
        let value = match (entry, &self.input) {
            (Entry::Typed(typed), _) => self.read(typed.trim_ascii()),
            (Entry::Stepped(by), Input::Number(number_box)) => number_box.step(&self.text(copy), *by),
            (Entry::Stepped(_), _) => return,
            (Entry::Ticked(ticked), _) => Data::Flag(*ticked),
            (Entry::Picked(value), _) => value.clone(),
        };
        if value != *self.value(copy) {
            put(
                copy,
                &self.path,
                if value == self.implied && !self.is_written_out { Data::Null } else { value },
            );
        }
    }

    /// Finds what is wrong with its value, where that is plain without checking the whole pack.
    pub(in crate::rules) fn check(&self, copy: &Data) -> Result<(), Unfit> {
        let text = self.text(copy);
        match self.input {
            Input::Number(number_box) if !number_box.allows(&text) => Err(Unfit::Number(number_box)),
            Input::Die if self.value(copy).number().is_none() => Err(Unfit::NotOneDie),
            Input::Code if text.is_empty() => Err(Unfit::Empty),
            Input::Words if text.is_empty() && self.path.ends_with(".label") => Err(Unfit::Empty),
            _ => Ok(()),
        }
    }

    fn read(&self, typed: &str) -> Data {
        match self.input {
            Input::Number(number_box) => number_box.read(typed),
            Input::Code => whole_number(typed).map_or_else(|| typed.into(), Data::from),
            Input::Die => {
                let written = WrittenThrow::unhandled(typed);
                written
                    .sides()
                    .filter(|_| written.count == 1)
                    .map_or_else(|| Data::Other(typed.into()), Data::from)
            }
            _ => typed.into(),
        }
    }
}

/// The place that a key picks from a list.
fn index(list: &Data, key: &str) -> Option<usize> {
    key.parse().ok().filter(|index| *index < list.items().len())
}

/// As [`Data::get`], from a list too.
fn child<'a>(data: &'a Data, key: &str) -> &'a Data {
    index(data, key).map_or_else(|| data.get(key), |index| &data.items()[index])
}

/// As [`Data::set_at`], through lists too.
fn put(data: &mut Data, path: &str, value: Data) {
    let (key, value) = match path.split_once('.') {
        None if path.is_empty() => return *data = value,
        None => (path, value),
        Some((key, rest)) => {
            let mut inner = child(data, key).clone();
            put(&mut inner, rest, value);
            (key, inner)
        }
    };
    match (index(data, key), data) {
        (Some(index), Data::List(items)) => items[index] = value,
        (_, data) => data.set(key, value),
    }
}
