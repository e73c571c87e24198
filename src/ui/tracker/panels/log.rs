//! The log, the latest first, a page at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::frame::Frame;
use crate::game::{Board, Game, LogEntry};
use crate::platform::files;
use crate::rules::Rules;
use crate::rules::wording::capital;
use crate::store::GameId;
use crate::ui::components::{button, copy_button, paragraph};
use crate::ui::report::ReportTools;
use crate::ui::tracker::message::Message;
use crate::ui::wording::player_name;

/// How many entries are shown at first, and how many more at each tap.
const PAGE: usize = 40;

#[derive(PartialEq, Properties)]
pub struct LogProps {
    pub id: GameId,
    pub game: Rc<Game>,
    /// Absent where the game's pack can't be had.
    pub rules: Option<Rc<Rules>>,
    pub on_message: Callback<Message>,
}

#[component]
pub fn Log(LogProps { id, game, rules, on_message }: &LogProps) -> Html {
    let length = use_state(|| PAGE);
    let shown = *length;
    let full_log = Callback::from({
        let (game, rules) = (game.clone(), rules.clone());
        move |()| game.report(rules.as_deref())
    });
    let on_save = {
        let full_log = full_log.clone();
        move |_| files::download("full-log.txt", "text/plain", &full_log.emit(()))
    };
    let authors = game.authors();
    let player_of = |logged: &LogEntry| {
        let author = authors.iter().find(|(author, _)| logged.event.device() == Some(&author.device));
        author.filter(|_| authors.len() > 1).map(|(author, _)| capital(&player_name(author.player.as_ref())))
    };
    let foot = html! {
        <div class="buttons">
            { copy_button("button", "Copy the full log", full_log, on_message.reform(Message::Copied)) }
            { button("Save the full log", on_save.into()) }
        </div>
    };
    html! {
        <Frame title="Log" {foot}>
            if !game.board().is_scenario() {
                <ReportTools id={id.clone()} board={game.board()} {rules} on_move={on_message.reform(Message::Play)} />
            }
            <ol class="game-log">{ for game.log().rev().take(shown).map(|logged| entry(game.board(), logged, player_of(&logged))) }</ol>
            if game.log().nth(shown).is_some() {
                { button("Show earlier", Callback::from(move |_| length.set(shown + PAGE))) }
            }
        </Frame>
    }
}

/// The `player` is named only in a game of several.
fn entry(
    board: &Board,
    LogEntry { event, is_undone, is_set_aside, .. }: LogEntry,
    player: Option<String>,
) -> Html {
    let words = html! {
        <>
            <b>{ board.isolate_names(&event.label) }</b>
            for line in &event.lines {
                { paragraph(&board.isolate_names(line)) }
            }
        </>
    };
    html! {
        <li>
            if let Some(player) = player {
                <small class="player">{ player }</small>
            }
            if is_undone {
                <small>{ "Undone" }</small>
                <del>{ words }</del>
            } else {
                if is_set_aside {
                    <small>{ "Set aside in a conflict" }</small>
                }
                <div>{ words }</div>
            }
        </li>
    }
}
