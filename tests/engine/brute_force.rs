//! The oracle for odds: resolving an action with every fall of its dice.

use steady::dice::Chance;
use steady::rules::{Action, Progress, Reading, Resolution, Throw, Thrown, Values, resolve};

/// The most results that are worked out for one question.
const MOST: usize = 1500;

/// Every result with its chance, given that the throw is not void. Nothing if there are too many.
pub fn results(action: &Action, values: &Values) -> Option<Vec<(Resolution, Chance)>> {
    let mut walk = Walk { action, values, readings: Vec::new(), results: Vec::new(), steps: 0 };
    walk.next(None, &Chance::certain())?;
    let standing = sum(walk.results.iter().map(|(_, chance)| chance));
    assert!(standing.is_certain() || !action.again.is_empty(), "some throws were lost");
    Some(walk.results.into_iter().map(|(result, chance)| (result, chance.given(&standing))).collect())
}

pub fn sum<'a>(chances: impl IntoIterator<Item = &'a Chance>) -> Chance {
    let mut sum = Chance::never();
    chances.into_iter().for_each(|chance| sum.add(chance));
    sum
}

struct Walk<'a> {
    action: &'a Action,
    values: &'a Values,
    readings: Vec<Reading>,
    results: Vec<(Resolution, Chance)>,
    steps: usize,
}

impl Walk<'_> {
    fn progress(&self) -> Progress {
        resolve(self.action, self.values, &Thrown::Dice(self.readings.clone())).unwrap()
    }

    /// Goes on after the throw of the line `done`.
    fn next(&mut self, done: Option<usize>, chance: &Chance) -> Option<()> {
        self.steps += 1;
        match (self.steps <= MOST).then(|| self.progress())? {
            Progress::Done(result) => self.results.push((*result, chance.clone())),
            // Being asked for an earlier line means that the throw was void, and all begins again.
            Progress::Needs(throw) if Some(throw.line) <= done => {}
            Progress::Needs(throw) => {
                let mut faces = Vec::new();
                for face in &throw.dice.die.faces {
                    self.readings.push(Reading::Face(face.shows));
                    match face.points {
                        Some(_) => faces.push(face.shows),
                        None => {
                            assert_eq!(self.progress(), Progress::Needs(throw.clone()), "a blank counted")
                        }
                    }
                    self.readings.pop();
                }
                self.fall(&throw, &faces, &mut Vec::new(), chance)?;
            }
        }
        Some(())
    }

    /// Tries each set of faces once, in rising order, and weighs it by the orders that it can fall in.
    fn fall(&mut self, throw: &Throw, faces: &[i32], fallen: &mut Vec<usize>, chance: &Chance) -> Option<()> {
        if fallen.len() == throw.dice.count as usize {
            return self.next(Some(throw.line), chance);
        }
        for place in fallen.last().copied().unwrap_or(0)..faces.len() {
            fallen.push(place);
            self.readings.push(Reading::Face(faces[place]));
            let alike = fallen.iter().filter(|other| **other == place).count();
            let one = chance.times(&Chance::new(1, faces.len() as u32));
            self.fall(throw, faces, fallen, &one.given(&Chance::new(alike as u32, fallen.len() as u32)))?;
            self.readings.pop();
            fallen.pop();
        }
        Some(())
    }
}
