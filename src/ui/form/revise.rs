//! A choice that the rules allow after the roll, such as a leader's ±1 or a second throw.

use yew::prelude::*;

use super::control::Control;
use crate::play::{LeadsTo, Revision, Tap, Test};
use crate::rules::expr::Type;
use crate::rules::{Form, Var, wording};
use crate::ui::events::send;

/// The other values of `var` for the result at this place, each with where it leads.
pub fn later_choice(test: &Test, place: usize, var: &Var, on_tap: &Callback<Tap>) -> Html {
    let (action, result, slot) = (test.action(), &test.results()[place], var.slot);
    let revise = move |value, reading| Tap::Revise { result: place, slot, value, reading };

    let Some(revisions) = result.revisions(action, var) else {
        let highest = Form::of(action).highest(var, &result.values);
        let on_pick = on_tap.reform(move |value| revise(value, None));
        return html! { <Control var={var.clone()} value={result.values.get(var)} {highest} {on_pick} /> };
    };

    let chip = |label: String, tap| html! { <button type="button" class="chip" onclick={send(on_tap, tap)}>{ label }</button> };
    let (mut offers, mut own_dice) = (Vec::new(), Vec::new());
    for Revision { value, leads_to } in revisions {
        let name = if var.kind == Type::Flag && value == 1 {
            String::new()
        } else {
            format!("{}: ", var.text(value))
        };
        let label = match leads_to {
            LeadsTo::Outcome(outcome) => name + &action.outcomes[outcome].def.label,
            LeadsTo::Throw(throw, readings) => {
                for reading in readings {
                    own_dice.push(chip(wording::number(reading.number()), revise(value, Some(reading))));
                }
                format!("{name}Throw {}", throw.text())
            }
        };
        offers.push(chip(label, revise(value, None)));
    }
    html! {
        if !offers.is_empty() {
            <div class="control" role="group" aria-label={var.label().clone()}>
                <div class="offer">
                    <div class="legend">{ &**var.label() }</div>
                    <div class="chips">{ for offers }</div>
                </div>
                <div class="chips numbers">{ for own_dice }</div>
            </div>
        }
    }
}
