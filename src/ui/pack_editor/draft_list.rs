//! The way to start another pack, and the author's systems and drafts.

use yew::prelude::*;

use crate::rules::{Change, SystemId};
use crate::store::{CopiedHouseRules, DraftStatus, DraftSummary, Kept};
use crate::ui::Route;
use crate::ui::components::{Choice, Fold, Select, Selection, button, change_list, status_notice};
use crate::ui::events::send;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct DraftListProps {
    pub drafts: Vec<DraftSummary>,
    /// What became of the player's house rules in the draft that has just been started.
    pub copied: Option<CopiedHouseRules>,
    /// Gets the system to copy, or `None` for the template.
    pub on_start: Callback<Option<SystemId>>,
}

#[component]
pub fn DraftList(DraftListProps { drafts, copied, on_start }: &DraftListProps) -> Html {
    let store = use_store();
    let source = use_state(|| None::<SystemId>);
    let sources = use_memo(drafts.clone(), |_| {
        let systems = store.systems().summaries().into_iter();
        let copies =
            systems.map(|system| Choice::new(Some(system.id.clone()), system.name).with_id(system.id));
        [Choice::new(None, "A short template").with_id("")].into_iter().chain(copies).collect::<Vec<_>>()
    });
    let chosen = (*source).clone();
    let selection = Selection::new(&sources, &[], &chosen, Callback::from(move |picked| source.set(picked)));

    html! {
        <>
            <div class="editor-start">
                <label for="pack-source">{ "Start from" }</label>
                <Select id="pack-source" {selection} />
                { button("Start a new pack", send(on_start, chosen)) }
            </div>
            <Fold summary={format!("Your systems and drafts ({})", drafts.len())}>
                { draft_rows(drafts, |id| Route::Editor(Some(id.clone()))) }
            </Fold>
            if let Some(copied) = copied {
                { about_copy(copied) }
            }
        </>
    }
}

/// A link for each, to the page that `route` gives.
pub fn draft_rows(drafts: &[DraftSummary], route: fn(&SystemId) -> Route) -> Html {
    html! { <ul class="club-topics">{ for drafts.iter().map(|draft| row(draft, route(&draft.id))) }</ul> }
}

fn row(DraftSummary { id, name, status, kept }: &DraftSummary, href: Route) -> Html {
    let standing = match (kept, status) {
        (Kept::InMemory, _) => "Here only until the page is closed",
        (Kept::Saved, DraftStatus::Draft) => "Draft",
        (Kept::Saved, DraftStatus::Changed) => "Saved, with changes in draft",
        (Kept::Saved, DraftStatus::System(_)) => "Saved",
    };
    html! {
        <li>
            <a {href}>
                <b>{ name.as_deref().unwrap_or(id) }</b>
                <small>{ if *status == DraftStatus::Draft { format!("{standing}: {id}") } else { standing.into() } }</small>
            </a>
        </li>
    }
}

fn about_copy(copied: &CopiedHouseRules) -> Html {
    let CopiedHouseRules { rules, included, not_in_force, faulty, are_unreadable } = copied;
    let left_out = |heading: &'static str, changes: &[Change]| {
        html! {
            if !changes.is_empty() {
                <div class="notice" role="status">{ change_list(heading, rules, changes) }</div>
            }
        }
    };
    let are_all_included = not_in_force.is_empty() && faulty.is_empty();
    html! {
        <>
            if *are_unreadable {
                { status_notice("This copy leaves out your house rules, as they can’t be read.") }
            }
            { left_out("This copy leaves out those of your house rules that are not in force", not_in_force) }
            { left_out("This copy leaves out these, as a pack can’t have a result or a part that nothing uses", faulty) }
            if !included.is_empty() {
                <p class="notice" role="status">
                    { if are_all_included { "Your" } else { "Your other" } }
                    { " house rules are written into this copy." }
                </p>
            }
        </>
    }
}
