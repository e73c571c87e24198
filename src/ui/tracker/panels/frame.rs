//! What every panel has: a title, a way to close it, and a foot that stays under the thumb.

use yew::prelude::*;

use crate::platform::page;
use crate::ui::tracker::buttons::sign_button;

pub const TITLE_ID: &str = "panel-title";

/// What the dialog gives to the frame of whichever panel is open.
#[derive(Clone, PartialEq)]
pub struct FrameContext {
    /// What the latest tap led to.
    pub status: Html,
    pub on_close: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub title: AttrValue,
    pub foot: Html,
    pub children: Html,
}

/// A panel that is a plain function gives its frame a key, so that it inherits no state from the panel before it.
#[component]
pub fn Frame(FrameProps { title, foot, children }: &FrameProps) -> Html {
    let FrameContext { status, on_close } = use_context().expect("a panel is drawn inside its dialog");
    // `autofocus` serves only as the dialog opens, and not where one panel takes another's place.
    use_effect_with((), |()| {
        if let (None, Some(title)) = (page::find(".panel :focus"), page::find(&format!("#{TITLE_ID}"))) {
            page::focus(&title);
        }
    });
    html! {
        <>
            <div class="panel-head">
                <h2 id={TITLE_ID} tabindex="-1" autofocus=true>{ title }</h2>
                { sign_button("×", "Close", Some(on_close.reform(|_| ()))) }
            </div>
            <div class="form">
                <div class="form-layout">
                    <div class="form-body">{ children.clone() }</div>
                    <div class="dock">
                        <div role="status">{ status }</div>
                        { foot.clone() }
                    </div>
                </div>
            </div>
        </>
    }
}
