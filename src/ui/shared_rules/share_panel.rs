//! A system's rules as a link, a file and a QR code.

use yew::prelude::*;

use crate::platform::files::CopyRefused;
use crate::platform::host;
use crate::rules::SystemId;
use crate::store::Share;
use crate::ui::Route;
use crate::ui::components::{copy_button, download_button, h2, lede, link_button, problem, qr_code};
use crate::ui::hooks::use_store;

/// A selector for the panel, for the page that opens it to give it the focus.
pub const SHARE_PANEL: &str = "main .club-share";
/// The longest message that the strictest of the common chat apps sends whole.
const CHAT_MESSAGE_LIMIT: usize = 2000;

#[derive(PartialEq, Properties)]
pub struct SharePanelProps {
    pub system: SystemId,
}

/// Shares the rules as they are stored when it opens, or says why it can't. Close it when they change.
#[component]
pub fn SharePanel(SharePanelProps { system }: &SharePanelProps) -> Html {
    let store = use_store();
    let share = use_memo(system.clone(), |system| store.sharing().share(system));
    let copied = use_state_eq(|| None);
    let content = match &*share {
        Ok(share) => ways_to_share(system, share, copied),
        Err(error) => problem(&format!("There is no link or file to send: {error}.")),
    };
    html! {
        <section class="card club-share">
            { h2("Share") }
            { content }
        </section>
    }
}

fn ways_to_share(
    system: &SystemId,
    share: &Share,
    copied: UseStateHandle<Option<Result<(), CopyRefused>>>,
) -> Html {
    let status = match *copied {
        None => "Whoever opens it sees what changes before accepting.",
        Some(Ok(())) => "Copied.",
        Some(Err(CopyRefused)) => "This browser won’t copy it. Select the link and copy it by hand.",
    };
    let link =
        AttrValue::from(format!("{}{}", host::base(), Route::SharedRules(share.token.as_str().into())));
    let is_too_long = link.len() > CHAT_MESSAGE_LIMIT;
    let text = {
        let link = link.clone();
        Callback::from(move |()| link.to_string())
    };

    html! {
        <>
            <label for="share-link">{ "Link" }</label>
            <input id="share-link" readonly=true autocomplete="off" value={&link} />
            if is_too_long {
                <p class="notice">
                    { format!("This link is {} characters long, and a chat app may cut it short. ", link.len()) }
                    { "Send the file instead: it opens under “Paste a link or open a file”." }
                </p>
            }
            <div class="club-buttons">
                { copy_button("button primary", "Copy the link", text, Callback::from(move |result| copied.set(Some(result)))) }
                { download_button("Download the file", share.file_name.clone().into(), "application/toml", share.file.clone().into()) }
                { link_button("Put it on a site", &Route::EmbedBuilder(Some(system.clone()))) }
            </div>
            <p class="lede" role="status">{ status }</p>
            <div class="club-code">
                { qr_code(&link, "QR code of the link").unwrap_or_else(|| lede("This is too long for a QR code. Send the link or the file.")) }
            </div>
        </>
    }
}
