//! The totals of dice that are all added, with nothing else read of them.

use super::count::Count;
use super::{Fall, Landing};

/// A bound on the small steps that [`sums`] takes, so that a caller can refuse first.
pub fn cost(landings: &[(Landing, Count)], count: u32) -> u64 {
    let span = u64::from(spread(landings)) + 1;
    let (faces, count) = (landings.len() as u64, u64::from(count));
    let additions = (count * span).saturating_mul(count * span.min(faces)) / 2;
    let is_big = count * u64::from(faces.max(1).ilog2() + 1) > 64;
    additions.saturating_mul(if is_big { 4 } else { 1 }).saturating_add((count + 1) * span + 4 * faces)
}

/// Each total of `count` dice that land so, rising, with its weight.
pub fn sums(landings: &[(Landing, Count)], count: u32) -> Vec<(Fall, Count)> {
    let totals = (lowest_points(landings) * count as i32..).zip(weights(&single_weights(landings), count));
    let thrown = totals.filter(|(_, weight)| !weight.is_zero());
    thrown.map(|(total, weight)| (Fall { total, figures: Vec::new() }, weight)).collect()
}

fn lowest_points(landings: &[(Landing, Count)]) -> i32 {
    landings.iter().map(|(landing, _)| landing.points).min().unwrap_or(0)
}

/// How much more a die is worth at best than at worst.
fn spread(landings: &[(Landing, Count)]) -> u32 {
    let highest = landings.iter().map(|(landing, _)| landing.points).max();
    highest.map_or(0, |highest| highest.abs_diff(lowest_points(landings)))
}

/// A die's share of each number of points from its lowest up, in lowest terms.
fn single_weights(landings: &[(Landing, Count)]) -> Vec<Count> {
    let lowest = lowest_points(landings);
    let mut weights = vec![Count::ZERO; spread(landings) as usize + 1];
    for (landing, share) in landings {
        weights[landing.points.abs_diff(lowest) as usize] += share;
    }
    let common = weights.iter().fold(Count::ZERO, |common, weight| weight.gcd(&common));
    weights.iter().map(|weight| weight / &common).collect()
}

/// The weights of the totals of `count` dice, given those of one: the coefficients of a polynomial's power.
///
/// J. C. P. Miller's recurrence gives each from the few before it, in one pass however many dice there are. With `p`
/// for one die's weights and `n` for the count, `a[k] = Σ (i(n + 1) − k) p[i] a[k − i] / (k p[0])` over each `i` from 1.
fn weights(single: &[Count], count: u32) -> Vec<Count> {
    let steps: Vec<(u32, &Count)> = (0..).zip(single).skip(1).filter(|(_, p)| !p.is_zero()).collect();
    let mut weights = vec![single[0].power(count)];
    for k in 1..=(single.len() as u32 - 1) * count {
        let (mut added, mut taken) = (Count::ZERO, Count::ZERO);
        for &(i, p) in steps.iter().take_while(|(i, _)| *i <= k) {
            let sum = if i * (count + 1) > k { &mut added } else { &mut taken };
            *sum += &(&weights[(k - i) as usize] * &(p * &(i * (count + 1)).abs_diff(k).into()));
        }
        weights.push(&(&added - &taken) / &(&single[0] * &k.into()));
    }
    weights
}
