//! Games as a file: `{ "steady": "games", "format": 2, "games": [[heading, event, …], …], "rules": { … } }`.

use super::damage::{Damaged, GoodPart, read_game, records_in};
use super::packing::Allowance;
use super::stored::StoredGame;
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

/// A file of these games. Each entry is a list of records, or else what is stored: a text, or a table of pieces.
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
    let mut allowance = Allowance::default();
    let read_entry = |entry: &Data| match entry {
        Data::Text(stored) => read_game(records_in(environment, stored)),
        Data::Table(_) => StoredGame::from_table(entry).read(environment, &mut allowance),
        _ => read_game(entry.items().iter().cloned().map(Ok)),
    };
    match file.get("format").number() {
        Some(format) if format > FORMAT.into() => Err(FileError::Newer),
        Some(1..) => Ok(Contents {
            games: file.get("games").items().iter().map(read_entry).collect(),
            rules: file.get("rules").clone(),
        }),
        _ => Err(FileError::Damaged { good_parts: Vec::new() }),
    }
}

/// The games in the longest start of a file that is valid JSON once its brackets are closed.
fn good_parts(environment: &dyn Environment, text: &str) -> Vec<GoodPart> {
    let closed_at = |cut: &Cut| environment.parse_json(&format!("{}{}", &text[..cut.offset], cut.closing));
    let cuts = cuts(text);
    let sound = &cuts[..cuts.partition_point(|cut| closed_at(cut).is_some())];
    let contents = sound.last().and_then(|cut| read_whole(environment, &closed_at(cut)?).ok());
    contents.into_iter().flat_map(|contents| contents.games).filter_map(GoodPart::of).collect()
}

/// A place where a file can be cut, and the brackets that then close it.
struct Cut {
    offset: usize,
    closing: &'static str,
}

/// The places just after each game in a file, and after each of its records.
fn cuts(text: &str) -> Vec<Cut> {
    /// A game lies within the file and its list of games.
    const GAME_DEPTH: usize = 2;
    const RECORD_DEPTH: usize = 3;
    let mut cuts = Vec::new();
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
                match depth {
                    GAME_DEPTH => cuts.push(Cut { offset: offset + 1, closing: "]}" }),
                    RECORD_DEPTH => cuts.push(Cut { offset: offset + 1, closing: "]]}" }),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    cuts
}
