//! Packing a game's events into few and small pieces.
//!
//! Any tab may seal any game. It stores a new piece under a new name, and only then removes the pieces that it read.
//! So a page that closes half way, or two tabs that seal at once, can only leave an event stored twice.

use super::id::GameId;
use super::packing::{Allowance, Effort, pack, unpack};
use super::piece::{Checksum, Form, Piece, PieceName};
use super::stored::StoredGame;
use super::summary::StoredSummary;
use crate::game::{Event, LogId, event_records};
use crate::store::keys;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A tail is sealed once its lines are this long. That bounds the work of a tap.
const FULL_TAIL_BYTES: usize = 48_000;

/// Events as one piece.
pub fn sealed_whole<'a>(records: &Records, events: impl IntoIterator<Item = &'a Event>) -> Piece {
    let text = pack(&lines_of(records, events), Effort::Thorough);
    Piece { name: PieceName::for_events(records, 0, Form::Sealed), text }
}

/// Packs a game's taps onto its tail, and gives its new summary. Where that can't be done, as when storage is too
/// full or they are not all sound and saved, they stay as they are.
pub fn seal_taps(records: &Records, id: &GameId) -> Option<StoredSummary> {
    let environment = &*records.environment;
    let mut names = PieceName::all_of(id, &records.storage.keys());
    names.retain(|name| name.is_unsealed() || *name == PieceName::Summary);
    let stored = StoredGame::fetch(records, id, names);
    let in_form = |form| stored.pieces().iter().filter(move |piece| piece.name.form() == Some(form));
    let tail = in_form(Form::Tail).next_back();
    let replaced: Vec<&Piece> = tail.into_iter().chain(in_form(Form::Tap)).collect();
    let PieceName::Events { first, .. } = replaced.first()?.name else { return None };

    let taps = in_form(Form::Tap).map(|tap| Event::from_record(&environment.parse_json(&tap.text)?).ok());
    let taps: Vec<Event> = taps.collect::<Option<_>>()?;
    let earlier = tail.map(|tail| unpack(&tail.text, &mut Allowance::default())).transpose().ok()?;
    let lines = earlier.unwrap_or_default() + &lines_of(records, &taps);
    let form = if lines.len() < FULL_TAIL_BYTES { Form::Tail } else { Form::Sealed };
    let piece =
        Piece { name: PieceName::for_events(records, first, form), text: pack(&lines, Effort::Quick) };
    replace(records, id, &replaced, piece, stored.summary(environment)?)
}

/// Packs all of a game afresh, which takes a third less room, and gives its new summary. A game that is damaged or
/// unsaved stays as it is, and so does one that storage is too full for.
pub fn seal_whole(records: &Records, id: &GameId, names: Vec<PieceName>) -> Option<StoredSummary> {
    let is_converted = names.contains(&PieceName::Heading);
    let stored = StoredGame::fetch(records, id, names);
    let game = stored.read(&*records.environment, &mut Allowance::default()).ok()?;
    // The events of format 1 stay in their own pieces.
    let events = game.events().iter().filter(|event| !is_converted || event.id.log != LogId::FIRST);
    let replaced: Vec<&Piece> = stored.pieces().iter().filter(|piece| piece.name.form().is_some()).collect();
    replace(
        records,
        id,
        &replaced,
        sealed_whole(records, events),
        StoredSummary::of(&game, stored.checksum()),
    )
}

/// Stores a piece in place of those that hold the same events, at once or not at all.
fn replace(
    records: &Records,
    id: &GameId,
    replaced: &[&Piece],
    piece: Piece,
    mut summary: StoredSummary,
) -> Option<StoredSummary> {
    let storage = &records.storage;
    if storage.kept(|key| keys::is_save_of(id.as_str(), key)) == Kept::InMemory {
        return None;
    }
    summary.checksum = replaced.iter().copied().fold(summary.checksum.with(&piece), Checksum::without);
    let key = piece.name.key(id);
    let mut batch = Batch::default();
    batch.set(&key, piece.text);
    batch.set(&PieceName::Summary.key(id), summary.print(&*records.environment));
    for piece in replaced {
        batch.remove(&piece.name.key(id));
    }
    if storage.write(batch) == Kept::InMemory {
        storage.abandon(|waiting| waiting == key);
        return None;
    }
    Some(summary)
}

pub fn lines_of<'a>(records: &Records, events: impl IntoIterator<Item = &'a Event>) -> String {
    event_records(events).map(|record| records.environment.print_json(&record) + "\n").collect()
}
