//! Picking a number by taps: the usual ones at one tap, and the rest under "More".

use yew::prelude::*;

use crate::rules::{Var, wording};
use crate::ui::events::send;

/// The most numbers that are all offered at one tap.
const MOST_IN_ROW: i32 = 13;
/// The most that are listed under "More". A longer range is picked digit by digit.
const MOST_LISTED: i32 = 31;
const PLACES: [(i32, &str); 4] = [(1000, "Thousands"), (100, "Hundreds"), (10, "Tens"), (1, "Units")];

/// The numbers that are offered at one tap, rising. They include `value`.
pub fn usual_numbers(var: &Var, value: i32, highest: i32) -> Vec<i32> {
    let (first, last) = match var.def.usual[..] {
        [first, last] => (first.min(highest), last.min(highest)),
        _ if highest - var.min < MOST_IN_ROW => (var.min, highest),
        _ => {
            let first = (var.default - 2).min(highest - 5).max(var.min);
            (first, first + 5)
        }
    };
    // A phone's row holds seven buttons, and "More" should not be left on a row of its own.
    let is_whole = (first, last) == (var.min, highest);
    let last = if !is_whole && last - first == 6 { last - 1 } else { last };
    let (below, above) = ((value < first).then_some(value), (value > last).then_some(value));
    below.into_iter().chain(first..=last).chain(above).collect()
}

#[derive(PartialEq, Properties)]
pub struct MoreNumbersProps {
    pub min: i32,
    pub max: i32,
    pub value: Option<i32>,
    pub on_pick: Callback<i32>,
}

impl MoreNumbersProps {
    fn nearest_to(&self, number: i32) -> i32 {
        number.max(self.min).min(self.max)
    }
}

/// The button that opens the rest of a range.
#[component]
pub fn MoreNumbers(props: &MoreNumbersProps) -> Html {
    let open = use_state(|| false);
    let is_open = *open;
    html! {
        <>
            <button type="button" class="chip more" aria-expanded={is_open.to_string()} onclick={move |_| open.set(!is_open)}>
                { if is_open { "Done" } else { "More" } }
            </button>
            if is_open {
                <div class="pad">
                    { if props.max - props.min < MOST_LISTED { every_number(props) } else { digits(props) } }
                </div>
            }
        </>
    }
}

fn every_number(props: &MoreNumbersProps) -> Html {
    let chips = (props.min..=props.max)
        .map(|number| chip(props, wording::number(number), Some(number) == props.value, Some(number)));
    html! { <div class="chips numbers">{ for chips }</div> }
}

fn digits(props: &MoreNumbersProps) -> Html {
    let value = props.value.unwrap_or(0);
    let (size, sign) = (value.abs(), if value < 0 { -1 } else { 1 });
    let furthest = props.min.abs().max(props.max.abs());
    // The higher places would only be in the way until the number comes near them.
    let places = PLACES
        .into_iter()
        .filter(|(place, _)| *place <= furthest && (*place < 100 || size >= place * 9 / 10));
    let digits_of = |place: i32| {
        let present = size / place % 10;
        (0..=9.min(furthest / place)).map(move |digit| {
            let nearest = props.nearest_to(sign * (size + (digit - present) * place));
            let is_pressed = props.value.is_some() && digit == present;
            let with_digit = Some(nearest).filter(|nearest| nearest.abs() / place % 10 == digit);
            chip(props, wording::number(digit * place), is_pressed, with_digit)
        })
    };
    html! {
        <>
            for (place, name) in places {
                <>
                    <small>{ name }</small>
                    <div class="chips numbers" role="group" aria-label={name}>{ for digits_of(place) }</div>
                </>
            }
            if props.min < 0 {
                { chip(props, "Minus".into(), sign < 0, (value != 0).then(|| props.nearest_to(-value))) }
            }
        </>
    }
}

/// A chip that leads to no `number` in the range is off.
fn chip(props: &MoreNumbersProps, label: String, pressed: bool, number: Option<i32>) -> Html {
    let onclick = number.map(|number| send(&props.on_pick, number));
    html! { <button type="button" class="chip" aria-pressed={pressed.to_string()} disabled={number.is_none()} {onclick}>{ label }</button> }
}
