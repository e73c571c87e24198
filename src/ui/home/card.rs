//! A system's entry in a list.

use yew::prelude::*;

use crate::rules::wording;
use crate::store::{Store, SystemSummary};
use crate::ui::Route;

/// Its name, whose game it is, what there is to say `about` it here, and whether it can be played as it stands.
pub fn card(store: &Store, system: &SystemSummary, about: Html) -> Html {
    let source = match wording::source(&system.credit, &system.likely) {
        Some(source) => source,
        None if store.systems().is_own(&system.id) => "Your own system".into(),
        None => "Source unknown".into(),
    };
    let (class, readiness) = if store.systems().needs_rulebook(system) {
        ("badge example", "Needs your rulebook’s numbers")
    } else {
        ("badge yours", "Ready")
    };
    html! {
        <li>
            <a href={Route::system(&system.id)}>
                <b>{ &*system.name }</b>
                <small {class}>{ readiness }</small>
                <cite>{ source }</cite>
                <span>{ about }</span>
            </a>
        </li>
    }
}
