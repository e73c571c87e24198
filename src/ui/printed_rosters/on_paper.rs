//! The rosters that a game's own page gives when it is printed.

use yew::prelude::*;

use super::sheet::sheets;
use crate::game::roster::printed::Pages;
use crate::store::{GameId, Store};
use crate::ui::hooks::{use_store, use_window_event};

#[derive(PartialEq, Properties)]
pub struct RostersOnPaperProps {
    pub game: GameId,
}

/// On paper it takes the place of the elements after it. It is drawn only as printing starts, so a tap costs it nothing.
#[component]
pub fn RostersOnPaper(RostersOnPaperProps { game }: &RostersOnPaperProps) -> Html {
    let store = use_store();
    let drawn = use_state(|| None);
    let on_print = {
        let (game, drawn) = (game.clone(), drawn.setter());
        Callback::from(move |_| drawn.set(every_side(&store, &game)))
    };
    use_window_event("beforeprint", on_print);
    html! { <div class={classes!("rosters-on-paper", drawn.is_some().then_some("drawn"))}>{ (*drawn).clone() }</div> }
}

/// A game that can't be opened, or whose rules are not here, has none. Its page says why, and that is printed.
fn every_side(store: &Store, id: &GameId) -> Option<Html> {
    let save = store.games().open(id).ok()?;
    let game = save.game();
    let system = store.systems().open_for(game).ok()?;
    Some(sheets(game, &system.rules, &Pages::of_every_side(game.board())))
}
