//! Dice as they are read off the table.

use super::error::RunError;
use super::throw::Throw;
use super::ways::Budget;

/// What was seen of a throw: one die's face, or the total of all the dice that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Face(i32),
    Total(i32),
}

impl Reading {
    /// Whatever a player can read off a throw, rising: each face of its die, or else each total. There are none where
    /// the totals are too much work to list.
    pub fn all_of(throw: &Throw) -> Vec<Reading> {
        if throw.is_read_by_face() {
            let mut faces: Vec<_> =
                throw.dice.die.faces.iter().map(|face| Reading::Face(face.shows)).collect();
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
            Reading::Face(shows) => throw.dice.die.face(shows)?.points,
            Reading::Total(total) => Some(total),
        }
    }
}

pub(super) fn possible_totals(throw: &Throw) -> Result<Vec<i32>, RunError> {
    Ok(Budget::default().distribution(&throw.dice)?.falls().map(|(fall, _)| fall.total).collect())
}

/// One die as it fell.
#[derive(Clone, Debug, PartialEq)]
pub struct Rolled {
    pub face: i32,
    /// The highest face of the die.
    pub sides: i32,
    /// The index of the line that threw it.
    pub line: usize,
    pub fate: Fate,
    /// In a pool, whether it scored.
    pub scored: Option<bool>,
}

/// What became of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Kept,
    /// It was thrown because a die exploded, and is added to that.
    Added,
    /// It was not among the highest or the lowest.
    Dropped,
    /// It counted for nothing, and was thrown again.
    Rethrown,
}

impl Fate {
    /// What the API and the style sheet call it.
    pub fn as_str(self) -> &'static str {
        match self {
            Fate::Kept => "kept",
            Fate::Added => "added",
            Fate::Dropped => "dropped",
            Fate::Rethrown => "rethrown",
        }
    }
}

impl Rolled {
    /// "5", "1 (thrown again)".
    pub fn text(&self) -> String {
        let fate = match self.fate {
            Fate::Kept => "",
            Fate::Added => " (added)",
            Fate::Dropped => " (dropped)",
            Fate::Rethrown => " (thrown again)",
        };
        format!("{}{fate}", self.face)
    }
}
