//! Text packed small for storage: deflated with zlib's checksum, and then written 15 bits to a character.
//!
//! Browsers count storage in UTF-16 units, and all of them keep any string that has no lone surrogate.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::damage::Damage;

const BITS_PER_CHARACTER: u32 = 15;
/// The character for 15 zeros. The 32,767 after it are all below the surrogates.
const ZERO: u32 = 0x4E00;

/// How hard to try. Each is a level of deflate's.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick = 6,
    Thorough = 9,
}

/// Packed text that is not sound.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{damage}")]
pub struct UnpackError {
    pub damage: Damage,
    /// What came of it before the damage showed.
    pub so_far: String,
}

/// How many more bytes may be unpacked from one game or file. A little packed text can stand for a great deal.
pub struct Allowance(usize);

impl Default for Allowance {
    /// More than a browser's full storage holds.
    fn default() -> Allowance {
        Allowance(128_000_000)
    }
}

pub fn pack(text: &str, effort: Effort) -> String {
    let bytes = compress_to_vec_zlib(text.as_bytes(), effort as u8).into_iter().map(u32::from);
    regroup(bytes, u8::BITS, BITS_PER_CHARACTER)
        .into_iter()
        .filter_map(|bits| char::from_u32(ZERO + bits))
        .collect()
}

pub fn unpack(packed: &str, allowance: &mut Allowance) -> Result<String, UnpackError> {
    // A character from outside the range gives wrong bits, which the checksum refuses.
    let groups = packed.chars().map(|character| u32::from(character).wrapping_sub(ZERO));
    let bytes: Vec<u8> =
        regroup(groups, BITS_PER_CHARACTER, u8::BITS).into_iter().map(|byte| byte as u8).collect();
    let unpacked = decompress_to_vec_zlib_with_limit(&bytes, allowance.0);
    let spent = unpacked.as_ref().map_or_else(|error| error.output.len(), Vec::len);
    allowance.0 = allowance.0.saturating_sub(spent);
    let garbled = |bytes: &[u8]| UnpackError { damage: Damage::Garbled, so_far: valid_start(bytes).into() };
    match unpacked {
        Ok(text) => String::from_utf8(text).map_err(|error| garbled(error.as_bytes())),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(UnpackError { damage: Damage::TooLarge, so_far: String::new() })
        }
        Err(error) => Err(garbled(&error.output)),
    }
}

fn valid_start(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}

/// Groups of `from` bits as groups of `to` bits, the last filled out with zeros.
fn regroup(groups: impl Iterator<Item = u32>, from: u32, to: u32) -> Vec<u32> {
    let lowest = |bits: u32, count: u32| bits & ((1 << count) - 1);
    let mut regrouped = Vec::new();
    let (mut held, mut count) = (0, 0);
    for group in groups {
        held = lowest(held, count) << from | lowest(group, from);
        count += from;
        while count >= to {
            count -= to;
            regrouped.push(lowest(held >> count, to));
        }
    }
    if count > 0 {
        regrouped.push(lowest(held << (to - count), to));
    }
    regrouped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_of_every_length_comes_back() {
        let text = "Foot 1: Steady → Shaken 🐘 גדוד\n".repeat(3);
        for (end, _) in text.char_indices() {
            assert_eq!(
                unpack(&pack(&text[..end], Effort::Quick), &mut Allowance::default()).unwrap(),
                text[..end]
            );
        }
    }

    #[test]
    fn pieces_share_one_allowance() {
        let (packed, mut allowance) = (pack(&"x".repeat(600), Effort::Quick), Allowance(1000));
        assert_eq!(unpack(&packed, &mut allowance).unwrap().len(), 600);
        assert_eq!(unpack(&packed, &mut allowance).unwrap_err().damage, Damage::TooLarge);
    }
}
