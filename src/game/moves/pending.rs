//! A move being made on a copy of the board, and what the log says of it.

use super::error::MoveError;
use crate::data::Text;
use crate::game::board::{Board, DueTest, RowId, RowKey, all_vars};
use crate::rules::expr::Type;
use crate::rules::{Rules, Var};

/// A copy of the board that a move is changing. If the move is refused, it is simply dropped.
pub struct PendingMove<'a> {
    pub rules: &'a Rules,
    pub board: Board,
    /// The rows that an ending is for, unless it is for all.
    pub only: Option<Vec<RowKey>>,
    /// What the log says of each row ahead of its changes, in the order in which the rows were first noted.
    notes: Vec<(RowId, Vec<String>)>,
}

impl<'a> PendingMove<'a> {
    pub fn new(rules: &'a Rules, board: Board) -> PendingMove<'a> {
        PendingMove { rules, board, only: None, notes: Vec::new() }
    }

    pub fn is_for(&self, row: impl Into<RowId>) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&row.into().into()))
    }

    /// Every row that it is for.
    pub fn rows(&self) -> Vec<RowId> {
        let mut rows = self.board.row_ids();
        rows.retain(|row| self.is_for(*row));
        rows
    }

    /// Adds a sentence to a row's line in the log.
    pub fn note(&mut self, row: impl Into<RowId>, sentence: &str) {
        let id = row.into();
        let sentence = sentence.trim_end_matches('.').to_string();
        match self.notes.iter_mut().find(|(noted, _)| *noted == id) {
            Some((_, sentences)) => sentences.push(sentence),
            None => self.notes.push((id, vec![sentence])),
        }
    }

    /// What the log calls a row. One that is not in the game is refused.
    pub fn name_of(&self, row: impl Into<RowId>) -> Result<String, MoveError> {
        let id = row.into();
        if self.board.exists(id) { Ok(self.board.full_name(id)) } else { Err(MoveError::NotInGame) }
    }

    /// What the log calls these rows: the name of one, or else how many they are.
    pub fn name_of_all(&self, rows: &[impl Into<RowId> + Copy]) -> Result<String, MoveError> {
        match rows {
            [only] => self.name_of(*only),
            _ if rows.iter().all(|row| self.board.exists(*row)) => Ok(format!("{} units", rows.len())),
            _ => Err(MoveError::NotInGame),
        }
    }

    /// The board that the move leaves, and a line of the log for each row that was noted or differs from `before`.
    pub fn finish(self, before: &Board) -> (Board, Vec<Text>) {
        let PendingMove { rules, mut board, mut notes, .. } = self;
        board.arrange();
        let noted: Vec<RowId> = notes.iter().map(|(row, _)| *row).collect();
        let others =
            board.rows_changed_since(before).filter(|row| before.exists(*row) && !noted.contains(row));
        notes.extend(others.map(|row| (row, Vec::new())));

        let mut lines = Vec::new();
        for (row, mut sentences) in notes {
            // Several actions may share one input.
            for sentence in changes_in_words(rules, before, &board, row) {
                if !sentences.contains(&sentence) {
                    sentences.push(sentence);
                }
            }
            if !sentences.is_empty() {
                let name = if row == RowId::Game { "Game".into() } else { board.full_name(row) };
                lines.push(format!("{name}: {}.", sentences.join(". ")).into());
            }
        }
        (board, lines)
    }
}

/// A sentence for each of a row's values that has changed, and for each test that has fallen due.
fn changes_in_words(rules: &Rules, before: &Board, after: &Board, row: RowId) -> Vec<String> {
    let changed = |var| change_in_words(var, before.own_value(row, var), after.own_value(row, var));
    let mut sentences: Vec<String> = all_vars(rules).filter_map(changed).collect();
    if let Some(who) = row.unit_or_side() {
        let earlier = before.due_tests(rules, who);
        let is_new =
            |due: &DueTest| !earlier.iter().any(|old| old.action == due.action && old.times >= due.times);
        let newly_due = after.due_tests(rules, who).into_iter().filter(is_new);
        sentences.extend(newly_due.map(|due| format!("Due: {}", rules.actions[due.action].def.label)));
    }
    sentences
}

fn change_in_words(var: &Var, from: i32, to: i32) -> Option<String> {
    (from != to).then(|| match var.kind {
        Type::Flag => format!("{}: {}", var.label(), if to == 0 { "no longer" } else { "yes" }),
        _ => format!("{} {} → {}", var.label(), var.text(from), var.text(to)),
    })
}
