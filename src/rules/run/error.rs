//! Why an action can't be run.

use crate::data::Text;

/// Why an action has no result, or no odds, with these values and dice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("these odds take too much work: use fewer dice, sides or throws")]
    TooMuchWork,
    #[error("“{input}” is blank in the chart here: pick it from your rulebook")]
    BlankCell { input: Text },
    #[error("every throw is void, so the test can't end")]
    AlwaysVoid,
    #[error("this calls for {count} dice; the limit is {limit}")]
    TooManyDice { count: i32, limit: i32 },
    #[error("this test goes on for more than {limit} dice")]
    TooLong { limit: usize },
    #[error("no throw gives that result")]
    ImpossibleOutcome,
    #[error("this result depends on the total thrown")]
    NeedsTotal,
    #[error("this result depends on each die's face")]
    NeedsFaces,
    #[error("{dice} can't total {total}")]
    ImpossibleTotal { dice: String, total: i32 },
    #[error("give a throw as its faces or as its total, not as both")]
    FacesAndTotal,
    #[error("die {number} is {shows}, a face that the {die} lacks. Allowed: {allowed}")]
    NoSuchFace { number: usize, shows: i32, die: Text, allowed: String },
    #[error("too few dice: {given} given, and {wanted} more to throw")]
    TooFewDice { given: usize, wanted: String },
    #[error("too many dice: {given} given, and this test takes {used}")]
    DiceLeftOver { given: usize, used: usize },
}
