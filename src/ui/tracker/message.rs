//! What can happen on a game's page, and what it can show.

use crate::game::{
    Board, Formation, FormationMove, GameTap, GameTest, MarkMove, Move, RosterEntry, RowKey, ScenarioMove,
    SideId, UnitId, UnitOrSide, removed_with,
};
use crate::platform::files::CopyRefused;
use crate::rules::wording::counted;
use crate::rules::{ActionIndex, Rules};
use crate::store::ViewChange;

#[derive(Clone, PartialEq)]
pub enum Message {
    Play(Move),
    Undo,
    Redo,
    /// Ends the phase, after asking whatever its end depends on. If some have missed an ending, it runs that instead.
    EndPhase,
    /// Has the app draw from the bag.
    DrawFromBag,

    /// Opens a test for one unit or side.
    OpenTest(UnitOrSide, ActionIndex),
    /// Opens a test for the units of a side, with these picked. With none picked it is the side on show. Without an
    /// action, it is the one that they are likeliest to need.
    OpenTestForSeveral {
        picked: Vec<UnitId>,
        action: Option<ActionIndex>,
    },
    /// A tap on the open test.
    Test(GameTap),
    /// A choice after the roll, on the latest results.
    Revise(GameTap),

    /// Opens a panel, in place of any that is open.
    Open(Panel),
    Close,
    ShowSide(SideId),
    View(ViewChange),
    Resized,
    OwnDiceFirst(bool),
    ClearNews,
    ShowNews(Showing),
    Copied(Result<(), CopyRefused>),

    /// Starts a game of this scenario.
    StartGame,
    Share,
    /// The player has given their name, or another, while sharing.
    PlayerNamed,
    Export,
    Delete,
    /// Takes back a deletion, or an erasure in another tab.
    Restore,
    /// Another tab may have changed the game or its rules.
    CatchUp,
}

impl Message {
    /// Opens a test for the side on show, with nobody picked.
    pub fn test_several() -> Message {
        Message::OpenTestForSeveral { picked: Vec::new(), action: None }
    }
}

/// What is open over the roster, or beside it.
#[derive(Clone, PartialEq)]
pub enum Panel {
    AddUnits,
    AddUnitsTo(Formation),
    ImportRoster,
    Test(GameTest),
    /// A unit's states, tallies and marks.
    Unit(UnitId),
    /// A unit's name and values.
    EditUnit(UnitId),
    /// The questions at the end of a phase.
    EndPhase,
    Formation(Formation),
    /// The briefing, and the modifiers that apply to this game alone.
    Scenario,
    SaveAsScenario,
    Log,
    Bag,
    /// The choice of the formations that are this player's.
    Mine,
    Settings,
    Share,
    /// What is left to settle after a merge, with anything over this row first.
    Conflicts(Option<RowKey>),
}

impl Panel {
    pub fn whole_side(side: SideId) -> Panel {
        Panel::Formation(Formation::whole(side))
    }

    /// The one unit or formation that it is about, if it is about one.
    pub fn subject(&self) -> Option<RosterEntry> {
        match self {
            Panel::Test(test) => test.lone_party()?.who.unit().map(RosterEntry::Unit),
            Panel::Unit(unit) | Panel::EditUnit(unit) => Some(RosterEntry::Unit(*unit)),
            Panel::Formation(formation) => Some(RosterEntry::Formation(formation.clone())),
            _ => None,
        }
    }
}

/// How the news is shown where it covers some of the roster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    /// Until there has been time to read it.
    Briefly,
    /// Until it is closed, since the player has touched it or asked for it.
    Held,
    /// A button in the page's head brings it back.
    PutAway,
}

/// What the latest tap led to.
#[derive(Clone, PartialEq)]
pub enum News {
    /// A test that has been taken, with its results.
    Results(GameTest),
    /// The game's latest event.
    Event,
    /// What the latest event took away or ruled out, as a sentence.
    Removal(String),
    Notice(String),
    Problem(String),
}

impl News {
    /// What there will be to tell of a move that is about to be made on this board, beyond what the roster shows.
    pub fn of(step: &Move, board: &Board, rules: &Rules) -> Option<News> {
        match step {
            Move::Add { .. }
            | Move::Formation(FormationMove::Disband(_))
            | Move::Import(_)
            | Move::AddSide
            | Move::Reshuffle
            | Move::Advance(_)
            | Move::CatchUp(..)
            | Move::UseRules(_)
            | Move::NextBattle => Some(News::Event),
            Move::Settle(_) => Some(News::Removal("Settled.".into())),
            Move::Remove(who) => {
                Some(News::Removal(format!("Removed {}.", removed_with(board, rules, *who))))
            }
            Move::Scenario(ScenarioMove::RemoveChange(_)) => {
                Some(News::Removal("Removed the modifier.".into()))
            }
            Move::Mark(MarkMove::Drop { name, .. }) => Some(News::Removal(format!("Dropped “{name}”."))),
            Move::Dismiss { from, action } => {
                let whom = match from[..] {
                    [only] => board.full_name(only),
                    _ => counted(from.len(), rules.unit_noun()),
                };
                let test = &rules.actions.get(action.0)?.def.label;
                Some(News::Removal(format!("{test} is no longer due for {whom}.")))
            }
            _ => None,
        }
    }
}
