//! How a unit stands, as far as a report cares.

use crate::data::Text;
use crate::game::board::{Board, Condition, Posting, UnitId};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Not yet added to the game, or removed from it.
    Absent,
    InReserve,
    GoodOrder,
    /// With the labels of the states that make it so.
    Shaken(Vec<Text>),
    /// With the label of the state that makes it so, unless the players have put it out of play themselves.
    Gone(Option<Text>),
}

impl Footing {
    /// Without rules, only what the players have said of a unit is known.
    pub fn of(board: &Board, rules: Option<&Rules>, unit: UnitId) -> Footing {
        if !board.exists(unit) {
            return Footing::Absent;
        }
        let by_rules = rules.map_or(Footing::GoodOrder, |rules| Footing::by_rules(board, rules, unit));
        match (board.posting(unit), by_rules) {
            (_, gone @ Footing::Gone(_)) => gone,
            (Posting::OutOfPlay, _) => Footing::Gone(None),
            (Posting::InReserve, _) => Footing::InReserve,
            (Posting::OnTable, footing) => footing,
        }
    }

    fn by_rules(board: &Board, rules: &Rules, unit: UnitId) -> Footing {
        let condition = board.condition(rules, unit);
        let fields = board.fields(rules, unit);
        let causes =
            rules.states_of(&fields).filter(|state| Condition::given_by(state, &fields) == condition);
        let mut labels = causes.map(|state| state.def.label.clone());
        match condition {
            Condition::GoodOrder => Footing::GoodOrder,
            Condition::Shaken => Footing::Shaken(labels.collect()),
            Condition::Gone => Footing::Gone(labels.next()),
        }
    }

    /// Whether the unit is on the table and in play.
    pub fn is_fighting(&self) -> bool {
        matches!(self, Footing::GoodOrder | Footing::Shaken(_))
    }

    /// Whether the unit can take no more part.
    pub fn is_lost(&self) -> bool {
        matches!(self, Footing::Gone(_) | Footing::Absent)
    }
}
