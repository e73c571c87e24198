//! One control in its place on a form. It is drawn again only when a tap bears on it.

use std::rc::Rc;

use yew::prelude::*;

use super::control;
use crate::rules::expr::Type;
use crate::rules::{Form, Rules, Values};
use crate::ui::parts::{group, tag, text};
use crate::ui::workshop::marks;

#[derive(PartialEq, Properties)]
pub struct SlotProps {
    pub rules: Rc<Rules>,
    /// The index of the action.
    pub action: usize,
    /// The index of the field or input among the action's.
    pub place: usize,
    pub values: Values,
    /// Whether it decides that no test is due.
    pub decides: bool,
    pub on_change: Callback<Values>,
}

pub struct Slot;

impl Component for Slot {
    type Message = i32;
    type Properties = SlotProps;

    fn create(_: &Context<Self>) -> Self {
        Slot
    }

    fn changed(&mut self, context: &Context<Self>, old: &SlotProps) -> bool {
        let new = context.props();
        if (&new.rules, new.action, new.place, new.decides)
            != (&old.rules, old.action, old.place, old.decides)
        {
            return true;
        }
        let action = &new.rules.actions[new.action];
        let bearing = Form::of(action).bearing_on(&action.vars[new.place]);
        action.vars.iter().any(|var| var.is_in(bearing) && new.values.get(var) != old.values.get(var))
    }

    fn update(&mut self, context: &Context<Self>, value: i32) -> bool {
        let props = context.props();
        let action = &props.rules.actions[props.action];
        props.on_change.emit(Form::of(action).choose(&props.values, &action.vars[props.place], value));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let SlotProps { rules, action, place, values, decides, .. } = context.props();
        let action = &rules.actions[*action];
        let var = &action.vars[*place];
        let marks = crate::rules::marks::at(rules, &var.def.path, &var.def.note);
        let drawn = match action
            .charts
            .iter()
            .find(|chart| chart.supplies.slot == var.slot && chart.cell(values).is_some())
        {
            Some(chart) => {
                let words = format!("{}: {}, from the chart", var.label(), var.text(values.get(var)));
                group(
                    "div",
                    "control legend",
                    vec![
                        text("span", "", &words),
                        marks::tags(&crate::rules::marks::at(rules, &chart.def.path, &chart.def.note)),
                    ],
                )
            }
            None => {
                let worth = |value| Form::of(action).worth(values, var, value);
                control(
                    var,
                    values.get(var),
                    Form::of(action).highest(var, values),
                    &marks,
                    &worth,
                    &context.link().callback(|value| value),
                )
            }
        };
        let is_brief =
            var.kind == Type::Flag && var.label().len() <= 36 && var.def.text.is_empty() && marks.is_empty();
        tag(
            "div",
            if *decides {
                "slot decides"
            } else if is_brief {
                "slot brief"
            } else {
                "slot"
            },
            drawn,
        )
    }
}
