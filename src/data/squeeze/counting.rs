//! The model for rules, which weighs up how often each bit has followed the last few bytes.

use super::Model;

/// The weight of a prediction from the last 0, 1, 2… bytes.
const WEIGHTS: [u32; 7] = [1, 3, 8, 16, 24, 32, 64];
const TABLE_BITS: u32 = 22;

pub struct Counting {
    /// For each hashed context, the 0s seen in its low four bits and the 1s in its high four.
    counts: Vec<u8>,
    /// The last eight bytes.
    history: u64,
    /// The bits of this byte so far, after a 1.
    partial: u64,
}

impl Default for Counting {
    fn default() -> Counting {
        Counting { counts: vec![0; 1 << TABLE_BITS], history: 0, partial: 1 }
    }
}

impl Counting {
    fn slot(&self, order: usize) -> usize {
        let context = (self.history & ((1 << (8 * order)) - 1)) << 11 | self.partial << 3 | order as u64;
        (context.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize
    }
}

impl Model for Counting {
    fn odds(&mut self) -> [u32; 2] {
        let mut seen = [2, 2];
        for (order, weight) in WEIGHTS.into_iter().enumerate() {
            let counts = u32::from(self.counts[self.slot(order)]);
            let (zeros, ones) = (counts & 15, counts >> 4);
            // A context that has only ever led one way is trusted more.
            let weight = if zeros * ones == 0 { weight * 4 } else { weight };
            seen = [seen[0] + zeros * weight, seen[1] + ones * weight];
        }
        seen
    }

    fn learn(&mut self, bit: bool) {
        let (own, other) = if bit { (4, 0) } else { (0, 4) };
        for order in 0..WEIGHTS.len() {
            let slot = self.slot(order);
            let count = |shift: u8| self.counts[slot] >> shift & 15;
            let faded = if count(other) > 3 { count(other) / 2 + 2 } else { count(other) };
            self.counts[slot] = (count(own) + 1).min(15) << own | faded << other;
        }
        self.partial = self.partial << 1 | u64::from(bit);
        if self.partial > 255 {
            (self.history, self.partial) = (self.history << 8 | self.partial & 255, 1);
        }
    }
}
