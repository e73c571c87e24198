//! The house rules and the pack that a shared game carries, so that every phone plays it alike.

use super::ids::RowId;
use super::rows::Board;
use crate::data::{Data, Text};
use crate::rules::Patch;

/// The TOML of the game's pack, or `true` for one that is built in.
const PACK: &str = "rules.pack";
/// Each house rule is under its path in the pack.
const HOUSE_PREFIX: &str = "rules.house.";

/// The rules under which a game is played, but for its scenario's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnRules {
    /// The pack's TOML, unless it is built in.
    pub pack: Option<Text>,
    pub house_rules: Patch,
}

impl Board {
    /// It has from when it is first shared.
    pub fn has_own_rules(&self) -> bool {
        self.row(RowId::Game).has(PACK)
    }

    /// A game that has none follows those of the phone that it is on.
    pub fn own_rules(&self) -> Option<OwnRules> {
        let game = self.row(RowId::Game);
        self.has_own_rules().then(|| OwnRules {
            pack: game.text(PACK).map(Text::from),
            house_rules: self.patch_under(HOUSE_PREFIX),
        })
    }

    pub(in crate::game) fn set_own_rules(&mut self, rules: &OwnRules) {
        self.set(RowId::Game, PACK, rules.pack.as_ref().map_or(true.into(), Data::from));
        self.set_patch_under(HOUSE_PREFIX, &rules.house_rules);
    }
}
