//! A box for text that its owner takes once it is finished, and not at each key.

use web_sys::Element;
use yew::prelude::*;

use crate::data::Text;
use crate::platform::page;
use crate::ui::events::typed_text;
use crate::ui::hooks::use_window_event;

#[derive(PartialEq, Properties)]
pub struct TextBoxProps {
    /// What it shows, except while the player is typing.
    pub value: AttrValue,
    pub on_finish: Callback<Text>,
    /// How many lines tall it is, if it takes more than one.
    #[prop_or_default]
    pub lines: Option<usize>,
    /// The most characters that it takes.
    #[prop_or_default]
    pub most: Option<usize>,
    /// Whether it takes the focus as it appears.
    #[prop_or_default]
    pub autofocus: bool,
}

/// The typing is finished when the player leaves it in any way: for another control, by closing what the box is in,
/// by Back or a reload, or for another app. The browser's own `change` tells only of the first.
#[component]
pub fn TextBox(TextBoxProps { value, on_finish, lines, most, autofocus }: &TextBoxProps) -> Html {
    let unfinished = use_mut_ref(|| None::<Unfinished>);
    let redraw = use_force_update();
    let finish = use_callback((), {
        let unfinished = unfinished.clone();
        move |(), ()| {
            if let Some(Unfinished { text, on_finish }) = unfinished.take() {
                on_finish.emit(text);
                redraw.force_update();
            }
        }
    });
    let on_leave = use_callback(finish.clone(), |_: Event, finish| finish.emit(()));
    use_window_event("popstate", on_leave.clone());
    use_window_event("pagehide", on_leave.clone());
    use_window_event("visibilitychange", on_leave.clone());
    use_effect_with((), |()| move || finish.emit(()));
    let node = use_node_ref();
    use_effect_with((node.clone(), *autofocus), |(node, autofocus)| {
        if let Some(element) = node.cast::<Element>().filter(|_| *autofocus) {
            page::focus(&element);
            page::show(&element);
        }
    });

    let maxlength = most.map(|most| most.to_string());
    let shown = unfinished.borrow().as_ref().map_or_else(|| value.clone(), |typed| typed.text.clone().into());
    let on_finish = on_finish.clone();
    let oninput = move |event: InputEvent| {
        unfinished
            .replace(Some(Unfinished { text: typed_text(&event).into(), on_finish: on_finish.clone() }));
    };
    html! {
        if let Some(lines) = lines {
            <textarea ref={node} dir="auto" rows={lines.to_string()} {maxlength} value={shown} {oninput} onchange={on_leave} />
        } else {
            <input ref={node} type="text" dir="auto" autocomplete="off" enterkeyhint="done" {maxlength} value={shown} {oninput} onchange={on_leave} />
        }
    }
}

/// What has been typed, and whom it was typed for.
struct Unfinished {
    text: Text,
    on_finish: Callback<Text>,
}
