//! The board that a scenario takes from a game.

use super::contents::fresh_fields;
use super::opening::Opening;
use crate::game::board::{Board, MarkError, Posting, RowId, UnitId, all_vars};
use crate::game::history::Game;
use crate::rules::{Lasts, Rules, Var};

/// How a scenario's units start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// With whatever losses and markers they had before the first test or the end of the first phase.
    AsPlayBegan,
    /// As they stand, for a scenario that picks up in mid-battle.
    AsTheyStand,
    /// With no losses or markers at all.
    Fresh,
}

/// A game's set-up. Its names, formations, ratings, briefing and modifiers are always as they stand, since a change to
/// those is a correction whenever it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct SetUp {
    pub board: Board,
    /// The units that were removed during play, and are back.
    pub returned: Vec<UnitId>,
    /// The units that were added after the first turn, and start in reserve.
    pub reinforcements: Vec<UnitId>,
}

impl SetUp {
    /// Each start that makes a difference to this game, with its set-up. The likeliest is first.
    pub fn choices(game: &Game, rules: &Rules) -> Result<Vec<(Start, SetUp)>, MarkError> {
        let as_they_stand = SetUp::new(Board::clone(game.board()));
        let mut choices = match Opening::of(game, rules) {
            Some(opening) => vec![(Start::AsPlayBegan, SetUp::at(&opening, game.board(), rules)?)],
            None => vec![(Start::AsTheyStand, as_they_stand.clone())],
        };
        let fresh = choices[0].1.clone().refreshed(rules);
        for (start, set_up) in [(Start::Fresh, fresh), (Start::AsTheyStand, as_they_stand)] {
            if choices.iter().all(|(_, other)| !other.reads_as(&set_up, rules)) {
                choices.push((start, set_up));
            }
        }
        Ok(choices)
    }

    /// The board of a scenario with this set-up.
    pub fn scenario(&self, title: &str) -> Board {
        let mut board = self.board.clone();
        board.mark_as_scenario();
        board.rename(RowId::Game, title);
        board.arrange();
        board
    }

    fn new(mut board: Board) -> SetUp {
        board.forget_play();
        SetUp { board, returned: Vec::new(), reinforcements: Vec::new() }
    }

    fn at(opening: &Opening, now: &Board, rules: &Rules) -> Result<SetUp, MarkError> {
        let mut board = now.clone();
        for who in opening.board.row_ids().into_iter().filter_map(RowId::unit_or_side) {
            board.reinstate(who);
        }
        board.arrange();
        for row in board.row_ids() {
            let then = opening.board_of(row);
            take_values(&mut board, then, rules, row);
            let mut marks = then.marks(row);
            marks.tallies.retain(|tally| tally.count != 0);
            board.set_marks(row, &marks)?;
        }
        let units = || board.units().iter().copied();
        let returned = units().filter(|unit| !now.exists(*unit)).collect();
        let came_late = |unit: &UnitId| opening.board_of((*unit).into()).turn() > opening.board.turn();
        let reinforcements: Vec<UnitId> = units().filter(came_late).collect();
        for unit in &reinforcements {
            board.set_posting(*unit, Posting::InReserve);
        }
        Ok(SetUp { returned, reinforcements, ..SetUp::new(board) })
    }

    /// Reserves, notes, and whatever belongs to a side or the game all stay.
    fn refreshed(mut self, rules: &Rules) -> SetUp {
        let board = &mut self.board;
        for unit in board.units().to_vec() {
            let fresh = fresh_fields(board, rules, unit);
            for field in &rules.fields {
                if board.holder(unit, field) == Some(unit.into()) {
                    board.set_value(unit, field, fresh.get(field));
                }
            }
            let posting = board.posting(unit);
            board.clear_battle_marks(unit.into());
            if posting == Posting::InReserve {
                board.set_posting(unit, posting);
            }
        }
        self
    }

    /// Whether a player could see no difference between the two.
    fn reads_as(&self, other: &SetUp, rules: &Rules) -> bool {
        let (ours, theirs) = (&self.board, &other.board);
        let is_same = |row: &RowId| {
            ours.marks(*row) == theirs.marks(*row)
                && all_vars(rules).all(|var| ours.own_value(*row, var) == theirs.own_value(*row, var))
        };
        ours.row_ids() == theirs.row_ids() && ours.row_ids().iter().all(is_same)
    }
}

/// Whether a value is one that only the players set, and that they keep from battle to battle.
fn is_rating(rules: &Rules, var: &Var) -> bool {
    let is_field = rules.fields.iter().any(|field| field == var);
    var.lasts == Lasts::Campaign && !(is_field && rules.actions.iter().any(|action| var.is_in(action.writes)))
}

/// Puts a row's values back as they were `then`, but for its ratings. A field that stood where a rating starts it
/// follows any correction of that rating.
fn take_values(board: &mut Board, then: &Board, rules: &Rules, row: RowId) {
    for var in all_vars(rules).filter(|var| !is_rating(rules, var)) {
        if board.holder(row, var) == Some(row) {
            board.set_value(row, var, then.value(row, var));
        }
    }
    let RowId::Unit(unit) = row else { return };
    let (before, after) = (then.fields(rules, unit), board.fields(rules, unit));
    for field in rules.fields.iter().filter(|field| !is_rating(rules, field)) {
        if let Some(start) = field.start.as_ref().filter(|start| start.value(&before) == before.get(field)) {
            board.set_value(unit, field, start.value(&after));
        }
    }
}
