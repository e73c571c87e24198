//! The roll form of the game that is being built. On a phone only its bar is in view, until the player asks for it all.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::Text;
use crate::rules::Rules;
use crate::ui::{Opening, Widget};

#[derive(PartialEq, Properties)]
pub struct LivePreviewProps {
    /// As they last stood without a fault.
    pub rules: Rc<Rules>,
    pub is_outdated: bool,
    /// The id of the test that is being worked on.
    pub test: Option<Text>,
}

#[component]
pub fn LivePreview(LivePreviewProps { rules, is_outdated, test }: &LivePreviewProps) -> Html {
    let open = use_state(|| false);
    let is_open = *open;
    let opening =
        Opening { action: test.clone().filter(|id| rules.action(id).is_ok()), ..Opening::default() };
    html! {
        <section class={classes!("builder-preview", is_open.then_some("open"))} aria-label="Preview">
            <div class="preview-head">
                <small>{ if *is_outdated { "As it was before the fault" } else { "Your test, as it stands" } }</small>
                <button type="button" class="button" aria-expanded={is_open.to_string()} onclick={move |_| open.set(!is_open)}>
                    { if is_open { "Hide the form" } else { "Try the form" } }
                </button>
            </div>
            <Widget {rules} {opening} />
        </section>
    }
}
