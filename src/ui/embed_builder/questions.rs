//! What the webmaster is asked.

use yew::prelude::*;

use super::plan::{Pick, Plan};
use super::sites::{SITES, Site};
use super::snippet::{Page, Theme};
use crate::rules::{Rules, SystemId};
use crate::store::SystemSummary;
use crate::ui::Route;
use crate::ui::components::{Choice, chips, dropdown, tick};

pub fn site_picker(chosen: &'static Site, on_pick: Callback<&'static Site>) -> Html {
    let choices: Vec<_> = SITES.iter().map(|site| Choice::new(site, site.name)).collect();
    html! { <div class="embed-sites">{ chips("Your site", &choices, &chosen, &on_pick) }</div> }
}

pub fn system_picker(systems: &[SystemSummary], chosen: &SystemId, on_pick: Callback<SystemId>) -> Html {
    let choice = |system: &SystemSummary| Choice::new(system.id.clone(), &system.name).with_id(&system.id);
    let choices: Vec<_> = systems.iter().map(choice).collect();
    html! {
        <label class="control">
            <span class="legend">{ "System" }</span>
            { dropdown(&choices, chosen, on_pick) }
        </label>
    }
}

/// The choices that the site and the system leave open.
pub fn options(plan: &Plan, rules: &Rules, on_pick: &Callback<Pick>) -> Html {
    let forms =
        rules.actions.iter().map(|action| Choice::new(Page::Form(action.def.id.clone()), &action.def.label));
    let pages: Vec<_> = forms.chain([Choice::new(Page::Sheet, "Sheet")]).collect();
    let ways: Vec<_> = plan.site.ways.iter().map(|way| Choice::new(*way, way.label())).collect();
    let themes: Vec<_> = Theme::ALL.into_iter().map(|theme| Choice::new(theme, theme.label())).collect();
    html! {
        <>
            { chips("Open on", &pages, &plan.page(rules), &on_pick.reform(Pick::Page)) }
            if rules.changes.is_empty() {
                <p class="lede">
                    { "Does your club play it differently? " }
                    <a href={Route::house_rules(rules.id())}>{ "Set your house rules" }</a>
                    { ", then come back, and the code will carry them." }
                </p>
            } else {
                <div class="control flag">
                    { tick("With our house rules", None, plan.with_house_rules, &on_pick.reform(Pick::HouseRules)) }
                </div>
            }
            if ways.len() > 1 {
                { chips("Show it as", &ways, &plan.way, &on_pick.reform(Pick::Way)) }
            }
            if plan.way.is_embedded() {
                { chips("Colours", &themes, &plan.theme, &on_pick.reform(Pick::Theme)) }
            }
            if plan.can_grow() {
                <div class="control flag">
                    { tick("Grow to fit, with a small script", None, plan.grows, &on_pick.reform(Pick::Grow)) }
                </div>
            }
        </>
    }
}
