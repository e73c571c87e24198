//! One system's forms and sheet, whole in itself, for an embed or a preview. It touches neither the address
//! bar nor storage.

use std::rc::Rc;

use yew::prelude::*;

use super::components::problem;
use super::events::send;
use super::form::QuickForm;
use super::reference::{Reference, reference};
use super::route::{FormAddress, Route};
use crate::data::{Data, Text};
use crate::platform::entropy;
use crate::play::{Effect, Place, QuickRoll, QuickTap, Refusal, Who};
use crate::rules::{Rules, api, write_query};

/// What a widget opens on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    /// The id of an action: the first unless given.
    pub action: Option<Text>,
    /// The form's inputs, as in an address.
    pub query: Text,
    /// Whether the sheet is on show, with that form behind it.
    pub sheet: bool,
}

#[derive(Clone, PartialEq, Properties)]
pub struct WidgetProps {
    pub rules: Rc<Rules>,
    #[prop_or_default]
    pub opening: Opening,
    /// What its owner has to say about the rules or the settings, under the tabs.
    #[prop_or_default]
    pub problems: Vec<AttrValue>,
    /// Gets each result as the API would give it, with its `system`, `action` and `inputs`.
    #[prop_or_default]
    pub on_result: Callback<Data>,
    /// Gets the full app's route to whatever is showing.
    #[prop_or_default]
    pub on_change: Callback<Route>,
}

pub enum Message {
    Tap(QuickTap),
    OwnDiceFirst(bool),
}

pub struct Widget {
    roll: Rc<QuickRoll>,
    refusal: Option<Refusal>,
    /// What was wrong with the opening, until the next tap.
    problems: Vec<String>,
    own_dice_first: bool,
    on_tap: Callback<QuickTap>,
}

impl Widget {
    fn open(context: &Context<Self>) -> Widget {
        let WidgetProps { rules, opening, .. } = context.props();
        let mut roll = QuickRoll::new(rules.clone(), &Data::Null);
        let problems = roll.open_link(opening.action.as_deref(), &opening.query);
        if opening.sheet {
            roll.go_to(Place::Sheet);
        }
        Widget {
            roll: Rc::new(roll),
            refusal: None,
            problems: problems.iter().map(ToString::to_string).collect(),
            own_dice_first: false,
            on_tap: context.link().callback(Message::Tap),
        }
    }

    /// The latest result, as the element's event gives it.
    fn result(&self) -> Option<Data> {
        let (result, action) = (self.roll.result()?, self.roll.test().action());
        let mut detail = api::result(action, &result.resolution);
        detail.set("system", self.roll.rules().id().into());
        detail.set("action", action.id().into());
        detail.set("inputs", result.values.data(&action.vars));
        Some(detail)
    }

    fn tab(&self, label: &str, place: Place) -> Html {
        let pressed = (self.roll.place() == place).to_string();
        let onclick = send(&self.on_tap, QuickTap::GoTo(place));
        html! { <button type="button" class="tab" aria-pressed={pressed} {onclick}>{ label }</button> }
    }
}

impl Component for Widget {
    type Message = Message;
    type Properties = WidgetProps;

    fn create(context: &Context<Self>) -> Self {
        Widget::open(context)
    }

    fn changed(&mut self, context: &Context<Self>, old: &WidgetProps) -> bool {
        let WidgetProps { rules, opening, .. } = context.props();
        if *opening != old.opening || rules.id() != old.rules.id() {
            *self = Widget { own_dice_first: self.own_dice_first, ..Widget::open(context) };
        } else if *rules != old.rules {
            Rc::make_mut(&mut self.roll).follow(rules);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::OwnDiceFirst(first) => self.own_dice_first = first,
            Message::Tap(tap) => {
                let effect = Rc::make_mut(&mut self.roll).apply(tap, &mut entropy::byte);
                if let (Ok(Effect::Taken | Effect::Revised), Some(result)) = (&effect, self.result()) {
                    context.props().on_result.emit(result);
                }
                self.refusal = effect.err();
                self.problems.clear();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let rules = self.roll.rules();
        let problems =
            context.props().problems.iter().map(ToString::to_string).chain(self.problems.iter().cloned());
        let in_print = reference(Reference { rules: rules.clone(), place: self.roll.place() });
        html! {
            <div class="widget">
                <div class="system-head">
                    <h2 class="title">{ &*rules.pack.name }</h2>
                    <div class="tabs" role="group" aria-label="Tests and sheet">
                        { for rules.actions.iter().map(|action| self.tab(&action.def.label, Place::Form(action.index))) }
                        { self.tab("Sheet", Place::Sheet) }
                    </div>
                    for message in problems {
                        { problem(&message) }
                    }
                </div>
                if self.roll.place() == Place::Sheet {
                    { in_print }
                } else {
                    <QuickForm
                        roll={&self.roll}
                        on_tap={&self.on_tap}
                        rule={in_print}
                        refusal={self.refusal.clone()}
                        own_dice_first={self.own_dice_first}
                        on_own_dice_first={context.link().callback(Message::OwnDiceFirst)}
                    />
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (rules, test) = (self.roll.rules(), self.roll.test());
        context.props().on_change.emit(match self.roll.place() {
            Place::Sheet => Route::Sheet(rules.id().clone()),
            Place::Form(_) => {
                let query = write_query(rules, test.action(), test.values(Who::Everyone));
                Route::Form(FormAddress::new(rules.id(), test.action().id(), query))
            }
        });
    }
}
