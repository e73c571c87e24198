//! Dice as they are read off the table, or thrown for the player.

use super::error::RunError;
use super::stages::Throw;
use super::ways::Budget;
use crate::dice::{Distribution, Entropy};
use crate::rules::wording;

/// The most dice in one result, counting those that are thrown again.
const MAX_ROLLED: usize = 3000;

/// What was seen of a throw: one die's face, or the total of all its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Face(i32),
    Total(i32),
}

impl Reading {
    /// Whatever a player can read off a throw, rising: each face of a single die, or else each total. There are
    /// none where the totals are too much work to list.
    pub fn all_of(throw: &Throw) -> Vec<Reading> {
        if throw.is_single() {
            let mut faces: Vec<_> = throw.die.faces.iter().map(|face| Reading::Face(face.shows)).collect();
            faces.dedup();
            return faces;
        }
        possible_totals(throw)
            .map(|totals| totals.into_iter().map(Reading::Total).collect())
            .unwrap_or_default()
    }

    /// The number that is read.
    pub fn number(self) -> i32 {
        let (Reading::Face(number) | Reading::Total(number)) = self;
        number
    }

    /// What it is worth on this throw. A blank is worth nothing at all, and is thrown again.
    pub fn points(self, throw: &Throw) -> Option<i32> {
        match self {
            Reading::Face(shows) => throw.die.face(shows)?.points,
            Reading::Total(total) => Some(total),
        }
    }
}

fn possible_totals(throw: &Throw) -> Result<Vec<i32>, RunError> {
    Budget::default().spend(Distribution::cost(&throw.die, throw.count))?;
    Ok(Distribution::of(&throw.die, throw.count).totals().map(|(total, _)| total).collect())
}

/// One die as it fell.
#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub face: i32,
    /// The highest face of the die.
    pub sides: i32,
    /// The index of the line that threw it.
    pub line: usize,
    /// Whether it counted for nothing, and was thrown again.
    pub void: bool,
    /// In a pool, whether it scored.
    pub scored: Option<bool>,
}

/// How far the dice in a [`Cup`] go towards a throw.
pub(super) enum Poured {
    Total(i32),
    /// This many more dice are wanted.
    Short(u32),
}

/// The dice of one resolution: those already read, and perhaps a source of more.
pub(super) struct Cup<'a, 'e> {
    readings: &'a mut Vec<Reading>,
    entropy: Option<Entropy<'e>>,
    /// How many of the readings have been used.
    pub used: usize,
    pub rolled: Vec<Rolled>,
}

impl<'a, 'e> Cup<'a, 'e> {
    /// With `entropy`, dice beyond the `readings` are thrown and added to them.
    pub fn new(readings: &'a mut Vec<Reading>, entropy: Option<Entropy<'e>>) -> Cup<'a, 'e> {
        Cup { readings, entropy, used: 0, rolled: Vec::new() }
    }

    /// Takes the next dice for a throw.
    pub fn pour(&mut self, throw: &Throw) -> Result<Poured, RunError> {
        if let Some(&Reading::Total(total)) = self.readings.get(self.used)
            && throw.count > 0
        {
            self.used += 1;
            if !possible_totals(throw)?.contains(&total) {
                return Err(RunError::ImpossibleTotal { dice: throw.text(), total });
            }
            return Ok(Poured::Total(total));
        }

        let mut total = 0;
        let mut wanted = throw.count;
        while wanted > 0 {
            if self.used == MAX_ROLLED {
                return Err(RunError::TooLong { limit: MAX_ROLLED });
            }
            if self.used == self.readings.len() {
                let Some(entropy) = &mut self.entropy else { return Ok(Poured::Short(wanted)) };
                self.readings.push(Reading::Face(throw.die.throw(entropy).shows));
            }
            if let Some(points) = self.take_face(throw)? {
                total += points;
                wanted -= 1;
            }
        }
        Ok(Poured::Total(total))
    }

    /// Refuses readings that the test had no use for.
    pub fn check_all_used(&self) -> Result<(), RunError> {
        match self.readings.len() {
            given if given > self.used => Err(RunError::DiceLeftOver { given, used: self.used }),
            _ => Ok(()),
        }
    }

    /// Takes the next reading as one of the throw's dice, and gives its points unless it is a blank.
    fn take_face(&mut self, throw: &Throw) -> Result<Option<i32>, RunError> {
        let Reading::Face(shows) = self.readings[self.used] else { return Err(RunError::FacesAndTotal) };
        self.used += 1;
        let numbers = || throw.die.faces.iter().map(|face| face.shows);
        let face = throw.die.face(shows).ok_or_else(|| RunError::NoSuchFace {
            number: self.used,
            shows,
            die: throw.name.clone(),
            allowed: wording::list(&numbers().collect::<Vec<_>>()),
        })?;
        self.rolled.push(Rolled {
            face: shows,
            sides: numbers().max().unwrap_or(0),
            line: throw.line,
            void: face.points.is_none(),
            scored: face.points.filter(|_| !throw.counts.is_empty()).map(|points| points > 0),
        });
        Ok(face.points)
    }
}
