//! The systems that this copy has: those built in, the player's own packs and drafts, and the house rules on them.

mod built_in;
mod copying;
mod drafts;
mod editing;
mod house_rules;
mod merge;
mod system;
mod systems;

pub use built_in::{BuiltInPacks, SystemSummary, by_period};
pub use copying::CopiedHouseRules;
pub use drafts::{Draft, DraftStatus, DraftSummary, Drafts, Edited};
pub use editing::{SaveError, StoppedHouseRules};
pub use house_rules::{HouseRules, HouseRulesError, HouseRulesUndo, Revised};
pub(super) use merge::{merged, missing_from};
pub use system::{OpenError, System, Warning};
pub use systems::{Checker, Systems};
