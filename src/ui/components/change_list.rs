//! Changes to a system's rules, as sentences.

use std::rc::Rc;

use yew::prelude::*;

use crate::rules::house::Caution;
use crate::rules::{Change, Rules, describe_change};

#[derive(PartialEq, Properties)]
pub struct ChangeListProps {
    pub heading: AttrValue,
    /// The rules whose words describe the changes.
    pub rules: Rc<Rules>,
    pub changes: Vec<Change>,
    /// Draws what goes after each change.
    #[prop_or_default]
    pub buttons: Option<Callback<Change, Html>>,
}

/// A list under its heading, or nothing at all when there are no changes.
#[component]
pub fn ChangeList(ChangeListProps { heading, rules, changes, buttons }: &ChangeListProps) -> Html {
    html! {
        if !changes.is_empty() {
            <section>
                <h2>{ heading }</h2>
                <ul class="club-changes">
                    for change in changes {
                        <li>
                            <span>{ describe_change(rules, change) }</span>
                            if let Some(buttons) = buttons {
                                { buttons.emit(change.clone()) }
                            }
                        </li>
                    }
                </ul>
            </section>
        }
    }
}

/// What house rules do to the tests that may not be meant, or nothing at all.
pub fn cautions_notice(cautions: &[Caution]) -> Html {
    cautions_under("Check these house rules", cautions)
}

/// The same for any changes.
pub fn cautions_under(heading: &str, cautions: &[Caution]) -> Html {
    html! {
        if !cautions.is_empty() {
            <div class="notice" role="status">
                <b>{ heading }</b>
                <ul class="club-changes">
                    for caution in cautions {
                        <li>{ caution.to_string() }</li>
                    }
                </ul>
            </div>
        }
    }
}
