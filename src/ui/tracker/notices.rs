//! News that is one line, which reads the same over the roster and in a panel.

use yew::prelude::*;

use super::message::{Message, News};
use crate::game::{Board, Event};
use crate::ui::components::{button, problem};
use crate::ui::events::send;

/// `latest` is the game's latest event. Results are too long for a line, and give none.
pub fn news_line(board: &Board, news: &News, latest: Option<&Event>, on_message: &Callback<Message>) -> Html {
    let said = |words: &str| html! { <p class="said">{ board.isolate_names(words) }</p> };
    match news {
        News::Results(_) => Html::default(),
        News::Event => latest.map(|latest| said(&latest.label)).unwrap_or_default(),
        News::Removal(words) => html! {
            <div class="removal">
                { said(words) }
                { button("Undo", send(on_message, Message::Undo)) }
            </div>
        },
        News::Notice(words) => said(words),
        News::Problem(words) => problem(&board.isolate_names(words)),
    }
}
