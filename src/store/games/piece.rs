//! The pieces that a game is stored in, each under a key of its own.

use std::fmt;

use miniz_oxide::mz_adler32_oxide;

use super::id::GameId;
use crate::game::LogId;
use crate::store::keys;
use crate::store::records::Records;

/// The end of a piece's key. Pieces are read in the order of their names.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PieceName {
    /// Lines of JSON as format 1 stores them. A game that began in format 2 has only the first, with its heading.
    Numbered(usize),
    /// The heading of a game that began in format 1, once it is converted.
    Heading,
    /// Events, of which the first had this index in the game. Such a piece is never rewritten.
    Events {
        first: usize,
        form: Form,
        tag: String,
    },
    Summary,
}

/// How a piece holds its events.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Packed lines of JSON.
    Sealed,
    /// The same, but short enough to be packed again with later events.
    Tail,
    /// One event as plain JSON.
    Tap,
}

impl Form {
    const ALL: [Form; 3] = [Form::Sealed, Form::Tail, Form::Tap];

    fn word(self) -> &'static str {
        match self {
            Form::Sealed => "sealed",
            Form::Tail => "tail",
            Form::Tap => "tap",
        }
    }
}

impl PieceName {
    /// A name that no other tab will make.
    pub fn for_events(records: &Records, first: usize, form: Form) -> PieceName {
        PieceName::Events {
            first,
            form,
            tag: LogId::random(|| records.environment.random_byte()).to_string(),
        }
    }

    /// The piece that the end of a game's key names, if it names one.
    pub fn parse(name: &str) -> Option<PieceName> {
        match name.split('.').collect::<Vec<_>>()[..] {
            ["heading"] => Some(PieceName::Heading),
            ["summary"] => Some(PieceName::Summary),
            [number] => number.parse().ok().map(PieceName::Numbered),
            [word, first, tag] => {
                let form = Form::ALL.into_iter().find(|form| form.word() == word)?;
                Some(PieceName::Events { first: first.parse().ok()?, form, tag: tag.into() })
            }
            _ => None,
        }
    }

    /// The names of a game's pieces among these keys.
    pub fn all_of(id: &GameId, keys: &[String]) -> Vec<PieceName> {
        let names = keys.iter().filter_map(|key| keys::game_and_name_in(key));
        names
            .filter(|(game, _)| *game == id.as_str())
            .filter_map(|(_, name)| PieceName::parse(name))
            .collect()
    }

    pub fn key(&self, id: &GameId) -> String {
        keys::game_piece(id.as_str(), self)
    }

    pub fn is_unsealed(&self) -> bool {
        matches!(self.form(), Some(Form::Tail | Form::Tap))
    }

    pub fn form(&self) -> Option<Form> {
        if let PieceName::Events { form, .. } = self { Some(*form) } else { None }
    }
}

impl fmt::Display for PieceName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PieceName::Numbered(number) => write!(f, "{number}"),
            PieceName::Heading => f.write_str("heading"),
            PieceName::Events { first, form, tag } => write!(f, "{}.{first}.{tag}", form.word()),
            PieceName::Summary => f.write_str("summary"),
        }
    }
}

/// What one of a game's keys holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub name: PieceName,
    pub text: String,
}

impl Piece {
    pub fn fetch(records: &Records, id: &GameId, name: PieceName) -> Option<Piece> {
        records.storage.get(&name.key(id)).map(|text| Piece { name, text })
    }
}

/// The sum of some pieces' Adler-32 checksums. It follows a change to a game without reading the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(pub u32);

impl Checksum {
    pub fn with(self, piece: &Piece) -> Checksum {
        Checksum(self.0.wrapping_add(adler_32(piece)))
    }

    pub fn without(self, piece: &Piece) -> Checksum {
        Checksum(self.0.wrapping_sub(adler_32(piece)))
    }
}

fn adler_32(piece: &Piece) -> u32 {
    mz_adler32_oxide(1, piece.text.as_bytes())
}
