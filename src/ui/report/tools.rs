//! What a game in play offers of its report: a comment on the present turn, and the way to the report itself.

use std::rc::Rc;

use yew::prelude::*;

use super::comment_box::comment_box;
use crate::game::{Board, CommentId, Move};
use crate::platform::entropy;
use crate::rules::Rules;
use crate::store::GameId;
use crate::ui::Route;
use crate::ui::components::{button, primary_button, primary_link_button};

#[derive(PartialEq, Properties)]
pub struct ReportToolsProps {
    pub id: GameId,
    pub board: Rc<Board>,
    /// Without them the game can't be changed.
    pub rules: Option<Rc<Rules>>,
    pub on_move: Callback<Move>,
}

#[component]
pub fn ReportTools(ReportToolsProps { id, board, rules, on_move }: &ReportToolsProps) -> Html {
    let writing = use_state(|| None::<CommentId>);
    let turn_name = |turn| format!("{} {turn}", rules.as_deref().map_or("Turn", Rules::turn_noun));
    if let Some(comment) = *writing {
        let done = primary_button("Done", Callback::from(move |_| writing.set(None)));
        return comment_box(board, comment, &turn_name(comment.turn), on_move, done);
    }
    let on_add = {
        let board = board.clone();
        move |_| writing.set(Some(board.new_comment_id(board.battle(), board.turn(), &mut entropy::byte)))
    };
    html! {
        <div class="buttons report-tools">
            if rules.is_some() {
                { button(&format!("Comment on {}", turn_name(board.turn())), on_add.into()) }
            }
            { primary_link_button("Battle report", &Route::Report(id.clone())) }
        </div>
    }
}
