//! A link in its box, and the ways to send it or its file.

use yew::prelude::*;

use super::link_to;
use crate::platform::files::CopyRefused;
use crate::platform::share_sheet;
use crate::ui::components::{button, copy_button, download_button, notice};

/// The longest message that the strictest of the common chat apps sends whole.
const CHAT_MESSAGE_LIMIT: usize = 2000;

#[derive(PartialEq, Properties)]
pub struct LinkAndFileProps {
    pub token: AttrValue,
    pub file_name: AttrValue,
    pub media_type: &'static str,
    pub file: AttrValue,
    /// Any more buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn LinkAndFile(
    LinkAndFileProps { token, file_name, media_type, file, children }: &LinkAndFileProps,
) -> Html {
    let status = use_state_eq(|| "Whoever opens it sees what it holds before accepting.");
    let link = AttrValue::from(link_to(token));
    let is_too_long = link.len() > CHAT_MESSAGE_LIMIT;
    let text = Callback::from({
        let link = link.clone();
        move |()| link.to_string()
    });
    let on_copied = Callback::from({
        let status = status.setter();
        move |copied| match copied {
            Ok(()) => status.set("Copied."),
            Err(CopyRefused) => {
                status.set("This browser won’t copy it. Select the link and copy it by hand.")
            }
        }
    });
    let on_send = Callback::from({
        let (link, name, file, status) = (link.clone(), file_name.clone(), file.clone(), status.setter());
        move |_| {
            let status = status.clone();
            share_sheet::send(&link, is_too_long.then_some((&name, &file)), move || {
                status.set("This device would not pass it on. Copy the link, or download the file.");
            });
        }
    });
    html! {
        <div class="link-and-file">
            <label for="share-link">{ "Link" }</label>
            <input id="share-link" readonly=true autocomplete="off" value={&link} />
            if is_too_long {
                { notice(&format!(
                    "This link is {} characters long, and a chat app may cut it short. \
                     Send the file instead: it opens under “Paste a link or open a file”.",
                    link.len(),
                )) }
            }
            <div class="club-buttons">
                { copy_button("button primary", "Copy the link", text, on_copied) }
                if share_sheet::exists() {
                    { button("Send with another app", on_send) }
                }
                { download_button("Download the file", file_name.clone(), media_type, file.clone()) }
                { children.clone() }
            </div>
            <p class="lede" role="status">{ *status }</p>
        </div>
    }
}
