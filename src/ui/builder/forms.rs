//! The builder's tabs, and the form of the one that is open.

use yew::prelude::*;

use crate::data::{Faults, Text};
use crate::platform::{location, page};
use crate::rules::SystemId;
use crate::rules::builder::{Building, Flaw, Page, Step};
use crate::rules::editing::{Control, Entry, Input};
use crate::store::Draft;
use crate::ui::Route;
use crate::ui::components::{
    Typing, button, fields, lede, link_button, paragraph, primary_button, primary_link_button, problem,
};

/// How many changes can be taken back.
const MOST_UNDONE: usize = 50;

#[derive(PartialEq, Properties)]
pub struct BuilderFormsProps {
    pub draft: Draft,
    /// Those of the draft's text.
    pub faults: Faults,
    pub page: Page,
    /// Gets the text after each change.
    pub on_change: Callback<String>,
}

pub enum Message {
    Enter(Box<Control>, Entry),
    Undo,
    DropComments,
}

#[derive(Default)]
pub struct BuilderForms {
    typing: Option<Typing>,
    /// Why what is being typed has not gone into the pack.
    refusal: Option<String>,
    /// The text before each change, the latest last. All that is typed in one box is one change.
    earlier: Vec<Text>,
    may_drop_comments: bool,
    /// The paths of the controls before the latest tap, so that a new one that needs a name can be given the focus.
    paths_before: Option<Vec<Text>>,
}

impl Component for BuilderForms {
    type Message = Message;
    type Properties = BuilderFormsProps;

