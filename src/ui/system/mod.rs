//! A system's page: its forms and its sheet. The address bar holds the form's inputs.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::Data;
use crate::platform::{catalogue, house_values, location, preferences};
use crate::rules::{Form, Owner, Rules, Values, read_query, write_query};
use crate::ui::SheetView;
use crate::ui::form::QuickForm;
use crate::ui::parts::{
    all, brief, button, dead_end, group, link, plain, problem, send, tag, text, toggle, with,
};
use crate::ui::route::system_hash;

#[derive(Clone)]
pub enum Intent {
    Form(usize, Values),
    Pin,
    OwnDice(bool),
}

#[derive(Default)]
pub struct SystemPage {
    rules: Option<Rc<Rules>>,
    action: usize,
    values: Values,
    sheet: bool,
    pinned: bool,
    own_dice: bool,
    problems: Vec<String>,
    /// The hash that led here.
    opened_on: String,
    /// The sides' and the games' values that have been given since the app was opened, by system and path.
    lasting: Data,
}

impl SystemPage {
    pub fn id(&self) -> Option<&str> {
        self.rules.as_deref().map(|rules| rules.id().as_str())
    }

    /// Opens an action by its id, the sheet, or the first action.
    pub fn open(&mut self, id: &str, page: &str, query: &str) {
        let (page, before) = (location::decode(page), self.rules.take());
        let rules = match catalogue::rules(&location::decode(id)) {
            Ok(rules) => rules,
            Err(message) => {
                self.problems = vec![brief(&message).into()];
                return location::set_title("No such system");
            }
        };
        self.pinned = preferences::pinned().iter().any(|pinned| pinned == rules.id().as_str());
        self.own_dice = preferences::own_dice();
        self.sheet = page == "sheet";
        self.opened_on = location::hash();
        self.problems.clear();
        // A look at the sheet leaves the form as it was.
        if !self.sheet || before.as_ref() != Some(&rules) {
            self.action = rules.action_index(&page).unwrap_or_default().0;
            let action = &rules.actions[self.action];
            let (values, errors) = read_query(action, &location::decode(query));
            (self.values, self.problems) = (values, errors.iter().map(ToString::to_string).collect());
            if !self.sheet && !page.is_empty() {
                self.problems.extend(rules.action(&page).err().map(|error| error.to_string()));
            }
            if query.is_empty() {
                for var in &action.vars {
                    if let Ok(value) = var.read(self.lasting.get(rules.id()).get(&var.def.path)) {
                        self.values.set(var, value);
                    }
                }
            }
        }
        let action = &rules.actions[self.action];
        location::set_title(&format!(
            "{}: {}",
            rules.pack.name,
            if self.sheet { "sheet" } else { &action.def.label }
        ));
        if !self.sheet && query.is_empty() && self.values != read_query(action, "").0 {
            location::rewrite(&self.form_hash(&rules));
        }
        if let Err(message) = catalogue::patch(rules.id()) {
            self.problems.push(format!("Your house rules are kept, but not in force: {message}."));
        }
        self.remember(&rules);
        self.rules = Some(rules);
    }

    /// Says whether the page must be drawn again. A tap on the form redraws only the form, as a rule.
    pub fn update(&mut self, intent: Intent) -> bool {
        let Some(rules) = self.rules.clone() else { return false };
        match intent {
            Intent::Pin => {
                self.pinned = !self.pinned;
                preferences::set_pinned(rules.id(), self.pinned);
            }
            Intent::OwnDice(own) => {
                self.own_dice = own;
                preferences::set_own_dice(own);
            }
            Intent::Form(index, values) if index != self.action => {
                let action = &rules.actions[index];
                location::go(&system_hash(rules.id(), action.id(), &write_query(&rules, action, &values)));
            }
            Intent::Form(_, values) => {
                let had_problems = !std::mem::take(&mut self.problems).is_empty();
                let kept = house_values::keep(&rules, self.action, &self.values, &values, &mut self.problems);
                let is_changed = had_problems || kept.is_some() || !self.problems.is_empty();
                let rules = kept.unwrap_or(rules);
                self.values = values;
                self.remember(&rules);
                location::rewrite_soon(self.opened_on.clone(), self.form_hash(&rules));
                self.rules = Some(rules);
                return is_changed;
            }
        }
        true
    }

