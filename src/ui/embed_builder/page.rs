//! The page itself: the questions in one column, and the preview in the other.

use yew::prelude::*;

use super::answer::answer;
use super::plan::{Pick, Plan};
use super::questions::{options, site_picker, system_picker};
use crate::platform::location;
use crate::rules::SystemId;
use crate::store::{Store, SystemSummary};
use crate::ui::components::{h1, h2, lede, problem, system_warnings};
use crate::ui::help::help_link;
use crate::ui::hooks::{use_store, use_title};

#[derive(PartialEq, Properties)]
pub struct EmbedBuilderPageProps {
    /// The system to start on. Without one that is here, it is the one last used.
    pub system: Option<SystemId>,
}

#[component]
pub fn EmbedBuilderPage(EmbedBuilderPageProps { system }: &EmbedBuilderPageProps) -> Html {
    use_title("Put it on your club’s site".into());
    let store = use_store();
    let systems = use_memo((), |()| store.systems().summaries_by_name());
    let plan = use_reducer(|| {
        Plan::from_address(first_system(&store, &systems, system.as_ref()), &location::hash())
    });
    // The address holds the choices, so that Back and a reload find them.
    use_effect_with(plan.address(), |address| location::rewrite(address));
    let picking = plan.dispatcher();
    let on_pick = Callback::from(move |pick| picking.dispatch(pick));

    let system = store.systems().open(&plan.system);
    let answer = match &system {
        Ok(system) => answer(&store, &plan, &system.rules),
        Err(error) => problem(&error.brief()),
    };
    html! {
        <main class="page embedding">
            { h1("Put it on your club’s site") }
            { lede("Your members get the form, the odds and the sheet on the club’s own page, with nothing to install.") }
            <div class="embed-columns">
                <div>
                    { h2("1. Where is your site?") }
                    { site_picker(plan.site, on_pick.reform(Pick::Site)) }
                    { h2("2. What should it show?") }
                    { system_picker(&systems, &plan.system, on_pick.reform(Pick::System)) }
                    if let Ok(system) = &system {
                        { system_warnings(system) }
                        { options(&plan, &system.rules, &on_pick) }
                    }
                </div>
                { answer }
            </div>
            { help_link("embedding") }
        </main>
    }
}

/// The system that was asked for, or else the one last used, or else the first in the list.
fn first_system(store: &Store, systems: &[SystemSummary], asked: Option<&SystemId>) -> SystemId {
    let recent = store.preferences().recent();
    let wanted =
        asked.into_iter().chain(&recent).find_map(|id| systems.iter().find(|system| system.id == *id));
    wanted.or(systems.first()).expect("the app comes with systems").id.clone()
}
