//! A system's tests and sheet with no game set up, and what lasts from one test to the next.

use std::rc::Rc;

use super::choices::Choices;
use super::result::TestResult;
use super::tap::{Effect, Refusal, Tap, Who};
use super::test::Test;
use crate::data::{Data, Reader, Text, Write};
use crate::dice::Entropy;
use crate::rules::{
    Action, ActionIndex, FollowUp, Form, InputError, Rolled, Rules, Values, Var, read_query, wording,
    write_query_of,
};

/// How many earlier results are listed.
const LOG_LENGTH: usize = 20;

/// What is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Form(ActionIndex),
    Sheet,
}

/// Everything that a player can do in a quick roll.
#[derive(Clone, Debug, PartialEq)]
pub enum QuickTap {
    Test(Tap),
    /// Goes to another test for the same unit, or to the sheet.
    GoTo(Place),
    /// Goes on to the test that the result calls for.
    FollowUp,
    /// Readies the form for another unit. What is the side's or the game's stays.
    NextUnit,
    /// Readies the form for the same unit, as the result has left it.
    SameUnit,
    /// Puts every form back as it opens.
    Clear,
}

crate::records! {
    /// What outlasts a change of test, and a reload.
    #[derive(Clone)]
    pub struct Memory {
        pub choices: Choices,
        /// The ids of the cards that are out of each deck, by the deck's id.
        pub drawn: Data,
        /// The latest results in words, the oldest first.
        pub log: Vec<Text>,
    }
}

/// The test at hand, and what the player has set, drawn and rolled so far.
#[derive(Clone)]
pub struct QuickRoll {
    test: Rc<Test>,
    shows_sheet: bool,
    memory: Memory,
    /// How many results there have been, revised ones included.
    result_count: usize,
}

/// Equal only to itself, as a [`Test`] is.
impl PartialEq for QuickRoll {
    fn eq(&self, other: &QuickRoll) -> bool {
        std::ptr::eq(self, other)
    }
}

impl QuickRoll {
    /// Opens on the first test. `kept` is what [`QuickRoll::to_keep`] gave earlier, or null. Whatever in it no
    /// longer fits the rules is left out.
    pub fn new(rules: Rc<Rules>, kept: &Data) -> QuickRoll {
        let (mut memory, _) = Reader::lenient::<Memory>(kept);
        memory.choices.forget_house_values_in_force(&rules);
        let first = &rules.actions[0];
        let test = memory.test(&rules, first, memory.choices.settled_form_of(first));
        QuickRoll { test, shows_sheet: false, memory, result_count: 0 }
    }

    /// What to keep for the next [`QuickRoll::new`].
    pub fn to_keep(&self) -> Data {
        self.memory.write()
    }

    /// Opens the action with this id, or else the first, on the values in a link's query, and gives what was wrong
    /// with the link. With an empty query it opens on its preset, and only the side's and the game's values stay.
    pub fn open_link(&mut self, action: Option<&str>, query: &str) -> Vec<InputError> {
        let rules = self.rules().clone();
        let named = action.map(|id| rules.action(id)).transpose();
        let action = named.clone().ok().flatten().unwrap_or(&rules.actions[0]);
        self.memory.choices.forget_unit(&rules);
        self.memory.choices.forget_house_values(&rules);
        let (values, mut errors) = match query {
            "" => (self.memory.choices.form_of(action), Vec::new()),
            query => read_query(action, query),
        };
        errors.extend(named.err().map(InputError::Unknown));
        self.begin(action, values);
        errors
    }

    /// Shows another test for the same unit, or the sheet. The test at hand stays as it is, result and all.
    pub fn go_to(&mut self, place: Place) {
        let rules = self.rules().clone();
        self.shows_sheet = place == Place::Sheet;
        if let Place::Form(index) = place
            && index != self.test.action().index
            && let Some(action) = rules.actions.get(index.0)
        {
            self.begin(action, self.memory.choices.settled_form_of(action));
        }
    }

    /// Goes on under another version of the rules, with the values that still fit.
    pub fn follow(&mut self, rules: &Rc<Rules>) {
        self.memory.choices.forget_house_values_in_force(rules);
        let action = rules.action(self.test.action().id()).unwrap_or(&rules.actions[0]);
        self.test = self.memory.test(rules, action, self.memory.choices.settled_form_of(action));
    }

    pub fn rules(&self) -> &Rc<Rules> {
        self.test.rules()
    }

    /// The test at hand, which waits while the sheet is on show.
    pub fn test(&self) -> &Rc<Test> {
        &self.test
    }

    pub fn place(&self) -> Place {
        if self.shows_sheet { Place::Sheet } else { Place::Form(self.test.action().index) }
    }

    pub fn result(&self) -> Option<&TestResult> {
        self.test.results().first()
    }

