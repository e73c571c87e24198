//! Compresses text for a link: each bit is predicted from the bytes before it, and coded arithmetically.
//!
//! It stands in for deflate, whose code is several times the size and whose output on a pack is longer. Links
//! that have been sent depend on every constant here, so a change needs a new version of the token.

/// The weight of a prediction from the last 0, 1, 2… bytes.
const WEIGHTS: [u32; 7] = [1, 3, 8, 16, 24, 32, 64];
const TABLE_BITS: u32 = 22;
/// The text's length in three bytes, and its checksum in three.
const HEADER: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Unsqueezed {
    Bytes(Vec<u8>),
    TooLong,
    Damaged,
}

/// What both ends know: the counts so far, and the range that the code still lies in.
struct Coder {
    /// For each hashed context, the 0s seen in its low four bits and the 1s in its high four.
    counts: Vec<u8>,
    /// The last eight bytes.
    history: u64,
    low: u32,
    high: u32,
}

impl Coder {
    fn new() -> Coder {
        Coder { counts: vec![0; 1 << TABLE_BITS], history: 0, low: 0, high: u32::MAX }
    }

    /// Codes one byte. `decide` gets the bit's place and the top of the range that means 1, and gives the bit.
    /// `settle` gets each byte of the code once it can no longer change.
    fn byte(&mut self, decide: &dyn Fn(u32, u32) -> bool, settle: &mut dyn FnMut(u8)) -> u8 {
        let mut partial = 1_u64;
        for place in (0..8).rev() {
            let (mut slots, mut seen) = ([0; WEIGHTS.len()], [2, 2]);
            for (order, weight) in WEIGHTS.into_iter().enumerate() {
                let context = (self.history & ((1 << (8 * order)) - 1)) << 11 | partial << 3 | order as u64;
                slots[order] = (context.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize;
                let counts = u32::from(self.counts[slots[order]]);
                let (zeros, ones) = (counts & 15, counts >> 4);
                // A context that has only ever led one way is trusted more.
                let weight = if zeros * ones == 0 { weight * 4 } else { weight };
                seen = [seen[0] + zeros * weight, seen[1] + ones * weight];
            }
            let share = u64::from(self.high - self.low) * u64::from(seen[1]) / u64::from(seen[0] + seen[1]);
            let middle = self.low + share as u32;
            let bit = decide(place, middle);
            (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
            while (self.low ^ self.high) >> 24 == 0 {
                settle((self.low >> 24) as u8);
                (self.low, self.high) = (self.low << 8, self.high << 8 | 255);
            }
            let (own, other) = if bit { (4, 0) } else { (0, 4) };
            for slot in slots {
                let count = |shift: u8| self.counts[slot] >> shift & 15;
                let faded = if count(other) > 3 { count(other) / 2 + 2 } else { count(other) };
                self.counts[slot] = (count(own) + 1).min(15) << own | faded << other;
            }
            partial = partial << 1 | u64::from(bit);
        }
        self.history = self.history << 8 | partial & 255;
        partial as u8
    }
}

/// The length, and the FNV-1a hash, each in three bytes.
fn header(bytes: &[u8]) -> [u8; HEADER] {
    let hash =
        bytes.iter().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193));
    let ([_, a, b, c], [d, e, f, _]) = ((bytes.len() as u32).to_be_bytes(), hash.to_be_bytes());
    [a, b, c, d, e, f]
}

/// Compresses up to 16 MB.
pub fn squeeze(bytes: &[u8]) -> Vec<u8> {
    let (mut coder, mut code) = (Coder::new(), header(bytes).to_vec());
    for byte in bytes {
        coder.byte(&|place, _| byte >> place & 1 == 1, &mut |settled| code.push(settled));
    }
    code.extend(coder.low.to_be_bytes());
    code
}

/// Undoes [`squeeze`], unless that would give more than `limit` bytes. Bytes after the code are ignored.
pub fn unsqueeze(squeezed: &[u8], limit: usize) -> Unsqueezed {
    let Some((head, code)) = squeezed.split_first_chunk::<HEADER>() else { return Unsqueezed::Damaged };
    let length = u32::from_be_bytes([0, head[0], head[1], head[2]]) as usize;
    if length > limit {
        return Unsqueezed::TooLong;
    }
    let (mut coder, mut bytes, rest) = (Coder::new(), Vec::new(), std::cell::Cell::new(code));
    let window = || rest.get().first_chunk().map(|four| u32::from_be_bytes(*four));
    while bytes.len() < length && window().is_some() {
        let mut advance = |_| rest.set(rest.get().get(1..).unwrap_or_default());
        bytes.push(coder.byte(&|_, middle| window() <= Some(middle), &mut advance));
    }
    if header(&bytes) == *head && window().is_some() { Unsqueezed::Bytes(bytes) } else { Unsqueezed::Damaged }
}
