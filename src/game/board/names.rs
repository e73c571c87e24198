//! Printing the players' names among other words and numbers, whichever way they run.

use std::collections::BTreeSet;
use std::ops::Bound::Included;
use std::rc::Rc;

use crate::data::Text;
use crate::rules::wording::{isolated, reorders_neighbours};

/// Every such name that the game, a side, a formation or a unit has ever had, since the log still prints the old ones.
#[derive(Clone, Debug, Default)]
pub struct RightToLeftNames(Rc<BTreeSet<Text>>);

impl RightToLeftNames {
    /// Remembers a name, if it is one of them.
    pub fn note(&mut self, name: &str) {
        if reorders_neighbours(name) && !self.0.contains(name) {
            Rc::make_mut(&mut self.0).insert(name.into());
        }
    }

    /// These words, with each of the names in them [`isolated`].
    pub fn isolate_in(&self, words: &str) -> String {
        if !reorders_neighbours(words) {
            return words.into();
        }
        let mut shown = String::new();
        let mut rest = words;
        while !rest.is_empty() {
            let name = self.at_start_of(rest);
            let part = name.unwrap_or(first_letter(rest));
            match name {
                Some(name) => shown += &isolated(name),
                None => shown += part,
            }
            rest = &rest[part.len()..];
        }
        shown
    }

    /// The longest that `text` starts with. They all sort between its first letter and the whole of it.
    fn at_start_of(&self, text: &str) -> Option<&str> {
        let candidates = self.0.range::<str, _>((Included(first_letter(text)), Included(text)));
        candidates.rev().map(|name| &**name).find(|name| text.starts_with(name))
    }
}

fn first_letter(text: &str) -> &str {
    &text[..text.ceil_char_boundary(1)]
}
