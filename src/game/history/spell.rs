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
            spells.push(Spell { begun_by: index, of_move, undone_by: None });
        }
    }
    Ok(spells)
}
