//! What the author can do with the open draft.

use yew::prelude::*;

use crate::rules::SystemId;
use crate::store::{Draft, DraftStatus, StoppedHouseRules};
use crate::ui::Route;
use crate::ui::components::{ChangeList, DownloadButton, Fold, SystemWarnings};
use crate::ui::events::send;
use crate::ui::hooks::use_store;
use crate::ui::shared_rules::SharePanel;

const COST_OF_REMOVING: &str = "Its text stays here as a draft. \
    Its games and house rules are kept, but can’t be used until it is saved again.";

#[derive(Clone, Copy)]
pub enum Tool {
    Save,
    /// Saves, having been told what that costs.
    Replace,
    Share,
    RemoveSystem,
    Discard,
}

/// What saving would do besides.
#[derive(Clone, PartialEq)]
pub struct Cost {
    /// Another of the author's systems, which has the same id.
    pub replaced: Option<SystemId>,
    pub stopped: Option<StoppedHouseRules>,
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub draft: Draft,
    pub status: DraftStatus,
    /// The id in the text, which may not be the one that the draft is kept under.
    pub written_id: SystemId,
    /// What saving would cost, while it waits for the author's leave.
    pub cost: Option<Cost>,
    pub is_sharing: bool,
    pub on_use: Callback<Tool>,
}

#[component]
pub fn Tools(ToolsProps { draft, status, written_id, cost, is_sharing, on_use }: &ToolsProps) -> Html {
    let store = use_store();
    let is_system = matches!(status, DraftStatus::System(_));
    let button = |label: &str, tool| html! { <button type="button" class="button" onclick={send(on_use, tool)}>{ label }</button> };

    html! {
        <>
            if let Some(Ok(system)) = is_system.then(|| store.systems().open(&draft.id)) {
                <SystemWarnings {system} />
            }
            if let Some(cost) = cost {
                { question(cost, send(on_use, Tool::Replace)) }
            }
            <div class="club-buttons">
                <button type="button" class="button primary" onclick={send(on_use, Tool::Save)}>{ "Save as my system" }</button>
                if is_system {
                    <a class="button" href={Route::system(&draft.id)}>{ "Play it" }</a>
                    { button("Share", Tool::Share) }
                }
                <DownloadButton
                    label="Download"
                    file_name={format!("{written_id}.toml")}
                    media_type="application/toml"
                    text={draft.text.clone()}
                />
            </div>
            if *is_sharing {
                <SharePanel system={draft.id.clone()} />
            }
            // The keys make each question arrive folded, so that a tap can't land on the other's button.
            if is_system {
                <Fold key="remove" summary="Remove this system">
                    <p>{ COST_OF_REMOVING }</p>
                    { button("Remove it", Tool::RemoveSystem) }
                </Fold>
            } else {
                <Fold key="discard" summary="Discard this draft">
                    <p>{ "Whatever is not saved is gone for good." }</p>
                    { button("Discard it", Tool::Discard) }
                </Fold>
            }
        </>
    }
}

fn question(Cost { replaced, stopped }: &Cost, onclick: Callback<MouseEvent>) -> Html {
    let label = if replaced.is_some() { "Replace it" } else { "Save anyway" };
    html! {
        <div class="notice editor-question" role="alert">
            if let Some(id) = replaced {
                <p>
                    { format!("You already have a different system with the id “{id}”. ") }
                    { "Change the id to keep both, or replace it: its text is then kept as a draft." }
                </p>
            }
            if let Some(StoppedHouseRules { rules, changes }) = stopped {
                <ChangeList heading="Not saved yet: these house rules would stop" {rules} changes={changes.clone()} />
                <p>{ "They don’t fit this text. They would be kept, to apply anyway or remove under House rules." }</p>
            }
            <button type="button" class="button" {onclick}>{ label }</button>
        </div>
    }
}
