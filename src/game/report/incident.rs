//! What one move did to each unit and side.

use super::footing::Footing;
use crate::data::PutInOrder;
use crate::game::board::{Board, Formation, RowId, TurnResult, UnitId, UnitOrSide};
use crate::rules::{ActionIndex, Lasts, Rules};

/// A test that a unit or a side was in, or a change in its footing, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Incident {
    pub who: UnitOrSide,
    /// A side is always in good order.
    pub was: Footing,
    pub now: Footing,
    pub reason: Reason,
    /// What it commanded until it was lost.
    pub command: Option<Formation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OwnTest(TurnResult),
    /// An enemy took a test against it. The result is the enemy's.
    EnemyTest(TurnResult),
    /// Its side's test, or one of its own whose result the save does not hold.
    Test(ActionIndex),
    EndOfPhase,
    /// The players said that it had happened.
    Hand,
    Correction,
}

impl Reason {
    pub fn action(self) -> Option<ActionIndex> {
        match self {
            Reason::OwnTest(result) | Reason::EnemyTest(result) => Some(result.action),
            Reason::Test(action) => Some(action),
            Reason::EndOfPhase | Reason::Hand | Reason::Correction => None,
        }
    }
}

/// One move, as the boards on either side of it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub rules: Option<&'a Rules>,
    pub before: &'a Board,
    pub after: &'a Board,
    pub is_correction: bool,
}

impl Step<'_> {
    /// Those whose values it changed, with any for whom their side or the game keeps one.
    pub fn touched(self) -> Vec<UnitOrSide> {
        let Step { rules, before, after, .. } = self;
        let mut touched = Vec::new();
        for row in after.rows_changed_since(before) {
            touched.extend(row.unit_or_side());
            let has_new_fields =
                || rules.is_some_and(|rules| before.fields(rules, row) != after.fields(rules, row));
            let sharers = match row {
                RowId::Side(side) if has_new_fields() => after.units_of(side),
                RowId::Game if has_new_fields() => after.units().to_vec(),
                _ => Vec::new(),
            };
            touched.extend(sharers.into_iter().map(UnitOrSide::Unit));
        }
        touched.put_in_order();
        touched.dedup();
        touched
    }

    /// The incidents of those whom it [touched](Step::touched).
    pub fn incidents(self, touched: &[UnitOrSide]) -> Vec<Incident> {
        let any_test = touched.iter().find_map(|who| self.test_of(*who)?.action());
        touched.iter().filter_map(|who| self.incident(*who, any_test)).collect()
    }

    fn incident(self, who: UnitOrSide, any_test: Option<ActionIndex>) -> Option<Incident> {
        let footing =
            |board| who.unit().map_or(Footing::GoodOrder, |unit| Footing::of(board, self.rules, unit));
        let (was, now) = (footing(self.before), footing(self.after));
        let reason = match (self.test_of(who), who.unit()) {
            (Some(test), _) => test,
            (None, Some(unit)) if was != now => {
                any_test.map(Reason::Test).or_else(|| self.reason_for_change(unit, &now))?
            }
            (None, _) => return None,
        };
        let command = who.unit().filter(|_| now.is_lost()).and_then(|unit| self.before.command_of(unit));
        Some(Incident { who, was, now, reason, command })
    }

    fn test_of(self, who: UnitOrSide) -> Option<Reason> {
        let rules = self.rules?;
        let own = |board: &Board| board.result_this_turn(rules, who);
        let enemy = |board: &Board| board.opposed_this_turn(rules, who.unit()?);
        let new = |result: &dyn Fn(&Board) -> Option<TurnResult>| {
            result(self.after).filter(|now| result(self.before) != Some(*now))
        };
        new(&own).map(Reason::OwnTest).or_else(|| new(&enemy).map(Reason::EnemyTest))
    }

    /// There is none worth telling where a state has only run out with the turn.
    fn reason_for_change(self, unit: UnitId, now: &Footing) -> Option<Reason> {
        let Step { before, after, .. } = self;
        match self.rules {
            _ if self.is_correction => Some(Reason::Correction),
            Some(rules) if before.clock(rules) != after.clock(rules) => {
                let mut lasting = rules.fields.iter().filter(|field| field.lasts != Lasts::Turn);
                lasting
                    .any(|field| before.value(unit, field) != after.value(unit, field))
                    .then_some(Reason::EndOfPhase)
            }
            Some(rules) => Some(self.answered_flag(rules, unit, now).map_or(Reason::Hand, Reason::Test)),
            None => Some(Reason::Hand),
        }
    }

    /// A move of format 1 stores no result, but a test that was due leaves its flag down. A flag also lapses when a
    /// unit rallies or is lost by hand, so it proves a test only if the unit is left shaken, or another test follows.
    fn answered_flag(self, rules: &Rules, unit: UnitId, now: &Footing) -> Option<ActionIndex> {
        let is_followed = || {
            let mut causes = rules.actions.iter().flat_map(|action| self.after.causes(unit.into(), action));
            causes.any(|cause| cause.origin.is_none())
        };
        let mut flagged = self.before.due_tests(rules, unit).into_iter().map(|due| due.action);
        let answered = flagged.find(|action| !self.after.is_due(unit, &rules.actions[*action]))?;
        (matches!(now, Footing::Shaken(_)) || is_followed()).then_some(answered)
    }
}
