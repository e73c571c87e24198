//! The control for one field or input. None needs a keyboard, a drag or a hover.

use yew::prelude::*;

use super::number::number_row;
use crate::rules::expr::Type;
use crate::rules::{Mark, Var, wording};
use crate::ui::marks;
use crate::ui::parts::{all, group, send, text, text_if_any, toggle, with};

/// A toggle for a flag, or a row of values for a choice or a number, up to `highest`. `worth` gives the
/// modifier that a value brings, or 0.
pub fn control(
    var: &Var,
    value: i32,
    highest: i32,
    marks: &[Mark],
    worth: &dyn Fn(i32) -> i32,
    pick: &Callback<i32>,
) -> Html {
    let badge = |amount: i32| {
        text_if_any("span", "worth", &if amount == 0 { String::new() } else { wording::signed(amount) })
    };
    let hint = text_if_any("small", "", &var.def.text);
    if var.kind == Type::Flag {
        let label = group("span", "label", vec![text("span", "", var.label()), hint]);
        let content = all(vec![label, badge(worth(1).saturating_sub(worth(0)))]);
        return group(
            "div",
            "control flag",
            vec![toggle("tick", content, value != 0, send(pick, 1 - value)), marks::tags(marks)],
        );
    }

    // A value's modifier is worth showing only where the values differ in it, and are not themselves the modifier.
    let options = |options: Vec<(i32, String)>, chosen: i32| {
        let worths: Vec<i32> = options.iter().map(|(option, _)| worth(*option)).collect();
        let differ = worths.iter().any(|amount| *amount != worths[0]);
        let said = options.iter().zip(&worths).all(|((_, label), amount)| {
            wording::signed(*amount) == *label || wording::number(*amount) == *label
        });
        let chips = options.iter().zip(&worths).map(|((option, label), amount)| {
            let content =
                all(vec![text("span", "", label), badge(if differ && !said { *amount } else { 0 })]);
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
    with(with(group("div", "control", vec![heading, row]), "role", "group"), "aria-label", var.label())
}
