//! The things in a system that a player changes at one go.

use crate::data::{Data, Text};
use crate::rules::MarkKind;
use crate::rules::format::patch::is_within;

#[derive(Clone, Debug, PartialEq)]
pub enum TopicKind {
    /// Values that we made up. Saving confirms them.
    Example,
    Rule,
    /// Something to add, and what it starts as.
    New(Data),
}

/// What one form is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    /// Its part of the address.
    pub id: Text,
    pub kind: TopicKind,
    /// The heading that it is listed under.
    pub group: String,
    pub label: String,
    /// How it stands, in a few words. For an example, its note.
    pub summary: Option<String>,
    pub mark: Option<MarkKind>,
    /// What it covers in the pack. There is at least one.
    pub paths: Vec<Text>,
}

impl Topic {
    /// Whether it is a part of one action, and so not an example, an optional rule or a note.
    pub fn is_in_action(&self) -> bool {
        is_within(&self.id, "actions")
    }

    pub(super) fn holds(&self, path: &str) -> bool {
        self.paths.iter().any(|own| is_within(path, own))
    }
}
