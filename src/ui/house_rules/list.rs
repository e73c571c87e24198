//! The list of what can be changed in a system, and of what has been.

use yew::prelude::*;

use super::news::News;
use super::shared_game::SharedGameOffer;
use super::topics::{topic_class, topic_face, topic_groups};
use crate::data::Text;
use crate::rules::house::{Caution, Topic};
use crate::rules::{Change, Rules, describe_change};
use crate::store::{HouseRulesUndo, Kept, Store, System, Warning};
use crate::ui::Route;
use crate::ui::components::{
    ClubPage, Fold, button, cautions_notice, change_list_with, h1, lede, link_button, named_button,
    paragraph, primary_button, problem, undo_notice,
};
use crate::ui::events::send;
use crate::ui::help::help_link;
use crate::ui::shared_rules::SharePanel;
use crate::ui::wording::RULES_NOT_STORED;

#[derive(Clone)]
pub enum ListTap {
    Remove(Change),
    /// Makes a change that is not in force to the pack as it now is.
    Reapply(Change),
    ResetAll,
    Undo(HouseRulesUndo),
    Share,
}

pub struct List<'a> {
    pub system: &'a System,
    pub topics: &'a [Topic],
    pub cautions: &'a [Caution],
    /// The id of the topic whose form was open last.
    pub last_opened: Option<&'a Text>,
    pub news: &'a News,
    pub is_sharing: bool,
}

pub fn list_page(store: &Store, list: List, on_tap: &Callback<ListTap>) -> Html {
    let List { system, topics, cautions, last_opened, news, is_sharing } = list;
    let rules = &system.rules;
    let id = rules.id();
    let is_own = store.systems().is_own(id);
    let link = |topic: &Topic| {
        let has_entered = store.house_rules().has_entered(id, topic);
        html! {
            <a
                class={topic_class(topic)}
                href={Route::HouseRules { system: id.clone(), topic: Some(topic.id.clone()) }}
                data-last={(Some(&topic.id) == last_opened).then_some("")}
            >
                { topic_face(topic, has_entered) }
            </a>
        }
    };
    let has_changes = !rules.changes.is_empty() || !rules.stale.is_empty();
    let remove_button =
        |change: &Change| change_button("Remove", rules, change, on_tap.reform(ListTap::Remove));

    html! {
        <ClubPage title={format!("{}: house rules", rules.pack.name)}>
            <p class="club-above"><a href={Route::system(id)}>{ format!("‹ {}", rules.pack.name) }</a></p>
            { h1("House rules") }
            { lede("The sheet, the forms and the odds all follow what you change here.") }
            if store.house_rules().kept(id) == Kept::InMemory {
                { problem(RULES_NOT_STORED) }
            }
            { cautions_notice(cautions) }
            { latest_news(news, on_tap) }
            for warning in &system.warnings {
                { warning_notice(warning, rules, on_tap) }
            }
            <SharedGameOffer store={store.clone()} rules={rules.clone()} />
            { topic_groups(topics, last_opened, &link) }
            { change_list_with("Your changes", rules, &rules.changes, &remove_button) }
            <div class="club-buttons">
                if has_changes || is_own {
                    { primary_button("Share", send(on_tap, ListTap::Share)) }
                }
                { link_button("See the sheet", &Route::Sheet(id.clone())) }
                { link_button("Open shared rules", &Route::Open) }
                if is_own {
                    { link_button("Open it in the builder", &Route::builder(id)) }
                    { link_button("Edit the pack", &Route::Editor(Some(id.clone()))) }
                }
            </div>
            if is_sharing {
                <SharePanel system={id.clone()} />
            }
            if has_changes {
                <Fold summary="Reset to the original">
                    { paragraph("This takes away every house rule of this system, and the values from your rulebook.") }
                    { button("Reset everything", send(on_tap, ListTap::ResetAll)) }
                </Fold>
            }
            { help_link("house-rules") }
        </ClubPage>
    }
}

fn latest_news(news: &News, on_tap: &Callback<ListTap>) -> Html {
    html! {
        <>
            if let Some(message) = &news.problem {
                { problem(message) }
            }
            if let Some(undo) = &news.undo {
                { undo_notice("Your house rules have changed.", send(on_tap, ListTap::Undo(undo.clone()))) }
            }
        </>
    }
}

/// A warning, with what the player can do about it here.
fn warning_notice(warning: &Warning, rules: &Rules, on_tap: &Callback<ListTap>) -> Html {
    match warning {
        Warning::NotInForce(changes) => stale_changes(
            rules,
            changes.clone(),
            on_tap.reform(ListTap::Reapply),
            on_tap.reform(ListTap::Remove),
        ),
        Warning::HouseRulesUnreadable(_) => problem(&format!("{warning} A new change sets them aside.")),
    }
}

/// The changes that no longer fit a system, each with the ways to apply it anyway and to remove it.
pub fn stale_changes(
    rules: &Rules,
    changes: Vec<Change>,
    on_reapply: Callback<Change>,
    on_remove: Callback<Change>,
) -> Html {
    let buttons = |change: &Change| {
        html! {
            <div class="club-buttons">
                { change_button("Apply anyway", rules, change, on_reapply.clone()) }
                { change_button("Remove", rules, change, on_remove.clone()) }
            </div>
        }
    };
    html! {
        <div class="notice">
            { change_list_with("Kept, but no longer in force", rules, &changes, &buttons) }
            { lede("These no longer fit the system, which has changed since they were made.") }
        </div>
    }
}

/// A button for one change, which a screen reader names in full.
pub fn change_button(label: &str, rules: &Rules, change: &Change, on_tap: Callback<Change>) -> Html {
    let name = format!("{label}: {}", describe_change(rules, change));
    named_button(label, name, send(&on_tap, change.clone()))
}
