//! What the author can do with the open draft.

use yew::prelude::*;

use crate::rules::SystemId;
use crate::store::{Draft, DraftStatus};
use crate::ui::Route;
use crate::ui::components::{DownloadButton, Fold, SystemWarnings};
use crate::ui::events::send;
use crate::ui::hooks::use_store;
use crate::ui::shared_rules::SharePanel;

const COST_OF_REMOVING: &str = "Its text stays here as a draft. \
    Its games and house rules are kept, but can’t be used until it is saved again.";

#[derive(Clone, Copy)]
pub enum Tool {
    Save,
    /// Saves over another of the author's systems, having been told so.
    Replace,
    Share,
    RemoveSystem,
    Discard,
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub draft: Draft,
    pub status: DraftStatus,
    /// The id in the text, which may not be the one that the draft is kept under.
    pub written_id: SystemId,
    /// The system that saving waits for leave to replace.
    pub would_replace: Option<SystemId>,
    pub is_sharing: bool,
    pub on_use: Callback<Tool>,
}

#[component]
pub fn Tools(
    ToolsProps { draft, status, written_id, would_replace, is_sharing, on_use }: &ToolsProps,
) -> Html {
    let store = use_store();
    let is_system = matches!(status, DraftStatus::System(_));
    let button = |label: &str, tool| html! { <button type="button" class="button" onclick={send(on_use, tool)}>{ label }</button> };

    html! {
        <>
            if let Some(Ok(system)) = is_system.then(|| store.systems().open(&draft.id)) {
                <SystemWarnings {system} />
            }
            if let Some(id) = would_replace {
                <div class="notice" role="alert">
                    <p>
                        { format!("You already have a different system with the id “{id}”. ") }
                        { "Change the id to keep both, or replace it: its text is then kept as a draft." }
                    </p>
                    { button("Replace it", Tool::Replace) }
                </div>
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
