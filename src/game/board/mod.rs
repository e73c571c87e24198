//! The state of a game: a row of stored values for the game itself, and one for each side and unit.
//!
//! Only this folder knows the keys of a row, which `docs/saves.md` lists. Everything else reads and writes the
//! [`Board`] through its typed methods, which are here in a file for each subject.

mod bag;
mod cards;
mod cause;
mod changes;
mod claims;
mod clock;
mod event_id;
mod fields;
mod flags;
mod forces;
mod formations;
mod ids;
mod in_play;
mod keys;
mod marks;
mod menu;
mod merging;
mod names;
mod own_rules;
mod row;
mod rows;
mod scenario;
mod this_turn;
mod verdict;

pub use bag::Tokens;
pub use cause::{Cause, Occasion, Origin};
pub use changes::Change;
pub use claims::Claim;
pub use clock::{Clock, Moment, Rank};
pub use event_id::{EventId, LogId, RowKey};
pub use fields::{all_vars, is_remembered, kept_by};
pub use flags::DueTest;
pub use formations::{Condition, Formation, FormationKind, MAX_FORMATION_DEPTH, RosterEntry, Strength};
pub use ids::{RowId, SideId, UnitId, UnitOrSide};
pub use keys::Role;
pub use marks::{
    Bearers, MAX_MARK_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_TALLY, MarkError, MarkList, MarkerOrTally, Marks,
    OwnTally, Posting, mark_name,
};
pub use merging::Setting;
pub use own_rules::OwnRules;
pub use rows::Board;
pub use this_turn::TurnResult;
pub use verdict::{Comment, CommentId, Verdict};
