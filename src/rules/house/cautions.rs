//! What house rules do to a test that the player may not have meant.

use std::fmt;

use crate::data::Text;
use crate::rules::run::ways::{Budget, ways};
use crate::rules::words::following::cases_for_other_dice;
use crate::rules::{Action, Form, Owner, Rules, Values};

/// How many values of each field or input are tried.
const MAX_VALUES_TRIED: usize = 12;

/// It displays as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Caution {
    /// A result, or a case that overrides the results, that the published test can come to and this one can't.
    OutOfReach { test: Text, result: Text },
    /// A case that goes by one exact throw, of dice that have been changed.
    ForOtherDice { test: Text, case: Text, dice: String },
}

impl fmt::Display for Caution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Caution::OutOfReach { test, result } => {
                write!(f, "{test}: no throw gives “{result}” with the form as it opens.")
            }
            Caution::ForOtherDice { test, case, dice } => {
                write!(
                    f,
                    "{test}: “{case}” was written for other dice, and goes by the same total on {dice}."
                )
            }
        }
    }
}

/// What the house rules in `ruled` do to the tests of the `published` system.
pub fn cautions(published: &Rules, ruled: &Rules) -> Vec<Caution> {
    let mut cautions = Vec::new();
    let is_changed = |action: &&Action| action.uses.iter().any(|part| ruled.is_changed(&part.path));
    for action in ruled.actions.iter().filter(|action| action.has_dice()).filter(is_changed) {
        let Ok(old) = published.action(action.id()) else { continue };
        let test = || action.def.label.clone();
        let published_text = |id: &str| Some(old.def.after.find(id).or(old.def.again.find(id))?.text.clone());
        let for_other_dice = cases_for_other_dice(old, action);
        // A case that one of the house's own options turns off is no surprise.
        let has_new_dice = |id: &Text| for_other_dice.iter().any(|(case, _)| case.def.id == *id);

        let mut lost_cases = Vec::new();
        for ending in out_of_reach(old, action) {
            let result = match ending {
                Ending::Outcome(id) => {
                    let kept = action.outcomes.iter().find(|outcome| outcome.def.id == id);
                    kept.filter(|kept| action.leads_to(kept.index)).map(|kept| kept.def.label.clone())
                }
                Ending::Case(id) => {
                    lost_cases.push(id.clone());
                    published_text(&id).filter(|_| has_new_dice(&id))
                }
            };
            cautions.extend(result.map(|result| Caution::OutOfReach { test: test(), result }));
        }
        for (case, dice) in for_other_dice.into_iter().filter(|(case, _)| !lost_cases.contains(&case.def.id))
        {
            cautions.extend(published_text(&case.def.id).map(|case| Caution::ForOtherDice {
                test: test(),
                case,
                dice,
            }));
        }
    }
    cautions
}

/// Something that a throw can come to, by its id.
#[derive(Clone, PartialEq)]
enum Ending {
    Outcome(Text),
    Case(Text),
}

/// What the published test comes to and the house's does not: on the opening form, or on any that is a tap from it.
fn out_of_reach(published: &Action, ruled: &Action) -> Vec<Ending> {
    let mut budget = Budget::default();
    let (mut lost_at_first, mut reached_before, mut reached) = (Vec::new(), Vec::new(), Vec::new());
    for (place, values) in forms(ruled).enumerate() {
        let before = endings(published, &published.take_over(ruled, &values), &mut budget);
        // Odds that are too much work to find tell nothing either way.
        let Some((before, after)) = before.zip(endings(ruled, &values, &mut budget)) else { break };
        if place == 0 {
            lost_at_first.extend(before.iter().filter(|ending| !after.contains(ending)).cloned());
        }
        for ending in before {
            if !reached_before.contains(&ending) {
                reached_before.push(ending);
            }
        }
        reached.extend(after);
    }
    reached_before.retain(|ending| lost_at_first.contains(ending) || !reached.contains(ending));
    reached_before
}

/// The values of the opening form, and then of each form that is one tap from it.
fn forms(action: &Action) -> impl Iterator<Item = Values> {
    let vars = action.vars.iter().filter(|var| var.is_in(action.sways) && var.owner != Owner::House);
    let tapped = vars.flat_map(move |var| {
        let values = (var.min..=var.max).take(MAX_VALUES_TRIED);
        values.map(move |value| Form::of(action).choose(&action.preset(), var, value))
    });
    [action.preset()].into_iter().chain(tapped)
}

fn endings(action: &Action, values: &Values, budget: &mut Budget) -> Option<Vec<Ending>> {
    let mut endings = Vec::new();
    for way in ways(action, values, budget).ok()?.into_iter().filter(|way| !way.ending.is_exempt) {
        let outcome = Ending::Outcome(action.outcomes[way.ending.outcome].def.id.clone());
        let case = action.after.iter().find(|case| case.when.holds(&way.ending.state));
        for ending in [outcome].into_iter().chain(case.map(|case| Ending::Case(case.def.id.clone()))) {
            if !endings.contains(&ending) {
                endings.push(ending);
            }
        }
    }
    Some(endings)
}
