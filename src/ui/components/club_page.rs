//! The frame of the pages where a club makes the rules its own.

use yew::prelude::*;

use crate::platform::page;
use crate::ui::hooks::use_title;

#[derive(PartialEq, Properties)]
pub struct ClubPageProps {
    /// The browser tab's title.
    pub title: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A whole page, whose heading takes the keyboard's focus when it opens.
#[component]
pub fn ClubPage(ClubPageProps { title, class, children }: &ClubPageProps) -> Html {
    use_title(title.to_string());
    use_effect_with((), |()| page::focus_heading_if_lost());
    html! { <main class={classes!("page", "club", class.clone())}>{ children.clone() }</main> }
}
