//! The form and the sheet that a pack gives.

use std::rc::Rc;

use yew::prelude::*;

use crate::data::Faults;
use crate::rules::Rules;
use crate::ui::components::notice;
use crate::ui::{Sheet, Widget};

/// These are the rules as they last stood without a fault, and `faults` are those that the text has now.
pub fn preview(rules: &Rc<Rules>, faults: &Faults) -> Html {
    html! {
        <section class="club-preview" aria-label="Preview">
            if !faults.is_empty() {
                { notice("This is the pack as it last stood without a fault.") }
            }
            <Widget {rules} />
            <Sheet {rules} />
        </section>
    }
}
