//! Keeping the keyboard's place in a panel that has several views.

use yew::prelude::*;

use crate::platform::page;
use crate::ui::tracker::panels::frame::TITLE_ID;

/// Gives the focus to the panel's title when a new `view` has taken away the control that had it.
#[hook]
pub fn use_focus_on_title<View: PartialEq + 'static>(view: View) {
    use_effect_with(view, |_| {
        if page::find(":focus").is_none()
            && let Some(title) = page::find(&format!("#{TITLE_ID}"))
        {
            page::focus(&title);
        }
    });
}
