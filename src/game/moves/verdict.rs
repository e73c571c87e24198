//! The moves that change the comments and the winner.

use super::error::MoveError;
use super::forces::trimmed;
use super::pending::PendingMove;
use crate::data::Text;
use crate::game::board::{CommentId, RowId, Verdict};

/// Something that the players say about a battle, which may be an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub enum VerdictMove {
    /// Adds a comment or rewrites it. A blank one is removed.
    Comment {
        id: CommentId,
        text: Text,
    },
    RemoveComment(CommentId),
    /// Says who won, or that the battle is undecided after all.
    Decide {
        battle: usize,
        verdict: Option<Verdict>,
    },
    /// Says how it was decided.
    Explain {
        battle: usize,
        text: Text,
    },
}

impl VerdictMove {
    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        match self {
            VerdictMove::Comment { id, text } => Ok(comment(pending, *id, trimmed(text))),
            VerdictMove::RemoveComment(id) => Ok(comment(pending, *id, None)),
            VerdictMove::Decide { battle, verdict } => decide(pending, *battle, *verdict),
            VerdictMove::Explain { battle, text } => Ok(explain(pending, *battle, trimmed(text))),
        }
    }
}

fn comment(pending: &mut PendingMove, id: CommentId, text: Option<&str>) -> String {
    let old = pending.board.comment(id);
    let verb = match (old, text) {
        (None, _) => "Comment",
        (Some(_), Some(_)) => "Change a comment",
        (Some(_), None) => "Remove a comment",
    };
    if old != text {
        quote(pending, text);
    }
    pending.board.set_comment(id, text);
    format!("{verb} on {} {}{}", pending.rules.turn_noun(), id.turn, of_battle(pending, id.battle))
}

fn decide(pending: &mut PendingMove, battle: usize, verdict: Option<Verdict>) -> Result<String, MoveError> {
    let board = &mut pending.board;
    let result = match verdict {
        Some(Verdict::WonBy(winner)) if board.sides_ever().all(|side| side != winner) => {
            return Err(MoveError::NoSuchSide);
        }
        Some(Verdict::WonBy(winner)) => format!("won by {}", board.name(winner)),
        Some(Verdict::Drawn) => "a draw".into(),
        None => "undecided".into(),
    };
    if board.verdict(battle) != verdict {
        board.set_verdict(battle, verdict);
    }
    Ok(format!("Result{}: {result}", of_battle(pending, battle)))
}

fn explain(pending: &mut PendingMove, battle: usize, text: Option<&str>) -> String {
    if pending.board.how_decided(battle) != text {
        quote(pending, text);
    }
    pending.board.set_how_decided(battle, text);
    let verb = if text.is_some() { "Explain the result" } else { "Remove the line on the result" };
    format!("{verb}{}", of_battle(pending, battle))
}

/// Puts the players' words in the log.
fn quote(pending: &mut PendingMove, text: Option<&str>) {
    if let Some(text) = text {
        pending.note(RowId::Game, &format!("“{}”", text.trim_end_matches('.')));
    }
}

/// Names a battle, unless it is the one being fought.
fn of_battle(pending: &PendingMove, battle: usize) -> String {
    if battle == pending.board.battle() { String::new() } else { format!(" of battle {battle}") }
}
