//! A link to each topic's form, under the heading of its group.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::Text;
use crate::rules::house::{Topic, TopicKind};
use crate::rules::{MarkKind, SystemId};
use crate::ui::Route;
use crate::ui::components::{Fold, MarkBadge};
use crate::ui::hooks::use_store;

const ABOUT_EXAMPLES: &str = "The rules we had leave these out, so the values are our examples. \
    Enter your rulebook’s once, and they are kept.";

#[derive(PartialEq, Properties)]
pub struct TopicGroupsProps {
    pub system: SystemId,
    pub topics: Rc<Vec<Topic>>,
    /// The id of the topic whose form was open last.
    pub last_opened: Option<Text>,
}

#[component]
pub fn TopicGroups(TopicGroupsProps { system, topics, last_opened }: &TopicGroupsProps) -> Html {
    let is_last = |topic: &Topic| Some(&topic.id) == last_opened.as_ref();
    let rows = |group: &[Topic]| {
        html! {
            <ul class="club-topics">
                for topic in group {
                    <TopicRow system={system.clone()} topic={topic.clone()} was_opened_last={is_last(topic)} />
                }
            </ul>
        }
    };
    let groups: Vec<&[Topic]> = topics.chunk_by(|a, b| a.group == b.group).collect();
    // Everything is unfolded down to the first action, whose form is the one to add to.
    let first_action = groups.iter().position(|group| group.iter().any(Topic::is_in_action));
    let is_open = |place: usize, group: &[Topic]| {
        first_action.is_none_or(|first_action| place <= first_action)
            || group.iter().any(|topic| is_last(topic) || topic.mark == Some(MarkKind::House))
    };

    html! {
        for (place, group) in groups.into_iter().enumerate() {
            if group[0].kind == TopicKind::Example {
                <section>
                    <h2>{ &group[0].group }</h2>
                    <p class="lede">{ ABOUT_EXAMPLES }</p>
                    { rows(group) }
                </section>
            } else {
                <Fold summary={group[0].group.clone()} is_heading=true open={is_open(place, group)}>{ rows(group) }</Fold>
            }
        }
    }
}

#[derive(PartialEq, Properties)]
struct TopicRowProps {
    system: SystemId,
    topic: Topic,
    was_opened_last: bool,
}

#[component]
fn TopicRow(TopicRowProps { system, topic, was_opened_last }: &TopicRowProps) -> Html {
    let has_entered = use_store().house_rules().has_entered(system, topic);
    let mark = topic.mark.filter(|kind| !matches!(kind, MarkKind::Sourced | MarkKind::Reading));
    html! {
        <li>
            <a
                class={matches!(topic.kind, TopicKind::New(_)).then_some("new")}
                href={Route::HouseRules { system: system.clone(), topic: Some(topic.id.clone()) }}
                data-last={was_opened_last.then_some("")}
            >
                <span>
                    <b>{ &topic.label }</b>
                    if let Some(kind) = mark {
                        <MarkBadge {kind} />
                    }
                    if has_entered {
                        <span class="badge example">{ "Not saved" }</span>
                    }
                </span>
                if let Some(summary) = &topic.summary {
                    <small>{ summary }</small>
                }
            </a>
        </li>
    }
}
