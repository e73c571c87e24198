//! What a player can do to a test in a game.

use crate::game::board::UnitId;
use crate::play::Tap;
use crate::rules::expr::Slot;

/// Everything that a player can do to a test in a game. An `entrant` is a place in [`GameTest::parties`](super::GameTest::parties).
#[derive(Clone, Debug, PartialEq)]
pub enum GameTap {
    Test(Tap),
    /// Picks the enemy, or none, and fills in what is read from it.
    Enemy {
        entrant: usize,
        enemy: Option<UnitId>,
    },
    /// Says whom the result at this place was against. The form and the dice stand as they were.
    EnemyOfResult {
        result: usize,
        enemy: UnitId,
    },
    /// Fills an input from a friend, or puts it back to its default.
    Friend {
        entrant: usize,
        slot: Slot,
        friend: Option<UnitId>,
    },
    /// Ticks what was ticked when the unit last took this test.
    AsLastTime,
}
