//! Small controls that several parts of a game's page share.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SignButtonProps {
    /// "×", "+".
    pub sign: AttrValue,
    /// What a screen reader calls it.
    pub name: AttrValue,
    /// Without this the button is off, though it keeps the keyboard's focus.
    pub onclick: Option<Callback<MouseEvent>>,
}

/// A button whose face is a sign.
#[component]
pub fn SignButton(props: &SignButtonProps) -> Html {
    sign_button(&props.sign, props.name.clone(), props.onclick.clone())
}

fn sign_button(sign: &str, name: AttrValue, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <button type="button" class="button sign" aria-label={name} aria-disabled={onclick.is_none().to_string()} {onclick}>
            { sign }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub value: AttrValue,
    /// What a screen reader calls each button.
    pub down_name: AttrValue,
    pub up_name: AttrValue,
    /// Absent at the end of the range.
    pub on_down: Option<Callback<MouseEvent>>,
    pub on_up: Option<Callback<MouseEvent>>,
}

/// A value between a minus and a plus. It counts every tap, however quick.
#[component]
pub fn Stepper(StepperProps { value, down_name, up_name, on_down, on_up }: &StepperProps) -> Html {
    html! {
        <div class="stepper" data-counts-taps="">
            { sign_button("−", down_name.clone(), on_down.clone()) }
            <b aria-live="polite">{ value }</b>
            { sign_button("+", up_name.clone(), on_up.clone()) }
        </div>
    }
}

/// A chip that is on or off by itself, whatever its neighbours are.
pub fn toggle_chip(label: &str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="chip" aria-pressed={pressed.to_string()} {onclick}>{ label }</button> }
}

/// Such chips under their legend.
pub fn chip_row(legend: &str, chips: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="control" role="group" aria-label={legend.to_string()}>
            <div class="legend">{ legend }</div>
            <div class="chips">{ for chips }</div>
        </div>
    }
}
