//! The least that a Yew app can be: one button. The first tap is measured against it.

use yew::prelude::*;

#[function_component]
fn Button() -> Html {
    let tapped = use_state(|| false);
    let onclick = {
        let tapped = tapped.clone();
        move |_| tapped.set(true)
    };
    html! {
        <main>
            <button class="roll" {onclick}>{"Roll"}</button>
            if *tapped { <p class="result">{"Rolled"}</p> }
        </main>
    }
}

fn main() {
    yew::Renderer::<Button>::new().render();
}
