//! The systems by period, after those that are pinned or recent.

use std::rc::Rc;

use yew::prelude::*;

use super::card::card;
use crate::rules::SystemId;
use crate::store::{SystemSummary, by_period};
use crate::ui::events::send;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct BrowseProps {
    pub systems: Rc<Vec<SystemSummary>>,
}

#[component]
pub fn Browse(BrowseProps { systems }: &BrowseProps) -> Html {
    let store = use_store();
    let chosen = use_state(|| None::<String>);

    let pinned = store.preferences().pinned();
    let mut recent = store.preferences().recent();
    recent.retain(|id| !pinned.contains(id));
    let shortlist = |title, ids: &[SystemId]| {
        let listed = ids.iter().filter_map(|id| systems.iter().find(|system| system.id == *id));
        section(title, listed.map(|system| card(&store, system, Html::default())).collect())
    };

    let periods = by_period(systems);
    let on_pick = Callback::from({
        let chosen = chosen.setter();
        move |period| chosen.set(period)
    });
    let chip = |period: Option<&str>| {
        let pressed = (chosen.as_deref() == period).to_string();
        let onclick = send(&on_pick, period.map(String::from));
        html! { <button type="button" class="chip" aria-pressed={pressed} {onclick}>{ period.unwrap_or("All") }</button> }
    };
    let shown = periods.iter().filter(|(period, _)| chosen.as_deref().is_none_or(|chosen| chosen == *period));

    html! {
        <div>
            { shortlist("Pinned", &pinned) }
            { shortlist("Recent", &recent) }
            <div class="chips periods" role="group" aria-label="Period">
                { chip(None) }
                { for periods.iter().map(|(period, _)| chip(Some(period))) }
            </div>
            for (period, systems) in shown {
                { section(period, systems.iter().map(|system| card(&store, system, (&*system.summary).into())).collect()) }
            }
        </div>
    }
}

fn section(title: &str, cards: Vec<Html>) -> Html {
    html! {
        if !cards.is_empty() {
            <section class="shelf"><h2>{ title }</h2><ul class="systems">{ for cards }</ul></section>
        }
    }
}
