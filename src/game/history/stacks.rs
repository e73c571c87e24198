//! Which moves are in force and which stand undone, and so what each phone can undo or redo.

use rpds::{List, Vector};

use super::event::Event;
use crate::data::Text;

/// Moves, by their indexes among a game's events. A copy is cheap however many there are.
#[derive(Clone, Debug, Default)]
pub struct Stacks {
    /// The latest first.
    done: List<usize>,
    /// The latest to be undone last. Each goes when the phone that undid it makes another move.
    undone: Vec<Undone>,
}

#[derive(Clone, Copy, Debug)]
struct Undone {
    target: usize,
    by: usize,
}

impl Stacks {
    /// The moves in force, the latest first.
    pub fn in_force(&self) -> impl Iterator<Item = usize> {
        self.done.iter().copied()
    }

    /// The latest move that a phone made. It can't get past another phone's to those of format 1, which are nobody's.
    pub fn next_undo(&self, events: &Vector<Event>, device: Option<&Text>) -> Option<usize> {
        let mut is_past_another = false;
        for index in self.in_force().take_while(|index| *index > 0) {
            let event = &events[index];
            if !event.may_be_by(device) {
                is_past_another = true;
            } else if !event.is_upkeep() {
                return Some(index).filter(|_| event.stamp.is_some() || !is_past_another);
            }
        }
        None
    }

    pub fn next_redo(&self, events: &Vector<Event>, device: Option<&Text>) -> Option<usize> {
        self.undone.iter().rfind(|undone| events[undone.by].may_be_by(device)).map(|undone| undone.target)
    }

    /// Takes account of an event that is about to follow these. `target` is the move that it undoes or redoes.
    pub fn note(&mut self, events: &Vector<Event>, event: &Event, target: Option<usize>) {
        let Some(target) = target else {
            // Sharing a game of format 1 ends the redoing of its moves, which are nobody's.
            let is_ended = |undo: &Event| {
                if event.is_upkeep() { undo.stamp.is_none() } else { undo.may_be_by(event.device()) }
            };
            self.undone.retain(|undone| !is_ended(&events[undone.by]));
            return self.done.push_front_mut(events.len());
        };
        let stood_undone = self.undone.extract_if(.., |undone| undone.target == target).count() > 0;
        if event.undo.is_some() {
            self.withdraw(target);
            self.undone.push(Undone { target, by: events.len() });
        } else if stood_undone || self.in_force().all(|index| index != target) {
            self.done.push_front_mut(target);
        }
    }

    fn withdraw(&mut self, target: usize) {
        let Some(depth) = self.in_force().position(|index| index == target) else { return };
        let later: Vec<usize> = self.in_force().take(depth).collect();
        for _ in 0..=depth {
            self.done.drop_first_mut();
        }
        for index in later.into_iter().rev() {
            self.done.push_front_mut(index);
        }
    }
}
