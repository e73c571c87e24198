//! What a player must be told about a system, wherever it is used.

use yew::prelude::*;

use super::notice::{DeadEnd, Problem};
use crate::platform::location;
use crate::store::{Answered, OpenError, System, Warning};
use crate::ui::Route;
use crate::ui::hooks::use_store;

#[derive(PartialEq, Properties)]
pub struct SystemWarningsProps {
    pub system: System,
}

/// Each way in which the rules in force are not what the player set. On the first page after accepting someone
/// else's rules, it offers to take that back.
#[component]
pub fn SystemWarnings(SystemWarningsProps { system }: &SystemWarningsProps) -> Html {
    let store = use_store();
    let answered = use_state(|| store.take_answer());
    let is_too_late = use_state(|| false);
    let on_undo = {
        let (answered, is_too_late) = (answered.clone(), is_too_late.setter());
        move |_| {
            let Some(Answered::Accepted { link, undo }) = &*answered else { return };
            match store.sharing().undo(undo) {
                Ok(kept) => {
                    store.pass_on_answer(Answered::Undone(kept));
                    location::redirect(link);
                }
                Err(_) => is_too_late.set(true),
            }
        }
    };
    html! {
        <>
            if *is_too_late {
                <Problem message="That can’t be undone, as your rules have changed again since." />
            } else if let Some(Answered::Accepted { .. }) = &*answered {
                <div class="notice club-undo" role="status">
                    <span>{ "The shared rules are in force." }</span>
                    <button type="button" class="button" onclick={on_undo}>{ "Undo" }</button>
                </div>
            }
            for warning in &system.warnings {
                if let Warning::NotInForce(_) = warning {
                    <p class="notice">
                        <a href={Route::house_rules(system.rules.id())}>{ format!("{warning} Review your house rules") }</a>
                    </p>
                } else {
                    <Problem message={warning.to_string()} />
                }
            }
        </>
    }
}

/// The page for a system that can't be opened.
pub fn no_such_system(error: &OpenError) -> Html {
    html! { <DeadEnd title="No such system" heading="That system isn’t here" message={error.brief()} /> }
}
