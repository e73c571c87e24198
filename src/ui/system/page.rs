//! Getting hold of the system that the address names.

use yew::prelude::*;

use super::quick_roll::QuickRollPage;
use crate::platform::host::Download;
use crate::rules::SystemId;
use crate::store::OpenError;
use crate::ui::components::no_such_system;
use crate::ui::downloading::DownloadingPage;
use crate::ui::hooks::use_store;
use crate::ui::navigation::Visit;

#[derive(PartialEq, Properties)]
pub struct SystemPageProps {
    pub id: SystemId,
    pub visit: Visit,
}

#[component]
pub fn SystemPage(SystemPageProps { id, visit }: &SystemPageProps) -> Html {
    let store = use_store();
    let redraw = use_force_update();
    let download = |what| html! { <DownloadingPage {what} on_done={move |()| redraw.force_update()} /> };
    match store.systems().open(id) {
        Ok(system) => html! { <QuickRollPage {store} {system} visit={visit.clone()} /> },
        Err(OpenError::NotFetched) => download(Download::Pack(id.clone())),
        Err(OpenError::NeedsChecker) => download(Download::FullApp),
        Err(error) => no_such_system(&error),
    }
}
