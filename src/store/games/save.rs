//! An open game, and keeping it in step with its pieces in storage.
//!
//! A tap stores its event under a new key and rewrites the summary, so it costs the same however long the game is.

use std::rc::Rc;

use super::damage::Damaged;
use super::id::{GameId, random_id};
use super::packing::Allowance;
use super::piece::{Checksum, Form, Piece, PieceName};
use super::sealing::{seal_taps, sealed_whole};
use super::stored::StoredGame;
use super::summary::StoredSummary;
use crate::game::{Game, GameReader};
use crate::store::keys;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A game's taps are sealed once there are this many.
const TAPS_TO_SEAL: usize = 16;

/// An open game, as far as one screen has seen it. Clones are cheap, and are equal until one of them changes.
#[derive(Clone, Debug)]
pub struct Save {
    id: GameId,
    pub(super) game: Rc<Game>,
    seen: Seen,
}

/// What storage held of a game when a [`Save`] last read or wrote it.
#[derive(Clone, Debug)]
struct Seen {
    checksum: Checksum,
    /// Every write in format 2 changes it.
    summary: Option<String>,
    /// How many numbered pieces there were. A tab of format 1 adds to the last, or adds another.
    numbered: usize,
    last_numbered: Rc<str>,
    taps: usize,
    /// Whether any piece was of format 2.
    is_converted: bool,
}

/// How storage stands to an open game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Same,
    /// It had more events, which the game has taken in.
    CaughtUp,
    /// It is damaged, or has other events under the same ids.
    Unreadable,
    Erased,
}

impl PartialEq for Save {
    fn eq(&self, other: &Save) -> bool {
        self.id == other.id && Rc::ptr_eq(&self.game, &other.game)
    }
}

impl Save {
    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    /// Writes a whole game under an id that has no pieces.
    pub(super) fn write_new(records: &Records, id: GameId, mut game: Rc<Game>) -> (Save, Kept) {
        let start = Piece { name: PieceName::Numbered(0), text: heading_line(records, &mut game) };
        let seen = Seen {
            checksum: Checksum::default().with(&start),
            summary: None,
            numbered: 1,
            last_numbered: start.text.as_str().into(),
            taps: 0,
            is_converted: true,
        };
        let pieces = vec![sealed_whole(records, game.events())];
        let mut save = Save { id, game, seen };
        let mut batch = save.batch_of(records, pieces);
        // With its start last, a write that is cut off can't pass for a shorter game.
        batch.set(&start.name.key(&save.id), start.text);
        (save, records.storage.write(batch))
    }

    /// Makes a game from its pieces. Storage is left untouched.
    pub(super) fn read(records: &Records, id: &GameId, stored: &StoredGame) -> Result<Save, Damaged> {
        let game = stored.read(&*records.environment, &mut Allowance::default())?;
        let pieces = || stored.pieces().iter();
        let numbered = || pieces().filter(|piece| matches!(piece.name, PieceName::Numbered(_)));
        let seen = Seen {
            checksum: stored.checksum(),
            summary: stored.summary_text().map(String::from),
            numbered: numbered().count(),
            last_numbered: numbered().next_back().expect("a game has a start").text.as_str().into(),
            taps: pieces().filter(|piece| piece.name.form() == Some(Form::Tap)).count(),
            is_converted: game.heading.id.is_some(),
        };
        Ok(Save { id: id.clone(), game: Rc::new(game), seen })
    }

    /// Whether no other tab has changed the game, by the few keys that any change would show in.
    pub(super) fn looks_current(&self, records: &Records) -> bool {
        let text = |name: PieceName| records.storage.get(&name.key(&self.id));
        text(PieceName::Summary) == self.seen.summary
            && text(PieceName::Numbered(self.seen.numbered - 1)).as_deref() == Some(&self.seen.last_numbered)
            && text(PieceName::Numbered(self.seen.numbered)).is_none()
    }

