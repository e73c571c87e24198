//! Changes to a system's rules, as sentences.

use yew::prelude::*;

use super::prose::h2;
use crate::rules::house::Caution;
use crate::rules::{Change, Rules, describe_change};

/// A list under its heading, in the words of `rules`, or nothing at all when there are no changes.
pub fn change_list(heading: &str, rules: &Rules, changes: &[Change]) -> Html {
    change_list_with(heading, rules, changes, &|_| Html::default())
}

/// The same, with buttons after each change.
pub fn change_list_with(
    heading: &str,
    rules: &Rules,
    changes: &[Change],
    buttons: &dyn Fn(&Change) -> Html,
) -> Html {
    html! {
        if !changes.is_empty() {
            <section>
                { h2(heading) }
                <ul class="club-changes">
                    for change in changes {
                        <li>
                            <span>{ describe_change(rules, change) }</span>
                            { buttons(change) }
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
