//! The parts of a move, each of which stands or falls whole.

use super::deed::Deed;
use super::event::Event;
use super::spell::Spell;
use crate::game::board::{Change, Claim, RowKey};

/// What became of a part when the events were woven together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stood,
    /// It is in conflict over this row, and is not on the board.
    SetAside(RowKey),
    /// By the event with this index.
    Undone(usize),
}

#[derive(Clone, Debug)]
pub struct Part {
    pub spell: Spell,
    /// The first row that it changes, which tells it from its move's other parts.
    pub row: RowKey,
    pub changes: Vec<Change>,
    pub claims: Vec<Claim>,
    pub fate: Fate,
}

impl Part {
    /// A test on one unit or against an enemy, a casualty, a removal and a settlement are one part. Any other move
    /// has one for each row, so a conflict over one unit leaves the rest alone.
    pub fn all_of(event: &Event, spell: Spell) -> Vec<Part> {
        let is_whole = match &event.deed {
            Some(Deed::Test(test)) => test.takers.len() == 1 || !test.enemies.is_empty(),
            Some(Deed::Change | Deed::Settlement) => true,
            _ => event.changes.iter().any(Change::removes_its_row),
        };
        let is_correction = matches!(event.deed, Some(Deed::Correction | Deed::Settlement));
        let part = |changes: &[Change]| {
            let mut part = Part::new(spell, changes, is_correction);
            if let (Some(Deed::Test(test)), Some(stamp)) = (&event.deed, &event.stamp) {
                for &taker in test.takers.iter().filter(|taker| is_whole || **taker == part.row) {
                    part.claims
                        .extend([Claim::to_test(taker, &test.action, &stamp.moment), Claim::to_use(taker)]);
                }
                for (&taker, &enemy) in test.takers.iter().zip(&test.enemies) {
                    part.claims.push(Claim::to_fight([taker, enemy], &test.action, &stamp.moment));
                }
            }
            part
        };
        event.changes.chunks(if is_whole { usize::MAX } else { 1 }).map(part).collect()
    }

    /// What an undo would have done to one value or row, had another phone not built on the move meanwhile.
    pub fn thwarted_undo(undo: usize, of_move: usize, change: Change) -> Part {
        let spell = Spell { begun_by: undo, of_move, undone_by: None, outlasted: None };
        Part { fate: Fate::SetAside(change.row), ..Part::new(spell, &[change], false) }
    }

    fn new(spell: Spell, changes: &[Change], is_correction: bool) -> Part {
        Part {
            spell,
            row: changes[0].row,
            changes: changes.to_vec(),
            claims: changes.iter().flat_map(|change| change.claims(is_correction)).collect(),
            fate: spell.undone_by.map_or(Fate::Stood, Fate::Undone),
        }
    }

    /// Whether any of its claims stands to any of another part's in this way.
    pub fn meets(&self, other: &Part, in_this_way: fn(&Claim, &Claim) -> bool) -> bool {
        self.claims.iter().any(|ours| other.claims.iter().any(|theirs| in_this_way(ours, theirs)))
    }
}
