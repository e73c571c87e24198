//! A link as the texts of QR codes that a phone can read off another's screen, and those texts as the link again.

use miniz_oxide::mz_adler32_oxide;

/// How the token of one code among several starts. It goes on `<checksum>-<number>-<count>-<its piece of the token>`.
/// The piece has two digits for each character, since a code holds three digits in ten bits.
pub const PIECE_TOKEN_START: &str = "2P";
/// What a code of version 15 holds, at the lowest level of error correction. A larger one is too fine for a phone's screen.
const MAX_CODE_BYTES: usize = 520;
/// What a code spends on saying how its address and its digits are written, in bytes.
const MODE_BYTES: usize = 3;
/// The first of the characters that a token can have, which is written as 00.
const FIRST_CHARACTER: u8 = b'-';
/// The most codes that one link is shown as.
pub const MAX_CODES: usize = 120;
/// An address that is longer leaves too little room in each code, so only the app's own scanner can follow those codes.
const MAX_ADDRESS_BYTES: usize = 150;
/// How many links' codes are kept at once, as when the camera has passed over another table's phone.
const MAX_SETS: usize = 4;

/// Each code's text, unless there would be too many. `address` is the app's, up to where a token goes.
pub fn code_texts(address: &str, token: &str) -> Option<Vec<String>> {
    if address.len() + token.len() <= MAX_CODE_BYTES {
        return Some(vec![format!("{address}{token}")]);
    }
    let address = if address.len() > MAX_ADDRESS_BYTES { "#/share/" } else { address };
    let start = format!("{address}{PIECE_TOKEN_START}{}", checksum(token));
    let bytes_left = MAX_CODE_BYTES - MODE_BYTES - format!("{start}-{MAX_CODES}-{MAX_CODES}-").len();
    let room = bytes_left * 8 * 3 / 10 / 2;
    // Pieces of one length make the smallest codes.
    let pieces = token.as_bytes().chunks(token.len().div_ceil(token.len().div_ceil(room)));
    let count = pieces.len();
    let text = |(piece, number)| format!("{start}-{number}-{count}-{}", to_digits(piece));
    (count <= MAX_CODES).then(|| pieces.zip(1_usize..).map(text).collect())
}

fn to_digits(piece: &[u8]) -> String {
    piece
        .iter()
        .map(|character| character.saturating_sub(FIRST_CHARACTER))
        .flat_map(|pair| [pair / 10, pair % 10])
        .map(|digit| char::from(b'0' + digit))
        .collect()
}

fn from_digits(digits: &str) -> Option<String> {
    let character =
        |start| Some(char::from(FIRST_CHARACTER + digits.get(start..start + 2)?.parse::<u8>().ok()?));
    (0..digits.len()).step_by(2).map(character).collect()
}

fn checksum(token: &str) -> String {
    format!("{:x}", mz_adler32_oxide(1, token.as_bytes()))
}

/// The codes that have been caught so far, in any order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gathering {
    /// The one last added to comes last.
    sets: Vec<(String, Vec<Option<String>>)>,
}

/// What came of one code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caught {
    /// It is not one of several, and is to be opened as it is.
    Single,
    /// More are needed.
    Piece,
    /// It was the last, and this is the token that they make.
    Whole(String),
    Damaged,
}

impl Gathering {
    pub fn catch(&mut self, text: &str) -> Caught {
        match text.split_once(&format!("#/share/{PIECE_TOKEN_START}")) {
            Some((_, rest)) => self.add(rest).unwrap_or(Caught::Damaged),
            None => Caught::Single,
        }
    }

    /// Whether each code of the link that was last seen has been caught.
    pub fn progress(&self) -> Vec<bool> {
        self.sets.last().iter().flat_map(|(_, pieces)| pieces).map(Option::is_some).collect()
    }

    fn add(&mut self, text: &str) -> Option<Caught> {
        let [sum, number, count, piece] = text.splitn(4, '-').collect::<Vec<_>>()[..] else { return None };
        let (number, count): (usize, usize) = (number.parse().ok()?, count.parse().ok()?);
        if !(1..=count).contains(&number) || count > MAX_CODES {
            return None;
        }
        let piece = from_digits(piece)?;
        let known = self.sets.extract_if(.., |(own, pieces)| own == sum && pieces.len() == count).next();
        let (sum, mut pieces) = known.unwrap_or_else(|| (sum.into(), vec![None; count]));
        pieces[number - 1] = Some(piece);
        if let Some(token) = pieces.iter().map(Option::as_deref).collect::<Option<String>>() {
            return (checksum(&token) == sum).then_some(Caught::Whole(token));
        }
        self.sets.drain(..self.sets.len().saturating_sub(MAX_SETS - 1));
        self.sets.push((sum, pieces));
        Some(Caught::Piece)
    }
}
