//! One system's forms and sheet, whole in itself, for an embed or a preview. It touches neither the address
//! bar nor storage.

use std::rc::Rc;

use yew::prelude::*;

use super::SheetView;
use super::form::QuickForm;
use super::parts::{all, group, keyed, named, plain, problem, send, text, toggle};
use super::route::system_hash;
use crate::data::{Data, Text, Unknown};
use crate::rules::{Rules, Values, read_query, write_query};

#[derive(Clone, PartialEq, Properties)]
pub struct WidgetProps {
    /// The rules, or why there are none.
    pub rules: Result<Rc<Rules>, String>,
    /// The id of the action to open on: the first unless given.
    #[prop_or_default]
    pub action: Text,
    /// "form" (unless given) or "sheet".
    #[prop_or_default]
    pub view: Text,
    /// The form's inputs, as in a URL.
    #[prop_or_default]
    pub query: Text,
    #[prop_or_default]
    pub on_result: Callback<Data>,
    /// Gets the full app's hash for whatever is showing.
    #[prop_or_default]
    pub on_change: Callback<String>,
}

#[derive(Clone)]
pub enum Choice {
    Form(usize, Values),
    Action(usize),
    Sheet,
    OwnDice(bool),
}

#[derive(Default)]
pub struct Widget {
    action: usize,
    values: Values,
    sheet: bool,
    own_dice: bool,
    problems: Vec<String>,
}

impl Widget {
    fn open(&mut self, props: &WidgetProps) {
        let Ok(rules) = &props.rules else { return };
        let known = rules.action_index(&props.action);
        self.action = known.unwrap_or_default().0;
        self.sheet = &*props.view == "sheet";
        let (values, errors) = read_query(&rules.actions[self.action], &props.query);
        (self.values, self.problems) = (values, errors.iter().map(ToString::to_string).collect());
        if !props.action.is_empty() {
            self.problems.extend(rules.action(&props.action).err().map(|error| error.to_string()));
        }
        if !matches!(&*props.view, "" | "form" | "sheet") {
            self.problems.push(Unknown::new("view", &props.view, ["form", "sheet"]).to_string());
        }
    }
}

impl Component for Widget {
    type Message = Choice;
    type Properties = WidgetProps;

    fn create(context: &Context<Self>) -> Self {
        let mut widget = Widget::default();
        widget.open(context.props());
        widget
    }

    fn changed(&mut self, context: &Context<Self>, old: &WidgetProps) -> bool {
        let props = context.props();
        let same_place = (&props.action, &props.view, &props.query) == (&old.action, &old.view, &old.query);
        match (&old.rules, &props.rules) {
            (before, now) if same_place && before == now => {}
            // The same system, edited: stay on the same page, with the values that still fit.
            (Ok(before), Ok(now)) if same_place && before.id() == now.id() => {
                let was = &before.actions[self.action];
                self.action = now.action_index(was.id()).unwrap_or_default().0;
                self.values =
                    read_query(&now.actions[self.action], &write_query(before, was, &self.values)).0;
            }
            _ => self.open(props),
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, choice: Choice) -> bool {
        let Ok(rules) = &context.props().rules else { return false };
        self.problems.clear();
        match choice {
            Choice::Form(action, values) => (self.action, self.values) = (action, values),
            Choice::Action(index) => {
                if index != self.action {
                    let mut values = read_query(&rules.actions[index], "").0;
                    rules.actions[index].carry_lasting(
                        &rules.actions[self.action],
                        &self.values,
                        &mut values,
                    );
                    (self.action, self.values) = (index, values);
                }
                self.sheet = false;
            }
            Choice::Sheet => self.sheet = true,
            Choice::OwnDice(own) => self.own_dice = own,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let rules = match &context.props().rules {
            Ok(rules) => rules.clone(),
            Err(message) => return group("div", "widget", vec![problem(message)]),
        };
        let choose = context.link().callback(|choice| choice);
        let tab = |label: &str, current, choice| toggle("tab", plain(label), current, send(&choose, choice));
        let mut tabs: Vec<Html> = (rules.actions.iter().enumerate())
            .map(|(index, action)| {
                tab(&action.def.label, !self.sheet && index == self.action, Choice::Action(index))
            })
            .collect();
        tabs.push(tab("Sheet", self.sheet, Choice::Sheet));
        let head = vec![
            text("h2", "title", &rules.pack.name),
            named(group("div", "tabs", tabs), "Tests and sheet"),
            all(self.problems.iter().map(|message| problem(message)).collect()),
        ];
        let id = rules.pack.id.clone();
        let body = if self.sheet {
            html! { <SheetView {rules} titled=false /> }
        } else {
            html! {
                <QuickForm {rules} action={self.action} values={self.values.clone()} own_dice={self.own_dice}
                    on_change={choose.reform(|(action, values)| Choice::Form(action, values))}
                    on_own_dice={choose.reform(Choice::OwnDice)} on_result={context.props().on_result.clone()} />
            }
        };
        group("div", "widget", vec![keyed("-", group("div", "system-head", head)), keyed(&id, body)])
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        context.props().on_change.emit(match &context.props().rules {
            Err(_) => "#/".into(),
            Ok(rules) if self.sheet => system_hash(rules.id(), "sheet", ""),
            Ok(rules) => {
                let action = &rules.actions[self.action];
                system_hash(rules.id(), action.id(), &write_query(rules, action, &self.values))
            }
        });
    }
}
