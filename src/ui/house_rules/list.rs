//! The list of what can be changed in a system, and of what has been.

use std::rc::Rc;

use yew::prelude::*;

use super::news::News;
use super::topics::{topic_class, topic_face, topic_groups};
use crate::data::Text;
use crate::rules::house::{Caution, Topic};
use crate::rules::{Change, Rules, describe_change};
use crate::store::{HouseRulesUndo, Kept, System, Warning};
use crate::ui::Route;
use crate::ui::components::{ChangeList, ClubPage, Fold, Problem, cautions_notice};
use crate::ui::events::send;
use crate::ui::hooks::use_store;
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

#[derive(PartialEq, Properties)]
pub struct HouseRulesListProps {
    pub system: System,
    pub topics: Rc<Vec<Topic>>,
    pub cautions: Vec<Caution>,
    /// Whether the house rules are stored as they stand.
    pub kept: Kept,
    /// The id of the topic whose form was open last.
    pub last_opened: Option<Text>,
    pub news: News,
    pub is_sharing: bool,
    pub on_tap: Callback<ListTap>,
}

#[component]
pub fn HouseRulesList(props: &HouseRulesListProps) -> Html {
    let HouseRulesListProps { system, topics, cautions, kept, last_opened, news, is_sharing, on_tap } = props;
    let rules = &system.rules;
    let id = rules.id();
    let store = use_store();
    let is_own = store.systems().is_own(id);
    let link = |topic: &Topic| {
        let has_entered = store.house_rules().has_entered(id, topic);
        html! {
            <a
                class={topic_class(topic)}
                href={Route::HouseRules { system: id.clone(), topic: Some(topic.id.clone()) }}
                data-last={(Some(&topic.id) == last_opened.as_ref()).then_some("")}
            >
                { topic_face(topic, has_entered) }
            </a>
        }
    };
    let has_changes = !rules.changes.is_empty() || !rules.stale.is_empty();
    let remove_button = {
        let (rules, on_tap) = (rules.clone(), on_tap.clone());
        Callback::from(move |change| change_button("Remove", &rules, &change, on_tap.reform(ListTap::Remove)))
    };

    html! {
        <ClubPage title={format!("{}: house rules", rules.pack.name)}>
            <p class="club-above"><a href={Route::system(id)}>{ format!("‹ {}", rules.pack.name) }</a></p>
            <h1>{ "House rules" }</h1>
            <p class="lede">{ "The sheet, the forms and the odds all follow what you change here." }</p>
            if *kept == Kept::InMemory {
                <Problem message={RULES_NOT_STORED} />
            }
            { cautions_notice(cautions) }
            { latest_news(news, on_tap) }
            for warning in &system.warnings {
                { warning_notice(warning, rules, on_tap) }
            }
            { topic_groups(topics, last_opened.as_ref(), &link) }
            <ChangeList heading="Your changes" {rules} changes={rules.changes.clone()} buttons={remove_button} />
            <div class="club-buttons">
                if has_changes || is_own {
                    <button type="button" class="button primary" onclick={send(on_tap, ListTap::Share)}>{ "Share" }</button>
                }
                <a class="button" href={Route::Sheet(id.clone())}>{ "See the sheet" }</a>
                <a class="button" href={Route::Open}>{ "Open shared rules" }</a>
                if is_own {
                    <a class="button" href={Route::Editor(Some(id.clone()))}>{ "Edit the pack" }</a>
                }
            </div>
            if *is_sharing {
                <SharePanel system={id.clone()} />
            }
            if has_changes {
                <Fold summary="Reset to the original">
                    <p>{ "This takes away every house rule of this system, and the values from your rulebook." }</p>
                    <button type="button" class="button" onclick={send(on_tap, ListTap::ResetAll)}>
                        { "Reset everything" }
                    </button>
                </Fold>
            }
        </ClubPage>
    }
}

fn latest_news(News { problem, undo }: &News, on_tap: &Callback<ListTap>) -> Html {
    html! {
        <>
            if let Some(message) = problem {
                <Problem {message} />
            }
            if let Some(undo) = undo {
                <div class="notice club-undo" role="status">
                    <span>{ "Your house rules have changed." }</span>
                    <button type="button" class="button" onclick={send(on_tap, ListTap::Undo(undo.clone()))}>
                        { "Undo" }
                    </button>
                </div>
            }
        </>
    }
}

/// A warning, with what the player can do about it here.
fn warning_notice(warning: &Warning, rules: &Rc<Rules>, on_tap: &Callback<ListTap>) -> Html {
    match warning {
        Warning::NotInForce(changes) => stale_changes(
            rules,
            changes.clone(),
            on_tap.reform(ListTap::Reapply),
            on_tap.reform(ListTap::Remove),
        ),
        Warning::HouseRulesUnreadable(_) => {
            html! { <Problem message={format!("{warning} A new change sets them aside.")} /> }
        }
    }
}

/// The changes that no longer fit a system, each with the ways to apply it anyway and to remove it.
pub fn stale_changes(
    rules: &Rc<Rules>,
    changes: Vec<Change>,
    on_reapply: Callback<Change>,
    on_remove: Callback<Change>,
) -> Html {
    let buttons = {
        let rules = rules.clone();
        Callback::from(move |change| {
            html! {
                <div class="club-buttons">
                    { change_button("Apply anyway", &rules, &change, on_reapply.clone()) }
                    { change_button("Remove", &rules, &change, on_remove.clone()) }
                </div>
            }
        })
    };
    html! {
        <div class="notice">
            <ChangeList heading="Kept, but no longer in force" {rules} {changes} {buttons} />
            <p class="lede">{ "These no longer fit the system, which has changed since they were made." }</p>
        </div>
    }
}

/// A button for one change, which a screen reader names in full.
pub fn change_button(label: &str, rules: &Rules, change: &Change, on_tap: Callback<Change>) -> Html {
    let name = format!("{label}: {}", describe_change(rules, change));
    html! {
        <button type="button" class="button" aria-label={name} onclick={send(&on_tap, change.clone())}>{ label }</button>
    }
}
