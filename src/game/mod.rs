//! A game in progress: its sides and units, its turns and its history.
//!
//! The [`Board`] holds plain data by id, so it outlives any change to the rules. A [`Move`] is tried on a copy
//! of the board, and the difference becomes an [`Event`] of the [`Game`]. The one list of events serves undo,
//! the log and the save.
//!
//! Each folder uses only those before it: `board`, `form`, `moves`, `history`, and then [`roster`], [`report`]
//! and [`scenario`].

mod board;
mod form;
mod history;
mod moves;
pub mod report;
pub mod roster;
pub mod scenario;

pub use board::{
    Bearers, Board, Clock, Comment, CommentId, Condition, DueTest, EventId, Formation, FormationKind, LogId,
    MAX_FORMATION_DEPTH, MAX_MARK_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_TALLY, MarkError, MarkList,
    MarkerOrTally, Marks, Moment, OwnRules, OwnTally, Posting, RosterEntry, RowId, RowKey, SideId, Strength,
    Tokens, TurnResult, UnitId, UnitOrSide, Verdict, kept_by, mark_name,
};
pub use form::{
    FinishedTest, GameTap, GameTest, LastSituation, NobodyToTest, Party, UnitForm, offered_inputs,
};
pub use history::{
    Author, Conflict, Deed, Event, EventError, FORMAT, Game, GameReader, Heading, LogEntry, Record,
    RecordError, Signature, Stamp, Standing, TakenTest, UndoError, Unfinished, event_records, latest_among,
    standing, value_in_words,
};
pub use moves::{
    Answer, Commanders, Direction, FormationMove, GameMarks, Import, MAX_SIDES, MAX_UNITS, MarkMove,
    MissedEnding, Move, MoveError, NamedMark, NewUnit, Question, Ruling, ScenarioMove, SideMarks,
    VerdictMove, can_shift, carrying_value, corrections, fresh_unit, opening_board, phase_questions,
    reinforcements, removed_with,
};
