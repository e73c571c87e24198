//! All of an action's controls, grouped by whose values they are.

use std::rc::Rc;

use yew::prelude::*;

use super::control::Control;
use crate::play::{Tap, Who};
use crate::rules::expr::{Slot, Slots, Type};
use crate::rules::{Action, ActionIndex, Form, Odds, Owner, Rules, Timing, Values, Var, marks};
use crate::ui::components::mark_tags;

/// A value that the player has picked for a field or an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub slot: Slot,
    pub value: i32,
}

impl Setting {
    pub fn tap_for(self, who: Who) -> Tap {
        Tap::Set { who, slot: self.slot, value: self.value }
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub rules: Rc<Rules>,
    pub action: ActionIndex,
    pub values: Values,
    /// Leaves out the fields and inputs that are not among these.
    #[prop_or(Slots::ALL)]
    pub only: Slots,
    /// Whether the cases that the pack compares stand above them. A form that is drawn in parts has those once.
    #[prop_or(true)]
    pub compares: bool,
    /// While this stays the same, a tap redraws only the controls that it bears on.
    pub on_set: Callback<Setting>,
}

/// The controls that an action offers with these values, before the roll.
#[component]
pub fn Controls(ControlsProps { rules, action, values, only, compares, on_set }: &ControlsProps) -> Html {
    let action = &rules.actions[*action];
    let is_card = |var: &Var| action.deck.as_ref().is_some_and(|deck| deck.supplies.slot == var.slot);
    let offered = Form::of(action).offered(values);
    let offered: Vec<&Var> =
        offered.filter(|var| var.is_in(*only) && var.timing != Timing::After && !is_card(var)).collect();
    let deciding = action.exemption(values).map_or(Slots::NONE, |case| case.when.reads);

    let members = |group| offered.iter().filter(move |var| Group::of(action, var) == group);
    let groups = Group::ALL.into_iter().filter(|group| members(*group).next().is_some());
    // The later groups often have a single toggle, which can stand beside its heading.
    let set_class = |group| match group {
        Group::Unit | Group::Situation => "set",
        _ if members(group).all(|var| var.kind == Type::Flag) => "set ticks",
        _ => "set",
    };
    html! {
        <div class="controls">
            if *compares && !action.compare.is_empty() {
                { comparison(action, values) }
            }
            <div class={density(action, *only)}>
                for group in groups {
                    <div key={group as usize} class={set_class(group)}>
                        <h2>{ group.title(rules) }</h2>
                        <div class="slots">
                            for var in members(group) {
                                <TestControl
                                    key={var.id()}
                                    {rules}
                                    action={action.index}
                                    slot={var.slot}
                                    values={values.clone()}
                                    decides={var.is_in(deciding)}
                                    {on_set}
                                />
                            }
                        </div>
                    </div>
                }
            </div>
        </div>
    }
}

/// The classes that set a form as closely as a phone's screen needs. Controls that are not offered just now count too,
/// so that no tap changes the size of the rest.
fn density(action: &Action, only: Slots) -> &'static str {
    match action.vars.iter().filter(|var| var.is_in(action.reads) && var.is_in(only)).count() {
        ..8 => "sets",
        8..13 => "sets busy",
        _ => "sets busy packed",
    }
}

/// The headings that a form's controls stand under, in order.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Unit,
    Situation,
    AskedOnce,
    Rulebook,
    /// Fields that make no difference to the odds, but that the result works on.
    ChangedByResult,
}

impl Group {
    const ALL: [Group; 5] =
        [Group::Unit, Group::Situation, Group::AskedOnce, Group::Rulebook, Group::ChangedByResult];

    fn of(action: &Action, var: &Var) -> Group {
        match var.owner {
            Owner::Unit if action.is_input(var) => Group::Situation,
            Owner::Unit if action.has_dice() && var.is_in(action.writes - action.sways) => {
                Group::ChangedByResult
            }
            Owner::Unit => Group::Unit,
            Owner::Side | Owner::Game => Group::AskedOnce,
            Owner::House => Group::Rulebook,
        }
    }

    fn title(self, rules: &Rules) -> String {
        match self {
            Group::Unit => format!("This {}", rules.unit_noun()),
            Group::Situation => "Situation".into(),
            Group::AskedOnce => "Asked once".into(),
            Group::Rulebook => "Your rulebook".into(),
            Group::ChangedByResult => "Changed by the result".into(),
        }
    }
}

/// What the action needs in each of the cases that its pack compares.
fn comparison(action: &Action, values: &Values) -> Html {
    let cases = action.compare.iter().map(|case| {
        // A case that throws nothing, or that has no odds, has a dash.
        let (form, mut values) = (Form::of(action), case.over(values));
        form.consult_charts(&mut values);
        let odds = form.check_answered(&values).and_then(|()| Odds::of(action, &values));
        let odds = odds.ok().filter(|odds| odds.throw.is_some());
        let (need, good) = odds.map_or((None, None), |odds| (odds.need, odds.good));
        html! {
            <div>
                <dt>{ &*case.def.label }</dt>
                <dd>
                    <b>{ need.as_deref().unwrap_or("–") }</b>
                    if let Some(good) = good {
                        <small>{ good.percent() }</small>
                    }
                </dd>
            </div>
        }
    });
    html! { <dl class="compare">{ for cases }</dl> }
}

#[derive(Properties)]
struct TestControlProps {
    rules: Rc<Rules>,
    action: ActionIndex,
    slot: Slot,
    values: Values,
    decides: bool,
    on_set: Callback<Setting>,
}

/// Only the values that bear on the control count, so that it is not drawn again for any other.
impl PartialEq for TestControlProps {
    fn eq(&self, other: &TestControlProps) -> bool {
        let action = &self.rules.actions[self.action];
        let looks_the_same = |var: &Var| {
            let bearing = Form::of(action).bearing_on(var);
            action.vars.iter().all(|var| !var.is_in(bearing) || self.values.get(var) == other.values.get(var))
                && self.values.answers(var) == other.values.answers(var)
        };
        self.rules == other.rules
            && (self.action, self.slot, self.decides) == (other.action, other.slot, other.decides)
            && self.on_set == other.on_set
            && action.var(self.slot).is_some_and(looks_the_same)
    }
}

/// One control with its modifiers and its marks, or the value that a chart gives in its place.
#[component]
fn TestControl(
    &TestControlProps { ref rules, action: index, slot, ref values, decides, ref on_set }: &TestControlProps,
) -> Html {
    let action = &rules.actions[index];
    let Some(var) = action.var(slot) else { return Html::default() };

    if let Some(chart) = action.chart_giving(var, values) {
        return html! {
            <div class="slot">
                <div class="control legend">
                    <span>{ format!("{}, from the chart", var.labelled(values.get(var))) }</span>
                    { mark_tags(&marks::at(rules, &chart.def.path, &chart.def.note)) }
                </div>
            </div>
        };
    }

    let worth = {
        let (rules, values, var) = (rules.clone(), values.clone(), var.clone());
        Callback::from(move |value| Form::of(&rules.actions[index]).worth(&values, &var, value))
    };
    html! {
        <Control
            var={var.clone()}
            value={(!Form::of(action).is_unanswered(var, values)).then(|| values.get(var))}
            highest={Form::of(action).highest(var, values)}
            marks={marks::at(rules, &var.def.path, &var.def.note)}
            worth={Some(worth)}
            {decides}
            on_pick={on_set.reform(move |value| Setting { slot, value })}
        />
    }
}
