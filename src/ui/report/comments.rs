//! The players' comments under a turn, and the way to add, change and remove them.

use std::rc::Rc;

use yew::prelude::*;

use super::comment_box::comment_box;
use crate::game::{Board, Comment, CommentId, Move, VerdictMove};
use crate::platform::{entropy, page};
use crate::ui::components::{button, button_of_class, primary_button};
use crate::ui::events::send;

#[derive(PartialEq, Properties)]
pub struct CommentsProps {
    pub board: Rc<Board>,
    pub battle: usize,
    pub turn: usize,
    /// "Turn 3".
    pub turn_name: AttrValue,
    pub comments: Vec<Comment>,
    /// Without it, they can only be read.
    pub on_move: Option<Callback<Move>>,
}

#[derive(Clone, PartialEq)]
enum Activity {
    Reading,
    Writing(CommentId),
    /// This has just been removed, and can be put back.
    Removed(Comment),
}

#[component]
pub fn Comments(props: &CommentsProps) -> Html {
    let activity = use_state_eq(|| Activity::Reading);
    let begin = Callback::from({
        let activity = activity.setter();
        move |next| activity.set(next)
    });
    let add_button = use_node_ref();
    // The button that put the box away had the keyboard's focus, and has gone with it.
    use_effect_with(((*activity).clone(), add_button.clone()), |(activity, add_button)| {
        let (was_open, add_button) = (*activity != Activity::Reading, add_button.clone());
        move || {
            if let Some(button) = add_button.cast().filter(|_| was_open && page::find(":focus").is_none()) {
                page::focus(&button);
            }
        }
    });
    let comment = |comment: &Comment| {
        let writing = Activity::Writing(comment.id);
        html! {
            <div class={classes!("comment", (*activity == writing).then_some("being-written"))}>
                <blockquote class="own-words" dir="auto">{ &*comment.text }</blockquote>
                if props.on_move.is_some() {
                    { button_of_class("button screen-only", "Edit", send(&begin, writing)) }
                }
            </div>
        }
    };
    html! {
        <>
            <div>{ for props.comments.iter().map(comment) }</div>
            if let Some(on_move) = &props.on_move {
                { controls(props, &activity, &begin, on_move, &add_button) }
            }
        </>
    }
}

fn controls(
    CommentsProps { board, battle, turn, turn_name, .. }: &CommentsProps,
    activity: &Activity,
    begin: &Callback<Activity>,
    on_move: &Callback<Move>,
    add_button: &NodeRef,
) -> Html {
    let play_and_begin = |step: VerdictMove, next: Activity| {
        let (on_move, begin) = (on_move.clone(), begin.clone());
        Callback::from(move |_| {
            on_move.emit(Move::Verdict(step.clone()));
            begin.emit(next.clone());
        })
    };
    if let Activity::Writing(id) = *activity {
        let kept = board.comment(id).map(|text| Comment { id, text: text.into() });
        let remove =
            play_and_begin(VerdictMove::RemoveComment(id), kept.map_or(Activity::Reading, Activity::Removed));
        let buttons = html! {
            <>
                { button("Remove", remove) }
                { primary_button("Done", send(begin, Activity::Reading)) }
            </>
        };
        // Each comment has a box of its own, which takes the focus as it opens.
        return html! { <div key={id.to_string()}>{ comment_box(board, id, turn_name, on_move, buttons) }</div> };
    }
    let (board, battle, turn) = (board.clone(), *battle, *turn);
    let on_add =
        begin.reform(move |_| Activity::Writing(board.new_comment_id(battle, turn, &mut entropy::byte)));
    html! {
        <div class="comment-tools screen-only">
            <button ref={add_button} type="button" class="add-comment" onclick={on_add}>
                { format!("Comment on {turn_name}") }
            </button>
            if let Activity::Removed(Comment { id, text }) = activity.clone() {
                <span role="status">{ "Comment removed." }</span>
                { button("Put it back", play_and_begin(VerdictMove::Comment { id, text }, Activity::Reading)) }
            }
        </div>
    }
}
