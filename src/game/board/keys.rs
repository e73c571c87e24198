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
pub const STEP: &str = "step";
pub const TURNS_ENDED: &str = "ended";

pub const FIELD_PREFIX: &str = "fields.";
pub const FLAG_PREFIX: &str = "owes.";
pub const TAKEN_PREFIX: &str = "took.";
pub const DRAWN_PREFIX: &str = "drawn.";
pub const BAG_PREFIX: &str = "bag.";
pub const SETTLED_PREFIX: &str = "settled.";

/// The keys that say where the game has got to.
pub const CLOCK: [&str; 6] = [BATTLE, TURN, PHASE, ACTIVE, STEP, TURNS_ENDED];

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

/// How a key is merged when two phones have both changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The furthest stands.
    Clock,
    /// The causes of both count.
    Flag,
    /// The draws of both count.
    Cards,
    /// The later stands, and nobody is asked.
    Bookkeeping,
    /// They conflict, even if they agree.
    Tally,
    /// They conflict, unless they agree.
    Value,
}

pub fn role(key: &str, holds_number: bool) -> Role {
    match (family(key), key) {
        _ if CLOCK.contains(&key) => Role::Clock,
        (FLAG_PREFIX, _) => Role::Flag,
        (DRAWN_PREFIX | BAG_PREFIX, _) => Role::Cards,
        (TAKEN_PREFIX | "last." | "markers." | "tallies." | "lasting.", _)
        | (_, PLACE | "result" | "opposed" | "acted") => Role::Bookkeeping,
        (FIELD_PREFIX | "tally.", _) if holds_number => Role::Tally,
        _ => Role::Value,
    }
}

/// Whether the end of a phase depends on it.
pub fn is_read_by_rules(key: &str) -> bool {
    [FIELD_PREFIX, "inputs.", "actions.", TAKEN_PREFIX, SIDE, "posting"].contains(&family(key))
}

/// A key up to and including its first dot.
fn family(key: &str) -> &str {
    key.split_inclusive('.').next().unwrap_or(key)
}
