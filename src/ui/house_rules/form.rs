//! The form for one topic, whether of a system's house rules or of one game's modifiers.

use std::rc::Rc;

use yew::prelude::*;

use super::news::not_saved;
use crate::data::Data;
use crate::rules::MarkKind;
use crate::rules::editing::{Control, Entry};
use crate::rules::house::{House, Topic, TopicKind};
use crate::store::{HouseRulesError, Kept};
use crate::ui::components::{Typing, button, fields, problem};

const ENTRIES_NOT_STORED: &str =
    "This browser won’t store what you enter, so it lasts only until the page is closed.";

/// Whoever keeps the changes that a form makes. `house` is always the one that the form was opened with, and a form is
/// closed by its owner.
pub trait FormOwner {
    /// The working copy to open on, with whatever was entered and not yet saved or cancelled.
    fn opening_copy(&self, house: &House, topic: &Topic) -> Data;

    /// Keeps what has been entered.
    fn keep(&self, house: &House, topic: &Topic, copy: &Data) -> Kept;

    /// Whether what has been entered is stored.
    fn kept(&self, house: &House, topic: &Topic) -> Kept;

    /// The words of the button that takes the topic's changes away, if it has any.
    fn reset_label(&self, house: &House, topic: &Topic) -> Option<&'static str>;

    fn save(&self, house: &House, topic: &Topic, copy: &Data) -> Result<(), HouseRulesError>;

    fn reset(&self, house: &House, topic: &Topic) -> Result<(), HouseRulesError>;

    fn cancel(&self, house: &House, topic: &Topic);
}

#[derive(Properties)]
pub struct TopicFormProps {
    pub owner: Rc<dyn FormOwner>,
    pub house: Rc<House>,
    pub topic: Topic,
}

impl PartialEq for TopicFormProps {
    fn eq(&self, other: &TopicFormProps) -> bool {
        Rc::ptr_eq(&self.owner, &other.owner) && self.house == other.house && self.topic == other.topic
    }
}

pub enum Message {
    Enter(Box<Control>, Entry),
    Save,
    Reset,
    Cancel,
}

pub struct TopicForm {
    /// The rules that the form was opened with. What is entered is whatever differs from them.
    house: Rc<House>,
    copy: Data,
    typing: Option<Typing>,
    problem: Option<AttrValue>,
}

impl Component for TopicForm {
    type Message = Message;
    type Properties = TopicFormProps;

    fn create(context: &Context<Self>) -> Self {
        let TopicFormProps { owner, house, topic } = context.props();
        let copy = owner.opening_copy(house, topic);
        TopicForm { house: house.clone(), copy, typing: None, problem: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let TopicFormProps { owner, topic, .. } = context.props();
        self.typing = None;
        let mut refusal = None;
        match message {
            Message::Enter(control, entry) => self.enter(context.props(), *control, entry),
            Message::Save => refusal = owner.save(&self.house, topic, &self.copy).err(),
            Message::Reset => refusal = owner.reset(&self.house, topic).err(),
            Message::Cancel => owner.cancel(&self.house, topic),
        }
        self.problem = refusal.as_ref().map(not_saved);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let TopicFormProps { owner, topic, .. } = context.props();
        let link = context.link();
        let controls = self.house.controls(topic, &self.copy);
        let save_label = if self.confirms_example(topic, &controls) { "These are right" } else { "Save" };
        let on_enter = link.callback(|(control, entry)| Message::Enter(Box::new(control), entry));
        let onsubmit = link.callback(|event: SubmitEvent| {
            event.prevent_default();
            Message::Save
        });

        html! {
            <form {onsubmit}>
                { fields(&controls, &self.copy, self.typing.as_ref(), &on_enter) }
                <div class="club-buttons">
                    if let Some(label) = owner.reset_label(&self.house, topic) {
                        { button(label, link.callback(|_| Message::Reset)) }
                    }
                </div>
                <div class="club-bar">
                    if let Some(message) = &self.problem {
                        { problem(message) }
                    } else if owner.kept(&self.house, topic) == Kept::InMemory {
                        { problem(ENTRIES_NOT_STORED) }
                    }
                    if let Some(effect) = self.house.effect(topic, &self.copy) {
                        <p class="club-effect" role="status">{ effect }</p>
                    }
                    <div class="club-buttons">
                        <button type="submit" class="button primary">{ save_label }</button>
                        { button("Cancel", link.callback(|_| Message::Cancel)) }
                    </div>
                </div>
            </form>
        }
    }
}

impl TopicForm {
    fn enter(
        &mut self,
        TopicFormProps { owner, topic, .. }: &TopicFormProps,
        control: Control,
        entry: Entry,
    ) {
        self.house.enter(&mut self.copy, &control, &entry);
        if let Entry::Typed(text) = entry {
            self.typing = Some(Typing { path: control.path, text });
        }
        // The view asks whether it is kept, since that may change without another entry.
        let _kept = owner.keep(&self.house, topic, &self.copy);
    }

    /// Whether saving would only say that an example's values are those of the player's rulebook.
    fn confirms_example(&self, topic: &Topic, controls: &[Control]) -> bool {
        topic.kind == TopicKind::Example
            && topic.mark == Some(MarkKind::Example)
            && controls.iter().all(|control| !control.value(&self.copy).is_null())
            && self.copy == self.house.working_copy(topic)
    }
}
