//! The pages of the workshop's wasm, which loads on demand.

mod club;
mod games;
mod roster_import;

use yew::prelude::*;

use super::parts::dead_end;
use super::route::Route;
use crate::platform::location::{self, Listener};

/// Follows the address bar. Each page draws its own `<main>` and sets the title.
pub struct Workshop {
    route: Route,
    _navigation: Listener,
}

impl Component for Workshop {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        Workshop {
            route: Route::current(),
            _navigation: Listener::new("hashchange", Box::new(move |_| link.send_message(()))),
        }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.route = Route::current();
        self.route.is_workshop()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        match self.route.parts()[..] {
            [] => Html::default(),
            ["s", _, "explore", ..] => html! { <super::explorer::Explorer route={self.route.clone()} /> },
            ["embed"] => html! { <super::embed_builder::EmbedPage /> },
            ["games", ref rest @ ..] => games::page(rest),
            ["s", _, "house", ..] | ["editor" | "open" | "share", ..] => {
                html! { <club::Club route={self.route.clone()} /> }
            }

            _ => dead_end(
                "No such page",
                "This address leads nowhere in Steady. It may have been cut short or mistyped.",
            ),
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        location::arrive();
    }
}
