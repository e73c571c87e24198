//! Packing a game's events into few and small pieces.
//!
//! Any tab may seal any game. It stores a new piece under a new name, and only then removes the pieces that it read.
//! So a page that closes half way, or two tabs that seal at once, can only leave an event stored twice.

use super::id::GameId;
use super::packing::{Allowance, pack, unpack};
use super::piece::{Checksum, Form, Piece, PieceName};
use super::stored::StoredGame;
use super::summary::StoredSummary;
use crate::game::{Event, event_records};
use crate::store::keys;
use crate::store::records::Records;
use crate::store::storage::{Batch, Kept};

/// A piece is not packed again once its lines are this long. That bounds the work of sealing.
const FULL_BYTES: usize = 64_000;

/// These events of a game, from its first, as packed pieces.
pub fn packed_pieces<'a>(records: &Records, events: impl IntoIterator<Item = &'a Event>) -> Vec<Piece> {
    let mut events = events.into_iter().peekable();
    let mut pieces = Vec::new();
    let mut first = 0;
    while events.peek().is_some() {
        let (mut lines, mut count) = (String::new(), 0);
        for line in lines_of(records, &mut events) {
            lines += &line;
            count += 1;
            if lines.len() >= FULL_BYTES {
                break;
            }
        }
        pieces.push(packed_piece(records, first, &lines));
        first += count;
    }
    pieces
}

/// Packs a game's taps onto its tail, and gives its new summary. Where that can't be done, as when storage is too
/// full or they are not all sound and saved, they stay as they are.
pub fn seal(records: &Records, id: &GameId, names: Vec<PieceName>) -> Option<StoredSummary> {
    let environment = &*records.environment;
    if records.storage.kept(|key| keys::is_save_of(id.as_str(), key)) == Kept::InMemory {
        return None;
    }
    let unsealed = names.into_iter().filter(|name| name.form() != Some(Form::Sealed));
    let stored = StoredGame::fetch(
        records,
        id,
        unsealed.filter(|name| !matches!(name, PieceName::Numbered(_))).collect(),
    );
    let mut summary = StoredSummary::parse(environment, stored.summary_text()?)?;
    let in_form = |form| stored.pieces().iter().filter(move |piece| piece.name.form() == Some(form));
    let tail = in_form(Form::Tail).next_back();
    let replaced: Vec<&Piece> = tail.into_iter().chain(in_form(Form::Tap)).collect();
    let PieceName::Events { first, .. } = replaced.first()?.name else { return None };

    let taps = in_form(Form::Tap).map(|tap| Event::from_record(&environment.parse_json(&tap.text)?).ok());
    let taps: Vec<Event> = taps.collect::<Option<_>>()?;
    let mut lines = match tail {
        Some(tail) => unpack(&tail.text, &mut Allowance::default()).ok()?,
        None => String::new(),
    };
    lines.extend(lines_of(records, &taps));
    let piece = packed_piece(records, first, &lines);
    summary.checksum = replaced.iter().copied().fold(summary.checksum.with(&piece), Checksum::without);

    let key = piece.name.key(id);
    let mut batch = Batch::default();
    batch.set(&key, piece.text);
    batch.set(&PieceName::Summary.key(id), summary.print(environment));
    for piece in replaced {
        batch.remove(&piece.name.key(id));
    }
    if records.storage.write(batch) == Kept::InMemory {
        records.storage.abandon(|waiting| waiting == key);
        return None;
    }
    Some(summary)
}

fn lines_of<'a>(
    records: &Records,
    events: impl IntoIterator<Item = &'a Event>,
) -> impl Iterator<Item = String> {
    event_records(events).map(|record| records.environment.print_json(&record) + "\n")
}

fn packed_piece(records: &Records, first: usize, lines: &str) -> Piece {
    let form = if lines.len() < FULL_BYTES { Form::Tail } else { Form::Sealed };
    Piece { name: PieceName::for_events(records, first, form), text: pack(lines) }
}
