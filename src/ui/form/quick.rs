//! A whole form for a quick roll, with no game set up.

use std::rc::Rc;

use yew::prelude::*;

use super::{RollBar, Taken, controls, result_card};
use crate::data::{Data, Text};
use crate::rules::{Form, Rules, Values, api, wording};
use crate::ui::SheetView;
use crate::ui::parts::{all, button, disclosure, group, keyed, plain, send, tag, text, text_if_any, with};

/// How many earlier results are listed.
const LOG_LENGTH: usize = 20;

#[derive(Clone, PartialEq, Properties)]
pub struct QuickProps {
    pub rules: Rc<Rules>,
    /// The index of the action.
    pub action: usize,
    pub values: Values,
    /// Reports other values, which the form shows without being given them again, or asks for a follow-up action
    /// with its values. A roll itself does neither.
    pub on_change: Callback<(usize, Values)>,
    pub own_dice: bool,
    pub on_own_dice: Callback<bool>,
    /// Gets each result as the API would give it, with its `system`, `action` and `inputs`.
    #[prop_or_default]
    pub on_result: Callback<Data>,
    /// Draws what goes under the controls, for the form's values.
    #[prop_or_default]
    pub tools: Option<Callback<Values, Html>>,
}

#[derive(Clone)]
pub enum Step {
    Change(usize, Values),
    Taken(Box<Taken>),
    Amended(Box<Taken>),
    Close,
    Reshuffle,
    ReadRule,
}

#[derive(Default)]
pub struct QuickForm {
    values: Values,
    taken: Option<Taken>,
    /// Counts results, so that each is drawn and announced afresh.
    count: usize,
    drawn: Vec<Text>,
    log: Vec<String>,
    /// Whether the rule has been opened. Until then it is not drawn, which brings the first tap sooner.
    rule_read: bool,
    root: NodeRef,
    /// Whether the button just used is going away, so that the focus needs a new place.
    refocus: bool,
}

impl Component for QuickForm {
    type Message = Step;
    type Properties = QuickProps;

    fn create(context: &Context<Self>) -> Self {
        QuickForm { values: context.props().values.clone(), ..QuickForm::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &QuickProps) -> bool {
        let props = context.props();
        if props.values != self.values || props.action != old.action || props.rules != old.rules {
            (self.values, self.taken) = (props.values.clone(), None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, step: Step) -> bool {
        let props = context.props();
        self.refocus = self.taken.is_some();
        match step {
            Step::Change(action, values) => {
                self.taken = None;
                if action == props.action {
                    self.values = values.clone();
                }
                props.on_change.emit((action, values));
            }
            Step::Taken(taken) => self.show(props, *taken),
            Step::Amended(taken) => {
                self.log.pop();
                self.show(props, *taken);
            }
            Step::Close => self.taken = None,
            Step::Reshuffle => self.drawn.clear(),
            Step::ReadRule => self.rule_read = true,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let QuickProps { rules, action: index, own_dice, on_own_dice, tools, .. } = context.props().clone();
        let values = self.values.clone();
        let (action, link) = (&rules.actions[index], context.link());
        let step = link.callback(|step| step);
        let reshuffle = match &action.deck {
            Some(_) if !self.drawn.is_empty() => {
                button("button", plain("Reshuffle the deck"), send(&step, Step::Reshuffle))
            }
            _ => Html::default(),
        };
        let earlier = match self.log.iter().rev().map(|line| text("li", "", line)).collect::<Vec<_>>() {
            lines if lines.is_empty() => Html::default(),
            lines => disclosure("fold", "Earlier results", group("ol", "log", lines)),
        };
        let body = vec![
            text_if_any("p", "lede", &action.def.text),
            controls(
                &rules,
                index,
                &values,
                &|_| true,
                &step.reform(move |values| Step::Change(index, values)),
            ),
            reshuffle,
            html! {
                <details class="fold">
                    <summary onclick={send(&step, Step::ReadRule)}>{plain("The rule in full")}</summary>
                    if self.rule_read { <SheetView rules={rules.clone()} only={index} /> }
                </details>
            },
            earlier,
            tools.map(|tools| tools.emit(values.clone())).unwrap_or_default(),
        ];
        let result = self.taken.as_ref().map(|taken| {
            let card =
                result_card(&rules, index, taken, &step.reform(|taken| Step::Amended(Box::new(taken))));
            keyed(&self.count.to_string(), all(vec![card, ways_on(&rules, index, &values, taken, &step)]))
        });
        let result = with(group("div", "outcome", result.into_iter().collect()), "role", "status");
        let on_taken = step.reform(|taken| Step::Taken(Box::new(taken)));
        let bar = html! { <RollBar {rules} action={index} {values} drawn={self.drawn.clone()} {own_dice} {on_own_dice} {on_taken} /> };
        let dock = group("div", "dock", vec![result, bar]);
        html! { <div class="form" ref={&self.root}>{tag("div", "form-layout", all(vec![group("div", "form-body", body), dock]))}</div> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.refocus)
            && let Some(root) = self.root.cast::<web_sys::Element>()
            && root.matches(":focus-within") == Ok(false)
            && let Ok(Some(roll)) = root.query_selector(".roll")
        {
            crate::ui::parts::focus(roll);
        }
    }
}

impl QuickForm {
    fn show(&mut self, props: &QuickProps, taken: Taken) {
        let action = &props.rules.actions[props.action];
        let mut detail = api::result(action, &taken.resolution);
        detail.set("system", props.rules.id().into());
        detail.set("action", action.id().into());
        detail.set("inputs", taken.values.data(&action.vars));
        props.on_result.emit(detail);

        let faces: Vec<String> = taken.resolution.dice.iter().map(|die| wording::number(die.face)).collect();
        let faces = if faces.is_empty() { String::new() } else { format!(" ({})", faces.join(", ")) };
        if self.log.len() == LOG_LENGTH {
            self.log.remove(0);
        }
        self.log.push(format!(
            "{}: {}{faces}",
            action.def.label, action.outcomes[taken.resolution.outcome].def.label
        ));
        if let Some(drawn) = &taken.drawn {
            self.drawn.clone_from(drawn);
        }
        (self.taken, self.count) = (Some(taken), self.count + 1);
    }
}

/// The buttons under a result.
fn ways_on(rules: &Rules, index: usize, values: &Values, taken: &Taken, step: &Callback<Step>) -> Html {
    let action = &rules.actions[index];
    let follow_up = taken.resolution.follow_up(rules, action).map(|next| {
        let label = format!("Next: {}", rules.actions[next.action].def.label);
        button(
            "button primary follow-up",
            plain(&label),
            send(step, Step::Change(next.action.0, next.values)),
        )
    });
    let values = &taken.resolution.values_after(action, values);
    let mut next = action.preset();
    action.carry_lasting(action, values, &mut next);
    Form::of(action).settle(&mut next);
    let mut same = values.clone();
    same.copy(action.fields(), &taken.resolution.unit);
    Form::of(action).settle(&mut same);
    group(
        "div",
        "ways-on",
        vec![
            follow_up.unwrap_or_default(),
            button("button", plain("Next unit"), send(step, Step::Change(index, next))),
            button("button", plain("Same unit again"), send(step, Step::Change(index, same))),
            with(
                button("button close", Html::default(), send(step, Step::Close)),
                "aria-label",
                "Close the result",
            ),
        ],
    )
}
