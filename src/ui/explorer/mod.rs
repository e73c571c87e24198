//! The odds explorer, at `#/s/<system>/explore/<action>/<input varied>/<field shown>?<inputs>`.

mod chart;
mod sections;

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::{catalogue, location};
use crate::rules::explore::Question;
use crate::rules::expr::Type;
use crate::rules::{Action, Form, Rules, Values, read_query, write_query};
use crate::ui::parts::{all, brief, dead_end, disclosure, group, link, plain, problem, tag, text, with};
use crate::ui::workshop::form::controls;
use crate::ui::workshop::marks;
use crate::ui::workshop::route::{Route, system_hash};

/// Stands in the address for the pack's states, in place of a field.
const STATES: &str = "-";

#[derive(Clone)]
pub enum Intent {
    Values(Values),
    Vary(String),
    Show(String),
    Exact,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[derive(Default)]
pub struct Explorer {
    /// The rules in force, and the original.
    rules: Option<(Rc<Rules>, Rc<Rules>)>,
    action: usize,
    values: Values,
    varied: String,
    shown: String,
    exact: bool,
    problems: Vec<String>,
}

impl Component for Explorer {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Explorer::open(&context.props().route)
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        *self = Explorer { exact: self.exact, ..Explorer::open(&context.props().route) };
        true
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Values(values) => self.values = values,
            Intent::Vary(id) => self.varied = id,
            Intent::Show(id) => self.shown = id,
            Intent::Exact => self.exact = !self.exact,
        }
        self.problems.clear();
        if let Some((rules, _)) = &self.rules {
            location::rewrite(&self.hash(rules));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Some((rules, original)) = &self.rules else {
            return dead_end("That system isn’t here", &self.problems.join(" "));
        };
        let (intent, action) = (context.link().callback(|intent| intent), &rules.actions[self.action]);
        let question = Question { rules, original, action, values: &self.values };
        let tabs = rules.actions.iter().filter(|other| has_chance(other) || other.id() == action.id()).map(
            |other| {
                let current = other.id() == action.id();
                let href = system_hash(rules.id(), &format!("explore/{}", other.id()), "");
                let tab =
                    link("tab", &if current { self.hash(rules) } else { href }, plain(&other.def.label));
                with(tab, "aria-current", if current { "page" } else { "false" })
            },
        );
        let form = system_hash(rules.id(), action.id(), &write_query(rules, action, &self.values));
        let caveats = crate::rules::marks::caveats(rules, action, None);
        let basis = match caveats[..] {
            [] => Vec::new(),
            _ => vec![plain("These odds rest on: "), marks::tags(&caveats)],
        };
        let inputs = controls(rules, self.action, &self.values, &|_| true, &intent.reform(Intent::Values));
        let pieces = vec![
            text("h1", "title", &format!("{}: odds", rules.pack.name)),
            with(group("nav", "tabs", tabs.collect()), "aria-label", "Tests"),
            all(self.problems.iter().map(|message| problem(message)).collect()),
            disclosure("fold situation", &situation(action, &self.values), inputs),
            group("div", "basis", basis),
            group("div", "charts", vec![self.varying(question, &intent), self.repeating(question, &intent)]),
            tag("p", "", link("button", &form, plain("Take this test"))),
        ];
        group("main", "page explorer", pieces)
    }
}

impl Explorer {
    fn open(route: &Route) -> Explorer {
        let parts = route.parts();
        let part = |place: usize| location::decode(parts.get(place).copied().unwrap_or_default());
        let mut page = Explorer { varied: part(4), shown: part(5), ..Explorer::default() };
        match catalogue::rules(&part(1)).and_then(|rules| Ok((catalogue::original(rules.id())?, rules))) {
            Ok((original, rules)) => {
                let named = rules.action_index(&part(3));
                page.action =
                    named.map(|index| index.0).or(rules.actions.iter().position(has_chance)).unwrap_or(0);
                let action = &rules.actions[page.action];
                let (values, errors) = read_query(action, &location::decode(&route.query));
                (page.values, page.problems) = (values, errors.iter().map(ToString::to_string).collect());
                page.problems.extend(
                    rules.action(&part(3)).err().map(|error| error.to_string()).filter(|_| parts.len() > 3),
                );
                location::set_title(&format!("{}: odds of {}", rules.pack.name, action.def.label));
                page.rules = Some((rules, original));
            }
            Err(message) => {
                page.problems.push(brief(&message).into());
                location::set_title("No such system");
            }
        }
        page
    }

    fn hash(&self, rules: &Rules) -> String {
        let action = &rules.actions[self.action];
        let varied = if self.varied.is_empty() && !self.shown.is_empty() { STATES } else { &self.varied };
        let page = format!("explore/{}/{varied}/{}", action.id(), self.shown);
        system_hash(rules.id(), page.trim_end_matches('/'), &write_query(rules, action, &self.values))
    }
}

fn has_chance(action: &Action) -> bool {
    action.has_dice() || action.deck.is_some()
}

/// What is not at its default, as the line that opens the controls.
fn situation(action: &Action, values: &Values) -> String {
    let mut line = String::new();
    for var in Form::of(action).offered(values).filter(|var| values.get(var) != var.default) {
        line += if line.is_empty() { ": " } else { ", " };
        line += var.label();
        if var.kind != Type::Flag || values.get(var) == 0 {
            line += &format!(" ({})", var.text(values.get(var)));
        }
    }
    format!("Set the situation{line}")
}
