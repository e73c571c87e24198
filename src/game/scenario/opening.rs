//! How everyone stood when the play of a game's latest battle began.

use std::collections::HashMap;
use std::rc::Rc;

use crate::game::board::{Board, Occasion, RowId, UnitOrSide};
use crate::game::history::Game;
use crate::rules::Rules;

/// Where each row's part in a battle began. Play begins with the first test, or when the clock first moves.
pub struct Opening {
    /// The last board before play began.
    pub board: Rc<Board>,
    /// The board to read a row from, where that is another: it came later, or was the first to be hit.
    exceptions: HashMap<RowId, Rc<Board>>,
}

impl Opening {
    /// There is none while the battle is still being set up.
    pub fn of(game: &Game, rules: &Rules) -> Option<Opening> {
        let mut setting_up: Vec<Rc<Board>> = Vec::new();
        let mut opening: Option<Opening> = None;
        let mut previous: Option<Rc<Board>> = None;
        for (_, board) in game.replay() {
            let before = previous.replace(board.clone()).filter(|before| before.battle() == board.battle());
            match (before, &mut opening) {
                (None, _) => (setting_up, opening) = (vec![board], None),
                (Some(before), Some(opening)) => opening.note_arrivals(&before, &board),
                (Some(before), None) if has_tested(rules, &before, &board) => {
                    opening =
                        Some(Opening { exceptions: before_first_hits(rules, &setting_up), board: before });
                }
                (Some(before), None)
                    if !before.units().is_empty() && before.clock(rules) != board.clock(rules) =>
                {
                    opening = Some(Opening { exceptions: HashMap::new(), board: before });
                }
                (Some(_), None) => setting_up.push(board),
            }
        }
        opening
    }

    /// The board on which a row stood as it began.
    pub fn board_of(&self, row: RowId) -> &Board {
        self.exceptions.get(&row).unwrap_or(&self.board)
    }

    fn note_arrivals(&mut self, before: &Board, after: &Rc<Board>) {
        for row in after.rows_changed_since(before).filter(|row| after.exists(*row) && !before.exists(*row)) {
            self.exceptions.entry(row).or_insert_with(|| after.clone());
        }
    }
}

fn has_tested(rules: &Rules, before: &Board, after: &Board) -> bool {
    let mut changed = after.rows_changed_since(before).filter_map(RowId::unit_or_side);
    changed.any(|who| after.result_this_turn(rules, who).is_some())
}

/// A loss that calls for a test, and is followed by the first tests, is play too. Each row that has one is read from
/// the last of these boards on which it had none.
fn before_first_hits(rules: &Rules, setting_up: &[Rc<Board>]) -> HashMap<RowId, Rc<Board>> {
    let mut boards = setting_up.iter().rev();
    let mut still_hit = boards.next().map(|last| hit(rules, last)).unwrap_or_default();
    let mut unhurt = HashMap::new();
    for board in boards {
        if still_hit.is_empty() {
            break;
        }
        let hit_by_then = hit(rules, board);
        for who in still_hit.extract_if(.., |who| !hit_by_then.contains(who) && board.exists(*who)) {
            unhurt.insert(who.into(), board.clone());
        }
    }
    unhurt
}

/// Those with a change that has called for a test that is still due, whether their own or a friend's.
fn hit(rules: &Rules, board: &Board) -> Vec<UnitOrSide> {
    let flagged = board.row_ids().into_iter().filter_map(RowId::unit_or_side);
    let causes =
        flagged.flat_map(|who| rules.actions.iter().flat_map(move |action| board.causes(who, action)));
    let sources = causes.filter_map(|cause| match cause.origin?.occasion {
        Occasion::Change { source, .. } => Some(source),
        Occasion::Count | Occasion::Phase => None,
    });
    sources.collect()
}
