//! The page on which a player picks the rosters to print, and sees them.

use yew::prelude::*;

use super::picker::picker;
use super::sheet::sheets;
use crate::game::roster::printed::Pages;
use crate::store::GameId;
use crate::ui::components::problem;
use crate::ui::game_paper::{GamePaper, OpenedGame, paper_bar};
use crate::ui::hooks::{use_store, use_title};

#[derive(PartialEq, Properties)]
pub struct PrintedRostersPageProps {
    pub id: GameId,
}

#[component]
pub fn PrintedRostersPage(PrintedRostersPageProps { id }: &PrintedRostersPageProps) -> Html {
    html! { <GamePaper id={id.clone()} paper={|opened| html! { <PickedRosters {opened} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct PickedRostersProps {
    opened: OpenedGame,
}

#[component]
fn PickedRosters(PickedRostersProps { opened: OpenedGame { save, rules, .. } }: &PickedRostersProps) -> Html {
    let (store, game) = (use_store(), save.game());
    use_title(format!("Rosters for {}", game.title()));
    let pages = use_state(|| {
        store
            .forms()
            .pages_to_print(save.id(), game.board())
            .unwrap_or_else(|| Pages::of_every_side(game.board()))
    });
    let on_pick = {
        let (id, pages) = (save.id().clone(), pages.setter());
        Callback::from(move |picked| {
            store.forms().set_pages_to_print(&id, &picked);
            pages.set(picked);
        })
    };
    html! {
        <>
            { paper_bar(save.id(), Html::default()) }
            <h1 class="screen-only">{ "Rosters to print" }</h1>
            if let Some(rules) = rules {
                { picker(game.board(), &pages, &on_pick) }
                { sheets(game, rules, &pages) }
            } else {
                { problem("This game’s rules are not here, so its rosters can’t be drawn. Go back to the game to add them.") }
            }
        </>
    }
}
