//! The rules in print, beside a quick roll. The first load leaves their code out, to stay within its limit.

use std::rc::Rc;

use yew::prelude::*;

use super::sheet::{ActionRule, Sheet};
use crate::play::Place;
use crate::rules::Rules;

/// Which rules to print: the whole sheet, or the rule for one form.
pub struct Reference {
    pub rules: Rc<Rules>,
    pub place: Place,
}

pub fn reference(Reference { rules, place }: Reference) -> Html {
    match place {
        Place::Sheet => html! { <Sheet {rules} /> },
        Place::Form(action) => html! { <ActionRule {rules} {action} /> },
    }
}
