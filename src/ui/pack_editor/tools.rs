//! What the author can do with the open draft.

use yew::prelude::*;

use crate::rules::SystemId;
use crate::store::{Draft, DraftStatus, StoppedHouseRules, Store};
use crate::ui::Route;
use crate::ui::components::{
    Fold, button, change_list, download_button, link_button, paragraph, primary_button, system_warnings,
};
use crate::ui::events::send;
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
pub struct Cost {
    /// Another of the author's systems, which has the same id.
    pub replaced: Option<SystemId>,
    pub stopped: Option<StoppedHouseRules>,
}

pub struct Tools<'a> {
    pub draft: &'a Draft,
    pub status: DraftStatus,
    /// The id in the text, which may not be the one that the draft is kept under.
    pub written_id: &'a SystemId,
    /// What saving would cost, while it waits for the author's leave.
    pub cost: Option<&'a Cost>,
    pub is_sharing: bool,
}

pub fn tools(
    store: &Store,
    Tools { draft, status, written_id, cost, is_sharing }: Tools,
    on_use: &Callback<Tool>,
) -> Html {
    let is_system = matches!(status, DraftStatus::System(_));
    let tool_button = |label: &str, tool| button(label, send(on_use, tool));

    html! {
        <>
            if let Some(Ok(system)) = is_system.then(|| store.systems().open(&draft.id)) {
                { system_warnings(&system) }
            }
            if let Some(cost) = cost {
                { question(cost, send(on_use, Tool::Replace)) }
            }
            <div class="club-buttons">
                { primary_button("Save as my system", send(on_use, Tool::Save)) }
                if is_system {
                    { link_button("Play it", &Route::system(&draft.id)) }
                    { tool_button("Share", Tool::Share) }
                }
                { download_button("Download", format!("{written_id}.toml").into(), "application/toml", draft.text.clone().into()) }
            </div>
            if is_sharing {
                <SharePanel system={draft.id.clone()} />
            }
            // The keys make each question arrive folded, so that a tap can't land on the other's button.
            if is_system {
                <Fold key="remove" summary="Remove this system">
                    { paragraph(COST_OF_REMOVING) }
                    { tool_button("Remove it", Tool::RemoveSystem) }
                </Fold>
            } else {
                <Fold key="discard" summary="Discard this draft">
                    { paragraph("Whatever is not saved is gone for good.") }
                    { tool_button("Discard it", Tool::Discard) }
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
                { change_list("Not saved yet: these house rules would stop", rules, changes) }
                { paragraph("They don’t fit this text. They would be kept, to apply anyway or remove under House rules.") }
            }
            { button(label, onclick) }
        </div>
    }
}
