//! What came of the latest change to the house rules.

use yew::prelude::*;

use crate::rules::wording::capital;
use crate::store::{HouseRulesError, HouseRulesUndo, Kept, Revised};
use crate::ui::wording::RULES_NOT_STORED;

/// What the list has to say about the latest change. By default that is nothing.
#[derive(Clone, Default, PartialEq)]
pub struct News {
    pub problem: Option<AttrValue>,
    pub undo: Option<HouseRulesUndo>,
}

impl News {
    /// A change is news only if it was not stored.
    pub fn kept(kept: Kept) -> News {
        News { problem: (kept == Kept::InMemory).then(|| RULES_NOT_STORED.into()), undo: None }
    }

    /// A change that took something away can be undone.
    pub fn undoable(revised: Revised) -> News {
        News { undo: Some(revised.undo), ..News::kept(revised.kept) }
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
