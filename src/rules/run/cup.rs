//! Making a throw from the dice that have been read, or from dice that are thrown for the player.

use super::error::RunError;
use super::reading::{Fate, Reading, Rolled, possible_totals};
use super::throw::Throw;
use crate::dice::{Entropy, Fall, Landing};
use crate::rules::wording;

/// The most dice in one result, counting those that are thrown again.
const MAX_ROLLED: usize = 3000;

/// Why a throw has no fall yet.
pub(super) enum Halt {
    /// These dice are still wanted.
    Short(Box<Throw>),
    Refused(RunError),
}

impl From<RunError> for Halt {
    fn from(error: RunError) -> Halt {
        Halt::Refused(error)
    }
}

/// The dice of one resolution: those already read, and perhaps a source of more.
pub(super) struct Cup<'a, 'e> {
    readings: &'a mut Vec<Reading>,
    entropy: Option<Entropy<'e>>,
    /// How many of the readings have been used.
    pub used: usize,
    pub rolled: Vec<Rolled>,
}

/// A throw's dice so far, and for each the places in [`Cup::rolled`] of the faces that it is made of.
#[derive(Default)]
struct Table {
    landings: Vec<Landing>,
    faces: Vec<Vec<usize>>,
}

impl<'a, 'e> Cup<'a, 'e> {
    /// With `entropy`, dice beyond the `readings` are thrown and added to them.
    pub fn new(readings: &'a mut Vec<Reading>, entropy: Option<Entropy<'e>>) -> Cup<'a, 'e> {
        Cup { readings, entropy, used: 0, rolled: Vec::new() }
    }

    /// Takes the next dice for a throw, in the order that a player throws them: all of them, then those that are
    /// thrown again, and then each round of those that explode.
    pub fn pour(&mut self, throw: &Throw) -> Result<Fall, Halt> {
        let dice = &throw.dice;
        match self.readings.get(self.used) {
            Some(&Reading::Total(total)) if dice.count > 0 => return Ok(self.take_total(throw, total)?),
            None if self.entropy.is_none() && dice.count > 0 => {
                return Err(Halt::Short(throw.clone().into()));
            }
            _ => {}
        }

        let mut table = Table::default();
        for left in (1..=dice.count).rev() {
            table.landings.push(self.take_face(throw, left, "")?);
            table.faces.push(vec![self.rolled.len() - 1]);
        }
        let mut rethrown = table.places(&|landing| dice.rethrown.contains(&landing.shows));
        while let Some(place) = rethrown.pop() {
            self.mark(&table.faces[place], Fate::Rethrown);
            table.landings[place] = self.take_face(throw, rethrown.len() as u32 + 1, "Re-throw")?;
            table.faces[place] = vec![self.rolled.len() - 1];
        }
        self.explode(throw, &mut table)?;

        let mut kept = Vec::new();
        for (place, landing) in table.landings.iter().enumerate() {
            if dice.keeps(&table.landings, place) {
                kept.push(*landing);
            } else {
                self.mark(&table.faces[place], Fate::Dropped);
            }
        }
        Ok(dice.fall(&kept))
    }

    /// Refuses readings that the test had no use for.
    pub fn check_all_used(&self) -> Result<(), RunError> {
        match self.readings.len() {
            given if given > self.used => Err(RunError::DiceLeftOver { given, used: self.used }),
            _ => Ok(()),
        }
    }

    fn explode(&mut self, throw: &Throw, table: &mut Table) -> Result<(), Halt> {
        loop {
            let mut round = table.places(&|landing| throw.dice.explodes_at(landing));
            if round.is_empty() {
                return Ok(());
            }
            while let Some(place) = round.pop() {
                let more = self.take_face(throw, round.len() as u32 + 1, "Throw again and add")?;
                table.landings[place] = table.landings[place].and_then(more.shows, more.points);
                table.faces[place].push(self.rolled.len() - 1);
                self.mark(&table.faces[place][1..], Fate::Added);
            }
        }
    }

    fn mark(&mut self, faces: &[usize], fate: Fate) {
        for face in faces {
            self.rolled[*face].fate = fate;
        }
    }

    fn take_total(&mut self, throw: &Throw, total: i32) -> Result<Fall, RunError> {
        self.used += 1;
        if !throw.dice.figures.is_empty() {
            Err(RunError::NeedsFaces)
        } else if possible_totals(throw)?.contains(&total) {
            Ok(Fall { total, figures: Vec::new() })
        } else {
            Err(RunError::ImpossibleTotal { dice: throw.text(), total })
        }
    }

    /// Takes the next face that is not a blank. It is the first of `wanted` dice, which are thrown for this reason.
    fn take_face(&mut self, throw: &Throw, wanted: u32, why_again: &str) -> Result<Landing, Halt> {
        loop {
            if self.used == MAX_ROLLED {
                return Err(RunError::TooLong { limit: MAX_ROLLED }.into());
            }
            if self.used == self.readings.len() {
                let Some(entropy) = &mut self.entropy else {
                    return Err(Halt::Short(throw.rest(wanted, why_again).into()));
                };
                self.readings.push(Reading::Face(throw.dice.die.throw(entropy).shows));
            }
            if let Some(landing) = self.take_reading(throw)? {
                return Ok(landing);
            }
        }
    }

    /// Takes the next reading as one of the throw's dice. A blank has no landing.
    fn take_reading(&mut self, throw: &Throw) -> Result<Option<Landing>, RunError> {
        let Reading::Face(shows) = self.readings[self.used] else { return Err(RunError::FacesAndTotal) };
        self.used += 1;
        let numbers = || throw.dice.die.faces.iter().map(|face| face.shows);
        let face = throw.dice.die.face(shows).ok_or_else(|| RunError::NoSuchFace {
            number: self.used,
            shows,
            die: throw.name.clone(),
            allowed: wording::list(&numbers().collect::<Vec<_>>()),
        })?;
        self.rolled.push(Rolled {
            face: shows,
            sides: numbers().max().unwrap_or(0),
            line: throw.line,
            fate: if face.points.is_some() { Fate::Kept } else { Fate::Rethrown },
            scored: face.points.filter(|_| !throw.counts.is_empty()).map(|points| points > 0),
        });
        Ok(face.points.map(|points| Landing::on(shows, points)))
    }
}

impl Table {
    /// The places of the dice that are `wanted`, the last first.
    fn places(&self, wanted: &dyn Fn(Landing) -> bool) -> Vec<usize> {
        (0..self.landings.len()).rev().filter(|place| wanted(self.landings[*place])).collect()
    }
}
