//! What can happen on a game's page, and what it can show.

use crate::game::{GameTap, GameTest, Move, SideId, UnitId, UnitOrSide};
use crate::platform::files::CopyRefused;
use crate::play::Tap;
use crate::rules::ActionIndex;

#[derive(Clone, PartialEq)]
pub enum Message {
    Play(Move),
    Undo,
    Redo,
    /// Ends the phase, after asking whatever its end depends on.
    EndPhase,

    /// Opens a test for one unit or side.
    OpenTest(UnitOrSide, ActionIndex),
    /// Opens a test for the units of the side on show, with these picked. Without an action, it is the first that
    /// they are offered.
    OpenTestForSeveral {
        picked: Vec<UnitId>,
        action: Option<ActionIndex>,
    },
    /// A tap on the open test.
    Test(GameTap),
    /// A choice after the roll, on the latest results.
    Revise(Tap),

    /// Opens a panel, in place of any that is open.
    Open(Panel),
    Close,
    ShowSide(SideId),
    /// Opens or shuts a row's own controls.
    Expand(UnitOrSide),
    OwnDiceFirst(bool),
    ClearNews,
    Copied(Result<(), CopyRefused>),

    Export,
    Delete,
    /// Takes back a deletion, or an erasure in another tab.
    Restore,
    /// Another tab may have changed the game or its rules.
    CatchUp,
}

/// What is open over the roster.
#[derive(Clone, PartialEq)]
pub enum Panel {
    AddUnits,
    ImportRoster,
    Test(GameTest),
    /// A unit's name and values.
    EditUnit(UnitId),
    /// The questions at the end of a phase.
    EndPhase,
    Log,
    Settings,
}

/// What the latest tap led to.
#[derive(Clone, PartialEq)]
pub enum News {
    /// A test that has been taken, with its results.
    Results(GameTest),
    /// The game's latest event.
    Event,
    Notice(String),
    Problem(String),
}
