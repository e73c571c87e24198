//! The owner of a system's [`QuickRoll`]. It passes taps on, keeps the roll across a reload, and has the address
//! bar follow it.
//!
//! The roll is the one source of the form's values. An address is read only when the player arrives by a link.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::head::SystemHead;
use crate::data::Data;
use crate::platform::{entropy, location, page};
use crate::play::{Effect, Place, QuickRoll, QuickTap, Refusal, Who};
use crate::rules::expr::Slot;
use crate::rules::{InputError, read_query};
use crate::store::{Dice, Store, System};
use crate::ui::downloading::awaiting_sheet;
use crate::ui::form::QuickForm;
use crate::ui::full_app::FullApp;
use crate::ui::reference::Reference;
use crate::ui::route::{FormAddress, Route};
use crate::ui::visit::Visit;
use crate::ui::wording::house_value_kept;

#[derive(PartialEq, Properties)]
pub struct SystemPageProps {
    pub store: Store,
    pub system: System,
    pub visit: Visit,
    /// Without it, the rules in print have to be waited for.
    pub full_app: Option<FullApp>,
}

pub enum Message {
    Tap(QuickTap),
    OwnDiceFirst(bool),
    RuleToggled(bool),
}

pub struct SystemPage {
    system: System,
    roll: Rc<QuickRoll>,
    /// The name of the entries in the history that lead back to this roll.
    entry: Rc<str>,
    /// What was wrong with the link that led here, until the next tap.
    problems: Vec<AttrValue>,
    refusal: Option<Refusal>,
    /// What became of a house value that the latest tap set.
    notice: Option<AttrValue>,
    own_dice_first: bool,
    /// Whether the form's rule is unfolded. It is kept, so that the full app opens on it.
    is_rule_open: bool,
    on_tap: Callback<QuickTap>,
    on_go_to: Callback<Place>,
    /// Rewriting the address is a large part of a tap's time, so it waits until the tap has been drawn.
    rewrite: Option<Timeout>,
}

impl Component for SystemPage {
    type Message = Message;
    type Properties = SystemPageProps;

    fn create(context: &Context<Self>) -> Self {
        let SystemPageProps { store, system, visit, .. } = context.props();
        let kept = store.forms().get(system.rules.id()).unwrap_or_default();
        let on_tap = context.link().callback(Message::Tap);
        let mut page = SystemPage {
            system: system.clone(),
            roll: Rc::new(QuickRoll::new(system.rules.clone(), kept.get("roll"))),
            entry: if kept.is_null() { visit.entry.clone() } else { kept.get("entry").text().into() },
            problems: Vec::new(),
            refusal: None,
            notice: None,
            own_dice_first: store.preferences().dice() == Dice::Own,
            is_rule_open: kept.get("rule") == &Data::Flag(true),
            on_go_to: on_tap.reform(QuickTap::GoTo),
            on_tap,
            rewrite: None,
        };
        store.preferences().note_opened(system.rules.id());
        page.arrive(store, visit, !kept.is_null());
        // Opening the rule may bring the full app, which would know nothing of a link's problems.
        page.is_rule_open |= page.problems.is_empty() && page::is_wide();
        page
    }

