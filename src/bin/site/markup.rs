//! Yew's markup as text.

use futures::executor::block_on;
use yew::{LocalServerRenderer, prelude::*};

#[derive(PartialEq, Properties)]
struct FragmentProps {
    html: Html,
}

#[component]
fn Fragment(props: &FragmentProps) -> Html {
    props.html.clone()
}

pub fn to_text(html: Html) -> String {
    block_on(LocalServerRenderer::<Fragment>::with_props(FragmentProps { html }).hydratable(false).render())
}
