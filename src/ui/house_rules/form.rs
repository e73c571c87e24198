//! The form for one topic. What is entered is kept until it is saved or cancelled.

use std::rc::Rc;

use yew::prelude::*;

use super::fields::{Fields, Typing};
use super::news::not_saved;
use crate::data::Data;
use crate::rules::MarkKind;
use crate::rules::house::{Control, Entry, House, Topic, TopicKind};
use crate::rules::wording::isolated;
use crate::store::{Kept, Revised, Store, System};
use crate::ui::components::{ClubPage, Problem, SystemWarnings};

const ENTRIES_NOT_STORED: &str =
    "This browser won’t store what you enter, so it lasts only until the page is closed.";

/// How the player left a form.
pub enum Closed {
    Saved(Revised),
    Reset(Revised),
    Cancelled,
}

#[derive(PartialEq, Properties)]
pub struct TopicFormProps {
    pub store: Store,
    pub system: System,
    pub house: Rc<House>,
    /// All the system's topics. One that several tests share is among them once for each.
    pub topics: Rc<Vec<Topic>>,
    pub topic: Topic,
    pub on_close: Callback<Closed>,
}

pub enum Message {
    Enter(Control, Entry),
    Save,
    Reset,
    Cancel,
}

pub struct TopicForm {
    /// The house rules that the form was opened with. What is entered is whatever differs from them.
    house: Rc<House>,
    copy: Rc<Data>,
    typing: Option<Typing>,
    problem: Option<AttrValue>,
}

impl Component for TopicForm {
    type Message = Message;
    type Properties = TopicFormProps;

    fn create(context: &Context<Self>) -> Self {
        let TopicFormProps { store, house, topic, .. } = context.props();
        let copy = Rc::new(store.house_rules().form(house, topic));
        TopicForm { house: house.clone(), copy, typing: None, problem: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let TopicFormProps { store, topic, on_close, .. } = context.props();
        let house_rules = store.house_rules();
        let id = self.house.rules.id();
        self.typing = None;
        let closed = match message {
            Message::Enter(control, entry) => {
                self.enter(context.props(), control, entry);
                return true;
            }
            Message::Save => house_rules.save_form(&self.house, topic, &self.copy).map(Closed::Saved),
            Message::Reset => house_rules.reset_topic(id, topic).map(Closed::Reset),
            Message::Cancel => {
                // Entries that storage won't forget come back after a reload, marked as not saved. Nothing is lost.
                let _ = house_rules.cancel_form(id, topic);
                Ok(Closed::Cancelled)
            }
        };
        match closed {
            Ok(closed) => on_close.emit(closed),
            Err(error) => self.problem = Some(not_saved(&error)),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let TopicFormProps { store, system, topics, topic, .. } = context.props();
        let link = context.link();
        let name = &system.rules.pack.name;
        let controls = self.house.controls(topic, &self.copy);
        let save_label = if self.confirms_example(topic, &controls) { "These are right" } else { "Save" };
        let on_enter = link.callback(|(control, entry)| Message::Enter(control, entry));
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Save
        });

        html! {
            <ClubPage title={format!("{name}: {}", topic.label)}>
                { head(name, topic, topics) }
                <SystemWarnings system={system.clone()} />
                <form {onsubmit}>
                    <Fields {controls} copy={&self.copy} typing={self.typing.clone()} {on_enter} />
                    <div class="club-buttons">
                        if let Some(label) = self.reset_label(topic) {
                            <button type="button" class="button" onclick={link.callback(|_| Message::Reset)}>{ label }</button>
                        }
                    </div>
                    <div class="club-bar">
                        if let Some(message) = &self.problem {
                            <Problem {message} />
                        } else if store.house_rules().form_kept(system.rules.id(), topic) == Kept::InMemory {
                            <Problem message={ENTRIES_NOT_STORED} />
                        }
                        if let Some(effect) = self.house.effect(topic, &self.copy) {
                            <p class="club-effect" role="status">{ effect }</p>
                        }
                        <div class="club-buttons">
                            <button type="submit" class="button primary">{ save_label }</button>
                            <button type="button" class="button" onclick={link.callback(|_| Message::Cancel)}>{ "Cancel" }</button>
                        </div>
                    </div>
                </form>
            </ClubPage>
        }
    }
}

impl TopicForm {
    fn enter(
        &mut self,
        TopicFormProps { store, topic, .. }: &TopicFormProps,
        control: Control,
        entry: Entry,
    ) {
        control.enter(Rc::make_mut(&mut self.copy), &entry);
        if let Entry::Typed(text) = entry {
            self.typing = Some(Typing { path: control.path, text });
        }
        // The view asks the store whether it is kept, since that may change without another entry.
        let _kept = store.house_rules().keep_form(&self.house, topic, &self.copy);
        self.problem = None;
    }

    /// Whether saving would only say that an example's values are those of the player's rulebook.
    fn confirms_example(&self, topic: &Topic, controls: &[Control]) -> bool {
        topic.kind == TopicKind::Example
            && topic.mark == Some(MarkKind::Example)
            && controls.iter().all(|control| !control.value(&self.copy).is_null())
            && *self.copy == self.house.working_copy(topic)
    }

    /// The words of the button that takes the topic's house rules away, if it has any.
    fn reset_label(&self, topic: &Topic) -> Option<&'static str> {
        let label = match topic.kind {
            TopicKind::New(_) => return None,
            TopicKind::Example => "Back to the example",
            TopicKind::Rule if self.house.is_addition(topic) => "Remove it",
            TopicKind::Rule => "Reset to the original",
        };
        self.house.is_changed(topic).then_some(label)
    }
}

/// Where the topic belongs, its name, and what the player should know before changing it.
fn head(system_name: &str, topic: &Topic, topics: &[Topic]) -> Html {
    let listings = topics.iter().filter(|other| other.id == topic.id);
    let groups: Vec<&str> = listings.map(|listing| &*listing.group).collect();
    let (place, lede) = match topic.kind {
        TopicKind::Example => (system_name.to_string(), topic.summary.as_deref()),
        TopicKind::Rule | TopicKind::New(_) => (
            format!("{} · {}", isolated(system_name), groups.join(" · ")),
            (groups.len() > 1).then_some("These tests share it, so a change holds for each."),
        ),
    };
    html! {
        <>
            <p class="club-above">{ place }</p>
            <h1>{ &topic.label }</h1>
            if let Some(lede) = lede {
                <p class="lede">{ lede }</p>
            }
        </>
    }
}
