//! Some or all of a game's events as the token of a link. `docs/sharing.md` describes it.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::damage::Damaged;
use crate::data::squeeze::{
    Learning, Unsqueezed, from_letters, leading_letters, squeeze, to_letters, unsqueeze,
};
use crate::data::{Reader, Text, Write};
use crate::game::{Author, EventId, RecordError};
use crate::rules::wording::isolated;
use crate::store::environment::Environment;

/// The token's version, and `G` for a game.
pub const GAME_TOKEN_START: &str = "2G";

pub const MAX_TOKEN_LENGTH: usize = 1_500_000;
pub const MAX_TEXT_BYTES: usize = 20_000_000;
pub const MAX_EVENTS: usize = 50_000;
const MAX_LABEL_BYTES: usize = 20_000;

/// Longer text is deflated, which is far quicker and takes about twice the room.
const MOST_SQUEEZED: usize = 120_000;
/// How much of the start and of the end of what both phones have is studied.
const STUDIED: (usize, usize) = (20_000, 40_000);
/// Words that most games have. Links that have been sent depend on every byte of it.
const PRIMER: &str = include_str!("primer.txt");

crate::records! {
    /// What a parcel says of itself. It can be read without the game.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Label {
        /// The id in the game's heading.
        pub game: Text,
        pub title: Text,
        pub from: Author,
        /// The latest of the events that its receiver must have. With none, it holds the whole game, heading first.
        pub after: Vec<EventId>,
        /// The checksum of the sender's built-in pack, if the game is played under one.
        pub pack: Option<i64>,
        pub is_deflated: bool,
    }
}

/// Why a game that has been shared can't be taken in. It displays as whole sentences.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParcelError {
    #[error("The link is cut short or damaged. Ask for it again, or for the file.")]
    Garbled,
    #[error("This was shared from a newer version of Steady. Update the app.")]
    Newer,
    #[error("This game is too large to share. The limit is {0}.")]
    TooLarge(&'static str),
    #[error(
        "This holds only the latest actions of {}, and that game is not on this phone. \
         Ask for the whole game, which is one tap away under “Share”.", isolated(.title)
    )]
    GameMissing { title: Text },
    #[error(
        "This follows on from actions of {} that this phone does not have yet. \
         Open what was shared before it, or ask for the whole game.", isolated(.title)
    )]
    EventsMissing { title: Text },
    #[error("What was shared can’t be opened: {0}.")]
    Unsound(RecordError),
    #[error("This phone’s own save of the game can’t be opened: {0}.")]
    OwnSaveDamaged(Damaged),
    #[error("The game has just changed in another tab. Try again.")]
    Outdated,
}

impl From<RecordError> for ParcelError {
    fn from(error: RecordError) -> ParcelError {
        if error == RecordError::NewerFormat { ParcelError::Newer } else { ParcelError::Unsound(error) }
    }
}

const TOO_LONG: ParcelError = ParcelError::TooLarge("20 MB of text, or a link of 1.5 million characters");

/// A token whose label has been read.
pub struct Parcel {
    pub label: Label,
    contents: Vec<u8>,
}

impl Parcel {
    /// The token for lines of records. `known` is the lines of the events that they follow on from.
    pub fn token(
        environment: &dyn Environment,
        label: Label,
        known: &str,
        lines: &str,
    ) -> Result<String, ParcelError> {
        let label = Label { is_deflated: lines.len() > MOST_SQUEEZED, ..label };
        let printed = environment.print_json(&label.write().without_blanks());
        let head = squeeze(&mut model(""), printed.as_bytes());
        let contents = if label.is_deflated {
            compress_to_vec_zlib(lines.as_bytes(), 9)
        } else {
            squeeze(&mut model(known), lines.as_bytes())
        };
        let length = u16::try_from(head.len()).map_err(|_| TOO_LONG)?.to_be_bytes();
        let token = format!("{GAME_TOKEN_START}{}", to_letters([&length[..], &head, &contents].concat()));
        if token.len() > MAX_TOKEN_LENGTH || lines.len() > MAX_TEXT_BYTES { Err(TOO_LONG) } else { Ok(token) }
    }

    pub fn read(environment: &dyn Environment, token: &str) -> Result<Parcel, ParcelError> {
        if token.len() > MAX_TOKEN_LENGTH {
            return Err(TOO_LONG);
        }
        let letters = token.strip_prefix(GAME_TOKEN_START).map(leading_letters);
        let bytes = letters.and_then(from_letters).ok_or(ParcelError::Garbled)?;
        let parts = bytes
            .split_first_chunk()
            .and_then(|(length, rest)| rest.split_at_checked(u16::from_be_bytes(*length).into()));
        let (head, contents) = parts.ok_or(ParcelError::Garbled)?;
        let label =
            environment.parse_json(&unsqueezed("", head, MAX_LABEL_BYTES)?).ok_or(ParcelError::Garbled)?;
        // Its checksum is sound, so a label that can't be read has a key that this version lacks.
        Ok(Parcel { label: Reader::all(&label).map_err(|_| ParcelError::Newer)?, contents: contents.into() })
    }

    /// Its lines of records, given those of the events that it follows on from.
    pub fn lines(&self, known: &str) -> Result<String, ParcelError> {
        if !self.label.is_deflated {
            return unsqueezed(known, &self.contents, MOST_SQUEEZED);
        }
        match decompress_to_vec_zlib_with_limit(&self.contents, MAX_TEXT_BYTES) {
            Ok(bytes) => String::from_utf8(bytes).map_err(|_| ParcelError::Garbled),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(TOO_LONG),
            Err(_) => Err(ParcelError::Garbled),
        }
    }
}

fn unsqueezed(known: &str, code: &[u8], limit: usize) -> Result<String, ParcelError> {
    match unsqueeze(&mut model(known), code, limit) {
        Unsqueezed::Bytes(bytes) => String::from_utf8(bytes).map_err(|_| ParcelError::Garbled),
        Unsqueezed::TooLong | Unsqueezed::Damaged => Err(ParcelError::Garbled),
    }
}

/// A game's start names its units, and its end is the likeliest to be like what follows.
fn model(known: &str) -> Learning {
    let (start, rest) = known.as_bytes().split_at(known.len().min(STUDIED.0));
    let mut model = Learning::default();
    for text in [PRIMER.as_bytes(), start, &rest[rest.len().saturating_sub(STUDIED.1)..]] {
        model.study(text);
    }
    model
}
