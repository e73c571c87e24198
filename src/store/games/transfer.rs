//! Exporting and importing games, with the rules that they need.

use std::fmt;
use std::rc::Rc;

use super::damage::Damaged;
use super::file::{self, FileError};
use super::id::GameId;
use super::listing::ListedGame;
use super::other_phones::SharingState;
use super::parcel::ParcelError;
use super::piece::PieceName;
use super::save::Save;
use super::saved_games::{Added, Games};
use super::stored::StoredGame;
use super::summary::GameSummary;
use crate::data::Data;
use crate::game::Game;
use crate::rules::SystemId;
use crate::rules::wording::{counted, isolated};
use crate::store::keys;
use crate::store::records::Unreadable;
use crate::store::storage::{Batch, Kept};

const NO_ROOM: &str = "until this page is closed, as storage is full or blocked";

/// Once a file's games are this long, the rest go in packed, so that a full browser's file can be imported.
const PLAIN_BYTES: usize = 2_000_000;

/// A file for the screen to offer.
#[derive(Clone, Debug, PartialEq)]
pub struct ExportedFile {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

/// What came of each thing in a file, in the file's order. Each displays as a sentence.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub games: Vec<GameImport>,
    pub rules: Vec<RulesImport>,
}

/// What came of one game in a file.
#[derive(Clone, Debug, PartialEq)]
pub enum GameImport {
    Added(Added),
    /// The same game is here. If it was deleted, it has been restored.
    AlreadyHere(Added),
    /// The game is here, and has gained this many events from the file.
    Merged(Added, usize),
    /// The game is here, and is left as it is.
    NotMerged {
        title: String,
        cause: ParcelError,
    },
    /// `number` is its place in the file, from 1.
    Damaged {
        number: usize,
        damaged: Damaged,
    },
}

/// What came of a pack or a set of house rules in a file. Those that are here unchanged are not listed.
#[derive(Clone, Debug, PartialEq)]
pub struct RulesImport {
    pub system: SystemId,
    pub kind: RulesKind,
    pub fate: RulesFate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesKind {
    Pack,
    HouseRules,
}

/// Whether rules were added, or else why they were left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFate {
    Added(Kept),
    PlayerHasOwn,
    BuiltIn,
    Damaged,
}

impl RulesKind {
    /// Packs come first, since house rules wait for theirs to be stored.
    const ALL: [RulesKind; 2] = [RulesKind::Pack, RulesKind::HouseRules];

    fn keys(self) -> keys::PerSystem {
        match self {
            RulesKind::Pack => keys::OWN_PACK,
            RulesKind::HouseRules => keys::HOUSE_RULES,
        }
    }
}

