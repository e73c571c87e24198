//! Picking a number by taps: the usual ones at one tap, and the rest under "More".

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::rules::Var;
use crate::ui::parts::{button, group, named, plain, send, text, toggle, with};

/// The most numbers that are all offered at one tap.
const ROW: i32 = 13;
/// The most that are listed under "More". A longer range is picked digit by digit.
const LIST: i32 = 31;

/// Draws some values with their labels, and marks the chosen one.
type Chips<'a> = &'a dyn Fn(Vec<(i32, String)>, i32) -> Html;

pub fn number_row(var: &Var, value: i32, highest: i32, chips: Chips, pick: &Callback<i32>) -> Html {
    let span = highest - var.min + 1;
    let (first, last) = match var.def.usual[..] {
        [first, last] => (first.min(highest), last.min(highest)),
        _ if span <= ROW => (var.min, highest),
        _ => {
            let first = (var.default - 2).min(highest - 5).max(var.min);
            (first, first + 5)
        }
    };
    // A phone's row holds seven buttons, and "More" should not be left on a row of its own.
    let is_whole = (first, last) == (var.min, highest);
    let last = if !is_whole && last - first == 6 { last - 1 } else { last };
    let labelled =
        |numbers: RangeInclusive<i32>| numbers.map(|number| (number, var.text(number))).collect::<Vec<_>>();
    let mut usual = labelled(first..=last);
    if !(first..=last).contains(&value) {
        usual.insert(if value < first { 0 } else { usual.len() }, (value, var.text(value)));
    }
    let more = if is_whole {
        Html::default()
    } else {
        html! { <More var={var.def.id.clone()} min={var.min} {highest} {value} pick={pick.clone()} /> }
    };
    group("div", "chips numbers", vec![chips(usual, value), more])
}

#[derive(PartialEq, Properties)]
struct MoreProps {
    var: crate::data::Text,
    min: i32,
    highest: i32,
    value: i32,
    pick: Callback<i32>,
}

/// The rest of a range. It is drawn only while open, so that a tap elsewhere costs nothing here.
struct More {
    open: bool,
}

impl Component for More {
    type Message = ();
    type Properties = MoreProps;

    fn create(_: &Context<Self>) -> Self {
        More { open: false }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.open = !self.open;
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &MoreProps) -> bool {
        let was_open = self.open;
        self.open &= context.props().var == old.var;
        was_open
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let opener = button(
            "chip more",
            plain(if self.open { "Done" } else { "More" }),
            context.link().callback(|_| ()),
        );
        let opener = with(opener, "aria-expanded", if self.open { "true" } else { "false" });
        crate::ui::parts::all(vec![
            opener,
            if self.open { group("div", "pad", pad(context.props())) } else { Html::default() },
        ])
    }
}

fn pad(props: &MoreProps) -> Vec<Html> {
    let MoreProps { min, highest, value, pick, .. } = props;
    let chip = |label: i32, pressed: bool, number: i32| {
        toggle(
            "chip",
            plain(&crate::rules::wording::number(label)),
            pressed,
            send(pick, number.max(*min).min(*highest)),
        )
    };
    if highest - min < LIST {
        return vec![group(
            "div",
            "chips numbers",
            (*min..=*highest).map(|number| chip(number, number == *value, number)).collect(),
        )];
    }
    let (mut rows, size, sign) = (Vec::new(), value.abs(), if *value < 0 { -1 } else { 1 });
    let furthest = min.abs().max(highest.abs());
    for (place, name) in [(1000, "Thousands"), (100, "Hundreds"), (10, "Tens"), (1, "Units")] {
        // The higher places would only be in the way until the number comes near them.
        if place > furthest || place >= 100 && size < place * 9 / 10 {
            continue;
        }
        let now = size / place % 10;
        let digits = (0..=9.min(furthest / place))
            .map(|digit| chip(digit * place, digit == now, sign * (size + (digit - now) * place)));
        rows.push(text("small", "", name));
        rows.push(named(group("div", "chips numbers", digits.collect()), name));
    }
    if *min < 0 {
        rows.push(toggle("chip", plain("Minus"), sign < 0, send(pick, (-value).max(*min).min(*highest))));
    }
    rows
}
