//! Drawing from the bag, and putting back. Each gives its label for the log.

use super::error::MoveError;
use super::pending::PendingMove;
use crate::game::board::Tokens;

pub fn draw(pending: &mut PendingMove, id: &str) -> Result<String, MoveError> {
    let kind = find(pending, id).filter(|kind| kind.left() > 0).ok_or(MoveError::NotInBag)?;
    pending.board.set_drawn_from_bag(&kind, kind.drawn + 1);
    Ok(format!("Drawn: {}", kind.meaning))
}

pub fn put_back(pending: &mut PendingMove, id: &str) -> Result<String, MoveError> {
    let kind = find(pending, id).filter(|kind| kind.drawn > 0).ok_or(MoveError::NotDrawn)?;
    pending.board.set_drawn_from_bag(&kind, kind.drawn.min(kind.count).saturating_sub(1));
    Ok(format!("Put one back for {}", kind.name))
}

fn find(pending: &PendingMove, id: &str) -> Option<Tokens> {
    pending.board.bag(pending.rules).into_iter().find(|kind| *kind.id == *id)
}
