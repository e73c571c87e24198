//! What a player must be told about a system, wherever it is used.

use yew::prelude::*;

use super::notice::{DeadEnd, problem};
use crate::store::{OpenError, System, Warning};
use crate::ui::Route;

/// Each way in which the rules in force are not what the player set.
pub fn system_warnings(system: &System) -> Html {
    html! {
        for warning in &system.warnings {
            if let Warning::NotInForce(_) = warning {
                <p class="notice">
                    <a href={Route::house_rules(system.rules.id())}>{ format!("{warning} Review your house rules") }</a>
                </p>
            } else {
                { problem(&warning.to_string()) }
            }
        }
    }
}

/// The page for a system that can't be opened.
pub fn no_such_system(error: &OpenError) -> Html {
    html! { <DeadEnd title="No such system" heading="That system isn’t here" message={error.brief()} /> }
}
