//! The control for one field or input. None needs a keyboard, a drag or a hover.

use yew::prelude::*;

use super::number::number_row;
use crate::rules::expr::Type;
use crate::rules::{Mark, Var, Worth, wording};
use crate::ui::parts::{all, group, named, send, text, text_if_any, toggle};
use crate::ui::workshop::marks;

/// A toggle for a flag, or a row of values for a choice or a number, up to `highest`. `worth` gives what
/// a value brings to the test.
pub fn control(
    var: &Var,
    value: i32,
    highest: i32,
    marks: &[Mark],
    worth: &dyn Fn(i32) -> Worth,
    pick: &Callback<i32>,
) -> Html {
    let badge = |worth: Worth| text_if_any("span", "worth", &worth.text());
    let hint = text_if_any("small", "", &var.def.text);
    if var.kind == Type::Flag {
        let label = group("span", "label", vec![text("span", "", var.label()), hint]);
        let amount = worth(1).amount.saturating_sub(worth(0).amount);
        let content = all(vec![label, badge(Worth { amount, is_base: false })]);
        return group(
            "div",
            "control flag",
            vec![toggle("tick", content, value != 0, send(pick, 1 - value)), marks::tags(marks)],
        );
    }

    // A value's modifier is worth showing only where the values differ in it, and are not themselves the modifier.
    let options = |options: Vec<(i32, String)>, chosen: i32| {
        let worths: Vec<Worth> = options.iter().map(|(option, _)| worth(*option)).collect();
        let differ = worths.iter().any(|worth| *worth != worths[0]);
        let said = options.iter().zip(&worths).all(|((_, label), Worth { amount, .. })| {
            wording::signed(*amount) == *label || wording::number(*amount) == *label
        });
        let chips = options.iter().zip(&worths).map(|((option, label), worth)| {
            let content = all(vec![
                text("span", "", label),
                badge(if differ && !said { *worth } else { Worth::default() }),
            ]);
            toggle("chip", content, *option == chosen, send(pick, *option))
        });
        all(chips.collect())
    };
    let row = match var.kind {
        Type::Number if var.steps.is_empty() => number_row(var, value, highest, &options, pick),
        Type::Number => {
            let chosen =
                var.steps.iter().rev().find(|(from, _)| *from <= value).map_or(value, |(from, _)| *from);
            group(
                "div",
                "chips",
                vec![options(
                    var.steps.iter().map(|(from, label)| (*from, label.to_string())).collect(),
                    chosen,
                )],
            )
        }
        _ => group(
            "div",
            "chips",
            vec![options((0..=var.max).map(|option| (option, var.text(option))).collect(), value)],
        ),
    };
    let heading = group("div", "legend", vec![text("span", "", var.label()), marks::tags(marks), hint]);
    named(group("div", "control", vec![heading, row]), var.label())
}
