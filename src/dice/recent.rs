//! Distributions that are kept, since the same dice are thrown again and again with other modifiers.

use std::rc::Rc;

use super::{Distribution, Handful};

const MOST_KEPT: usize = 8;

/// The latest distributions that were worked out. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecentDistributions(Vec<Rc<Kept>>);

#[derive(Debug, PartialEq)]
struct Kept {
    dice: Handful,
    distribution: Rc<Distribution>,
}

impl RecentDistributions {
    /// As [`Distribution::of`], unless it is known already.
    pub fn of(&mut self, dice: &Handful, limit: u64) -> Option<Rc<Distribution>> {
        if let Some(kept) = self.0.iter().find(|kept| kept.dice == *dice) {
            return Some(kept.distribution.clone());
        }
        if self.0.len() == MOST_KEPT {
            self.0.remove(0);
        }
        let distribution = Rc::new(Distribution::of(dice, limit)?);
        self.0.push(Rc::new(Kept { dice: dice.clone(), distribution: distribution.clone() }));
        Some(distribution)
    }
}
