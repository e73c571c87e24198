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
        let throws = power(single.iter().sum(), count);
        Distribution { lowest: lowest_points(die) * count as i32, weights: weights(&single, count), throws }
    }

    /// A bound on the small steps that [`Distribution::of`] takes, so that a caller can refuse first.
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

/// The weights of the totals of `count` dice, given those of one: the coefficients of a polynomial's power.
///
/// J. C. P. Miller's recurrence gives each from the few before it, in one pass however many dice there are. With `p`
/// for one die's weights and `n` for the count, `a[k] = Σ (i(n + 1) − k) p[i] a[k − i] / (k p[0])` over each `i` from 1.
fn weights(single: &[u32], count: u32) -> Vec<BigUint> {
    let steps: Vec<(u32, u32)> = (0..).zip(single.iter().copied()).skip(1).filter(|(_, p)| *p > 0).collect();
    let mut weights = vec![power(single[0], count)];
    for k in 1..=(single.len() as u32 - 1) * count {
        let (mut added, mut taken) = (BigUint::ZERO, BigUint::ZERO);
        for &(i, p) in steps.iter().take_while(|(i, _)| *i <= k) {
            let sum = if i * (count + 1) > k { &mut added } else { &mut taken };
            *sum += &weights[(k - i) as usize] * ((i * (count + 1)).abs_diff(k) * p);
        }
        weights.push((added - &taken) / (k * single[0]));
    }
    weights
}

/// The library's own `pow` brings two methods for huge numbers into the download.
fn power(base: u32, exponent: u32) -> BigUint {
    (0..exponent).fold(BigUint::from(1_u32), |power, _| power * base)
}
