//! A system's rules as a link, a file and a QR code.

use yew::prelude::*;

use crate::platform::files::CopyRefused;
use crate::platform::host;
use crate::rules::SystemId;
use crate::store::Share;
use crate::ui::Route;
use crate::ui::components::{CopyButton, DownloadButton, Problem, QrCode};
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
    html! {
        <section class="card club-share">
            <h2>{ "Share" }</h2>
            {
                match &*share {
                    Ok(share) => html! { <WaysToShare system={system.clone()} share={share.clone()} /> },
                    Err(error) => html! { <Problem message={format!("There is no link or file to send: {error}.")} /> },
                }
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct WaysToShareProps {
    system: SystemId,
    share: Share,
}

#[component]
fn WaysToShare(WaysToShareProps { system, share }: &WaysToShareProps) -> Html {
    let copied = use_state(|| None);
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
        move |()| link.to_string()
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
                <CopyButton class="primary" label="Copy the link" {text} on_copied={move |result| copied.set(Some(result))} />
                <DownloadButton
                    label="Download the file"
                    file_name={share.file_name.clone()}
                    media_type="application/toml"
                    text={share.file.clone()}
                />
                <a class="button" href={Route::EmbedBuilder(Some(system.clone()))}>{ "Put it on a site" }</a>
            </div>
            <p class="lede" role="status">{ status }</p>
            <div class="club-code">
                <QrCode text={link} label="QR code of the link">
                    <p class="lede">{ "This is too long for a QR code. Send the link or the file." }</p>
                </QrCode>
            </div>
        </>
    }
}
