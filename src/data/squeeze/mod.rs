//! Compresses text for a link: each bit is predicted from the bytes before it, and coded arithmetically.
//!
//! Its output on a pack or a turn is far shorter than deflate's. Links that have been sent depend on every constant in
//! this folder, so a change needs a new version of the token.

mod contexts;
mod counting;
mod learning;

use base64ct::{Base64UrlUnpadded, Encoding};

pub use counting::Counting;
pub use learning::Learning;

/// The text's length in three bytes, and its checksum in three.
const HEADER: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Unsqueezed {
    Bytes(Vec<u8>),
    TooLong,
    Damaged,
}

/// Predicts each bit of a text from those before it. Both ends must begin with the same.
pub trait Model {
    /// How likely the next bit is to be 0 and to be 1, in proportion. Neither is 0.
    fn odds(&mut self) -> [u32; 2];

    /// Takes in the bit whose odds were last asked for.
    fn learn(&mut self, bit: bool);
}

/// What both ends know: the model, and the range that the code still lies in.
struct Coder<'a> {
    model: &'a mut dyn Model,
    low: u32,
    high: u32,
}

impl Coder<'_> {
    fn new(model: &mut dyn Model) -> Coder<'_> {
        Coder { model, low: 0, high: u32::MAX }
    }

    /// Codes one byte. `decide` gets the bit's place and the top of the range that means 1, and gives the bit.
    /// `settle` gets each byte of the code once it can no longer change.
    fn byte(&mut self, decide: &dyn Fn(u32, u32) -> bool, settle: &mut dyn FnMut(u8)) -> u8 {
        let mut byte = 0;
        for place in (0..8).rev() {
            let [zeros, ones] = self.model.odds();
            let share = u64::from(self.high - self.low) * u64::from(ones) / u64::from(zeros + ones);
            let middle = self.low + share as u32;
            let bit = decide(place, middle);
            (self.low, self.high) = if bit { (self.low, middle) } else { (middle + 1, self.high) };
            while (self.low ^ self.high) >> 24 == 0 {
                settle((self.low >> 24) as u8);
                (self.low, self.high) = (self.low << 8, self.high << 8 | 255);
            }
            self.model.learn(bit);
            byte = byte << 1 | u8::from(bit);
        }
        byte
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
pub fn squeeze(model: &mut dyn Model, bytes: &[u8]) -> Vec<u8> {
    let (mut coder, mut code) = (Coder::new(model), header(bytes).to_vec());
    for byte in bytes {
        coder.byte(&|place, _| byte >> place & 1 == 1, &mut |settled| code.push(settled));
    }
    code.extend(coder.low.to_be_bytes());
    code
}

/// Undoes [`squeeze`], unless that would give more than `limit` bytes. Bytes after the code are ignored.
pub fn unsqueeze(model: &mut dyn Model, squeezed: &[u8], limit: usize) -> Unsqueezed {
    let Some((head, code)) = squeezed.split_first_chunk::<HEADER>() else { return Unsqueezed::Damaged };
    let length = u32::from_be_bytes([0, head[0], head[1], head[2]]) as usize;
    if length > limit {
        return Unsqueezed::TooLong;
    }
    let (mut coder, mut bytes, rest) = (Coder::new(model), Vec::new(), std::cell::Cell::new(code));
    let window = || rest.get().first_chunk().map(|four| u32::from_be_bytes(*four));
    while bytes.len() < length && window().is_some() {
        let mut advance = |_| rest.set(rest.get().get(1..).unwrap_or_default());
        bytes.push(coder.byte(&|_, middle| window() <= Some(middle), &mut advance));
    }
    if header(&bytes) == *head && window().is_some() { Unsqueezed::Bytes(bytes) } else { Unsqueezed::Damaged }
}

/// Bytes as letters, digits, `-` and `_`, for a link. A byte may be added at the end.
pub fn to_letters(mut bytes: Vec<u8>) -> String {
    // Chat apps take a final `-` or `_` for punctuation. Only a whole group of three bytes can end in one.
    if bytes.len().is_multiple_of(3) {
        bytes.push(0);
    }
    Base64UrlUnpadded::encode_string(&bytes)
}

/// The bytes that letters of any number hold in full. The words after a link may have run into its token, whose own
/// header says where it ends.
pub fn from_letters(letters: &str) -> Option<Vec<u8>> {
    let padding = "A".repeat(letters.len().next_multiple_of(4) - letters.len());
    let mut bytes = Base64UrlUnpadded::decode_vec(&format!("{letters}{padding}")).ok()?;
    bytes.truncate(letters.len() * 3 / 4);
    Some(bytes)
}

/// The start of a text, as far as it could be a token.
pub fn leading_letters(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '-' | '_'))
        .next()
        .unwrap_or(text)
}
