//! What a player can do to a test, and what can come of it.

use crate::data::Text;
use crate::rules::expr::Slot;
use crate::rules::{OutcomeIndex, Reading, RunError};

/// Whose form or dice a tap is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// All who take the test, which may be just the one.
    Everyone,
    /// The entrant at this place in [`Test::entrants`](super::Test::entrants).
    One(usize),
}

impl Who {
    /// Whether it covers the entrant at this place.
    pub fn includes(self, entrant: usize) -> bool {
        self == Who::Everyone || self == Who::One(entrant)
    }
}

/// What the player's own dice or card showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Outcome(OutcomeIndex),
    /// The next throw.
    Reading(Reading),
    /// A card, by the value that it gives.
    Card(i32),
}

/// Everything that a player can do to a test.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    /// Sets a field or an input.
    Set {
        who: Who,
        slot: Slot,
        value: i32,
    },
    /// Brings these entrants into the test, or leaves them out.
    Pick {
        entrants: Vec<usize>,
        picked: bool,
    },
    /// Has the app throw the dice, or draw the cards, for all who are picked.
    Roll,
    /// Starts to enter the player's own dice, throw by throw.
    StartOwnDice,
    /// Enters the player's own dice. Those for everyone finish the test as soon as they are enough.
    Enter(Who, Entry),
    /// Forgets the dice that have been entered.
    ForgetOwnDice(Who),
    /// Finishes the test with the dice that have been entered for each entrant.
    Record,
    /// Makes a choice after the roll, for the result at this place. A further throw that it calls for is the
    /// player's own `reading`, or else the app's.
    Revise {
        result: usize,
        slot: Slot,
        value: i32,
        reading: Option<Reading>,
    },
    /// Tests a unit although it is out of play.
    TestAnyway,
    CloseResult,
    /// Puts the drawn cards back in the deck.
    Reshuffle,
}

/// What a tap did that the test's owner may have to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Effect {
    None,
    /// The player set one of the house's own values, which is worth keeping as a house rule.
    HouseValue {
        slot: Slot,
        value: i32,
    },
    /// The test has new results.
    Taken,
    /// A choice after the roll has changed one of them.
    Revised,
}

/// Why a tap did nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("Pick who takes the test.")]
    NobodyPicked,
    #[error("Mark what {0} threw.")]
    DiceMissing(Text),
    /// One of several entrants can't take the test as its form stands.
    #[error("For {0}, {1}.")]
    NotReady(Text, RunError),
    #[error("It is out of play: {0}.")]
    OutOfPlay(Text),
    /// The tap was meant for a form or a result that has since gone.
    #[error("That is no longer part of this test.")]
    Outdated,
    #[error(transparent)]
    Run(#[from] RunError),
}
