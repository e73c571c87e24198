//! A panel that feels like a page of its own: Back closes it.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::platform::location;
use crate::ui::hooks::use_window_event;

/// The name of the history's entry that stands for an open dialog.
const ENTRY: &str = "panel";

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub open: bool,
    /// Whether it covers the page. If not, the page beside it can still be used.
    pub is_modal: bool,
    /// The id of its heading.
    pub labelled_by: AttrValue,
    /// Asks its owner to close it, so that the two never disagree.
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(DialogProps { open, is_modal, labelled_by, on_close, children }: &DialogProps) -> Html {
    let dialog = use_node_ref();
    let on_tap = use_back_to_close(*open, on_close.clone());
    use_effect_with((*open, *is_modal, dialog.clone()), |(open, is_modal, dialog)| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        dialog.close();
        match (open, is_modal) {
            (true, true) => {
                dialog.show_modal().expect("a dialog that is on the page and closed can be opened")
            }
            (true, false) => dialog.show(),
            (false, _) => {}
        }
    });
    // A file input's `cancel` bubbles up to here, and means only that its picker was closed.
    let oncancel = {
        let on_close = on_close.clone();
        move |event: Event| {
            if event.target_dyn_into::<HtmlDialogElement>().is_some() {
                on_close.emit(());
            }
        }
    };
    // Only a modal dialog is cancelled by Escape.
    let onkeydown = (!is_modal).then(|| {
        let on_close = on_close.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                on_close.emit(());
            }
        }
    });
    html! {
        <dialog class="panel" aria-labelledby={labelled_by} ref={dialog} {oncancel} {onkeydown} onclick={on_tap.reform(|_| ())}>
            { children.clone() }
        </dialog>
    }
}

fn is_at_dialogs_entry() -> bool {
    location::entry_name().is_some_and(|name| name == ENTRY)
}

/// Gives an open dialog an entry in the history. That stays when the dialog is closed by a tap, and serves the next,
/// since going back can't be done at once. With no dialog open, Back goes on past it.
///
/// Chrome's Back skips a page that adds an entry without a tap. So a dialog that is open from the start gets its entry
/// only once the returned callback hears of a tap on it.
#[hook]
fn use_back_to_close(open: bool, on_close: Callback<()>) -> Callback<()> {
    let page = use_memo((), |()| location::hash());
    let was_at_entry = use_mut_ref(is_at_dialogs_entry);
    let add_entry = use_callback(open, {
        let was_at_entry = was_at_entry.clone();
        move |(), open| {
            if *open && !is_at_dialogs_entry() {
                location::push(location::hash(), ENTRY);
                was_at_entry.replace(is_at_dialogs_entry());
            }
        }
    });
    let is_first_draw = use_mut_ref(|| true);
    use_effect_with(add_entry.clone(), move |add_entry| {
        if !is_first_draw.replace(false) {
            add_entry.emit(());
        }
    });
    let on_move = use_callback((open, on_close), move |_, (open, on_close)| {
        let has_left = was_at_entry.replace(is_at_dialogs_entry()) && !is_at_dialogs_entry();
        match (has_left && location::hash() == *page, open) {
            (true, true) => on_close.emit(()),
            (true, false) => location::back(),
            (false, _) => {}
        }
    });
    use_window_event("popstate", on_move);
    add_entry
}
