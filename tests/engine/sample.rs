//! The shipped packs, and seeded samples of their values.

use proptest::prelude::{ProptestConfig, Rng};
use proptest::test_runner::{RngAlgorithm, RngSeed, TestRng};
use steady::rules::{Action, Library, Rules, Values};

thread_local! {
    pub static LIBRARY: Library = Library::from_dir("rules").unwrap();
}

pub fn system(id: &str) -> Rules {
    LIBRARY.with(|library| library.rules(id).unwrap())
}

pub fn systems() -> Vec<Rules> {
    LIBRARY.with(|library| library.ids().map(system).collect())
}

/// A pack with a heading put before `body`.
pub fn pack(body: &str) -> String {
    format!("format = 1\nid = \"test\"\nname = \"Test\"\n{body}")
}

pub fn rules(body: &str) -> Rules {
    Library::default().parse(&pack(body)).unwrap_or_else(|faults| panic!("{faults}")).1
}

/// `STEADY_SEED=n` tries other samples.
fn seed() -> u64 {
    std::env::var("STEADY_SEED").map_or(1, |seed| seed.parse().unwrap())
}

pub fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(seed()), failure_persistence: None, ..Default::default() }
}

pub struct Sampler(TestRng);

impl Sampler {
    pub fn new() -> Sampler {
        Sampler(TestRng::from_seed(RngAlgorithm::ChaCha, &seed().to_le_bytes().repeat(4)))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn byte(&mut self) -> u8 {
        self.below(256) as u8
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The preset, and then values ever further from it. Long ranges are mostly sampled near their default.
    pub fn values(&mut self, action: &Action, count: usize) -> Vec<Values> {
        let sample = |round| {
            let mut values = action.preset();
            for var in &action.vars {
                if self.below(count) < round {
                    let reach = if self.below(10) == 0 { 10_000 } else { 8 };
                    let (low, high) = (var.min.max(var.default - reach), var.max.min(var.default + reach));
                    values.set(var, low + self.below((high - low + 1) as usize) as i32);
                }
            }
            values
        };
        (0..count).map(sample).collect()
    }
}
