//! The way to start another pack, and the author's systems and drafts.

use yew::prelude::*;

use crate::rules::SystemId;
use crate::store::{CopiedHouseRules, DraftStatus, DraftSummary, Kept};
use crate::ui::Route;
use crate::ui::components::{Choice, Dropdown, Fold};
use crate::ui::events::send;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct DraftListProps {
    pub drafts: Vec<DraftSummary>,
    /// What became of the player's house rules in the draft that has just been started.
    pub copied: CopiedHouseRules,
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

    html! {
        <>
            <div class="editor-start">
                <label for="pack-source">{ "Start from" }</label>
                <Dropdown<Option<SystemId>>
                    id="pack-source"
                    choices={sources.to_vec()}
                    chosen={chosen.clone()}
                    on_pick={move |picked| source.set(picked)}
                />
                <button type="button" class="button" onclick={send(on_start, chosen)}>{ "Start a new pack" }</button>
            </div>
            <Fold summary={format!("Your systems and drafts ({})", drafts.len())}>
                <ul class="club-topics">{ for drafts.iter().map(row) }</ul>
            </Fold>
            if let Some(sentence) = about_copy(*copied) {
                <p class="notice" role="status">{ sentence }</p>
            }
        </>
    }
}

fn row(DraftSummary { id, name, status, kept }: &DraftSummary) -> Html {
    let standing = match (kept, status) {
        (Kept::InMemory, _) => "Here only until the page is closed",
        (Kept::Saved, DraftStatus::Draft) => "Draft",
        (Kept::Saved, DraftStatus::Changed) => "Saved, with changes in draft",
        (Kept::Saved, DraftStatus::System(_)) => "Saved",
    };
    html! {
        <li>
            <a href={Route::Editor(Some(id.clone()))}>
                <b>{ name.as_deref().unwrap_or(id) }</b>
                <small>{ standing }</small>
            </a>
        </li>
    }
}

fn about_copy(copied: CopiedHouseRules) -> Option<&'static str> {
    match copied {
        CopiedHouseRules::None => None,
        CopiedHouseRules::Included => Some("Your house rules are written into this copy."),
        CopiedHouseRules::OnlyThoseInForce => {
            Some("This copy leaves out those of your house rules that are not in force.")
        }
        CopiedHouseRules::LeftOut => Some(
            "This copy leaves out your house rules, as they would make a faulty pack. It is the system as published.",
        ),
    }
}
