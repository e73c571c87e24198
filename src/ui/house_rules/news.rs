//! What came of the latest change to the house rules.

use yew::prelude::*;

use crate::rules::wording::capital;
use crate::store::{HouseRulesError, HouseRulesUndo, Revised};

/// What the list has to say about the latest change. By default that is nothing.
#[derive(Clone, Default, PartialEq)]
pub struct News {
    pub problem: Option<AttrValue>,
    pub undo: Option<HouseRulesUndo>,
}

impl News {
    /// A change that took something away, or that may not be what was meant, can be undone.
    pub fn undoable(revised: Revised) -> News {
        News { problem: None, undo: Some(revised.undo) }
    }

    pub fn refusal(error: &HouseRulesError) -> News {
        News { problem: Some(not_saved(error)), undo: None }
    }
}

/// Why a change was refused, in whole sentences.
pub fn not_saved(error: &HouseRulesError) -> AttrValue {
    let cause = capital(&error.brief());
    let full_stop = if cause.ends_with(['.', '?']) { "" } else { "." };
    format!("Not saved. {cause}{full_stop}").into()
}
