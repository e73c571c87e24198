//! The list of a game's own changes to its rules.

use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Move, ScenarioMove};
use crate::rules::house::Caution;
use crate::rules::{Change, Patch, Rules};
use crate::store::{HouseRulesError, Store};
use crate::ui::components::{button, cautions_under, change_list_with, h2, lede, problem};
use crate::ui::hooks::use_store;
use crate::ui::house_rules::{change_button, not_saved, stale_changes};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

/// The changes in force, each with any `buttons`, or nothing at all.
pub fn modifiers(rules: &Rc<Rules>, buttons: Option<Callback<Change, Html>>) -> Html {
    change_list_with("Modifiers for this game", rules, &rules.scenario_changes, &|change| {
        buttons.as_ref().map(|buttons| buttons.emit(change.clone())).unwrap_or_default()
    })
}

/// Tells the players of any modifier that no longer fits the system, and leads to it.
pub fn stale_notice(scene: &Scene) -> Html {
    let words = match scene.rules.stale_scenario_changes.len() {
        0 => return Html::default(),
        1 => "One of this game’s modifiers is no longer in force.".into(),
        count => format!("{count} of this game’s modifiers are no longer in force."),
    };
    html! {
        <div class="notice unsaved">
            <span>{ words }</span>
            { scene.button("Review the modifiers", Message::Open(Panel::Scenario)) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EditableModifiersProps {
    pub scene: Scene,
    /// Leads to the list of what can be added or changed.
    pub on_pick: Callback<()>,
}

#[component]
pub fn EditableModifiers(EditableModifiersProps { scene, on_pick }: &EditableModifiersProps) -> Html {
    let store = use_store();
    let rules = &scene.rules;
    let cautions = use_memo(rules.clone(), |_| cautions(&store, scene));
    let refusal = use_state(|| None::<AttrValue>);

    let on_remove = scene.play_with(|change: Change| Move::Scenario(ScenarioMove::RemoveChange(change.path)));
    let remove_button = {
        let (rules, on_remove) = (rules.clone(), on_remove.clone());
        Callback::from(move |change| change_button("Remove", &rules, &change, on_remove.clone()))
    };
    let on_reapply = {
        let (scene, refusal) = (scene.clone(), refusal.setter());
        Callback::from(move |change| match reapplied(&store, &scene, &change) {
            Ok(changes) => {
                scene.on_message.emit(Message::Play(Move::Scenario(ScenarioMove::ChangeRules(changes))))
            }
            Err(error) => refusal.set(Some(not_saved(&error))),
        })
    };
    html! {
        <div class="club modifiers">
            if !rules.stale_scenario_changes.is_empty() {
                { stale_changes(rules, rules.stale_scenario_changes.clone(), on_reapply, on_remove) }
                if let Some(message) = &*refusal {
                    { problem(message) }
                }
            }
            if rules.scenario_changes.is_empty() {
                <section>
                    { h2("Modifiers for this game") }
                    { lede("Such as mud, or a stand to defend the guns. They change no other game, and none of your house rules.") }
                </section>
            } else {
                { modifiers(rules, Some(remove_button)) }
            }
            { cautions_under("Check these modifiers", &cautions) }
            <div class="buttons">
                { button("Add or change a modifier", on_pick.reform(|_| ())) }
            </div>
        </div>
    }
}

/// Rules that are open on the page have forms too, so there is no failure to tell of.
fn cautions(store: &Store, Scene { rules, board, .. }: &Scene) -> Vec<Caution> {
    if rules.scenario_changes.is_empty() {
        return Vec::new();
    }
    store.scenarios().rules(rules.id(), board).map(|forms| forms.cautions()).unwrap_or_default()
}

fn reapplied(
    store: &Store,
    Scene { rules, board, .. }: &Scene,
    change: &Change,
) -> Result<Patch, HouseRulesError> {
    Ok(store.scenarios().rules(rules.id(), board)?.reapply(change)?)
}