impl Games<'_> {
    /// One game, with its system's house rules, and its pack if that is the player's own.
    pub fn export(&self, save: &Save) -> ExportedFile {
        let system = &save.game.heading.system;
        let rules = RulesKind::ALL.map(|kind| kind.keys().key(system));
        self.file(system, vec![save.game.records().collect()], &rules)
    }

    /// Every game that is not deleted, and all the player's house rules and packs.
    pub fn export_all(&self) -> ExportedFile {
        let games = self.list().into_iter().filter(|listed| !listed.is_deleted);
        let mut length = 0;
        let entries = games.map(|listed| {
            let save = (length < PLAIN_BYTES).then(|| self.open(&listed.id).ok()).flatten();
            let Some(save) = save else { return self.stored_entry(&listed.id) };
            let entry = save.game.records().collect();
            length += self.records.environment.print_json(&entry).len();
            entry
        });
        let mut rules = self.records.storage.keys();
        rules.retain(|key| RulesKind::ALL.iter().any(|kind| kind.keys().system_in(key).is_some()));
        self.file("games", entries.collect(), &rules)
    }

    /// Whatever is stored of a game, exactly as it is.
    pub fn export_stored(&self, id: &GameId) -> ExportedFile {
        match self.stored_entry(id) {
            Data::Text(text) => ExportedFile {
                name: format!("steady-save-{id}.txt"),
                media_type: "text/plain",
                text: text.to_string(),
            },
            pieces => self.file(&format!("save-{id}"), vec![pieces], &[]),
        }
    }

    /// What is stored of a game: one text if it is all in numbered pieces, and else a table of its keys' texts.
    fn stored_entry(&self, id: &GameId) -> Data {
        let storage = &self.records.storage;
        let mut table = Data::Table(Vec::new());
        for key in storage.keys() {
            if keys::is_save_of(id.as_str(), &key)
                && key != keys::game_deleted(id.as_str())
                && let Some(((_, name), text)) = keys::game_and_name_in(&key).zip(storage.get(&key))
            {
                table.set(name, text.as_str().into());
            }
        }
        let is_numbered = |name: &str| matches!(PieceName::parse(name), Some(PieceName::Numbered(_)));
        if !table.entries().iter().all(|(name, _)| is_numbered(name)) {
            return table;
        }
        let text: String = StoredGame::from_table(&table).pieces().iter().map(|piece| &*piece.text).collect();
        text.as_str().into()
    }

    /// Adds a file's games, or merges those that are here, and adds its rules where there are none. Nothing is overwritten.
    pub fn import(&self, text: &str) -> Result<Imported, FileError> {
        let contents = file::read(&*self.records.environment, text)?;
        if contents.games.is_empty() && contents.rules.entries().is_empty() {
            return Err(FileError::Empty);
        }
        // Rules are small, and their games can't be played without them, so they get the room first.
        let import_kind = |kind: RulesKind| {
            let stored = contents.rules.entries().iter();
            stored.filter_map(move |(key, text)| {
                self.import_rules(kind, kind.keys().system_in(key)?, text.text())
            })
        };
        let rules = RulesKind::ALL.into_iter().flat_map(import_kind).collect();
        // A file has its newest game first, and that gets the newest id.
        let oldest_first = contents.games.into_iter().enumerate().rev();
        let mut here = self.list();
        let mut games: Vec<_> =
            oldest_first.map(|(index, game)| self.import_game(index + 1, game, &mut here)).collect();
        games.reverse();
        Ok(Imported { games, rules })
    }

    /// Adds a game to storage and to the list of those that are `here`, unless it is one of them.
    fn import_game(
        &self,
        number: usize,
        game: Result<Game, Damaged>,
        here: &mut Vec<ListedGame>,
    ) -> GameImport {
        let game = match game {
            Ok(game) => game,
            Err(damaged) => return GameImport::Damaged { number, damaged },
        };
        if let Some(same) = self.restore_same(&game, here) {
            return GameImport::AlreadyHere(same);
        }
        match self.merge_from_file(&game) {
            Some(Ok((added, 0))) => return GameImport::AlreadyHere(added),
            Some(Ok((added, events))) => return GameImport::Merged(added, events),
            Some(Err(cause)) => return GameImport::NotMerged { title: game.title(), cause },
            None => {}
        }
        let summary = Ok(GameSummary::of(&game));
        let added = self.add(Rc::new(game));
        let (id, sharing) = (added.save.id().clone(), SharingState::NeverShared);
        here.push(ListedGame { id, summary, is_deleted: false, kept: added.kept, sharing });
        GameImport::Added(added)
    }

    fn import_rules(&self, kind: RulesKind, system: SystemId, text: &str) -> Option<RulesImport> {
        let key = kind.keys().key(&system);
        let fate = match self.records.storage.get(&key) {
            Some(own) if own == text => return None,
            Some(_) => RulesFate::PlayerHasOwn,
            None if kind == RulesKind::Pack && self.systems.is_built_in(&system) => RulesFate::BuiltIn,
            None if self.records.parse(text) == Err(Unreadable::Damaged) => RulesFate::Damaged,
            None => {
                let mut batch = Batch::default();
                batch.set(&key, text.into());
                batch.depend_on(&keys::OWN_PACK.key(&system));
                RulesFate::Added(self.records.storage.write(batch))
            }
        };
        Some(RulesImport { system, kind, fate })
    }

    fn file(&self, subject: &str, entries: Vec<Data>, rules_keys: &[String]) -> ExportedFile {
        let mut rules = Data::Null;
        for key in rules_keys {
            if let Some(text) = self.records.storage.get(key) {
                rules.set(key, text.as_str().into());
            }
        }
        let environment = &*self.records.environment;
        ExportedFile {
            name: format!("steady-{subject}-{}.json", environment.today()),
            media_type: "application/json",
            text: file::write(environment, entries, rules),
        }
    }
}

impl fmt::Display for GameImport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (added, fate) = match self {
            GameImport::Added(added) => (added, "was added".into()),
            GameImport::AlreadyHere(added) => (added, "is here already".into()),
            GameImport::Merged(added, events) => (
                added,
                format!("was here already, and has gained {} from the file", counted(*events, "action")),
            ),
            GameImport::NotMerged { title, cause } => {
                return write!(
                    f,
                    "{} is here already, and the file’s could not be merged with it. {cause}",
                    isolated(title)
                );
            }
            GameImport::Damaged { number, damaged } => {
                return write!(f, "Game {number} in the file can’t be opened: {damaged}.");
            }
        };
        let title = isolated(&added.save.game.title());
        match added.kept {
            Kept::Saved => write!(f, "{title} {fate}."),
            Kept::InMemory => write!(f, "{title} is not saved. It is here only {NO_ROOM}."),
        }
    }
}

impl fmt::Display for RulesImport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = match self.kind {
            RulesKind::Pack => "pack",
            RulesKind::HouseRules => "house rules",
        };
        write!(f, "The file’s {what} for {}: ", self.system)?;
        match self.fate {
            RulesFate::Added(Kept::Saved) => f.write_str("added."),
            RulesFate::Added(Kept::InMemory) => write!(f, "added {NO_ROOM}."),
            RulesFate::PlayerHasOwn => f.write_str("left out, as you have your own."),
            RulesFate::BuiltIn => f.write_str("left out, as it is built in."),
            RulesFate::Damaged => f.write_str("left out, as the text is damaged."),
        }
    }
}
