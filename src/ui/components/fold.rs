//! Content that opens from a heading.

use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FoldProps {
    pub summary: AttrValue,
    /// Whether the summary is one of the page's headings.
    #[prop_or_default]
    pub is_heading: bool,
    /// Whether it starts open.
    #[prop_or_default]
    pub open: bool,
    /// Leaves the content undrawn until it is first opened, where drawing it would hold up the page.
    #[prop_or_default]
    pub lazy: bool,
    /// Gets whether it is open, each time that changes.
    #[prop_or_default]
    pub on_toggle: Callback<bool>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Fold(FoldProps { summary, is_heading, open, lazy, on_toggle, class, children }: &FoldProps) -> Html {
    let was_opened = use_state_eq(|| false);
    let is_drawn = !lazy || *open || *was_opened;
    let ontoggle =
        on_toggle.reform(|event: Event| event.target_unchecked_into::<Element>().has_attribute("open"));
    html! {
        <details class={classes!("fold", class.clone())} open={*open} {ontoggle}>
            <summary onclick={move |_| was_opened.set(true)}>
                if *is_heading {
                    <h2>{ summary }</h2>
                } else {
                    { summary }
                }
            </summary>
            if is_drawn {
                { children.clone() }
            }
        </details>
    }
}