    /// A number that changes with each new or revised result.
    pub fn result_count(&self) -> usize {
        self.result_count
    }

    /// The test that the result calls for next.
    pub fn follow_up(&self) -> Option<FollowUp> {
        self.result()?.resolution.follow_up(self.rules(), self.test.action())
    }

    /// The latest results in words, the oldest first.
    pub fn log(&self) -> &[Text] {
        &self.memory.log
    }

    /// The form's values for an address. The house's are left to the rules, unless the form has them otherwise.
    pub fn query(&self) -> String {
        let (action, values) = (self.test.action(), self.test.values(Who::Everyone));
        write_query_of(self.rules(), action, values, |var| {
            !action.is_house_value(var) || values.get(var) != var.default
        })
    }

    /// The house's values that this form has otherwise than the rules in force.
    pub fn house_values_overridden(&self) -> impl Iterator<Item = &Var> {
        let (action, values) = (self.test.action(), self.test.values(Who::Everyone));
        action.vars.iter().filter(|var| action.is_house_value(var) && values.get(var) != var.default)
    }

    /// Acts on a tap. One that is refused changes nothing.
    pub fn apply(&mut self, tap: QuickTap, entropy: Entropy) -> Result<Effect, Refusal> {
        let rules = self.rules().clone();
        let action = &rules.actions[self.test.action().index];
        match tap {
            QuickTap::Test(tap) => return self.apply_to_test(action, tap, entropy),
            QuickTap::GoTo(place) => self.go_to(place),
            QuickTap::FollowUp => {
                let next = self.follow_up().ok_or(Refusal::Outdated)?;
                self.memory.choices.note(action, &self.after_result(action)?);
                self.begin(&rules.actions[next.action], next.values);
                self.test = Rc::new(Test::clone(&self.test).called_for());
            }
            QuickTap::NextUnit => {
                self.memory.choices.note(action, &self.after_result(action)?);
                self.memory.choices.forget_unit(&rules);
                self.begin(action, self.memory.choices.settled_form_of(action));
            }
            QuickTap::SameUnit => self.begin(action, self.after_result(action)?),
            QuickTap::Clear => {
                self.memory.choices = Choices::default();
                self.begin(action, self.memory.choices.form_of(action));
            }
        }
        Ok(Effect::None)
    }

    fn apply_to_test(&mut self, action: &Action, tap: Tap, entropy: Entropy) -> Result<Effect, Refusal> {
        let effect = Rc::make_mut(&mut self.test).apply(tap, entropy)?;
        self.memory.choices.note(action, self.test.values(Who::Everyone));
        if let Some(deck) = &action.deck {
            self.memory.drawn.set(&deck.def.id, self.test.drawn().iter().map(Data::from).collect());
        }
        if let (Effect::Taken | Effect::Revised, [result]) = (effect, self.test.results()) {
            let log = &mut self.memory.log;
            if effect == Effect::Revised {
                log.pop();
            }
            log.push(log_line(action, result).into());
            log.drain(..log.len().saturating_sub(LOG_LENGTH));
            self.result_count += 1;
        }
        Ok(effect)
    }

    fn begin(&mut self, action: &Action, values: Values) {
        self.memory.choices.note(action, &values);
        self.test = self.memory.test(self.test.rules(), action, values);
        self.shows_sheet = false;
    }

    /// The form as its result leaves the unit, the side and the game.
    fn after_result(&self, action: &Action) -> Result<Values, Refusal> {
        let result = self.result().ok_or(Refusal::Outdated)?;
        let mut values = result.resolution.values_after(action, self.test.values(Who::Everyone));
        values.copy(action.fields(), &result.resolution.unit);
        let set = result.outcome(action).set.iter().chain(&action.set);
        Form::of(action).fill_in_from_unit(&mut values, set.map(|(slot, _)| *slot).collect());
        Ok(values)
    }
}

impl Memory {
    fn test(&self, rules: &Rc<Rules>, action: &Action, values: Values) -> Rc<Test> {
        let cards = action.deck.as_ref().map_or(&[][..], |deck| self.drawn.get(&deck.def.id).items());
        let drawn = cards.iter().map(|id| id.text().into()).collect();
        Rc::new(Test::alone(rules.clone(), action.index, values).with_drawn(drawn))
    }
}

/// "Morale test: Shaken (2, 3)".
fn log_line(action: &Action, result: &TestResult) -> String {
    let line = format!(
        "{}: {}",
        wording::isolated(&action.def.label),
        wording::isolated(&result.outcome(action).def.label)
    );
    let faces: Vec<String> = result.resolution.dice.iter().map(Rolled::text).collect();
    if faces.is_empty() { line } else { format!("{line} ({})", faces.join(", ")) }
}
