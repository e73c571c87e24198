//! Opening a game for a paper, and keeping it in step with other tabs.

use std::rc::Rc;

use yew::prelude::*;

use super::unopened::UnopenedGame;
use crate::game::{Move, MoveError};
use crate::rules::Rules;
use crate::store::{ChangeError, GameId, Kept, OpenGameError, Save, Store};
use crate::ui::components::problem;
use crate::ui::hooks::{use_store, use_window_event};

const NOT_SAVED: &str = "Not saved: this browser’s storage is full or blocked. \
    Go back to the game and export it before the page is closed.";

/// What a paper is drawn from.
#[derive(Clone, PartialEq)]
pub struct OpenedGame {
    pub save: Save,
    /// There are none if the game's pack is not in this browser.
    pub rules: Option<Rc<Rules>>,
    /// Makes a move and saves it. The frame says so if it is refused or not saved.
    pub on_move: Callback<Move>,
}

/// Why a move was not made. It displays as a sentence for the player.
#[derive(Debug, thiserror::Error)]
enum Refused {
    #[error(transparent)]
    Move(#[from] ChangeError<MoveError>),
    #[error(transparent)]
    Unopened(#[from] OpenGameError),
    #[error("This game’s rules are not here, so it can’t be changed.")]
    NoRules,
}

#[derive(PartialEq, Properties)]
pub struct GamePaperProps {
    pub id: GameId,
    /// Draws all that is in the page's `<main>`, and sets the title.
    pub paper: Callback<OpenedGame, Html>,
}

#[component]
pub fn GamePaper(GamePaperProps { id, paper }: &GamePaperProps) -> Html {
    let store = use_store();
    let refused = use_state(|| None);
    let redraw = use_force_update();
    let catch_up = Callback::from(move |_| redraw.force_update());
    use_window_event("storage", catch_up.clone());
    use_window_event("pageshow", catch_up);

    let save = match store.games().open(id) {
        Ok(save) => save,
        Err(error) => return html! { <UnopenedGame id={id.clone()} {error} /> },
    };
    let rules = store.systems().open_for(save.game()).ok().map(|system| system.rules);
    let on_move = {
        let (store, id, rules, refused) = (store.clone(), id.clone(), rules.clone(), refused.setter());
        Callback::from(move |step| refused.set(play(&store, &id, rules.as_deref(), &step).err()))
    };
    html! {
        <main class="page game-paper">
            { paper.emit(OpenedGame { save, rules, on_move }) }
            <div class="paper-news screen-only">
                if let Some(refused) = &*refused {
                    { problem(&refused.to_string()) }
                }
                if store.games().kept(id) == Kept::InMemory {
                    { problem(NOT_SAVED) }
                }
            </div>
        </main>
    }
}

/// The game is opened afresh, since words that were typed before it last changed must still be kept.
fn play(store: &Store, id: &GameId, rules: Option<&Rules>, step: &Move) -> Result<Kept, Refused> {
    let rules = rules.ok_or(Refused::NoRules)?;
    let mut save = store.games().open(id)?;
    Ok(store.games().change(&mut save, |game| game.play(rules, step))?)
}
