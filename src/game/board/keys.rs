//! The keys of a row that the rules and the roster's order rest on. Those of marks, results, scenarios and verdicts are
//! beside their subjects. Saves hold them all, so none may change. A field or an input is stored under its path in the pack.

use crate::rules::{Action, Deck};

pub const NAME: &str = "name";
pub const REMOVED: &str = "removed";

pub const SIDE: &str = "side";
pub const GROUP: &str = "group";
pub const COMMANDS: &str = "commands";
pub const FIGURE: &str = "figure";
pub const PLACE: &str = "place";
pub const TYPE: &str = "type";

pub const BATTLE: &str = "battle";
pub const TURN: &str = "turn";
pub const PHASE: &str = "phase";
pub const ACTIVE: &str = "active";

pub const FIELD_PREFIX: &str = "fields.";
pub const FLAG_PREFIX: &str = "owes.";
pub const TAKEN_PREFIX: &str = "took.";
pub const DRAWN_PREFIX: &str = "drawn.";

/// The keys that decide which sides and units there are, and in what order.
pub const ORDERING: [&str; 6] = [NAME, REMOVED, SIDE, GROUP, COMMANDS, PLACE];

pub fn flag(action: &Action) -> String {
    format!("{FLAG_PREFIX}{}", action.id())
}

pub fn taken(action: &Action) -> String {
    format!("{TAKEN_PREFIX}{}", action.id())
}

pub fn drawn(deck: &Deck, card: &str) -> String {
    format!("{DRAWN_PREFIX}{}.{card}", deck.def.id)
}
