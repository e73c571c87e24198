//! One unit's part in a test: its values, its odds, and what its own dice have shown.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::data::Text;
use crate::dice::RecentDistributions;
use crate::rules::{
    Action, Deck, Form, Odds, OutcomeIndex, Progress, Reading, RunError, Throw, Thrown, Values, Var, resolve,
};

/// A unit or a side that can take the test.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: Text,
    /// Whether it takes the test.
    pub picked: bool,
    values: Values,
    /// What its own dice have shown so far.
    pub(super) own_dice: Option<Thrown>,
    /// Worked out when first asked for, and shared with every entrant that has the same odds.
    odds: Rc<OnceCell<Result<Odds, RunError>>>,
    /// Those of its earlier odds. A new modifier leaves the dice as they were.
    distributions: RecentDistributions,
}

/// What to ask of a player who throws their own dice.
pub enum Prompt<'a> {
    /// Nothing is left to chance.
    Nothing,
    /// Which value of this input the card gives.
    Card(&'a Var),
    /// Which of these outcomes the dice gave.
    Outcome(&'a Odds),
    /// What this throw showed.
    Reading(Throw),
    /// Every throw has been entered, and they give this.
    Finished(OutcomeIndex),
}

/// The odds follow from the values, so they are not compared.
impl PartialEq for Entrant {
    fn eq(&self, other: &Entrant) -> bool {
        self.name == other.name
            && self.picked == other.picked
            && self.values == other.values
            && self.own_dice == other.own_dice
    }
}

impl Entrant {
    /// One that is picked.
    pub fn new(name: Text, values: Values) -> Entrant {
        Entrant {
            name,
            picked: true,
            values,
            own_dice: None,
            odds: Rc::default(),
            distributions: RecentDistributions::default(),
        }
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    /// The throws entered so far, while its own dice are being entered one by one.
    pub fn readings(&self) -> Option<&[Reading]> {
        match &self.own_dice {
            Some(Thrown::Dice(readings)) => Some(readings),
            _ => None,
        }
    }

    /// What its own dice are taken to have given: the outcome that the player marked, or else the first good one.
    pub fn marked_outcome(&self, action: &Action, odds: &Odds) -> Option<OutcomeIndex> {
        let mut possible = odds.possible.iter().map(|possibility| possibility.outcome);
        let marked = possible.clone().find(|outcome| self.own_dice == Some(Thrown::Outcome(*outcome)));
        let good = possible.clone().find(|outcome| action.outcomes[*outcome].is_good());
        marked.or(good).or(possible.next().filter(|_| odds.possible.len() == 1))
    }

    /// Other values void the throws that have been entered. A marked outcome stands while it is still possible.
    pub(super) fn set_values(&mut self, form: Form, values: Values) {
        if !form.has_same_odds(&values, &self.values) {
            self.forget_odds();
        }
        if values != self.values {
            self.values = values;
            self.own_dice.take_if(|dice| matches!(dice, Thrown::Dice(_)));
        }
    }

    pub(super) fn add_reading(&mut self, reading: Reading) {
        let mut readings = self.readings().unwrap_or_default().to_vec();
        readings.push(reading);
        self.own_dice = Some(Thrown::Dice(readings));
    }

    /// The deck that it draws from, unless it is exempt.
    pub(super) fn deck<'a>(&self, action: &'a Action) -> Option<&'a Deck> {
        action.deck.as_ref().filter(|_| action.exemption(&self.values).is_none())
    }

    /// Its odds, with these cards out of the deck.
    pub(super) fn odds(&self, action: &Action, drawn: &[Text]) -> Result<&Odds, &RunError> {
        let work_out = || {
            Form::of(action).check_answered(&self.values)?;
            match self.deck(action) {
                Some(deck) => Odds::of_next_card(action, deck, drawn, &self.values),
                None => Odds::reusing(self.distributions.clone(), action, &self.values),
            }
        };
        self.odds.get_or_init(work_out).as_ref()
    }

    pub(super) fn forget_odds(&mut self) {
        if let Some(Ok(odds)) = std::mem::take(&mut self.odds).get() {
            self.distributions = odds.distributions.clone();
        }
    }

    /// `by_throw` asks for the dice even where the outcome would be enough. So do odds that can't be worked out.
    pub(super) fn prompt<'a>(
        &'a self,
        action: &'a Action,
        drawn: &[Text],
        by_throw: bool,
    ) -> Result<Prompt<'a>, RunError> {
        Form::of(action).check_answered(&self.values)?;
        if let Some(deck) = self.deck(action) {
            return Ok(Prompt::Card(&deck.supplies));
        }
        match self.odds(action, drawn) {
            Ok(odds) if odds.throw.is_none() => return Ok(Prompt::Nothing),
            Ok(odds) if !(odds.needs_dice || by_throw || self.readings().is_some()) => {
                return Ok(Prompt::Outcome(odds));
            }
            _ => {}
        }
        Ok(match resolve_with_first(action, &self.values, self.readings().unwrap_or_default())?.0 {
            Progress::Needs(throw) => Prompt::Reading(throw),
            Progress::Done(resolution) => Prompt::Finished(resolution.outcome),
        })
    }
}

/// Has entrants with the same odds hold them in common, so that they are worked out once.
pub(super) fn share_odds(form: Form, entrants: &mut [Entrant]) {
    let lacks_odds = |entrant: &Entrant| entrant.odds.get().is_none();
    for place in 0..entrants.len() {
        let entrant = &entrants[place];
        let twins = entrants.iter().filter(|other| form.has_same_odds(&other.values, &entrant.values));
        if lacks_odds(entrant)
            && let Some(twin) = twins.min_by_key(|twin| lacks_odds(twin))
        {
            entrants[place].odds = twin.odds.clone();
        }
    }
}

/// Resolves with as many of `readings` as the test takes, and gives those too. Of a throw that several share, one
/// unit may need less than another.
pub(super) fn resolve_with_first(
    action: &Action,
    values: &Values,
    readings: &[Reading],
) -> Result<(Progress, Thrown), RunError> {
    let mut used = 0;
    loop {
        let thrown = Thrown::Dice(readings[..used].to_vec());
        match resolve(action, values, &thrown)? {
            Progress::Needs(_) if used < readings.len() => used += 1,
            progress => return Ok((progress, thrown)),
        }
    }
}
