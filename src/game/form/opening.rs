//! Opening a test for one unit or side, or for several units.

use std::cmp::Reverse;
use std::rc::Rc;

use super::game_test::GameTest;
use super::party::Party;
use super::unit_form::{UnitForm, offered_inputs, value_from};
use crate::data::{PutInOrder, Text};
use crate::game::board::{Board, Formation, SideId, UnitId, UnitOrSide};
use crate::play::{Entrant, Test, Who};
use crate::rules::{Action, ActionIndex, Rules};

/// Why there is no test for several units.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NobodyToTest {
    /// The side of this name has no unit in action.
    #[error("{0} has nothing in play to test.")]
    NoneInPlay(Text),
    #[error("None of them has a test to take just now.")]
    NoneOffered,
}

impl GameTest {
    /// A test for one unit, formation or side. An opposed one starts on the only enemy that there is, if there is only one.
    pub fn alone(board: &Board, rules: &Rc<Rules>, action: ActionIndex, who: UnitOrSide) -> GameTest {
        let action = &rules.actions[action];
        let who = board.taker(rules, who, action);
        let mut test =
            Test::alone(rules.clone(), action.index, UnitForm::new(board, rules, action, who).values);
        if board.is_due(who, action) {
            test = test.called_for();
        }
        let mut test = GameTest::new(board, test, vec![Party::new(who, None)]);
        if action.is_opposed()
            && let [only] = board.enemies(rules, who)[..]
        {
            test.oppose(board, 0, Some(only));
        }
        test.pick_commanders(board);
        test
    }

    /// A test for any of a side's units that can take it, with those of them picked that are `asked_for`.
    ///
    /// A formation's action is taken once, by the first one's formation. Without an action it is their [likeliest](Board::likeliest_test), and only those with the most need of it are picked.
    pub fn together(
        board: &Board,
        rules: &Rc<Rules>,
        side: SideId,
        asked_for: &[UnitId],
        action: Option<ActionIndex>,
    ) -> Result<GameTest, NobodyToTest> {
        let mut units = board.units_of(side);
        units.retain(|unit| board.is_in_action(rules, *unit) || action.is_some() && asked_for.contains(unit));
        if units.is_empty() {
            return Err(NobodyToTest::NoneInPlay(board.name(side).into()));
        }
        let wanted: Vec<UnitId> = units.iter().copied().filter(|unit| asked_for.contains(unit)).collect();
        let likeliest = || board.likeliest_test(rules, if asked_for.is_empty() { &units } else { &wanted });
        let chosen = &rules.actions[action.or_else(likeliest).ok_or(NobodyToTest::NoneOffered)?];
        units.retain(|unit| board.can_take(rules, *unit, chosen));
        let picked =
            if action.is_some() { wanted.clone() } else { board.likeliest_takers(rules, &wanted, chosen) };
        if chosen.is_for_formations() {
            let first = picked.first().or(units.first()).ok_or(NobodyToTest::NoneOffered)?;
            return Ok(GameTest::alone(board, rules, chosen.index, (*first).into()));
        }

        let mut test =
            GameTest::for_units(board, rules, chosen, &units, &picked).ok_or(NobodyToTest::NoneOffered)?;
        let picked = test.picked_units();
        test.within = board.common_formation(&wanted).filter(|formation| !formation.is_whole_side());
        test.passed_over = wanted.into_iter().filter(|unit| !picked.contains(unit)).collect();
        Ok(test)
    }

    /// The smallest formation that holds all the units that it was opened for, unless that is their whole side.
    pub fn within(&self) -> Option<&Formation> {
        self.within.as_ref()
    }

    /// The units that another test should be opened for: those picked, and any that this one passed over.
    pub fn asked_for(&self) -> Vec<UnitId> {
        let mut units = self.picked_units();
        units.extend(&self.passed_over);
        units.put_in_order();
        units
    }

    /// There is no test for no units.
    fn for_units(
        board: &Board,
        rules: &Rc<Rules>,
        action: &Action,
        units: &[UnitId],
        picked: &[UnitId],
    ) -> Option<GameTest> {
        let entrant = |&unit: &UnitId| {
            let mut entrant =
                Entrant::new(board.name(unit).into(), UnitForm::new(board, rules, action, unit).values);
            entrant.picked = picked.contains(&unit);
            entrant
        };
        let entrants: Vec<Entrant> = units.iter().map(entrant).collect();
        // The common form is that of a unit to which the most inputs apply.
        let breadth = |entrant: &&Entrant| (offered_inputs(action, entrant.values()).len(), entrant.picked);
        let common = entrants.iter().rev().max_by_key(breadth)?.values().clone();

        let test = Test::together(rules.clone(), action.index, entrants, common);
        let mut test =
            GameTest::new(board, test, units.iter().map(|unit| Party::new((*unit).into(), None)).collect());
        test.count_those_picked(board);
        test.pick_commanders(board);
        Some(test)
    }

    /// Fills each input that is about a unit's own commanders from the nearest of those who give it the most.
    fn pick_commanders(&mut self, board: &Board) {
        let rules = self.test.rules().clone();
        let inputs = rules.actions[self.test.action().index].inputs();
        for input in inputs.iter().filter(|input| input.def.picks_commander) {
            let value = |friend: UnitId| value_from(board, &rules, input, &input.from_friend, Some(friend));
            for entrant in 0..self.parties.len() {
                let chain = board.chain_of_command(self.parties[entrant].who).into_iter();
                let able = chain.filter(|commander| board.can_fill(&rules, *commander, input));
                if let Some(commander) = able.min_by_key(|commander| Reverse(value(*commander))) {
                    Rc::make_mut(&mut self.parties)[entrant].friends.insert(input.slot, commander);
                    Rc::make_mut(&mut self.test)
                        .fill_in(Who::One(entrant), &[(input.slot, value(commander))]);
                }
            }
        }
    }
}
