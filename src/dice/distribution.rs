//! The exact distribution of a handful of dice.

use super::count::Count;
use super::{Chance, Fall, Handful, face_by_face, sums};

/// How many of the equally likely throws give each fall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    weights: Vec<(Fall, Count)>,
    throws: Count,
    /// The small steps that working it out may take.
    pub work: u64,
}

impl Distribution {
    /// There is none if it would take more than `limit` small steps. Some face of the die must not be a blank.
    ///
    /// ```
    /// use steady::dice::{Die, Distribution, Handful, Keep};
    /// let best_of_two = Handful { keep: Keep::Highest(1), ..Handful::of(Die::numbered(6), 2) };
    /// let (six, chance) = Distribution::of(&best_of_two, 1000).unwrap().falls().last().map(|(fall, chance)| (fall.total, chance)).unwrap();
    /// assert_eq!((six, &*chance.to_string()), (6, "11/36"));
    /// ```
    pub fn of(dice: &Handful, limit: u64) -> Option<Distribution> {
        let is_only_added = dice.kept() == dice.count && dice.figures.is_empty();
        let (weights, work) = if is_only_added || dice.count == 0 {
            let landings = dice.landings();
            let work = Some(sums::cost(&landings, dice.count)).filter(|work| *work <= limit)?;
            (sums::sums(&landings, dice.count), work)
        } else {
            face_by_face::falls(dice, limit)?
        };
        let throws = weights.iter().map(|(_, weight)| weight).sum();
        Some(Distribution { weights, throws, work })
    }

    /// Every fall that can be thrown, by its rising total, with its chance.
    pub fn falls(&self) -> impl Iterator<Item = (&Fall, Chance)> {
        self.weights.iter().map(|(fall, weight)| (fall, Chance::of(weight.clone(), self.throws.clone())))
    }
}
