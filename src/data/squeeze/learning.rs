//! The model for games, which learns how far to trust what has followed each of several contexts.
//!
//! It is logistic regression on the last few bits that each context has seen. It uses only sums, products and quotients,
//! which every processor rounds alike.

use super::Model;
use super::contexts::{CONTEXTS, Contexts, scrambled};

const TABLE_BITS: u32 = 22;
/// There are weights for all bits, and then for each degree to which a bit's contexts have been met before.
const DEGREES: usize = 4;
const LEARNING_RATES: [f32; 2] = [0.015, 0.03];
/// How far a history is trusted before anything is learnt.
const FIRST_TRUST: f32 = 0.3;
/// The odds on a bit are given out of this.
const CERTAIN: u32 = 1 << 16;
/// The most that the weights may come to, either way.
const LIMIT: f32 = 20.0;
/// A history of no bits.
const BLANK: u16 = 1;

pub struct Learning {
    contexts: Contexts,
    /// For each hashed context, a byte that tells it from others, and then up to seven of its bits after a 1.
    histories: Vec<u16>,
    /// For each set of weights, each context and each history, how far that speaks for a 1.
    weights: Vec<f32>,
    /// The bits of this byte so far, after a 1.
    partial: u32,
    /// For each context, the place of its history for this bit, and those of its two weights.
    places: [(usize, [usize; 2]); CONTEXTS],
    chance_of_one: f32,
}

impl Default for Learning {
    fn default() -> Learning {
        let first_guess = |place: usize| {
            let history = (place as u8).max(1);
            let (bits, ones) = (history.ilog2(), history.count_ones() - 1);
            FIRST_TRUST * (2.0 * ones as f32 - bits as f32) / (bits + 1) as f32
        };
        let mut weights: Vec<f32> = (0..CONTEXTS * 256).map(first_guess).collect();
        weights.resize((1 + DEGREES) * CONTEXTS * 256, 0.0);
        Learning {
            contexts: Contexts::default(),
            histories: vec![0; 1 << TABLE_BITS],
            weights,
            partial: 1,
            places: [(0, [0; 2]); CONTEXTS],
            chance_of_one: 0.5,
        }
    }
}

impl Learning {
    /// Learns from text that both ends have, so that what is like it costs little.
    pub fn study(&mut self, text: &[u8]) {
        for byte in text {
            for place in (0..8).rev() {
                self.odds();
                self.learn(byte >> place & 1 == 1);
            }
        }
    }
}

impl Model for Learning {
    fn odds(&mut self) -> [u32; 2] {
        let mut met_before = 0;
        for (context, (slot, _)) in self.places.iter_mut().enumerate() {
            let hash = scrambled(self.contexts.hashes[context], self.partial);
            *slot = (hash >> (u32::BITS - TABLE_BITS)) as usize;
            let (history, check) = (&mut self.histories[*slot], (hash as u16) << 8);
            if *history & 0xff00 == check && *history != 0 {
                met_before += 1;
            } else {
                *history = check | BLANK;
            }
        }
        let degree = met_before * DEGREES / (CONTEXTS + 1);
        let mut sum = 0.0_f32;
        for (context, (slot, weights)) in self.places.iter_mut().enumerate() {
            let general = context * 256 + usize::from(self.histories[*slot] & 0xff);
            *weights = [general, general + (1 + degree) * CONTEXTS * 256];
            sum += self.weights[weights[0]] + self.weights[weights[1]];
        }
        // Eight squarings come near enough to e to the power of the sum.
        let odds_on = (0..8).fold(1.0 + LIMIT.min(sum).max(-LIMIT) / 256.0, |power, _| power * power);
        self.chance_of_one = odds_on / (1.0 + odds_on);
        let ones = ((self.chance_of_one * CERTAIN as f32) as u32).clamp(1, CERTAIN - 1);
        [CERTAIN - ones, ones]
    }

    fn learn(&mut self, bit: bool) {
        let surprise = f32::from(u8::from(bit)) - self.chance_of_one;
        for (slot, weights) in &self.places {
            self.weights[weights[0]] += surprise * LEARNING_RATES[0];
            self.weights[weights[1]] += surprise * LEARNING_RATES[1];
            let history = &mut self.histories[*slot];
            *history = *history & 0xff80 | *history << 1 & 0xff | u16::from(bit);
        }
        self.partial = self.partial << 1 | u32::from(bit);
        if self.partial > 255 {
            self.contexts.follow(self.partial as u8);
            self.partial = 1;
        }
    }
}
