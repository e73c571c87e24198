//! The falls of dice of which only some are kept, or more than the total is read.
//!
//! No throw is ever listed. Each way for one die to land is taken in turn, starting from the end that is kept, with every
//! number of dice that could have landed so. Throws that look alike so far to the rule are merged, so there are few.

use super::count::Count;
use super::{Fall, Figure, Handful, Keep, Landing};

/// What one step costs, in the small steps that a [`Distribution`](super::Distribution) counts.
const STEP: u64 = 6;

/// The dice that have been given a landing so far.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Partial {
    placed: u32,
    /// How many of them show the number that the next landing shows.
    alike: u32,
    fall: Fall,
}

/// Each fall, rising, with its weight, and the work that they took. There are none if that would be over `limit`.
pub fn falls(dice: &Handful, limit: u64) -> Option<(Vec<(Fall, Count)>, u64)> {
    let landings = in_keeping_order(dice);
    let mut later_shares: Count = landings.iter().map(|(_, share)| share).sum();
    let powers = |shares: &Count| Vec::from_iter(shares.powers().take(dice.count as usize + 1));
    let mut throws = powers(&later_shares);
    let mut partials = vec![(Partial::default(), Count::ONE)];
    let (mut falls, mut work) = (Vec::new(), 0);
    for (index, (landing, share)) in landings.iter().enumerate() {
        later_shares = &later_shares - share;
        let next_shows = landings.get(index + 1).map(|(next, _)| next.shows);
        let later_throws = powers(&later_shares);
        let ways = Vec::from_iter(
            (0..dice.kept()).map(|placed| ways(dice, placed, share, [&throws, &later_throws])),
        );
        throws = later_throws;
        work += u64::from(dice.kept() * dice.count) * (STEP + share.bits() * u64::from(dice.count) / 32);
        let mut next = Vec::new();
        for (partial, weight) in &partials {
            let ways = &ways[partial.placed as usize];
            work += ways.len() as u64 * (STEP + weight.bits() / 32 + next.len() as u64 / 64);
            if work > limit {
                return None;
            }
            for (more, ways) in (0..).zip(ways).filter(|(_, ways)| !ways.is_zero()) {
                let Partial { placed, alike, fall } = partial.with(dice, *landing, more);
                if placed == dice.kept() {
                    add(&mut falls, fall, weight * ways);
                } else {
                    let alike = if next_shows == Some(landing.shows) { alike } else { 0 };
                    add(&mut next, Partial { placed, alike, fall }, weight * ways);
                }
            }
        }
        partials = next;
    }
    Some((falls, work))
}

impl Partial {
    /// With `more` dice kept that have landed so.
    fn with(&self, dice: &Handful, landing: Landing, more: u32) -> Partial {
        let mut next = self.clone();
        next.placed += more;
        next.fall.total += landing.points * more as i32;
        if more > 0 && !dice.figures.is_empty() {
            next.alike += more;
            next.fall.note(&dice.figures, landing.shows, next.alike);
        }
        next
    }
}

/// Where every die is kept, any order will do. Numbers that are counted then go last, as each multiplies the partials.
fn in_keeping_order(dice: &Handful) -> Vec<(Landing, Count)> {
    let mut landings = dice.landings();
    match dice.keep {
        Keep::Lowest(_) => {}
        Keep::Highest(_) => landings.reverse(),
        Keep::All => {
            let is_counted = |shows| dice.figures.contains(&Figure::Count(shows));
            let counted: Vec<_> = landings.extract_if(.., |(landing, _)| is_counted(landing.shows)).collect();
            landings.extend(counted);
        }
    }
    landings
}

/// For each number of dice that a landing may add to those kept, how many throws of the unplaced dice do that. The last
/// makes up the number to keep, and takes in every fall of the dice that are then dropped.
///
/// The two lists have the throws of each number of dice that land so or later, and of those that land only later.
fn ways(dice: &Handful, placed: u32, share: &Count, [throws, later_throws]: [&[Count]; 2]) -> Vec<Count> {
    let (unplaced, to_keep) = (dice.count - placed, dice.kept() - placed);
    let (mut ways, mut enough) =
        (Vec::with_capacity(to_keep as usize + 1), throws[unplaced as usize].clone());
    // The ways to choose `here` of the unplaced dice, and to land them so.
    let mut chosen = Count::ONE;
    for here in 0..to_keep {
        let rest = &later_throws[(unplaced - here) as usize];
        enough = &enough - &(&chosen * rest);
        let next = &(&chosen * &(share * &(unplaced - here).into())) / &(here + 1).into();
        ways.push(if rest.is_zero() { Count::ZERO } else { chosen });
        chosen = next;
    }
    ways.push(enough);
    ways
}

/// Adds to the weight of a key, in a list that is in order of its keys.
fn add<K: Ord>(weights: &mut Vec<(K, Count)>, key: K, weight: Count) {
    match weights.binary_search_by(|(known, _)| known.cmp(&key)) {
        Ok(place) => weights[place].1 += &weight,
        Err(place) => weights.insert(place, (key, weight)),
    }
}
