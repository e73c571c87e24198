//! The page itself: the questions in one column, and the preview in the other.

use yew::prelude::*;

use super::answer::Answer;
use super::plan::{Pick, Plan};
use super::questions::{Options, SitePicker, SystemPicker};
use crate::platform::location;
use crate::rules::SystemId;
use crate::store::{Store, SystemSummary};
use crate::ui::components::{Problem, SystemWarnings};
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
    let on_pick = use_callback(plan.dispatcher(), |pick, plan| plan.dispatch(pick));

    let system = store.systems().open(&plan.system);
    let answer = match &system {
        Ok(system) => html! { <Answer plan={(*plan).clone()} system={system.clone()} /> },
        Err(error) => html! { <Problem message={error.brief()} /> },
    };
    html! {
        <main class="page embedding">
            <h1>{ "Put it on your club’s site" }</h1>
            <p class="lede">
                { "Your members get the form, the odds and the sheet on the club’s own page, with nothing to install." }
            </p>
            <div class="embed-columns">
                <div>
                    <h2>{ "1. Where is your site?" }</h2>
                    <SitePicker chosen={plan.site} on_pick={on_pick.reform(Pick::Site)} />
                    <h2>{ "2. What should it show?" }</h2>
                    <SystemPicker {systems} chosen={plan.system.clone()} on_pick={on_pick.reform(Pick::System)} />
                    if let Ok(system) = &system {
                        <SystemWarnings system={system.clone()} />
                        <Options plan={(*plan).clone()} rules={&system.rules} {on_pick} />
                    }
                </div>
                { answer }
            </div>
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
