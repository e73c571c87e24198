//! Taking back shared rules, on the page that accepting them leads to.

use yew::prelude::*;

use crate::platform::location;
use crate::store::Answered;
use crate::ui::components::{problem, undo_notice};
use crate::ui::hooks::use_store;

/// Draws nothing, unless the player has come straight from accepting someone else's rules.
#[component]
pub fn UndoAccepting() -> Html {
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
        if *is_too_late {
            { problem("That can’t be undone, as your rules have changed again since.") }
        } else if let Some(Answered::Accepted { .. }) = &*answered {
            { undo_notice("The shared rules are in force.", on_undo.into()) }
        }
    }
}
