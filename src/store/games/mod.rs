//! The games that are kept, and the files that they travel in. `docs/saves.md` describes both formats.

mod choice;
mod damage;
mod file;
mod id;
mod listing;
mod memory;
mod packing;
mod piece;
mod save;
mod saved_games;
mod sealing;
mod stored;
mod summary;
mod transfer;

pub use damage::{Damage, Damaged, GoodPart};
pub use file::{FileError, MAX_FILE_BYTES};
pub use id::GameId;
pub use listing::ListedGame;
pub(super) use memory::GameMemory;
pub use save::Save;
pub use saved_games::{Added, ChangeError, Games, OpenGameError, Update};
pub use summary::GameSummary;
pub use transfer::{ExportedFile, GameImport, Imported, RulesFate, RulesImport, RulesKind};
