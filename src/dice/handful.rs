//! Dice that are thrown together, and what is done with them before they are read.

use super::count::Count;
use super::{Die, Fall, Figure};

/// How many more times an exploding die is thrown at most.
pub const MAX_EXPLOSIONS: u32 = 9;

/// Which of the dice count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    #[default]
    All,
    Lowest(u32),
    Highest(u32),
}

/// Some dice of one kind. They are thrown again, then exploded, then kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handful {
    pub die: Die,
    pub count: u32,
    /// A die that first shows one of these is thrown again, once.
    pub rethrown: Vec<i32>,
    /// Whether a die that shows its top face is thrown again and added.
    pub explodes: bool,
    pub keep: Keep,
    /// What is read of them besides their total.
    pub figures: Vec<Figure>,
}

/// How one die ends up. Landings are in order of height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Landing {
    /// How many throws have been added to it.
    pub explosions: u32,
    /// The number on its last throw.
    pub last: i32,
    /// The number that it counts as showing, which is the top face if it has exploded.
    pub shows: i32,
    /// What all its throws are worth together.
    pub points: i32,
}

impl Handful {
    /// Dice that are simply added.
    pub fn of(die: Die, count: u32) -> Handful {
        Handful { die, count, rethrown: Vec::new(), explodes: false, keep: Keep::All, figures: Vec::new() }
    }

    /// How many of the dice count.
    pub fn kept(&self) -> u32 {
        match self.keep {
            Keep::All => self.count,
            Keep::Lowest(kept) | Keep::Highest(kept) => kept.min(self.count),
        }
    }

    /// The highest number that is not a blank.
    pub fn top_face(&self) -> i32 {
        self.die.live_faces().map(|(shows, _)| shows).max().unwrap_or(0)
    }

    /// Whether a die that has come this far is thrown again and added.
    pub fn explodes_at(&self, landing: Landing) -> bool {
        self.explodes && landing.last == self.top_face() && landing.explosions < MAX_EXPLOSIONS
    }

    /// Whether the die at this place counts, where the dice have landed so. Of equal dice, the first are kept.
    pub fn keeps(&self, landings: &[Landing], place: usize) -> bool {
        let is_kept_sooner = |other: &usize| match self.keep {
            Keep::Lowest(_) => (landings[*other], *other) < (landings[place], place),
            Keep::Highest(_) | Keep::All => (landings[*other], place) > (landings[place], *other),
        };
        (0..landings.len()).filter(is_kept_sooner).count() < self.kept() as usize
    }

    /// What the dice that are kept come to.
    pub fn fall(&self, kept: &[Landing]) -> Fall {
        let mut fall = Fall::default();
        for Landing { shows, points, .. } in kept {
            fall.total += points;
            fall.note(&self.figures, *shows, kept.iter().filter(|die| die.shows == *shows).count() as u32);
        }
        fall
    }

    /// Every way for one die to end up, rising, each with its share of the equally likely throws.
    pub(super) fn landings(&self) -> Vec<(Landing, Count)> {
        let sides = self.die.live_faces().count() as u32;
        let is_rethrown = |shows: &i32| self.rethrown.contains(shows);
        let rethrown = self.die.live_faces().filter(|(shows, _)| is_rethrown(shows)).count() as u32;
        let first_share = |shows| match rethrown {
            0 => 1,
            _ if is_rethrown(&shows) => rethrown,
            _ => rethrown + sides,
        };
        let mut rolling: Vec<(Landing, Count)> = Vec::new();
        for (shows, points) in self.die.live_faces() {
            add_share(&mut rolling, Landing::on(shows, points), first_share(shows).into());
        }
        if !self.explodes {
            return rolling;
        }

        let mut landings = Vec::new();
        while !rolling.is_empty() {
            for (landing, share) in std::mem::take(&mut rolling) {
                if self.explodes_at(landing) {
                    for (shows, points) in self.die.live_faces() {
                        add_share(&mut rolling, landing.and_then(shows, points), share.clone());
                    }
                } else {
                    // It stands for every fall of the throws that were not needed.
                    landings.push((
                        landing,
                        &share * &Count::from(sides).power(MAX_EXPLOSIONS - landing.explosions),
                    ));
                }
            }
        }
        landings
    }
}

/// Faces that show one number are neighbours, so they become one landing.
fn add_share(landings: &mut Vec<(Landing, Count)>, landing: Landing, share: Count) {
    match landings.last_mut() {
        Some((last, sum)) if *last == landing => *sum += &share,
        _ => landings.push((landing, share)),
    }
}

impl Landing {
    /// A die after its first throw that stands.
    pub fn on(shows: i32, points: i32) -> Landing {
        Landing { explosions: 0, last: shows, shows, points }
    }

    /// The same die, once it has exploded into this face.
    pub fn and_then(self, last: i32, points: i32) -> Landing {
        Landing { explosions: self.explosions + 1, last, points: self.points + points, ..self }
    }
}
