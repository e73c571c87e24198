//! What a change lays claim to. Two changes that were made without knowledge of each other conflict if their claims clash.

use super::changes::Change;
use super::clock::Moment;
use super::event_id::RowKey;
use super::ids::SideId;
use super::keys::{self, Role};
use super::rows::Board;
use crate::data::{Data, Text};

/// The subject of a claim to a row as a whole. Using the row leaves it null, and removing the row does not.
const WHOLE_ROW: &str = "";

/// That something about a row was one way, and is now another.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub row: RowKey,
    /// A key of the row, the row as a whole, or one of its tests.
    pub subject: Text,
    pub was: Data,
    pub now: Data,
    /// Whether it clashes even with a claim that agrees with it. Two hits may be the same hit, or they may not.
    pub is_exclusive: bool,
}

impl Claim {
    fn plain(row: RowKey, subject: &str, now: Data) -> Claim {
        Claim { row, subject: subject.into(), was: Data::Null, now, is_exclusive: false }
    }

    /// That a unit or a side has taken its test of an action in this phase.
    pub fn to_test(taker: RowKey, action: &str, moment: &Moment) -> Claim {
        let (battle, turn, step) = moment.rank();
        let subject = format!("test {action} {battle} {turn} {step}");
        Claim { is_exclusive: true, ..Claim::plain(taker, &subject, Data::Null) }
    }

    /// That two units have fought in this phase, whichever of them it was recorded for.
    pub fn to_fight(pair: [RowKey; 2], action: &str, moment: &Moment) -> Claim {
        let [one, other] = pair;
        Claim::to_test(one.min(other), &format!("{action} against {}", one.max(other)), moment)
    }

    /// That a row is in the game.
    pub fn to_use(row: RowKey) -> Claim {
        Claim::plain(row, WHOLE_ROW, Data::Null)
    }

    /// That a row has a name, as it does from when it is added.
    pub fn to_name(row: RowKey) -> Claim {
        Claim::to_key(row, keys::NAME)
    }

    pub fn to_key(row: RowKey, key: &str) -> Claim {
        Claim::plain(row, key, Data::Null)
    }

    pub fn is_to_whole_row(&self) -> bool {
        *self.subject == *WHOLE_ROW
    }

    pub fn has_subject_of(&self, other: &Claim) -> bool {
        self.row == other.row && self.subject == other.subject
    }

    pub fn clashes_with(&self, other: &Claim) -> bool {
        self.has_subject_of(other) && (self.is_exclusive || other.is_exclusive || self.now != other.now)
    }

    /// Whether the board is as the claim's maker saw it.
    pub fn fits(&self, board: &Board) -> bool {
        *board.row_at(self.row).get(&self.subject) == self.was
    }

    /// Whether something else has already made the board as it would.
    pub fn is_met_already(&self, board: &Board) -> bool {
        self.was != self.now && *board.row_at(self.row).get(&self.subject) == self.now
    }

    /// The change that takes it back, and leaves the rest of its row alone.
    pub fn reversed(&self) -> Change {
        let entry = |value: &Data| Data::table(vec![(&self.subject, value.clone())]);
        Change { row: self.row, was: entry(&self.now), now: entry(&self.was) }
    }
}

impl Change {
    /// Two corrections that agree are one correction, even to a tally.
    pub(in crate::game) fn claims(&self, is_correction: bool) -> Vec<Claim> {
        let mut claims = Vec::new();
        for key in self.keys() {
            let role = self.role_of(key);
            if matches!(role, Role::Tally | Role::Value) {
                let is_exclusive = role == Role::Tally && !is_correction;
                let claim = Claim::plain(self.row, key, self.now.get(key).clone());
                claims.push(Claim { was: self.was.get(key).clone(), is_exclusive, ..claim });
            }
        }
        if !claims.is_empty() && self.row != RowKey::GAME {
            claims.push(Claim::plain(self.row, WHOLE_ROW, self.now.get(keys::REMOVED).clone()));
        }
        claims.extend(self.new_side().map(Claim::to_use));
        claims
    }

    /// The side that it puts a unit on, if it does.
    pub(in crate::game) fn new_side(&self) -> Option<RowKey> {
        SideId::read(self.now.get(keys::SIDE)).map(RowKey::from)
    }
}
