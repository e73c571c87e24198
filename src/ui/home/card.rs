//! A system's entry in a list.

use yew::prelude::*;

use crate::store::SystemSummary;
use crate::ui::Route;

/// Its name, and whichever of a `period` and a `line` of text are given.
pub fn card(system: &SystemSummary, period: Option<&str>, line: Option<&str>) -> Html {
    html! {
        <li>
            <a href={Route::system(&system.id)}>
                <b>{ &*system.name }</b>
                if let Some(period) = period {
                    <small>{ period }</small>
                }
                if let Some(line) = line.filter(|line| !line.is_empty()) {
                    <span>{ line }</span>
                }
            </a>
        </li>
    }
}
