//! Small controls that several parts of a game's page share.

use yew::prelude::*;

use crate::game::{Board, SideId};
use crate::rules::wording::isolated;
use crate::ui::components::{Choice, chips, tick};

/// A button whose face is a sign, such as "×". `name` is what a screen reader calls it. Without `onclick` it is off,
/// though it keeps the keyboard's focus.
pub fn sign_button(sign: &str, name: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button type="button" class="button sign" aria-label={name.to_string()} aria-disabled={onclick.is_none().to_string()} {onclick}>
            { sign }
        </button>
    }
}

/// A plain button. Without `onclick` it is off, though it keeps the keyboard's focus.
pub fn button_or_off(label: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" class="button" aria-disabled={onclick.is_none().to_string()} {onclick}>{ label }</button> }
}

/// A stepper's minus or its plus.
pub struct Step {
    /// What a screen reader calls it.
    pub name: String,
    /// Absent at the end of the range.
    pub onclick: Option<Callback<MouseEvent>>,
}

/// A value between a minus and a plus. It counts every tap, however quick.
pub fn stepper(value: &str, down: Step, up: Step) -> Html {
    html! {
        <div class="stepper" data-counts-taps="">
            { sign_button("−", &down.name, down.onclick) }
            <b aria-live="polite">{ value }</b>
            { sign_button("+", &up.name, up.onclick) }
        </div>
    }
}

/// A group of controls under its legend.
pub fn control(legend: &str, controls: Html) -> Html {
    html! {
        <div class="control" role="group" aria-label={legend.to_string()}>
            <div class="legend">{ legend }</div>
            { controls }
        </div>
    }
}

/// A box for text, or a list that drops down, under its label.
pub fn labelled_box(label: &str, field: Html) -> Html {
    html! {
        <label class="name-box">
            <span class="legend">{ label }</span>
            { field }
        </label>
    }
}

/// A tick that stands by itself.
pub fn flag(label: &str, ticked: bool, on_change: &Callback<bool>) -> Html {
    html! { <div class="flag">{ tick(label, None, ticked, on_change) }</div> }
}

/// A chip for each side.
pub fn side_chips(board: &Board, legend: &str, chosen: SideId, on_pick: &Callback<SideId>) -> Html {
    let sides = board.sides().iter().map(|&side| Choice::new(side, isolated(board.name(side))));
    chips(legend, &Vec::from_iter(sides), &chosen, on_pick)
}
