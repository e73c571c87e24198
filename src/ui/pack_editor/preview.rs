//! The form and the sheet that a pack gives.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::Rules;
use crate::ui::{Sheet, Widget};

#[derive(PartialEq, Properties)]
pub struct PreviewProps {
    pub rules: Rc<Rules>,
    /// Whether the text has had faults since it gave these rules.
    pub is_out_of_date: bool,
}

#[component]
pub fn Preview(PreviewProps { rules, is_out_of_date }: &PreviewProps) -> Html {
    html! {
        <section class="club-preview" aria-label="Preview">
            if *is_out_of_date {
                <p class="notice">{ "This is the pack as it last stood without a fault." }</p>
            }
            <Widget {rules} />
            <Sheet {rules} />
        </section>
    }
}
