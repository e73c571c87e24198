//! The one reducer that changes a test.

use super::entrant::{Entrant, Prompt};
use super::result::TestResult;
use super::tap::{Effect, Entry, Refusal, Tap, Who};
use super::test::Test;
use super::throwing;
use crate::dice::Entropy;
use crate::rules::expr::Slot;
use crate::rules::{Action, Form, Thrown};

impl Test {
    /// Acts on a tap. One that is refused changes nothing.
    pub fn apply(&mut self, tap: Tap, entropy: Entropy) -> Result<Effect, Refusal> {
        let mut next = self.clone();
        let effect = next.reduce(tap, entropy)?;
        next.share_odds();
        *self = next;
        Ok(effect)
    }

    fn reduce(&mut self, tap: Tap, entropy: Entropy) -> Result<Effect, Refusal> {
        let rules = self.rules().clone();
        let action = &rules.actions[self.action().index];
        if let (Tap::Roll | Tap::Enter(..) | Tap::Record, Some(state)) = (&tap, self.out_of_play()) {
            return Err(Refusal::OutOfPlay(state.def.label.clone()));
        }
        match tap {
            Tap::Set { who, slot, value } => return self.set(action, who, slot, value),
            Tap::Pick { entrants, picked } => {
                for place in entrants {
                    self.entrants.get_mut(place).ok_or(Refusal::Outdated)?.picked = picked;
                }
            }
            Tap::Roll => {
                let results = throwing::by_app(action, &self.entrants, &mut self.drawn, entropy)?;
                return Ok(self.finish(results));
            }
            Tap::StartOwnDice => {
                self.change(Who::Everyone, |entrant| entrant.own_dice = Some(Thrown::Dice(Vec::new())))?
            }
            Tap::Enter(who, entry) => return self.enter(action, who, entry),
            Tap::ForgetOwnDice(who) => self.change(who, |entrant| entrant.own_dice = None)?,
            Tap::Record => return self.record(action),
            Tap::Revise { result, slot, value, reading } => {
                let result = self.results.get_mut(result).ok_or(Refusal::Outdated)?;
                let var =
                    result.later_choices(action).find(|var| var.slot == slot).ok_or(Refusal::Outdated)?;
                *result = result.revised(action, var, value, reading, entropy)?;
                return Ok(Effect::Revised);
            }
            Tap::TestAnyway => self.despite_being_out = true,
            Tap::CloseResult => self.results.clear(),
            Tap::Reshuffle => {
                self.drawn.clear();
                self.forget_odds();
            }
        }
        Ok(Effect::None)
    }

    fn set(&mut self, action: &Action, who: Who, slot: Slot, value: i32) -> Result<Effect, Refusal> {
        let var = action.var(slot).ok_or(Refusal::Outdated)?;
        let (form, tapped) = (Form::of(action), self.values(self.existing(who)?).clone());
        let choose = if self.knows_units() { Form::choose_for_unit } else { Form::choose };
        self.change(who, |entrant| {
            if form.asks_alike(var, &tapped, entrant.values()) {
                entrant.set_values(form, choose(form, entrant.values(), var, value));
            }
        })?;
        self.results.clear();
        Ok(if action.is_house_value(var) { Effect::HouseValue { slot, value } } else { Effect::None })
    }

    fn enter(&mut self, action: &Action, who: Who, entry: Entry) -> Result<Effect, Refusal> {
        self.change(who, |entrant| match (entry, &action.deck) {
            (Entry::Outcome(outcome), _) => entrant.own_dice = Some(Thrown::Outcome(outcome)),
            (Entry::Reading(reading), _) => entrant.add_reading(reading),
            (Entry::Card(value), Some(deck)) => {
                let form = Form::of(action);
                entrant.set_values(form, form.choose(entrant.values(), &deck.supplies, value));
            }
            (Entry::Card(_), None) => {}
        })?;
        // This refuses a reading that can't be thrown.
        let is_enough = !matches!(self.prompt(who)?, Prompt::Reading(_));
        if who == Who::Everyone && is_enough { self.record(action) } else { Ok(Effect::None) }
    }

    fn record(&mut self, action: &Action) -> Result<Effect, Refusal> {
        let results = throwing::by_player(action, &self.entrants, &self.drawn, self.is_throw_shared())?;
        Ok(self.finish(results))
    }

    /// Shows the results, and leaves the form ready for the next throw.
    fn finish(&mut self, results: Vec<TestResult>) -> Effect {
        self.results = results;
        for entrant in self.entrants_mut(Who::Everyone) {
            entrant.own_dice = None;
        }
        if self.action().deck.is_some() {
            self.forget_odds();
        }
        Effect::Taken
    }

    /// Changes one entrant, or all of them and their common form.
    fn change(&mut self, who: Who, change: impl FnMut(&mut Entrant)) -> Result<(), Refusal> {
        self.entrants_mut(self.existing(who)?).for_each(change);
        Ok(())
    }

    fn existing(&self, who: Who) -> Result<Who, Refusal> {
        match who {
            Who::One(place) if place >= self.entrants.len() => Err(Refusal::Outdated),
            who => Ok(who),
        }
    }
}
