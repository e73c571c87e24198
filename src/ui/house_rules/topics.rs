//! The way to each topic's form, under the heading of its group.

use yew::prelude::*;

use crate::data::Text;
use crate::rules::MarkKind;
use crate::rules::house::{Topic, TopicKind};
use crate::ui::components::{Fold, h2, lede, mark_badge};

const ABOUT_EXAMPLES: &str = "The rules we had leave these out, so the values are our examples. \
    Enter your rulebook’s once, and they are kept.";

pub const SHARED_BY_TESTS: &str = "These tests share it, so a change holds for each.";

/// The topics by group. `last_opened` is the id of the one whose form was open last, and `row` draws the way to a form.
pub fn topic_groups(topics: &[Topic], last_opened: Option<&Text>, row: &dyn Fn(&Topic) -> Html) -> Html {
    let rows = |group: &[Topic]| {
        html! {
            <ul class="club-topics">
                for topic in group {
                    <li>{ row(topic) }</li>
                }
            </ul>
        }
    };
    let groups: Vec<&[Topic]> = topics.chunk_by(|a, b| a.group == b.group).collect();
    // Everything is unfolded down to the first action, whose form is the one to add to.
    let first_action = groups.iter().position(|group| group.iter().any(Topic::is_in_action));
    let stands_out = |topic: &Topic| {
        Some(&topic.id) == last_opened || matches!(topic.mark, Some(MarkKind::House | MarkKind::Scenario))
    };
    let is_open = |place: usize, group: &[Topic]| {
        first_action.is_none_or(|first_action| place <= first_action) || group.iter().any(stands_out)
    };

    html! {
        for (place, group) in groups.into_iter().enumerate() {
            if group[0].kind == TopicKind::Example {
                <section>
                    { h2(&group[0].group) }
                    { lede(ABOUT_EXAMPLES) }
                    { rows(group) }
                </section>
            } else {
                <Fold summary={group[0].group.clone()} is_heading=true open={is_open(place, group)}>{ rows(group) }</Fold>
            }
        }
    }
}

/// The class of the link or button that leads to a topic's form.
pub fn topic_class(topic: &Topic) -> Option<&'static str> {
    matches!(topic.kind, TopicKind::New(_)).then_some("new")
}

/// What that link or button shows. Its form `has_entered` something if that is not yet saved or cancelled.
pub fn topic_face(topic: &Topic, has_entered: bool) -> Html {
    let mark = topic.mark.filter(|kind| !matches!(kind, MarkKind::Sourced | MarkKind::Reading));
    html! {
        <>
            <span>
                <b>{ &topic.label }</b>
                if let Some(kind) = mark {
                    { mark_badge(kind, &[]) }
                }
                if has_entered {
                    <span class="badge example">{ "Not saved" }</span>
                }
            </span>
            if let Some(summary) = &topic.summary {
                <small>{ summary }</small>
            }
        </>
    }
}

/// The headings that a topic is listed under: one for each test that shares it.
pub fn groups_with<'a>(topic: &Topic, topics: &'a [Topic]) -> Vec<&'a str> {
    topics.iter().filter(|other| other.id == topic.id).map(|listing| &*listing.group).collect()
}