    /// Takes in the events that have been added to storage since this game last saw it.
    pub(super) fn compare(&mut self, records: &Records) -> Comparison {
        let stored = StoredGame::fetch_all(records, &self.id);
        if !stored.has_start() {
            return Comparison::Erased;
        }
        if stored.checksum() == self.seen.checksum {
            self.seen.summary = stored.summary_text().map(String::from);
            return Comparison::Same;
        }
        let is_of_game = |key: &str| keys::is_save_of(self.id.as_str(), key);
        if records.storage.kept(is_of_game) == Kept::InMemory {
            // Another tab's tap shows before its summary does. What waits here would pass for a part of that tab's game.
            records.storage.abandon(is_of_game);
            return self.compare(records);
        }
        let Ok(theirs) = Save::read(records, &self.id, &stored) else { return Comparison::Unreadable };
        let has_news = theirs.game.events_missing_from(&self.game).next().is_some();
        if has_news {
            let Some(merged) = with_events_of(&theirs.game, &self.game) else {
                return Comparison::Unreadable;
            };
            self.game = merged;
        } else if theirs.seen.is_converted && self.game.heading != theirs.game.heading {
            Rc::make_mut(&mut self.game).heading = theirs.game.heading.clone();
        }
        self.seen = theirs.seen;
        self.write_events_missing_from(records, &theirs.game);
        if has_news { Comparison::CaughtUp } else { Comparison::Same }
    }

    /// Writes the events that the game has gained over one that is all in storage.
    pub(super) fn write_events_missing_from(&mut self, records: &Records, stored: &Game) {
        let indexes: Vec<usize> = self.game.events_missing_from(stored).map(|(index, _)| index).collect();
        self.write_events(records, indexes);
    }

    /// Writes the events at these indexes, which converts a game of format 1. Storage must be as it was last seen.
    pub(super) fn write_events(&mut self, records: &Records, indexes: Vec<usize>) {
        let tap = |index| Piece {
            name: PieceName::for_events(records, index, Form::Tap),
            text: records.environment.print_json(&self.game.events()[index].record(None)),
        };
        let mut pieces: Vec<Piece> = match indexes.len() {
            0 => return,
            1..TAPS_TO_SEAL => indexes.into_iter().map(tap).collect(),
            _ => vec![sealed_whole(records, indexes.iter().map(|index| &self.game.events()[*index]))],
        };
        self.seen.taps += pieces.iter().filter(|piece| piece.name.form() == Some(Form::Tap)).count();
        let is_converting = !std::mem::replace(&mut self.seen.is_converted, true);
        if is_converting {
            pieces.insert(0, Piece { name: PieceName::Heading, text: heading_line(records, &mut self.game) });
        }
        let mut batch = self.batch_of(records, pieces);
        if is_converting {
            // No summary is there to be erased, so a write that has to wait watches this piece, and leaves it as it is.
            let (last, text) = (PieceName::Numbered(self.seen.numbered - 1), &self.seen.last_numbered);
            batch.replace(&last.key(&self.id), text.to_string(), text.to_string());
        }
        if records.storage.write(batch) == Kept::Saved && self.seen.taps >= TAPS_TO_SEAL {
            self.seal(records);
        }
    }

    fn seal(&mut self, records: &Records) {
        if let Some(summary) = seal_taps(records, &self.id) {
            self.seen.checksum = summary.checksum;
            self.seen.summary = Some(summary.print(&*records.environment));
            self.seen.taps = 0;
        }
    }

    /// A batch that adds these pieces and then brings the summary up to date. They are taken as seen.
    fn batch_of(&mut self, records: &Records, pieces: Vec<Piece>) -> Batch {
        let mut batch = Batch::default();
        for piece in pieces {
            self.seen.checksum = self.seen.checksum.with(&piece);
            batch.set(&piece.name.key(&self.id), piece.text);
        }
        let summary = StoredSummary::of(&self.game, self.seen.checksum).print(&*records.environment);
        batch.set(&PieceName::Summary.key(&self.id), summary.clone());
        self.seen.summary = Some(summary);
        batch
    }
}

/// The stored game, with any events that only the open one has. It is made again only if there are some.
fn with_events_of(stored: &Rc<Game>, open: &Game) -> Option<Rc<Game>> {
    let mut unstored = open.events_missing_from(stored).map(|(_, event)| event).peekable();
    if unstored.peek().is_none() {
        return Some(stored.clone());
    }
    let mut reader = GameReader::having(stored);
    reader.take_in(&mut unstored).ok()?;
    reader.finish().ok().map(Rc::new)
}

/// A game's heading as it is stored. One that has no id is given one.
fn heading_line(records: &Records, game: &mut Rc<Game>) -> String {
    if game.heading.id.is_none() {
        Rc::make_mut(game).heading.id = Some(random_id(&*records.environment));
    }
    records.environment.print_json(&game.heading.record()) + "\n"
}
