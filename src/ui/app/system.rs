//! A system's page: its forms and its sheet. The address bar holds the form's inputs.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::Data;
use crate::platform::{catalogue, house_values, location, preferences};
use crate::rules::{Owner, Rules, Values};
use crate::ui::SheetView;
use crate::ui::form::QuickForm;
use crate::ui::parts::{all, button, dead_end, group, link, plain, problem, send, tag, text, toggle, with};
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
    /// The sides' and the games' values that have been given since the app was opened, by system and path.
    lasting: Data,
}

impl SystemPage {
    pub fn id(&self) -> Option<&str> {
        self.rules.as_deref().map(Rules::id)
    }

    /// Opens an action by its id, the sheet, or the first action.
    pub fn open(&mut self, id: &str, page: &str, query: &str) {
        let (page, before) = (location::decode(page), self.rules.take());
        let rules = match catalogue::rules(&location::decode(id)) {
            Ok(rules) => rules,
            Err(message) => {
                // The list of every id helps a programmer, but a player has the home page for that.
                self.problems = vec![message.split(" Allowed: ").next().unwrap_or_default().into()];
                return location::set_title("No such system");
            }
        };
        self.pinned = preferences::pinned().iter().any(|pinned| pinned == rules.id());
        self.own_dice = preferences::own_dice();
        self.sheet = page == "sheet";
        self.problems.clear();
        // A look at the sheet leaves the form as it was.
        if !self.sheet || before.as_ref() != Some(&rules) {
            self.action = rules.pack.actions.ids().position(|id| id == page).unwrap_or(0);
            let action = &rules.actions[self.action];
            (self.values, self.problems) = action.from_query(&location::decode(query));
            if !self.sheet && !page.is_empty() {
                self.problems.extend(rules.action(&page).err());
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
        if !self.sheet && query.is_empty() && self.values != action.from_query("").0 {
            location::rewrite(&self.form_hash(&rules));
        }
        if let Err(message) = catalogue::patch(rules.id()) {
            self.problems.push(format!("Your house rules are kept, but not in force: {message}."));
        }
        self.remember(&rules);
        self.rules = Some(rules);
    }

    pub fn update(&mut self, intent: Intent) {
        let Some(rules) = self.rules.clone() else { return };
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
                location::go(&system_hash(rules.id(), action.id(), &rules.query(action, &values)));
            }
            Intent::Form(_, values) => {
                self.problems.clear();
                let kept = house_values::keep(&rules, self.action, &self.values, &values, &mut self.problems);
                let rules = kept.unwrap_or(rules);
                self.values = values;
                self.remember(&rules);
                location::rewrite_soon(self.form_hash(&rules));
                self.rules = Some(rules);
            }
        }
    }

    fn form_hash(&self, rules: &Rules) -> String {
        let action = &rules.actions[self.action];
        system_hash(rules.id(), action.id(), &rules.query(action, &self.values))
    }

    fn remember(&mut self, rules: &Rules) {
        let mut kept = self.lasting.get(rules.id()).clone();
        for var in rules.actions[self.action]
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
            let href =
                if index == self.action { self.form_hash(&rules) } else { system_hash(id, action.id(), "") };
            tabs.push(tab(&action.def.label, &href, !self.sheet && index == self.action));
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

        let action = &rules.actions[self.action];
        let explore =
            system_hash(id, &format!("explore/{}", action.id()), &rules.query(action, &self.values));
        let print = button("button", plain("Print"), Callback::from(|_| location::print()));
        let tools = group(
            "p",
            "tools",
            vec![
                if self.sheet { print } else { link("button", &explore, plain("Explore the odds")) },
                link("button", &system_hash(id, "house", ""), plain("House rules")),
                link("button", &format!("#/games/new/{id}"), plain("Track a game")),
            ],
        );
        let body = if self.sheet {
            all(vec![html! { <SheetView {rules} titled=false /> }, tools])
        } else {
            html! {
                <QuickForm {rules} action={self.action} values={self.values.clone()} own_dice={self.own_dice}
                    on_change={intent.reform(|(action, values)| Intent::Form(action, values))}
                    on_own_dice={intent.reform(Intent::OwnDice)}>{tools}</QuickForm>
            }
        };
        group("main", "system", vec![head, body])
    }
}