    fn changed(&mut self, context: &Context<Self>, _: &SystemPageProps) -> bool {
        let SystemPageProps { store, system, visit, .. } = context.props();
        self.follow(system.clone());
        self.arrive(store, visit, true);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let store = &context.props().store;
        match message {
            Message::Tap(tap) => self.tap(store, tap),
            Message::OwnDiceFirst(first) => {
                self.own_dice_first = first;
                store.preferences().set_dice(if first { Dice::Own } else { Dice::App });
            }
            Message::RuleToggled(is_open) => {
                self.is_rule_open = is_open;
                self.keep(store);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (rules, place) = (&self.system.rules, self.roll.place());
        let tools = |first: Html| {
            html! {
                <p class="tools">
                    { first }
                    <a class="button" href={Route::house_rules(rules.id())}>{ "House rules" }</a>
                    <a class="button" href={Route::NewGame(Some(rules.id().clone()))}>{ "Track a game" }</a>
                </p>
            }
        };
        let full_app = context.props().full_app.as_ref();
        let in_print = match full_app {
            Some(full_app) => full_app.reference.emit(Reference { rules: rules.clone(), place }),
            None => awaiting_sheet(rules.id()),
        };
        let explorer = Route::Explorer { form: self.form_address(), varied: None, followed: None };
        html! {
            <main class="system quick-roll">
                <SystemHead system={self.system.clone()} {place} on_go_to={&self.on_go_to} problems={self.problems.clone()}>
                    if let Some(full_app) = full_app {
                        { full_app.undo_accepting.clone() }
                    }
                </SystemHead>
                if place == Place::Sheet {
                    { in_print }
                    { tools(html! { <button type="button" class="button" onclick={|_| page::print()}>{ "Print" }</button> }) }
                } else {
                    <QuickForm
                        roll={&self.roll}
                        on_tap={&self.on_tap}
                        rule={in_print}
                        is_rule_open={self.is_rule_open}
                        on_rule_toggled={context.link().callback(Message::RuleToggled)}
                        refusal={self.refusal.clone()}
                        notice={self.notice.clone()}
                        own_dice_first={self.own_dice_first}
                        on_own_dice_first={context.link().callback(Message::OwnDiceFirst)}
                    >
                        { tools(html! { <a class="button" href={explorer}>{ "Explore the odds" }</a> }) }
                    </QuickForm>
                }
            </main>
        }
    }
}

impl SystemPage {
    /// Shows what the address names. Back, Forward and a reload find the roll as it was left, if it `was_kept`.
    fn arrive(&mut self, store: &Store, visit: &Visit, was_kept: bool) {
        self.forget_messages();
        self.rewrite = None;
        let roll = Rc::make_mut(&mut self.roll);
        let Route::Form(FormAddress { action, query, .. }) = &visit.route else {
            return roll.go_to(Place::Sheet);
        };

        let index = action.as_ref().map_or(Some(Default::default()), |id| roll.rules().action_index(id));
        match index.filter(|_| was_kept && visit.entry == self.entry) {
            Some(index) => roll.go_to(Place::Form(index)),
            None => {
                let errors = roll.open_link(action.as_deref(), query);
                self.problems = errors.iter().map(|error| error.to_string().into()).collect();
                self.entry = visit.entry.clone();
            }
        }
        self.keep(store);
        let test = self.roll.test();
        let (linked, errors) = read_query(test.action(), query);
        if linked != *test.values(Who::Everyone) || errors.contains(&InputError::HouseRuleGone) {
            location::rewrite(self.route());
        }
    }

    fn tap(&mut self, store: &Store, tap: QuickTap) {
        self.forget_messages();
        let place = self.roll.place();
        match Rc::make_mut(&mut self.roll).apply(tap, &mut entropy::byte) {
            Ok(Effect::HouseValue { slot, value }) => self.keep_house_value(store, slot, value),
            Ok(Effect::None | Effect::Taken | Effect::Revised) => {}
            Err(refusal) => self.refusal = Some(refusal),
        }
        self.keep(store);

        let route = self.route();
        if self.roll.place() == place {
            let entry = location::entry_name();
            self.rewrite = Some(Timeout::new(0, move || {
                if location::entry_name() == entry {
                    location::rewrite(route);
                }
            }));
        } else {
            self.rewrite = None;
            location::push(route, &self.entry);
            page::scroll_to_top();
        }
    }

    /// Makes the value a house rule, which the form then takes from the rules like any other.
    fn keep_house_value(&mut self, store: &Store, slot: Slot, value: i32) {
        let Some(var) = self.roll.test().action().var(slot).cloned() else { return };
        let revised = store.house_rules().set_value(self.system.rules.id(), &var, value);
        self.notice = Some(house_value_kept(&var, value, &revised).into());
        if let Ok(revised) = revised {
            self.follow(revised.system);
        }
    }

    fn follow(&mut self, system: System) {
        if system.rules != self.system.rules {
            Rc::make_mut(&mut self.roll).follow(&system.rules);
        }
        self.system = system;
    }

    fn keep(&self, store: &Store) {
        let kept = Data::table(vec![
            ("entry", (&self.entry).into()),
            ("roll", self.roll.to_keep()),
            ("rule", Data::Flag(self.is_rule_open)),
        ]);
        store.forms().set(self.system.rules.id(), &kept);
    }

    fn forget_messages(&mut self) {
        self.problems.clear();
        self.refusal = None;
        self.notice = None;
    }

    fn form_address(&self) -> FormAddress {
        FormAddress::new(self.system.rules.id(), self.roll.test().action().id(), self.roll.query())
    }

    fn route(&self) -> Route {
        match self.roll.place() {
            Place::Form(_) => Route::Form(self.form_address()),
            Place::Sheet => Route::Sheet(self.system.rules.id().clone()),
        }
    }
}
