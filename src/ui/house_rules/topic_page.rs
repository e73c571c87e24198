//! The page of one topic's form, which makes house rules. What is entered is kept until it is saved or cancelled.

use std::rc::Rc;

use yew::prelude::*;

use super::form::{FormOwner, TopicForm};
use super::topics::{SHARED_BY_TESTS, groups_with};
use crate::data::Data;
use crate::rules::house::{House, Topic, TopicKind};
use crate::rules::wording::isolated;
use crate::store::{HouseRulesError, Kept, Revised, Store, System};
use crate::ui::components::{ClubPage, h1, lede, system_warnings};

/// How the player left a form.
pub enum Closed {
    Saved(Revised),
    Reset(Revised),
    Cancelled,
}

/// `topics` are all the system's. One that several tests share is among them once for each.
pub fn topic_page(
    store: &Store,
    system: &System,
    house: &Rc<House>,
    topics: &[Topic],
    topic: &Topic,
    on_close: Callback<Closed>,
) -> Html {
    let name = &system.rules.pack.name;
    let owner: Rc<dyn FormOwner> = Rc::new(StoredHouseRules { store: store.clone(), on_close });
    html! {
        <ClubPage key={&*topic.id} title={format!("{name}: {}", topic.label)}>
            { head(name, topic, topics) }
            { system_warnings(system) }
            <TopicForm {owner} {house} topic={topic.clone()} />
        </ClubPage>
    }
}

/// Where the topic belongs, its name, and what the player should know before changing it.
fn head(system_name: &str, topic: &Topic, topics: &[Topic]) -> Html {
    let groups = groups_with(topic, topics);
    let (place, advice) = match topic.kind {
        TopicKind::Example => (system_name.to_string(), topic.summary.as_deref()),
        TopicKind::Rule | TopicKind::New(_) => (
            format!("{} · {}", isolated(system_name), groups.join(" · ")),
            (groups.len() > 1).then_some(SHARED_BY_TESTS),
        ),
    };
    html! {
        <>
            <p class="club-above">{ place }</p>
            { h1(&topic.label) }
            if let Some(advice) = advice {
                { lede(advice) }
            }
        </>
    }
}

struct StoredHouseRules {
    store: Store,
    on_close: Callback<Closed>,
}

impl FormOwner for StoredHouseRules {
    fn opening_copy(&self, house: &House, topic: &Topic) -> Data {
        self.store.house_rules().form(house, topic)
    }

    fn keep(&self, house: &House, topic: &Topic, copy: &Data) -> Kept {
        self.store.house_rules().keep_form(house, topic, copy)
    }

    fn kept(&self, house: &House, topic: &Topic) -> Kept {
        self.store.house_rules().form_kept(house.rules.id(), topic)
    }

    fn reset_label(&self, house: &House, topic: &Topic) -> Option<&'static str> {
        let label = match topic.kind {
            TopicKind::New(_) => return None,
            TopicKind::Example => "Back to the example",
            TopicKind::Rule if house.is_addition(topic) => "Remove it",
            TopicKind::Rule => "Reset to the original",
        };
        house.is_changed(topic).then_some(label)
    }

    fn save(&self, house: &House, topic: &Topic, copy: &Data) -> Result<(), HouseRulesError> {
        self.on_close.emit(Closed::Saved(self.store.house_rules().save_form(house, topic, copy)?));
        Ok(())
    }

    fn reset(&self, house: &House, topic: &Topic) -> Result<(), HouseRulesError> {
        self.on_close.emit(Closed::Reset(self.store.house_rules().reset_topic(house.rules.id(), topic)?));
        Ok(())
    }

    fn cancel(&self, house: &House, topic: &Topic) {
        // Entries that storage won't forget come back after a reload, marked as not saved. Nothing is lost.
        let _ = self.store.house_rules().cancel_form(house.rules.id(), topic);
        self.on_close.emit(Closed::Cancelled);
    }
}
