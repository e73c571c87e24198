//! What the webmaster is asked.

use std::rc::Rc;

use yew::prelude::*;

use super::plan::{Pick, Plan};
use super::sites::{SITES, Site};
use super::snippet::{Page, Theme, Way};
use crate::rules::{Rules, SystemId};
use crate::store::SystemSummary;
use crate::ui::Route;
use crate::ui::components::{Chips, Choice, Dropdown, Tick};

#[derive(PartialEq, Properties)]
pub struct SitePickerProps {
    pub chosen: &'static Site,
    pub on_pick: Callback<&'static Site>,
}

#[component]
pub fn SitePicker(SitePickerProps { chosen, on_pick }: &SitePickerProps) -> Html {
    let choices: Vec<_> = SITES.iter().map(|site| Choice::new(site, site.name)).collect();
    html! { <div class="embed-sites"><Chips<&Site> legend="Your site" {choices} chosen={*chosen} {on_pick} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct SystemPickerProps {
    pub systems: Rc<Vec<SystemSummary>>,
    pub chosen: SystemId,
    pub on_pick: Callback<SystemId>,
}

#[component]
pub fn SystemPicker(SystemPickerProps { systems, chosen, on_pick }: &SystemPickerProps) -> Html {
    let choice = |system: &SystemSummary| Choice::new(system.id.clone(), &system.name).with_id(&system.id);
    let choices: Vec<_> = systems.iter().map(choice).collect();
    html! {
        <label class="control">
            <span class="legend">{ "System" }</span>
            <Dropdown<SystemId> {choices} chosen={chosen.clone()} {on_pick} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    pub plan: Plan,
    pub rules: Rc<Rules>,
    pub on_pick: Callback<Pick>,
}

/// The choices that the site and the system leave open.
#[component]
pub fn Options(OptionsProps { plan, rules, on_pick }: &OptionsProps) -> Html {
    let forms =
        rules.actions.iter().map(|action| Choice::new(Page::Form(action.def.id.clone()), &action.def.label));
    let pages: Vec<_> = forms.chain([Choice::new(Page::Sheet, "Sheet")]).collect();
    let ways: Vec<_> = plan.site.ways.iter().map(|way| Choice::new(*way, way.label())).collect();
    let themes: Vec<_> = Theme::ALL.into_iter().map(|theme| Choice::new(theme, theme.label())).collect();
    html! {
        <>
            <Chips<Page> legend="Open on" choices={pages} chosen={plan.page(rules)} on_pick={on_pick.reform(Pick::Page)} />
            if rules.changes.is_empty() {
                <p class="lede">
                    { "Does your club play it differently? " }
                    <a href={Route::house_rules(rules.id())}>{ "Set your house rules" }</a>
                    { ", then come back, and the code will carry them." }
                </p>
            } else {
                <div class="control flag">
                    <Tick label="With our house rules" ticked={plan.with_house_rules} on_change={on_pick.reform(Pick::HouseRules)} />
                </div>
            }
            if ways.len() > 1 {
                <Chips<Way> legend="Show it as" choices={ways} chosen={plan.way} on_pick={on_pick.reform(Pick::Way)} />
            }
            if plan.way.is_embedded() {
                <Chips<Theme> legend="Colours" choices={themes} chosen={plan.theme} on_pick={on_pick.reform(Pick::Theme)} />
            }
            if plan.can_grow() {
                <div class="control flag">
                    <Tick label="Grow to fit, with a small script" ticked={plan.grows} on_change={on_pick.reform(Pick::Grow)} />
                </div>
            }
        </>
    }
}
