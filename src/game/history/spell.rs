//! The spells for which moves have been in force.

use super::event::{Event, EventError};
use super::sight::Sight;

/// A move, from when it was made or redone until it was undone. Each event is given by its index.
#[derive(Clone, Copy, Debug)]
pub struct Spell {
    /// The move itself, or its redoing.
    pub begun_by: usize,
    pub of_move: usize,
    pub undone_by: Option<usize>,
    /// An undo that it has outlasted, and the event that kept it in force.
    pub outlasted: Option<(usize, usize)>,
}

impl Spell {
    /// Whether an event was made as if this were not in force: without seeing it, or believing it undone.
    pub fn is_unknown_to(self, event: usize, sight: &Sight) -> bool {
        sight.are_apart(self.begun_by, event)
            || self
                .outlasted
                .is_some_and(|(undo, kept_by)| sight.saw(event, undo) && !sight.saw(event, kept_by))
    }
}

/// Every spell, in the order in which they began. Two tabs may each undo or redo the same move, and that counts once.
pub fn spells(events: &[&Event], sight: &Sight) -> Result<Vec<Spell>, EventError> {
    let mut spells: Vec<Spell> = Vec::new();
    // For each move that is in force, the place of its spell.
    let mut open: Vec<Option<usize>> = vec![None; events.len()];
    for (index, event) in events.iter().enumerate() {
        let is_sound = |target: &usize| *target > 0 && events[*target].is_move() && sight.saw(index, *target);
        let of_move = match (event.undo, event.redo) {
            (None, None) => Some(index),
            (Some(target), None) | (None, Some(target)) => sight.index_of(target).filter(is_sound),
            (Some(_), Some(_)) => None,
        };
        let of_move = of_move.ok_or(EventError::WrongTarget)?;
        if event.undo.is_some() {
            if let Some(place) = open[of_move].take() {
                spells[place].undone_by = Some(index);
            }
        } else if open[of_move].is_none() {
            open[of_move] = Some(spells.len());
            spells.push(Spell { begun_by: index, of_move, undone_by: None, outlasted: None });
        }
    }
    keep_endings_played_on_from(&mut spells, events, sight);
    Ok(spells)
}

/// An ending outlasts its undoing if another phone has played on from it meanwhile.
fn keep_endings_played_on_from(spells: &mut [Spell], events: &[&Event], sight: &Sight) {
    for place in (0..spells.len()).rev() {
        let ending = spells[place];
        let Some(undo) = ending.undone_by.filter(|_| events[ending.of_move].is_ending_for_all()) else {
            continue;
        };
        let plays_on = |later: &&Spell| {
            later.undone_by.is_none()
                && sight.saw(later.begun_by, ending.begun_by)
                && !sight.saw(later.begun_by, undo)
                && !events[later.of_move].is_upkeep()
        };
        if let Some(later) = spells[place + 1..].iter().find(plays_on) {
            spells[place] = Spell { undone_by: None, outlasted: Some((undo, later.begun_by)), ..ending };
        }
    }
}
