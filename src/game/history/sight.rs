//! Which events each event's writer had seen.

use std::collections::HashMap;
use std::rc::Rc;

use super::event::{Event, EventError};
use crate::game::board::EventId;

/// The most ways that a game may have gone at once. The memory for each merge in its history grows with this.
pub const MAX_BRANCHES: usize = 200;

/// Events are known here by their indexes, in an order in which each comes after all that it had seen.
///
/// They are dealt into branches, in each of which every event had seen those before it. So what an event had seen is
/// just how far it had seen along each branch, and a run of taps on one phone shares one such list.
#[derive(Debug, Default)]
pub struct Sight {
    indexes: HashMap<EventId, usize>,
    branch_of: Vec<usize>,
    /// For each event and each other branch, the index after the latest event that it had seen there.
    reach: Vec<Rc<Vec<usize>>>,
}

impl Sight {
    pub fn of(events: &[&Event]) -> Result<Sight, EventError> {
        let mut sight = Sight::default();
        // The index after the latest event of each branch.
        let mut ends: Vec<usize> = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let seen: Vec<usize> = event.after.iter().filter_map(|id| sight.index_of(*id)).collect();
            let (branch, reach) = match seen[..] {
                [only] if ends[sight.branch_of[only]] == only + 1 => {
                    (sight.branch_of[only], sight.reach[only].clone())
                }
                _ => {
                    let reach = sight.reach_through(&seen, ends.len());
                    let seen_to_its_end = reach.iter().zip(&ends).position(|(reach, end)| reach == end);
                    (seen_to_its_end.unwrap_or(ends.len()), Rc::new(reach))
                }
            };
            if branch == MAX_BRANCHES {
                return Err(EventError::TooManyBranches);
            }
            ends.resize(ends.len().max(branch + 1), 0);
            ends[branch] = index + 1;
            sight.indexes.insert(event.id, index);
            sight.branch_of.push(branch);
            sight.reach.push(reach);
        }
        Ok(sight)
    }

    /// How many events it knows of.
    pub fn len(&self) -> usize {
        self.branch_of.len()
    }

    pub fn index_of(&self, event: EventId) -> Option<usize> {
        self.indexes.get(&event).copied()
    }

    pub fn saw(&self, later: usize, earlier: usize) -> bool {
        let branch = self.branch_of[earlier];
        earlier < later
            && (branch == self.branch_of[later]
                || self.reach[later].get(branch).is_some_and(|reach| *reach > earlier))
    }

    /// Whether they are two events, and neither had seen the other.
    pub fn are_apart(&self, one: usize, other: usize) -> bool {
        one != other && !self.saw(one.max(other), one.min(other))
    }

    fn reach_through(&self, seen: &[usize], branches: usize) -> Vec<usize> {
        let mut reach = vec![0; branches];
        for &event in seen {
            for (ours, theirs) in reach.iter_mut().zip(self.reach[event].iter()) {
                *ours = (*ours).max(*theirs);
            }
            let own = &mut reach[self.branch_of[event]];
            *own = (*own).max(event + 1);
        }
        reach
    }
}
