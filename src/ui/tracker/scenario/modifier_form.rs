//! Picking a modifier to add or change in one game, and the house rules' form for it.

use std::rc::Rc;

use yew::prelude::*;

use super::focus::use_focus_on_title;
use crate::data::Data;
use crate::game::{Move, ScenarioMove};
use crate::rules::Patch;
use crate::rules::house::{House, ScenarioRules, Topic, TopicKind};
use crate::store::{GameId, HouseRulesError, Kept, Store};
use crate::ui::components::{button, lede, problem};
use crate::ui::hooks::use_store;
use crate::ui::house_rules::{
    FormOwner, SHARED_BY_TESTS, TopicForm, groups_with, topic_class, topic_face, topic_groups,
};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

const TITLE: &str = "Add or change a modifier";

#[derive(PartialEq, Properties)]
pub struct ModifierPickerProps {
    pub scene: Scene,
    pub id: GameId,
    pub on_close: Callback<()>,
}

#[component]
pub fn ModifierPicker(ModifierPickerProps { scene, id, on_close }: &ModifierPickerProps) -> Html {
    let store = use_store();
    let forms =
        use_memo(scene.rules.clone(), |rules| store.scenarios().rules(rules.id(), &scene.board).map(Rc::new));
    let open = use_state(|| None::<Topic>);
    use_focus_on_title(open.is_some());

    let foot = html! {
        <div class="buttons">
            { button("Back to the briefing", on_close.reform(|_| ())) }
        </div>
    };
    let forms = match &*forms {
        Ok(forms) => forms,
        Err(error) => {
            return html! { <Frame title={TITLE} {foot}>{ problem(&error.brief()) }</Frame> };
        }
    };
    let topics = forms.topics();
    if let Some(topic) = &*open {
        let on_cancel = Callback::from({
            let open = open.setter();
            move |()| open.set(None)
        });
        let (scene, id, forms, on_saved) = (scene.clone(), id.clone(), forms.clone(), on_close.clone());
        return form(GameModifiers { store, scene, id, forms, on_saved, on_cancel }, topic, &topics);
    }
    let topic_button = |topic: &Topic| {
        let has_entered = !store.forms().modifier(id, &topic.id).0.is_empty();
        let (open, picked) = (open.setter(), topic.clone());
        html! {
            <button type="button" class={topic_class(topic)} onclick={move |_| open.set(Some(picked.clone()))}>
                { topic_face(topic, has_entered) }
            </button>
        }
    };
    html! {
        <Frame key="list" title={TITLE} {foot}>
            <div class="club modifiers">
                { lede("What you change here holds in this game alone, over your house rules.") }
                { topic_groups(&topics, None, &topic_button) }
            </div>
        </Frame>
    }
}

fn form(owner: GameModifiers, topic: &Topic, topics: &[Topic]) -> Html {
    let groups = groups_with(topic, topics);
    let house = owner.forms.house.clone();
    let owner: Rc<dyn FormOwner> = Rc::new(owner);
    html! {
        <Frame key="form" title={topic.label.clone()} foot={Html::default()}>
            <div class="club modifiers">
                <p class="club-above">{ format!("This game only · {}", groups.join(" · ")) }</p>
                if groups.len() > 1 {
                    { lede(SHARED_BY_TESTS) }
                }
                <TopicForm {owner} {house} topic={topic.clone()} />
            </div>
        </Frame>
    }
}

/// Makes a move of each form that is saved.
struct GameModifiers {
    store: Store,
    scene: Scene,
    id: GameId,
    /// The game's rules as they stand, which another tab may have changed since the form opened.
    forms: Rc<ScenarioRules>,
    on_saved: Callback<()>,
    on_cancel: Callback<()>,
}

impl GameModifiers {
    fn change_rules(&self, topic: &Topic, changes: Patch) {
        self.forget_entries(topic);
        self.scene.on_message.emit(Message::Play(Move::Scenario(ScenarioMove::ChangeRules(changes))));
        self.on_saved.emit(());
    }

    fn forget_entries(&self, topic: &Topic) {
        // Entries that storage won't forget come back after a reload, marked as not saved. Nothing is lost.
        let _ = self.store.forms().set_modifier(&self.id, &topic.id, &Patch::default());
    }
}

impl FormOwner for GameModifiers {
    fn opening_copy(&self, house: &House, topic: &Topic) -> Data {
        house.with_entered(topic, &self.store.forms().modifier(&self.id, &topic.id))
    }

    fn keep(&self, house: &House, topic: &Topic, copy: &Data) -> Kept {
        self.store.forms().set_modifier(&self.id, &topic.id, &house.entered(topic, copy))
    }

    fn kept(&self, _: &House, topic: &Topic) -> Kept {
        self.store.forms().modifier_kept(&self.id, &topic.id)
    }

    fn reset_label(&self, _: &House, topic: &Topic) -> Option<&'static str> {
        let label = if self.forms.is_addition(topic) { "Remove it" } else { "Back to the usual rule" };
        (topic.kind == TopicKind::Rule && self.forms.is_changed(topic)).then_some(label)
    }

    fn save(&self, house: &House, topic: &Topic, copy: &Data) -> Result<(), HouseRulesError> {
        let copy = self.forms.house.with_entered(topic, &house.entered(topic, copy));
        self.change_rules(topic, self.forms.save(topic, &copy)?);
        Ok(())
    }

    fn reset(&self, _: &House, topic: &Topic) -> Result<(), HouseRulesError> {
        self.change_rules(topic, self.forms.reset(topic));
        Ok(())
    }

    fn cancel(&self, _: &House, topic: &Topic) {
        self.forget_entries(topic);
        self.on_cancel.emit(());
    }
}
