//! The top of a system's page: its name and the pin in the masthead, and a tab for each test and for the sheet.

use std::rc::Rc;

use yew::prelude::*;

use super::masthead::masthead;
use crate::play::Place;
use crate::rules::Rules;
use crate::store::System;
use crate::ui::components::{problem, system_warnings};
use crate::ui::hooks::{use_store, use_title};
use crate::ui::route::{FormAddress, Route};

#[derive(PartialEq, Properties)]
pub struct SystemHeadProps {
    pub system: System,
    pub place: Place,
    pub on_go_to: Callback<Place>,
    /// What was wrong with the link that led here.
    pub problems: Vec<AttrValue>,
    /// Any further notice.
    pub children: Html,
}

#[component]
pub fn SystemHead(SystemHeadProps { system, place, on_go_to, problems, children }: &SystemHeadProps) -> Html {
    let rules = &system.rules;
    let store = use_store();
    let redraw = use_force_update();
    let page = match place {
        Place::Form(action) => &rules.actions[*action].def.label,
        Place::Sheet => "sheet",
    };
    use_title(format!("{}: {page}", rules.pack.name));

    let is_pinned = store.preferences().pinned().contains(rules.id());
    let id = rules.id().clone();
    let on_pin = move |_| {
        store.preferences().set_pinned(&id, !is_pinned);
        redraw.force_update();
    };
    let tab = |label: &str, to: Place| tab(rules, label, to, to == *place, on_go_to.clone());

    let heading = html! {
        <>
            <h1>{ &*rules.pack.name }</h1>
            <button type="button" class="pin" aria-label="Pin to the home page" aria-pressed={is_pinned.to_string()} onclick={on_pin} />
        </>
    };

    html! {
        <>
            { masthead(None, heading) }
            <div class="system-head">
                <nav class="tabs" aria-label="Tests and sheet">
                    { for rules.actions.iter().map(|action| tab(&action.def.label, Place::Form(action.index))) }
                    { tab("Sheet", Place::Sheet) }
                </nav>
                for message in problems {
                    { problem(message) }
                }
                { children.clone() }
                { system_warnings(system) }
            </div>
        </>
    }
}

/// A link that carries the unit over to another form. Opened in another window, it starts afresh.
fn tab(rules: &Rc<Rules>, label: &str, to: Place, is_current: bool, on_go_to: Callback<Place>) -> Html {
    let href = match to {
        Place::Form(action) => {
            Route::Form(FormAddress::new(rules.id(), rules.actions[action].id(), String::new()))
        }
        Place::Sheet => Route::Sheet(rules.id().clone()),
    };
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            on_go_to.emit(to);
        }
    };
    html! { <a class="tab" {href} aria-current={if is_current { "page" } else { "false" }} {onclick}>{ label }</a> }
}
