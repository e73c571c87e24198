//! The state of a test, and what can be asked of it.

use std::rc::Rc;

use super::entrant::{Entrant, Prompt, share_odds};
use super::result::TestResult;
use super::tap::Who;
use crate::data::Text;
use crate::rules::expr::{Slot, holds};
use crate::rules::{Action, ActionIndex, Form, Odds, Rules, RunError, State, Values, Var};

/// One action, being taken by one unit or by several together.
#[derive(Clone)]
pub struct Test {
    rules: Rc<Rules>,
    action: ActionIndex,
    pub(super) entrants: Vec<Entrant>,
    /// The form that several entrants have in common. One that tests alone has only its own.
    common: Option<Entrant>,
    /// The ids of the cards that are out of the action's deck.
    pub(super) drawn: Vec<Text>,
    pub(super) results: Vec<TestResult>,
    /// Whether every field holds the unit's real value, so that inputs can be worked out from them.
    knows_units: bool,
    pub(super) despite_being_out: bool,
}

/// A test is equal only to itself. One that a component holds is copied before it changes, so that is all it needs to know.
impl PartialEq for Test {
    fn eq(&self, other: &Test) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Test {
    /// A test for one unit.
    pub fn alone(rules: Rc<Rules>, action: ActionIndex, values: Values) -> Test {
        let entrant = Entrant::new(format!("the {}", rules.unit_noun()).into(), values);
        Test::new(rules, action, vec![entrant], None)
    }

    /// A test for any of these entrants, whose common form opens on `common`.
    pub fn together(rules: Rc<Rules>, action: ActionIndex, entrants: Vec<Entrant>, common: Values) -> Test {
        Test::new(rules, action, entrants, Some(Entrant::new("everyone".into(), common)))
    }

    fn new(rules: Rc<Rules>, action: ActionIndex, entrants: Vec<Entrant>, common: Option<Entrant>) -> Test {
        let (drawn, results) = (Vec::new(), Vec::new());
        let mut test = Test {
            rules,
            action,
            entrants,
            common,
            drawn,
            results,
            knows_units: false,
            despite_being_out: false,
        };
        test.share_odds();
        test
    }

    /// With these cards already out of the action's deck.
    pub fn with_drawn(mut self, drawn: Vec<Text>) -> Test {
        self.drawn = drawn;
        self.forget_odds();
        self
    }

    /// With results that were reached earlier, so that their later choices can still be made.
    pub fn with_results(self, results: Vec<TestResult>) -> Test {
        Test { results, ..self }
    }

    /// For a game's units: a change to a field also changes each input that is filled in from it.
    pub fn in_game(self) -> Test {
        Test { knows_units: true, ..self }
    }

    /// For a test that the rules call for, which even a unit that is out of play must take.
    pub fn called_for(self) -> Test {
        Test { despite_being_out: true, ..self }
    }

    /// The same test under another version of its rules, if they still have its action. What the player has set
    /// stays where it still fits, and the rest takes the new defaults.
    pub fn under(&self, rules: &Rc<Rules>) -> Option<Test> {
        let (old, new) = (self.action(), rules.action(self.action().id()).ok()?);
        let carry = |entrant: &Entrant| {
            let mut carried =
                Entrant::new(entrant.name.clone(), Form::of(new).take_over(old, entrant.values()));
            carried.picked = entrant.picked;
            carried
        };
        let entrants = self.entrants.iter().map(carry).collect();
        let test = Test::new(rules.clone(), new.index, entrants, self.common.as_ref().map(carry));
        let test = Test { knows_units: self.knows_units, despite_being_out: self.despite_being_out, ..test };
        Some(test.with_drawn(self.drawn.clone()))
    }

    pub fn rules(&self) -> &Rc<Rules> {
        &self.rules
    }

    pub fn action(&self) -> &Action {
        &self.rules.actions[self.action]
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Whether every field holds the unit's real value, even those that the form does not show.
    pub fn knows_units(&self) -> bool {
        self.knows_units
    }

    /// Whether one unit takes it, with no others to pick.
    pub fn is_alone(&self) -> bool {
        self.common.is_none()
    }

    /// One entrant, or the form that they all have in common.
    pub fn entrant(&self, who: Who) -> &Entrant {
        match who {
            Who::One(place) => &self.entrants[place],
            Who::Everyone => self.common.as_ref().unwrap_or_else(|| &self.entrants[0]),
        }
    }

    pub fn values(&self, who: Who) -> &Values {
        self.entrant(who).values()
    }

    /// The ids of the cards that are out of the action's deck.
    pub fn drawn(&self) -> &[Text] {
        &self.drawn
    }

    /// A result for each entrant that took the test. There are none until it is taken, or once the form changes.
    pub fn results(&self) -> &[TestResult] {
        &self.results
    }

    /// The odds on the next throw or card. A test whose odds are too much work can still be taken.
    pub fn odds(&self, who: Who) -> Result<&Odds, &RunError> {
        self.entrant(who).odds(self.action(), &self.drawn)
    }

    /// What to ask about the player's own dice. Several entrants are asked together only about a throw that they share.
    pub fn prompt(&self, who: Who) -> Result<Prompt<'_>, RunError> {
        let (action, is_shared) = (self.action(), self.is_throw_shared());
        match (who, &self.common) {
            (Who::Everyone, Some(_)) if is_shared => {
                for entrant in self.entrants.iter().filter(|entrant| entrant.picked) {
                    if let prompt @ Prompt::Reading(_) = entrant.prompt(action, &self.drawn, true)? {
                        return Ok(prompt);
                    }
                }
                Ok(Prompt::Nothing)
            }
            (Who::Everyone, Some(_)) => Ok(Prompt::Nothing),
            (Who::One(_), _) if is_shared && action.deck.is_none() => Ok(Prompt::Nothing),
            _ => self.entrant(who).prompt(action, &self.drawn, false),
        }
    }

    /// The state that keeps a lone unit from taking this test, until the player says to [test it anyway](super::Tap::TestAnyway).
    pub fn out_of_play(&self) -> Option<&State> {
        let (action, values) = (self.action(), self.values(Who::Everyone));
        let state = self.rules.states_of(values).find(|state| state.def.out)?;
        // A test such as a rout's distance is offered for the very reason that the unit is out.
        let is_offered_for = |field: &Var| {
            let mut in_play = values.clone();
            in_play.set(field, field.default);
            !self.rules.is_out(&in_play) && holds(&action.offer, values) && !holds(&action.offer, &in_play)
        };
        let is_meant_for_it = self.rules.fields.iter().any(is_offered_for);
        let is_tested = action.has_chance() && !action.is_for_sides() && action.exemption(values).is_none();
        (is_tested && self.is_alone() && !is_meant_for_it && !self.despite_being_out).then_some(state)
    }

    /// Puts in values that the game knows, all at once, as the player would otherwise have to.
    pub fn fill_in(&mut self, who: Who, known: &[(Slot, i32)]) {
        let rules = self.rules.clone();
        let action = &rules.actions[self.action];
        let form = Form::of(action);
        for entrant in self.entrants_mut(who) {
            let mut values = entrant.values().clone();
            for (var, value) in known.iter().filter_map(|(slot, value)| Some((action.var(*slot)?, *value))) {
                values.set(var, value);
            }
            let changed = values.differences(&action.vars, entrant.values());
            form.fill_in_from_unit(&mut values, changed);
            entrant.set_values(form, values);
        }
        self.share_odds();
    }

    /// Leaves out an entrant that can no longer take the test.
    pub fn leave_out(&mut self, entrant: usize) {
        self.entrants_mut(Who::One(entrant)).for_each(|entrant| entrant.picked = false);
    }

    pub(super) fn entrants_mut(&mut self, who: Who) -> impl Iterator<Item = &mut Entrant> {
        let common = self.common.as_mut().filter(|_| who == Who::Everyone);
        let entrants = self.entrants.iter_mut().enumerate();
        entrants.filter(move |(place, _)| who.includes(*place)).map(|(_, entrant)| entrant).chain(common)
    }

    pub(super) fn is_throw_shared(&self) -> bool {
        !self.is_alone() && self.action().def.shared_throw
    }

    pub(super) fn forget_odds(&mut self) {
        self.entrants_mut(Who::Everyone).for_each(Entrant::forget_odds);
        self.share_odds();
    }

    pub(super) fn share_odds(&mut self) {
        share_odds(Form::of(&self.rules.actions[self.action]), &mut self.entrants);
    }
}
