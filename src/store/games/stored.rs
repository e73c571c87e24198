//! All that is stored of one game, and the game that it makes.

use super::damage::{Damage, Damaged, finish, records_in};
use super::id::GameId;
use super::packing::{Allowance, UnpackError, unpack};
use super::piece::{Checksum, Form, Piece, PieceName};
use super::summary::StoredSummary;
use crate::data::{Data, PutInOrder};
use crate::game::{Game, GameReader};
use crate::store::environment::Environment;
use crate::store::records::Records;

/// A game's pieces, as they stood at one moment.
pub struct StoredGame {
    /// In order, and without the summary.
    pieces: Vec<Piece>,
    summary: Option<String>,
}

impl StoredGame {
    /// Reads the pieces with these names.
    pub fn fetch(records: &Records, id: &GameId, names: Vec<PieceName>) -> StoredGame {
        StoredGame::new(names.into_iter().filter_map(|name| Piece::fetch(records, id, name)).collect())
    }

    /// Reads all of a game's pieces.
    pub fn fetch_all(records: &Records, id: &GameId) -> StoredGame {
        StoredGame::fetch(records, id, PieceName::all_of(id, &records.storage.keys()))
    }

    /// The pieces in a table of texts by name.
    pub fn from_table(table: &Data) -> StoredGame {
        let pieces = table.entries().iter().filter_map(|(name, text)| {
            Some(Piece { name: PieceName::parse(name)?, text: text.text().into() })
        });
        StoredGame::new(pieces.collect())
    }

    fn new(mut pieces: Vec<Piece>) -> StoredGame {
        pieces.put_in_order_by(|one, other| one.name.cmp(&other.name));
        let summary = pieces.pop_if(|last| last.name == PieceName::Summary).map(|piece| piece.text);
        StoredGame { pieces, summary }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn summary_text(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    /// Its summary, if that was written for just these pieces. Then they are a sound game.
    pub fn true_summary(&self, environment: &dyn Environment) -> Option<StoredSummary> {
        self.summary(environment).filter(|summary| summary.checksum == self.checksum())
    }

    pub fn summary(&self, environment: &dyn Environment) -> Option<StoredSummary> {
        StoredSummary::parse(environment, self.summary_text()?)
    }

    pub fn checksum(&self) -> Checksum {
        self.pieces.iter().fold(Checksum::default(), Checksum::with)
    }

    /// Whether it has the piece that a game is written with last, and erased with first.
    pub fn has_start(&self) -> bool {
        self.pieces.first().is_some_and(|piece| piece.name == PieceName::Numbered(0))
    }

    /// The game that the pieces make.
    pub fn read(&self, environment: &dyn Environment, allowance: &mut Allowance) -> Result<Game, Damaged> {
        let mut reader = GameReader::default();
        let read = self.read_into(&mut reader, environment, allowance);
        let game = finish(reader, read)?;
        // No event tells of the latest, so only the summary can say that it is missing.
        match self.summary(environment) {
            Some(summary) if !game.events().iter().rev().any(|event| event.id == summary.latest) => {
                Err(Damaged::after(game, Damage::PartMissing))
            }
            _ => Ok(game),
        }
    }

    fn read_into(
        &self,
        reader: &mut GameReader,
        environment: &dyn Environment,
        allowance: &mut Allowance,
    ) -> Result<(), Damage> {
        if !self.has_start() {
            return Err(Damage::PartMissing);
        }
        for (index, Piece { name, text }) in self.pieces.iter().enumerate() {
            match name {
                PieceName::Numbered(number) if *number != index => return Err(Damage::PartMissing),
                PieceName::Numbered(_) => read_lines(reader, environment, text)?,
                PieceName::Heading => {
                    reader.read_heading(&environment.parse_json(text).ok_or(Damage::Garbled)?)?;
                }
                PieceName::Events { form: Form::Tap, .. } => read_run(reader, environment, text)?,
                PieceName::Events { .. } => match unpack(text, allowance) {
                    Ok(lines) => read_run(reader, environment, &lines)?,
                    Err(UnpackError { damage, so_far }) => {
                        // The sound lines go to the good part, and what is wrong with the rest is known.
                        let _rest = read_run(reader, environment, &so_far);
                        return Err(damage);
                    }
                },
                PieceName::Summary => {}
            }
        }
        Ok(())
    }
}

/// Reads lines whose first depends on no line before it.
fn read_run(reader: &mut GameReader, environment: &dyn Environment, text: &str) -> Result<(), Damage> {
    reader.begin_run();
    read_lines(reader, environment, text)
}

fn read_lines(reader: &mut GameReader, environment: &dyn Environment, text: &str) -> Result<(), Damage> {
    records_in(environment, text).try_for_each(|record| Ok(reader.read_record(&record?)?))
}
