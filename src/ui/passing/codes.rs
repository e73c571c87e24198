//! A link as a QR code, or as several in turn.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::link_to;
use crate::store::code_texts;
use crate::ui::components::{button, lede, qr_code};

/// How long each of several codes is shown, in milliseconds. A camera gets several pictures of each.
const SHOWN_FOR: u32 = 250;

#[derive(PartialEq, Properties)]
pub struct CodesProps {
    pub token: AttrValue,
}

#[component]
pub fn Codes(CodesProps { token }: &CodesProps) -> Html {
    let texts = use_memo(token.clone(), |token| code_texts(&link_to(""), token).unwrap_or_default());
    let (shown, is_paused) = (use_state(|| 0_usize), use_state(|| false));
    let (count, next) = (texts.len(), *shown + 1);
    let show_next = Callback::from(move |()| shown.set(next));
    use_effect_with((next, count > 1 && !*is_paused), {
        let show_next = show_next.clone();
        |&(_, is_cycling)| {
            let timeout = is_cycling.then(|| Timeout::new(SHOWN_FOR, move || show_next.emit(())));
            move || drop(timeout)
        }
    });
    let Some(place) = (next - 1).checked_rem(count) else {
        return lede("This is too long for QR codes. Send the link or the file.");
    };
    let paused = *is_paused;
    html! {
        <div class="codes">
            { qr_code(&texts[place], "QR code of the link").unwrap_or_default() }
            if count > 1 {
                <div class="buttons">
                    <span>{ format!("Code {} of {count}", place + 1) }</span>
                    if paused {
                        <span data-counts-taps="">{ button("Next code", show_next.reform(drop)) }</span>
                    }
                    { button(if paused { "Resume" } else { "Pause" }, Callback::from(move |_| is_paused.set(!paused))) }
                </div>
                { lede("The other player scans these in Steady, under Games, “Scan a code”. Any order will do.") }
            }
        </div>
    }
}