    fn create(_: &Context<Self>) -> Self {
        BuilderForms::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &BuilderFormsProps) -> bool {
        if context.props().page != old.page || context.props().draft.text == old.draft.text {
            (self.typing, self.refusal) = (None, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Enter(control, entry) => self.enter(context.props(), *control, entry),
            Message::Undo => {
                (self.typing, self.refusal) = (None, None);
                if let Some(text) = self.earlier.pop() {
                    context.props().on_change.emit(text.to_string());
                }
            }
            Message::DropComments => self.may_drop_comments = true,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BuilderFormsProps { draft, faults, page, .. } = context.props();
        let link = context.link();
        let to_text = link_button("Edit the text", &Route::Editor(Some(draft.id.clone())));
        let building = match Building::open(&draft.text) {
            Ok(building) if building.has_comments && !self.may_drop_comments => {
                return html! {
                    <div class="notice" role="status">
                        { paragraph("This pack’s text has comments. The builder keeps every rule, but your first change here drops those.") }
                        <div class="club-buttons">{ primary_button("Go on, and drop them", link.callback(|_| Message::DropComments)) }{ to_text }</div>
                    </div>
                };
            }
            Ok(building) => building,
            Err(_) => {
                return html! { <div>{ problem("The builder can’t read this pack. Mend its text first.") }{ to_text }</div> };
            }
        };
        let flaws = building.flaws(faults);
        let controls = self.controls(&building, page, &flaws);
        let route = |page| route_to(&draft.id, page);
        html! {
            <div class="builder-forms">
                { tabs(&building, page, &route) }
                { lede(page.step.purpose()) }
                <div key={route(page.clone()).to_string()}>
                    { fields(&controls, &building.pack, self.typing.as_ref(), &link.callback(|(control, entry)| Message::Enter(Box::new(control), entry))) }
                </div>
                { flaws_elsewhere(&flaws, &controls, &draft.id) }
                <div class="club-buttons">
                    if let Some(step) = page.step.next() {
                        { primary_link_button(&format!("Next: {}", step.label()), &route(Page { step, ..page.clone() })) }
                    }
                    if !self.earlier.is_empty() {
                        <span class="undo" data-repeats="">{ button("Undo", link.callback(|_| Message::Undo)) }</span>
                    }
                    { to_text }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let BuilderFormsProps { draft, page, .. } = context.props();
        let Some(before) = self.paths_before.take_if(|_| self.earlier.last() != Some(&draft.text)) else {
            return;
        };
        let Ok(building) = Building::open(&draft.text) else { return };
        let needs_name = |control: &Control| {
            control.input == Input::Words
                && !before.contains(&control.path)
                && control.text(&building.pack).is_empty()
        };
        if let Some(place) = building.form(page, &[]).iter().position(needs_name) {
            // The focus alone would leave it behind the preview.
            page::find(&format!("#field-{place}")).inspect(page::focus).inspect(page::show);
        }
    }
}

impl BuilderForms {
    fn enter(
        &mut self,
        BuilderFormsProps { draft, page, on_change, .. }: &BuilderFormsProps,
        control: Control,
        entry: Entry,
    ) {
        let Ok(building) = Building::open(&draft.text) else { return };
        let goes_on_typing = self.typing.as_ref().is_some_and(|typing| typing.path == control.path);
        let text = building.after(&control, &entry);
        self.refusal = text.clone().err();
        self.typing = match entry {
            Entry::Typed(text) => Some(Typing { path: control.path, text }),
            _ => {
                self.paths_before =
                    Some(building.form(page, &[]).into_iter().map(|control| control.path).collect());
                None
            }
        };
        let Some(text) = text.ok().filter(|text| **text != *draft.text) else { return };
        if !goes_on_typing || self.typing.is_none() || self.earlier.is_empty() {
            self.earlier.push(draft.text.clone());
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
        }
        let tests = Building::open(&text).map(|after| after.tests()).unwrap_or_default();
        on_change.emit(text);
        if let Some((added, _)) = tests.get(building.tests().len()) {
            location::go(route_to(&draft.id, Page { test: Some(added.clone()), ..page.clone() }));
        }
    }

    fn controls(&self, building: &Building, page: &Page, flaws: &[Flaw]) -> Vec<Control> {
        let mut controls = building.form(page, flaws);
        let is_typed_in =
            |control: &&mut Control| self.typing.as_ref().is_some_and(|typing| typing.path == control.path);
        if let Some((control, refusal)) = controls.iter_mut().find(is_typed_in).zip(self.refusal.clone()) {
            control.fault = Some(refusal);
        }
        controls
    }
}

fn route_to(draft: &SystemId, Page { step, test }: Page) -> Route {
    Route::Builder { draft: Some(draft.clone()), step: Some(step.id().into()), test }
}

/// A tab for each step, and then for each test where there are several.
fn tabs(building: &Building, open: &Page, route: &dyn Fn(Page) -> Route) -> Html {
    let tab = |label: &str, is_open: bool, page| {
        html! { <a class="tab" href={route(page)} aria-current={if is_open { "page" } else { "false" }}>{ label }</a> }
    };
    let (tests, open_test) = (building.tests(), building.test_of(open));
    html! {
        <>
            <nav class="tabs" aria-label="Steps">
                { for Step::ALL.map(|step| tab(step.label(), step == open.step, Page { step, ..open.clone() })) }
            </nav>
            if tests.len() > 1 && open.step.is_of_test() {
                <nav class="tabs tests" aria-label="Tests">
                    for (id, name) in tests {
                        { tab(&name, open_test.as_ref() == Some(&id), Page { test: Some(id), ..open.clone() }) }
                    }
                </nav>
            }
        </>
    }
}

/// The way to each fault that is not at one of these controls.
fn flaws_elsewhere(flaws: &[Flaw], here: &[Control], draft: &SystemId) -> Html {
    let link = |Flaw { words, control, page }: &Flaw| match control {
        Some(control) if here.iter().any(|own| own.is_same_as(control)) => None,
        Some(control) => Some((
            route_to(draft, page.clone()),
            format!("{}, {}: {words}", page.step.label(), control.name()),
        )),
        None => Some((Route::Editor(Some(draft.clone())), format!("In the text: {words}"))),
    };
    html! {
        <div class="flaws">
            for (href, words) in flaws.iter().filter_map(link) {
                <p class="notice problem"><a {href}>{ words }</a></p>
            }
        </div>
    }
}
