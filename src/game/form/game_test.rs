//! A test in a game: a [`Test`] whose forms are filled in from the board, and whose results become a move.

use std::rc::Rc;

use super::finished_test::FinishedTest;
use super::game_tap::GameTap;
use super::party::Party;
use super::unit_form::{UnitForm, value_from};
use crate::dice::Entropy;
use crate::game::board::{Board, Formation, UnitId};
use crate::play::{DiceBy, Effect, Entrant, Refusal, Tap, Test, TestResult, Who};
use crate::rules::{ActionIndex, Rules};

/// A test, and whom on the board each of its entrants stands for.
#[derive(Clone, PartialEq)]
pub struct GameTest {
    pub(super) test: Rc<Test>,
    pub(super) parties: Rc<Vec<Party>>,
    /// Whether its results have been changed by a choice after the roll.
    is_revised: bool,
    pub(super) within: Option<Formation>,
    /// The units that it was opened for but did not pick, such as the leaders of a formation that tests its morale.
    pub(super) passed_over: Vec<UnitId>,
}

impl GameTest {
    /// A test that was taken earlier, with a result for each party, so that its later choices can still be made.
    pub fn taken(
        board: &Board,
        rules: &Rc<Rules>,
        action: ActionIndex,
        results: Vec<(Party, TestResult)>,
    ) -> Option<GameTest> {
        let entrant = |(party, result): &(Party, TestResult)| {
            Entrant::new(board.name(party.who).into(), result.values.clone())
        };
        let common = results.first()?.1.values.clone();
        let test = Test::together(rules.clone(), action, results.iter().map(entrant).collect(), common);
        let (parties, results) = results.into_iter().unzip();
        Some(GameTest::new(board, test.with_results(results), parties))
    }

    pub(super) fn new(board: &Board, test: Test, parties: Vec<Party>) -> GameTest {
        let drawn = test.action().deck.as_ref().map(|deck| board.drawn(deck)).unwrap_or_default();
        GameTest {
            test: Rc::new(test.in_game().with_drawn(drawn)),
            parties: Rc::new(parties),
            is_revised: false,
            within: None,
            passed_over: Vec::new(),
        }
    }

    /// Another test for its first party, against the same enemy.
    pub fn switched_to(&self, board: &Board, action: ActionIndex) -> GameTest {
        let (rules, party) = (self.test.rules(), &self.parties[0]);
        let mut next = GameTest::alone(board, rules, action, party.who);
        if party.enemy.is_some() && rules.actions[action].is_opposed() {
            next.oppose(board, 0, party.enemy);
        }
        next
    }

    /// The same test under another version of the rules, if they still have its action.
    pub fn under(&self, rules: &Rc<Rules>) -> Option<GameTest> {
        Some(GameTest { test: Rc::new(self.test.under(rules)?), ..self.clone() })
    }

    pub fn test(&self) -> &Rc<Test> {
        &self.test
    }

    /// One for each of the test's entrants, in the same order.
    pub fn parties(&self) -> &[Party] {
        &self.parties
    }

    /// Whose test it is, unless it is one for several.
    pub fn lone_party(&self) -> Option<&Party> {
        self.parties.first().filter(|_| self.test.is_alone())
    }

    pub fn party_of(&self, result: &TestResult) -> &Party {
        &self.parties[result.entrant]
    }

    /// The units that take the test.
    pub fn picked_units(&self) -> Vec<UnitId> {
        let parties = self.parties.iter().zip(self.test.entrants());
        parties.filter(|(_, entrant)| entrant.picked).filter_map(|(party, _)| party.who.unit()).collect()
    }

    /// Acts on a tap. One that is refused changes nothing.
    pub fn apply(&mut self, board: &Board, tap: GameTap, entropy: Entropy) -> Result<Effect, Refusal> {
        match tap {
            GameTap::Test(tap) => self.apply_to_test(board, tap, entropy),
            GameTap::Enemy { entrant, .. } | GameTap::Friend { entrant, .. }
                if entrant >= self.parties.len() =>
            {
                Err(Refusal::Outdated)
            }
            GameTap::Enemy { entrant, enemy } => {
                self.oppose(board, entrant, enemy);
                Ok(Effect::None)
            }
            GameTap::AsLastTime => {
                self.repeat_last_situation(board);
                Ok(Effect::None)
            }
            GameTap::EnemyOfResult { result, enemy } => {
                let entrant = self.test.results().get(result).ok_or(Refusal::Outdated)?.entrant;
                Rc::make_mut(&mut self.parties)[entrant].enemy = Some(enemy);
                self.is_revised = true;
                Ok(Effect::Revised)
            }
            GameTap::Friend { entrant, slot, friend } => {
                let input = self.test.action().var(slot).ok_or(Refusal::Outdated)?;
                let value = value_from(board, self.test.rules(), input, &input.from_friend, friend);
                let effect =
                    self.apply_to_test(board, Tap::Set { who: Who::One(entrant), slot, value }, entropy)?;
                Rc::make_mut(&mut self.parties)[entrant].friends.extend(friend.map(|friend| (slot, friend)));
                Ok(effect)
            }
        }
    }

    /// Its results, as a move takes them.
    pub fn finished(&self) -> FinishedTest {
        let (action, results) = (self.test.action(), self.test.results());
        let played = results.iter().map(|result| (self.form_of(result), result.resolution.clone()));
        let has_drawn = action.deck.is_some() && results.iter().any(|result| result.dice_by == DiceBy::App);
        FinishedTest {
            action: action.index,
            results: played.collect(),
            drawn: has_drawn.then(|| self.test.drawn().to_vec()),
            revised: self.is_revised,
        }
    }

    /// The places of the results that would change an enemy, had one been picked.
    pub fn results_lacking_enemy(&self, board: &Board) -> Vec<usize> {
        let (rules, action, results) = (self.test.rules(), self.test.action(), self.test.results());
        let lacks_enemy =
            |result: &TestResult| self.form_of(result).lacks_enemy(board, rules, action, &result.resolution);
        (0..results.len()).filter(|place| lacks_enemy(&results[*place])).collect()
    }

    fn form_of(&self, result: &TestResult) -> UnitForm {
        let party = self.party_of(result);
        let commander = self.test.action().commanders_input().and_then(|input| party.friend(input.slot));
        UnitForm { who: party.who, enemy: party.enemy, commander, values: result.values.clone() }
    }

    fn apply_to_test(&mut self, board: &Board, tap: Tap, entropy: Entropy) -> Result<Effect, Refusal> {
        let effect = Rc::make_mut(&mut self.test).apply(tap.clone(), entropy)?;
        self.is_revised = effect == Effect::Revised;
        match tap {
            Tap::Pick { .. } => {
                let picked = self.picked_units();
                self.passed_over.retain(|unit| !picked.contains(unit));
                self.count_those_picked(board);
            }
            // A value that the player has set no longer comes from a friend.
            Tap::Set { who, slot, .. } => {
                for (entrant, party) in Rc::make_mut(&mut self.parties).iter_mut().enumerate() {
                    if who.includes(entrant) {
                        party.friends.remove(&slot);
                    }
                }
            }
            _ => {}
        }
        Ok(effect)
    }
}
