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
        let points = || die.faces.iter().filter_map(|face| face.points);
        let lowest = points().min().unwrap_or(0);
        let mut single = vec![0_u32; (points().max().unwrap_or(0) - lowest) as usize + 1];
        for value in points() {
            single[(value - lowest) as usize] += 1;
        }
        let common = single.iter().fold(0, |common, weight| weight.gcd(&common)).max(1);
        single.iter_mut().for_each(|weight| *weight /= common);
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
        Distribution { lowest: lowest * count as i32, weights, throws }
    }

    /// Roughly how many small steps [`Distribution::of`] takes, so that a caller can refuse first.
    pub fn cost(die: &Die, count: u32) -> u64 {
        let points = || die.faces.iter().filter_map(|face| face.points);
        let span = u64::from(points().max().unwrap_or(0).abs_diff(points().min().unwrap_or(0))) + 1;
        let (count, faces) = (u64::from(count), die.faces.len() as u64);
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
