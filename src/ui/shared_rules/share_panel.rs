//! A system's rules as a link, a file and a QR code.

use yew::prelude::*;

use crate::rules::SystemId;
use crate::store::Share;
use crate::ui::Route;
use crate::ui::components::{h2, link_button, problem};
use crate::ui::hooks::use_store;
use crate::ui::passing::{Codes, LinkAndFile};

/// A selector for the panel, for the page that opens it to give it the focus.
pub const SHARE_PANEL: &str = "main .club-share";

#[derive(PartialEq, Properties)]
pub struct SharePanelProps {
    pub system: SystemId,
}

/// Shares the rules as they are stored when it opens, or says why it can't. Close it when they change.
#[component]
pub fn SharePanel(SharePanelProps { system }: &SharePanelProps) -> Html {
    let store = use_store();
    let share = use_memo(system.clone(), |system| store.sharing().share(system));
    let content = match &*share {
        Ok(share) => ways_to_share(system, share),
        Err(error) => problem(&format!("There is no link or file to send: {error}.")),
    };
    html! {
        <section class="card club-share">
            { h2("Share") }
            { content }
        </section>
    }
}

fn ways_to_share(system: &SystemId, share: &Share) -> Html {
    let token = AttrValue::from(share.token.clone());
    html! {
        <>
            <LinkAndFile token={&token} file_name={share.file_name.clone()} media_type="application/toml" file={share.file.clone()}>
                { link_button("Put it on a site", &Route::EmbedBuilder(Some(system.clone()))) }
            </LinkAndFile>
            <Codes {token} />
        </>
    }
}
