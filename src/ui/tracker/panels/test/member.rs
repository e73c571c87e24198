//! One unit's line in a test for several.

use yew::prelude::*;

use super::pickers::{enemy_picker, friend_pickers};
use crate::game::GameTest;
use crate::play::{Entry, Prompt, Tap, Test, Who};
use crate::rules::expr::Slots;
use crate::rules::{Action, Effect, Form, Odds, OutcomeIndex, Owner, RunError, Var, wording};
use crate::ui::components::{chip, tick};
use crate::ui::events::send;
use crate::ui::form::{Controls, NumberPad, Setting};
use crate::ui::tracker::scene::Scene;

/// The most kinds of card that get a chip each.
const MOST_CARDS: usize = 40;

#[derive(Properties)]
pub struct MemberLineProps {
    pub scene: Scene,
    pub test: GameTest,
    /// Its place among the test's entrants.
    pub entrant: usize,
    /// Whether its own modifiers are open.
    pub adjusting: bool,
    pub on_adjust: Callback<Option<usize>>,
    pub on_tap: Callback<Tap>,
}

/// A tap on another unit's line does not draw this one again.
impl PartialEq for MemberLineProps {
    fn eq(&self, other: &MemberLineProps) -> bool {
        let (test, others) = (self.test.test(), other.test.test());
        (&self.scene, self.entrant, self.adjusting) == (&other.scene, other.entrant, other.adjusting)
            && (test.action().index, test.drawn()) == (others.action().index, others.drawn())
            && test.entrants()[self.entrant] == others.entrants()[other.entrant]
            && self.test.parties()[self.entrant] == other.test.parties()[other.entrant]
    }
}

/// One that is picked has its number, and the buttons for its real dice.
#[component]
pub fn MemberLine(props: &MemberLineProps) -> Html {
    let &MemberLineProps {
        ref scene,
        test: ref game_test,
        entrant: place,
        adjusting,
        ref on_adjust,
        ref on_tap,
    } = props;
    let (test, who) = (game_test.test(), Who::One(place));
    let (action, entrant) = (test.action(), test.entrant(who));
    let is_own = |var: &&Var| var.owner == Owner::Unit || Form::of(action).is_charted(var);
    let own: Slots = action.vars.iter().filter(is_own).map(|var| var.slot).collect();
    let hint = entrant.picked.then(|| match test.odds(who) {
        Ok(odds) => need(action, odds),
        Err(error) => error.to_string(),
    });
    let on_pick = on_tap.reform(move |picked| Tap::Pick { entrants: vec![place], picked });
    html! {
        <li>
            { tick(&wording::isolated(&entrant.name), hint.as_deref(), entrant.picked, &on_pick) }
            if entrant.picked {
                <div class="chips" role="group" aria-label={entrant.name.clone()}>{ own_dice(test, who, on_tap) }</div>
                <button
                    type="button"
                    class="button sign"
                    aria-label={format!("Own modifiers: {}", entrant.name)}
                    aria-expanded={adjusting.to_string()}
                    onclick={send(on_adjust, (!adjusting).then_some(place))}
                >
                    { "±" }
                </button>
                { enemy_picker(scene, game_test, place) }
                if adjusting {
                    <div class="own-values">
                        { friend_pickers(scene, game_test, place) }
                        <Controls
                            rules={test.rules()}
                            action={action.index}
                            values={entrant.values().clone()}
                            only={own}
                            compares=false
                            on_set={on_tap.reform(move |setting: Setting| setting.tap_for(who))}
                        />
                    </div>
                }
            }
        </li>
    }
}

/// The dice, where every unit throws the same ones and the list need name them only once.
pub fn usual_dice(action: &Action) -> Option<String> {
    let throws: Vec<_> = action.lines.iter().filter(|line| line.is_throw()).collect();
    let [line] = throws[..] else { return None };
    let Effect::Throw { dice, count: None, rethrow: None, .. } = &line.effect else { return None };
    let only = dice.cases.first().filter(|_| line.when.is_none() && dice.by.is_none())?;
    Some(only.item.text())
}

/// "Need 7+: 58%", or the outcome where there is only one.
fn need(action: &Action, odds: &Odds) -> String {
    match (&odds.possible[..], &odds.need, &odds.good) {
        ([only], ..) if odds.throw.is_none() => action.outcomes[only.outcome].def.label.to_string(),
        (_, Some(need), Some(good)) if !good.is_certain() && usual_dice(action).is_some() => {
            format!("Need {need}: {}", good.percent())
        }
        (.., Some(good)) => format!("{}: {}", odds.headline, good.percent()),
        (.., None) => odds.headline.clone(),
    }
}

/// What the unit's own dice or card showed, to be marked.
fn own_dice(test: &Test, who: Who, on_tap: &Callback<Tap>) -> Html {
    let (action, entrant) = (test.action(), test.entrant(who));
    let enter = |entry| send(on_tap, Tap::Enter(who, entry));
    let start_again = send(on_tap, Tap::ForgetOwnDice(who));
    match test.prompt(who) {
        // The hint under its name tells of a blank cell.
        Ok(Prompt::Nothing) | Err(RunError::BlankCell { .. }) => Html::default(),
        Ok(Prompt::Card(card)) => {
            let chip_for = |value| {
                chip(&card.text(value), entrant.values().get(card) == value, enter(Entry::Card(value)))
            };
            (card.min..=card.max).take(MOST_CARDS).map(chip_for).collect()
        }
        Ok(Prompt::Outcome(odds)) => {
            let marked = entrant.marked_outcome(action, odds);
            let chip_for = |outcome: OutcomeIndex| {
                chip(
                    &action.outcomes[outcome].def.label,
                    marked == Some(outcome),
                    enter(Entry::Outcome(outcome)),
                )
            };
            let notes = odds.advice.iter().map(|note| html! { <small>{ note }</small> });
            odds.possible.iter().map(|possibility| chip_for(possibility.outcome)).chain(notes).collect()
        }
        Ok(Prompt::Reading(throw)) => html! {
            <>
                <small>{ format!("{} {}", throw.why_again, throw.name_and_dice()).trim_ascii() }</small>
                <NumberPad {throw} on_read={on_tap.reform(move |reading| Tap::Enter(who, Entry::Reading(reading)))} />
            </>
        },
        Ok(Prompt::Finished(outcome)) => chip(&action.outcomes[outcome].def.label, true, start_again),
        Err(error) => chip(&error.to_string(), false, start_again),
    }
}
