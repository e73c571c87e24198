//! The exact distribution of a sum of dice.

use num_bigint::BigUint;
use num_integer::Integer;

use super::{Chance, Die};

/// How many of the equally likely throws give each total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    lowest: i32,
    weights: Vec<BigUint>,
    throws: BigUint,
}

impl Distribution {
    /// The sum of the points of `count` such dice, with blanks thrown again. A die of nothing but blanks
    /// has no totals.
    ///
    /// ```
    /// use steady::dice::{Die, Distribution};
    /// let two_d6 = Distribution::of(&Die::numbered(6), 2);
    /// let (_, seven) = two_d6.totals().find(|(total, _)| *total == 7).unwrap();
    /// assert_eq!(seven.to_string(), "1/6");
    /// ```
    pub fn of(die: &Die, count: u32) -> Distribution {
        let single = single_weights(die);
        let sides: u32 = single.iter().sum();

        // No weight exceeds the number of throws, so while that fits a machine word they all do.
        let (weights, throws) = match u64::from(sides).checked_pow(count) {
            Some(throws) => {
                let add = |sum: &mut u64, weight: &u64, by| *sum += weight * u64::from(by);
                (convolve(&single, count, 1, add).into_iter().map(BigUint::from).collect(), throws.into())
            }
            None => {
                let add = |sum: &mut BigUint, weight: &BigUint, by: u32| *sum += weight * by;
                let throws = (0..count).fold(BigUint::from(1_u32), |throws, _| throws * sides);
                (convolve(&single, count, BigUint::from(1_u32), add), throws)
            }
        };
        Distribution { lowest: lowest_points(die) * count as i32, weights, throws }
    }

    /// Roughly how many small steps [`Distribution::of`] takes, so that a caller can refuse first.
    pub fn cost(die: &Die, count: u32) -> u64 {
        let span = u64::from(spread(die)) + 1;
        let faces = die.faces.len() as u64;
        let count = u64::from(count);
        let additions = (count * span).saturating_mul(count * span.min(faces)) / 2;
        let is_big = count * u64::from(faces.max(1).ilog2() + 1) > 64;
        additions.saturating_mul(if is_big { 4 } else { 1 }).saturating_add((count + 1) * span + 4 * faces)
    }

    /// Every total that can be thrown, rising, with its chance.
    pub fn totals(&self) -> impl Iterator<Item = (i32, Chance)> {
        (self.lowest..)
            .zip(&self.weights)
            .filter(|(_, weight)| **weight != BigUint::ZERO)
            .map(|(total, weight)| (total, Chance::of(weight.clone(), self.throws.clone())))
    }
}

fn lowest_points(die: &Die) -> i32 {
    die.points().min().unwrap_or(0)
}

/// How much more a die's best face is worth than its worst.
fn spread(die: &Die) -> u32 {
    die.points().max().map_or(0, |highest| highest.abs_diff(lowest_points(die)))
}

/// How many of a die's faces are worth each number of points from its lowest up, in lowest terms.
fn single_weights(die: &Die) -> Vec<u32> {
    let lowest = lowest_points(die);
    let mut weights = vec![0_u32; spread(die) as usize + 1];
    for points in die.points() {
        weights[points.abs_diff(lowest) as usize] += 1;
    }
    let common = weights.iter().fold(0, |common, weight| weight.gcd(&common)).max(1);
    weights.iter().map(|weight| weight / common).collect()
}

/// The weights of the totals of `count` dice, given those of one. `add` adds a multiple of a weight to a sum.
fn convolve<W: Clone + Default>(single: &[u32], count: u32, one: W, add: fn(&mut W, &W, u32)) -> Vec<W> {
    let mut weights = vec![one];
    for _ in 0..count {
        let mut next = vec![W::default(); weights.len() + single.len() - 1];
        for (offset, by) in single.iter().enumerate().filter(|(_, by)| **by > 0) {
            for (sum, weight) in next[offset..].iter_mut().zip(&weights) {
                add(sum, weight, *by);
            }
        }
        weights = next;
    }
    weights
}