    fn form_hash(&self, rules: &Rules) -> String {
        let action = &rules.actions[self.action];
        system_hash(rules.id(), action.id(), &write_query(rules, action, &self.values))
    }

    fn remember(&mut self, rules: &Rules) {
        let mut kept = self.lasting.get(rules.id()).clone();
        for var in Form::of(&rules.actions[self.action])
            .offered(&self.values)
            .filter(|var| matches!(var.owner, Owner::Side | Owner::Game))
        {
            kept.set(&var.def.path, var.data(self.values.get(var)));
        }
        self.lasting.set(rules.id(), kept);
    }

    pub fn view(&self, intent: &Callback<Intent>) -> Html {
        let Some(rules) = self.rules.clone() else {
            return dead_end("That system isn’t here", &self.problems.join(" "));
        };
        let id = rules.id();
        let tab = |label: &str, href: &str, current: bool| {
            with(link("tab", href, plain(label)), "aria-current", if current { "page" } else { "false" })
        };
        let mut tabs = Vec::new();
        for (index, action) in rules.actions.iter().enumerate() {
            let label = &action.def.label;
            tabs.push(match (index == self.action, self.sheet) {
                (true, true) => tab(label, &self.form_hash(&rules), false),
                (true, false) => open_tab(label, system_hash(id, action.id(), "")),
                _ => tab(label, &system_hash(id, action.id(), ""), false),
            });
        }
        let sheet = tab("Sheet", &system_hash(id, "sheet", ""), self.sheet);
        let pin = with(
            toggle("pin", Html::default(), self.pinned, send(intent, Intent::Pin)),
            "aria-label",
            "Pin to the home page",
        );
        let stale = match rules.stale.len() {
            0 => Html::default(),
            _ => tag(
                "p",
                "notice",
                link(
                    "",
                    &system_hash(id, "house", ""),
                    plain("Some of your house rules no longer fit this system. Review them"),
                ),
            ),
        };
        let head = group(
            "div",
            "system-head",
            vec![
                group("div", "title-row", vec![text("h1", "title", &rules.pack.name), sheet, pin]),
                with(group("nav", "tabs", tabs), "aria-label", "Tests"),
                all(self.problems.iter().map(|message| problem(message)).collect()),
                stale,
            ],
        );

        let body = if self.sheet {
            let print = button("button", plain("Print"), Callback::from(|_| location::print()));
            all(vec![html! { <SheetView rules={rules.clone()} titled=false /> }, tools(id, print)])
        } else {
            let (own, index) = (rules.clone(), self.action);
            let tools = Callback::from(move |values| {
                let action = &own.actions[index];
                let hash = system_hash(
                    own.id(),
                    &format!("explore/{}", action.id()),
                    &write_query(&own, action, &values),
                );
                tools(own.id(), link("button", &hash, plain("Explore the odds")))
            });
            html! {
                <QuickForm {rules} action={self.action} values={self.values.clone()} own_dice={self.own_dice}
                    on_change={intent.reform(|(action, values)| Intent::Form(action, values))}
                    on_own_dice={intent.reform(Intent::OwnDice)} {tools} />
            }
        };
        group("main", "system", vec![head, body])
    }
}

/// The tab of the form that is open. A tap on it leaves the form as it is.
fn open_tab(label: &str, href: String) -> Html {
    let onclick = Callback::from(|event: MouseEvent| event.prevent_default());
    html! { <a class="tab" aria-current="page" {href} {onclick}>{plain(label)}</a> }
}

fn tools(system: &str, first: Html) -> Html {
    let house = link("button", &system_hash(system, "house", ""), plain("House rules"));
    let track = link("button", &format!("#/games/new/{system}"), plain("Track a game"));
    group("p", "tools", vec![first, house, track])
}
