//! Every key in storage. Players' browsers hold these, so none may change.

use std::fmt::Display;

use crate::rules::SystemId;

/// The ids of the pinned systems, with spaces between.
pub const PINNED: &str = "pinned";
/// The ids of the systems last opened, with spaces between.
pub const RECENT: &str = "recent";
/// `1` if the buttons for real dice lead.
pub const OWN_DICE: &str = "own-dice";
/// `1` if the explorer's tables print exact fractions.
pub const FRACTIONS: &str = "fractions";
/// The id that the editor last had open.
pub const EDITING: &str = "editing";
/// The random id of this browser, which labels the logs that it writes.
pub const DEVICE: &str = "device";
/// What the player is called in the games that they share.
pub const PLAYER: &str = "player";

/// Whether a key holds only a habit of the player's, and none of their work.
pub fn is_preference(key: &str) -> bool {
    [PINNED, RECENT, OWN_DICE, FRACTIONS, EDITING, DEVICE, PLAYER].contains(&key)
        || game_in(key).is_some_and(|game| key == game_view(game) || key == game_sharing(game))
}

/// A family of keys with one for each system.
#[derive(Clone, Copy)]
pub struct PerSystem(&'static str);

pub const HOUSE_RULES: PerSystem = PerSystem("house:");
pub const OWN_PACK: PerSystem = PerSystem("pack:");
pub const DRAFT: PerSystem = PerSystem("draft:");
/// The state of a quick roll. It is in the tab's storage.
pub const QUICK_ROLL: PerSystem = PerSystem("roll:");
/// The text in the roster import's box. It is in the tab's storage.
pub const PASTED_ROSTER: PerSystem = PerSystem("paste:");

impl PerSystem {
    pub fn key(self, system: &SystemId) -> String {
        format!("{}{system}", self.0)
    }

    /// The system that a key is for, if the key is of this family.
    pub fn system_in(self, key: &str) -> Option<SystemId> {
        key.strip_prefix(self.0).map(SystemId::from)
    }
}

/// What has been entered in one of a system's house-rule forms.
pub fn house_form(system: &SystemId, topic: &str) -> String {
    format!("form:{system}:{topic}")
}

/// What has been entered in the form for one of a game's modifiers. It is in the tab's storage.
pub fn modifier_form(game: &str, topic: &str) -> String {
    format!("modifier:{game}:{topic}")
}

/// The sides and formations that are picked for a game's printed rosters. It is in the tab's storage.
pub fn pages_to_print(game: &str) -> String {
    format!("print:{game}")
}

/// Where the unreadable text of `key` goes when something else takes its place.
pub fn set_aside(key: &str, time: u64) -> String {
    format!("unread:{key}:{time}")
}

/// One of the pieces that a game is stored in.
pub fn game_piece(game: &str, name: &impl Display) -> String {
    format!("game.{game}.{name}")
}

/// Marks a game as deleted.
pub fn game_deleted(game: &str) -> String {
    format!("game.{game}.deleted")
}

/// A game's latest roll, while that offers a choice.
pub fn game_choice(game: &str) -> String {
    format!("game.{game}.choice")
}

/// How this device shows a game's roster.
pub fn game_view(game: &str) -> String {
    format!("game.{game}.view")
}

/// What this browser knows of the other phones that have a game.
pub fn game_sharing(game: &str) -> String {
    format!("game.{game}.sharing")
}

/// Whether a key holds any of a game itself, or the mark of its deletion.
pub fn is_save_of(game: &str, key: &str) -> bool {
    game_in(key) == Some(game) && key != game_choice(game) && !is_preference(key)
}

/// The game that a key belongs to.
pub fn game_in(key: &str) -> Option<&str> {
    game_and_name_in(key).map(|(game, _)| game)
}

/// The game that a key belongs to, and the rest of the key.
pub fn game_and_name_in(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix("game.")?.split_once('.')
}
