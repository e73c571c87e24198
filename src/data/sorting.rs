//! Sorting that shares one copy of the standard sort.
//!
//! The standard sort is compiled afresh, at about 4 kB, for each type of item and each comparison. Here it only ever
//! sorts indexes. Collecting into a `BTreeMap` or `BTreeSet` sorts too, which `extend` does not.

use std::cmp::Ordering;

/// The stable sorts of a slice.
pub trait PutInOrder<T> {
    /// As [`slice::sort_by`].
    fn put_in_order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As [`slice::sort_by_key`].
    fn put_in_order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.put_in_order_by(|one, other| key(one).cmp(&key(other)));
    }

    /// As [`slice::sort`].
    fn put_in_order(&mut self)
    where
        T: Ord,
    {
        self.put_in_order_by(T::cmp);
    }
}

impl<T> PutInOrder<T> for [T] {
    fn put_in_order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = sorted_indexes(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }
}

fn sorted_indexes(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<_> = (0..count).collect();
    indexes.sort_by(|one, other| compare(*one, *other));
    indexes
}

/// Brings the item at `sources[index]` to each `index`, by following each cycle of the permutation once.
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut index = start;
        loop {
            let source = std::mem::replace(&mut sources[index], index);
            if source == start {
                break;
            }
            swap(index, source);
            index = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PutInOrder;

    #[test]
    fn every_short_list_ends_as_the_standard_stable_sort_leaves_it() {
        for length in 0..=5 {
            for digits in 0..5_u32.pow(length) {
                let mut ours: Vec<_> =
                    (0..length).map(|place| (digits / 5_u32.pow(place) % 5, place)).collect();
                let mut standard = ours.clone();
                ours.put_in_order_by_key(|(digit, _)| *digit);
                standard.sort_by_key(|(digit, _)| *digit);
                assert_eq!(ours, standard);
            }
        }
    }
}
