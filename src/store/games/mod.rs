//! The games that are kept, and the files and links that they travel in. `docs/saves.md` describes the formats.

mod arrival;
mod choice;
mod damage;
mod file;
mod id;
mod listing;
mod memory;
mod other_phones;
mod packing;
mod parcel;
mod piece;
mod save;
mod saved_games;
mod sealing;
mod sending;
mod stored;
mod summary;
mod transfer;

pub use arrival::{Arrival, Contribution, Welcome};
pub use damage::{Damage, Damaged, GoodPart};
pub use file::{FileError, MAX_FILE_BYTES};
pub use id::GameId;
pub use listing::ListedGame;
pub(super) use memory::GameMemory;
pub use other_phones::{Player, SharingState};
pub use parcel::{GAME_TOKEN_START, ParcelError};
pub use save::Save;
pub use saved_games::{Added, ChangeError, Games, OpenGameError, Update};
pub use sending::{Dispatch, Recipient};
pub use summary::GameSummary;
pub use transfer::{ExportedFile, GameImport, Imported, RulesFate, RulesImport, RulesKind};
