//! The one order of a set of events.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::event::{Event, EventError};
use crate::game::board::EventId;

/// Events that have arrived in any order, and any number of times.
#[derive(Debug, Default)]
pub struct EventSet {
    events: Vec<Event>,
    indexes: HashMap<EventId, usize>,
}

impl EventSet {
    pub fn len(&self) -> usize {
        self.events.len()
    }

    /// Adds an event, unless it is here already. One id with two contents is refused.
    pub fn insert(&mut self, event: Event) -> Result<&Event, EventError> {
        let index = *self.indexes.entry(event.id).or_insert(self.events.len());
        match self.events.get(index) {
            None => self.events.push(event),
            Some(known) if *known == event => {}
            Some(_) => return Err(EventError::IdTaken),
        }
        Ok(&self.events[index])
    }

    /// Each event after all that it had seen, and otherwise by time and then by id. One that had seen an event which
    /// is not here is left out.
    pub fn into_order(self) -> Vec<Event> {
        let mut awaited = vec![0; self.len()];
        let mut followers = vec![Vec::new(); self.len()];
        for (index, event) in self.events.iter().enumerate() {
            for seen in event.after.iter().copied().chain(event.id.previous()) {
                awaited[index] += 1;
                if let Some(&seen) = self.indexes.get(&seen) {
                    followers[seen].push(index);
                }
            }
        }

        let ranks: Vec<_> = self.events.iter().map(|event| (event.time(), event.id)).collect();
        let ranked = |index: usize| Reverse((ranks[index], index));
        let first = self.indexes.get(&EventId::FIRST).copied().filter(|index| awaited[*index] == 0);
        let mut ready: BinaryHeap<_> = first.into_iter().map(ranked).collect();
        let mut unplaced: Vec<Option<Event>> = self.events.into_iter().map(Some).collect();
        let mut order = Vec::with_capacity(unplaced.len());
        while let Some(Reverse((_, index))) = ready.pop() {
            order.extend(unplaced[index].take());
            for &follower in &followers[index] {
                awaited[follower] -= 1;
                if awaited[follower] == 0 {
                    ready.push(ranked(follower));
                }
            }
        }
        order
    }
}
