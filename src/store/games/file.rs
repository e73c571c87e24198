//! Games as a file: `{ "steady": "games", "format": 1, "games": [[heading, event, …], …] }`.

use super::save::Store;
use super::save::read_lines;
use crate::data::Data;
use crate::game::{FORMAT, Game, GameReader};

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 20_000_000;

/// What a file holds.
#[derive(Debug, Default)]
pub struct Contents {
    /// Each game, or why it can't be opened.
    pub games: Vec<Result<Game, String>>,
    /// The house rules and own packs that came with them, as stored text by key.
    pub rules: Data,
}

/// A game as an entry of a file. A save that can't be read goes in as its stored text instead.
pub fn entry(game: &Game) -> Data {
    (0..game.record_count()).map(|index| game.record(index)).collect()
}

pub fn write(store: &dyn Store, entries: Vec<Data>, rules: Data) -> String {
    let parts = [
        ("steady", "games".into()),
        ("format", FORMAT.into()),
        ("games", Data::List(entries)),
        ("rules", rules),
    ];
    store.print(&Data::table(parts.into()))
}

/// Whether the text looks like a file of games, or the stored text of one, however damaged.
pub fn is_games(text: &str) -> bool {
    let start: String = text.chars().take(200).filter(char::is_ascii_graphic).collect();
    start.starts_with("{\"steady\":\"games\"")
        || start.starts_with("{\"format\":") && start.contains("\"started\":")
}

/// Reads a file of games, or the stored text of one game.
pub fn read(store: &dyn Store, text: &str) -> Result<Contents, String> {
    if text.len() > MAX_FILE_BYTES {
        return Err(format!("This file is over the limit of {} MB.", MAX_FILE_BYTES / 1_000_000));
    }
    let text = text.trim_start_matches('\u{feff}');
    let file = store.parse(text).unwrap_or_default();
    let is_ours = file.get("steady").text() == "games";
    match file.get("format").number() {
        Some(1) if is_ours => {
            let games = file.get("games").items().iter().map(|entry| read_entry(store, entry)).collect();
            Ok(Contents { games, rules: file.get("rules").clone() })
        }
        Some(2..) if is_ours => Err("This file is from a newer version of Steady. Update the app.".into()),
        _ if !is_games(text) => Err("This is not a file of Steady games.".into()),
        _ if text.starts_with("{\"format\":") => {
            Ok(Contents { games: vec![read_entry(store, &text.into())], rules: Data::Null })
        }
        _ => Err("This file of games is damaged, or was cut short.".into()),
    }
}

fn read_entry(store: &dyn Store, entry: &Data) -> Result<Game, String> {
    let mut reader = GameReader::default();
    read_lines(store, entry.text(), |record| reader.read_record(record))?;
    entry
        .items()
        .iter()
        .try_for_each(|record| reader.read_record(record))
        .map_err(|error| error.to_string())?;
    reader.finish().map_err(|error| error.to_string())
}
