//! The box in which a comment is written.

use yew::prelude::*;

use crate::game::{Board, CommentId, MAX_NOTE_LENGTH, Move, VerdictMove};
use crate::ui::components::TextBox;

/// What is typed is kept however the player leaves the box, so its `buttons` need only put it away.
pub fn comment_box(
    board: &Board,
    id: CommentId,
    turn_name: &str,
    on_move: &Callback<Move>,
    buttons: Html,
) -> Html {
    let value = board.comment(id).unwrap_or_default().to_string();
    let on_finish = on_move.reform(move |text| Move::Verdict(VerdictMove::Comment { id, text }));
    html! {
        <div class="comment-box screen-only">
            <label class="report-box">
                { format!("Your comment on {turn_name}") }
                <TextBox {value} {on_finish} lines={4} most={MAX_NOTE_LENGTH} autofocus=true />
            </label>
            <div class="buttons">{ buttons }</div>
        </div>
    }
}
