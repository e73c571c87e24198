//! Games as a file: `{ "steady": "games", "format": 1, "games": [[heading, event, …], …], "rules": { … } }`.

use super::damage::{Damaged, GoodPart, read_game, records_in};
use crate::data::Data;
use crate::game::{FORMAT, Game};
use crate::store::environment::Environment;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 20_000_000;

/// Why nothing was taken from a file. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("This file is over the limit of {} MB.", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("This file is from a newer version of Steady. Update the app.")]
    Newer,
    #[error("This is not a file of Steady games.")]
    NotGames,
    #[error("This file holds no games.")]
    Empty,
    /// `good_parts` are the games before the damage. The last of them may lack its later events.
    #[error(
        "This file of games is damaged, or was cut short. Any house rules and packs in it were not read."
    )]
    Damaged { good_parts: Vec<GoodPart> },
}

/// What a file holds.
pub struct Contents {
    pub games: Vec<Result<Game, Damaged>>,
    /// The house rules and own packs that came with them, as stored text by key.
    pub rules: Data,
}

/// A game as an entry of a file. A save that can't be read goes in as its stored text instead.
pub fn entry(game: &Game) -> Data {
    (0..game.record_count()).map(|index| game.record(index)).collect()
}

pub fn write(environment: &dyn Environment, entries: Vec<Data>, rules: Data) -> String {
    environment.print_json(&Data::table(vec![
        ("steady", "games".into()),
        ("format", FORMAT.into()),
        ("games", Data::List(entries)),
        ("rules", rules),
    ]))
}

/// Reads a file of games, or the stored text of one game.
pub fn read(environment: &dyn Environment, text: &str) -> Result<Contents, FileError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(file) = environment.parse_json(text).filter(|file| file.get("steady").text() == "games") {
        return read_whole(environment, &file);
    }
    let start: String = text.chars().take(200).filter(char::is_ascii_graphic).collect();
    if start.starts_with(r#"{"format":"#) && start.contains(r#""started":"#) {
        Ok(Contents { games: vec![read_game(records_in(environment, text))], rules: Data::Null })
    } else if start.starts_with(r#"{"steady":"games""#) {
        Err(FileError::Damaged { good_parts: good_parts(environment, text) })
    } else {
        Err(FileError::NotGames)
    }
}

fn read_whole(environment: &dyn Environment, file: &Data) -> Result<Contents, FileError> {
    let read_entry = |entry: &Data| match entry {
        Data::Text(stored) => read_game(records_in(environment, stored)),
        _ => read_game(entry.items().iter().cloned().map(Ok)),
    };
    match file.get("format").number() {
        Some(1) => Ok(Contents {
            games: file.get("games").items().iter().map(read_entry).collect(),
            rules: file.get("rules").clone(),
        }),
        Some(2..) => Err(FileError::Newer),
        _ => Err(FileError::Damaged { good_parts: Vec::new() }),
    }
}

/// The games in the longest start of a file that is valid JSON once its brackets are closed.
fn good_parts(environment: &dyn Environment, text: &str) -> Vec<GoodPart> {
    let closed_at = |end: usize| environment.parse_json(&format!("{}]]}}", &text[..end]));
    let ends = record_ends(text);
    let sound = &ends[..ends.partition_point(|end| closed_at(*end).is_some())];
    let contents = sound.last().and_then(|end| read_whole(environment, &closed_at(*end)?).ok());
    contents.into_iter().flat_map(|contents| contents.games).filter_map(GoodPart::of).collect()
}

/// The offset just after each record of each game in a file.
fn record_ends(text: &str) -> Vec<usize> {
    /// A record lies within the file, its list of games, and one game.
    const RECORD_DEPTH: usize = 3;
    let mut ends = Vec::new();
    let mut depth = 0_usize;
    let mut is_in_string = false;
    let mut bytes = text.bytes().enumerate();
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => {
                bytes.next();
            }
            _ if is_in_string => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' => {
                depth = depth.saturating_sub(1);
                if depth == RECORD_DEPTH {
                    ends.push(offset + 1);
                }
            }
            _ => {}
        }
    }
    ends
}
