//! A move being made on a copy of the board, and the event that it becomes.

use std::rc::Rc;

use crate::game::board::fields::{all_vars, read};
use crate::game::history::game::Change;
use crate::game::{Board, Event, GAME};
use crate::rules::expr::Type;
use crate::rules::{Rules, Var};

pub(in crate::game) struct PendingMove<'a> {
    pub rules: &'a Rules,
    pub board: Board,
    /// What the log says of a row, ahead of its changes.
    notes: Vec<(usize, String)>,
}

impl<'a> PendingMove<'a> {
    pub fn new(rules: &'a Rules, board: &Board) -> PendingMove<'a> {
        PendingMove { rules, board: board.clone(), notes: Vec::new() }
    }

    pub fn note(&mut self, row: usize, text: String) {
        self.notes.push((row, text));
    }

    /// Refuses a row that is not there.
    pub fn require(&self, row: usize) -> Result<(), String> {
        if self.board.exists(row) { Ok(()) } else { Err("That is no longer in the game.".into()) }
    }

    /// The event that leads from `before` to the draft, with a line for each row that it concerns.
    pub fn finish(mut self, before: &Board, label: &str) -> Event {
        self.board.arrange();
        let mut event = Event { label: label.into(), ..Event::default() };
        let mut rows: Vec<usize> = Vec::new();
        for (row, _) in &self.notes {
            if !rows.contains(row) {
                rows.push(*row);
            }
        }
        for row in 0..self.board.next_row() {
            let (was, now) = (before.row(row), self.board.row(row));
            if !Rc::ptr_eq(was, now) && was != now {
                event.changes.push(Change { row: row as i32, was: was.beyond(now), now: now.beyond(was) });
                if before.exists(row) && !rows.contains(&row) {
                    rows.push(row);
                }
            }
        }
        let vars = all_vars(self.rules);
        for row in rows {
            let sentences = self.sentences(before, row, &vars).join(". ");
            let name = if row == GAME { "Game".into() } else { self.board.full_name(row) };
            if !sentences.is_empty() {
                event.lines.push(format!("{name}: {sentences}.").into());
            }
        }
        event
    }

    fn sentences(&self, before: &Board, row: usize, vars: &[&Var]) -> Vec<String> {
        let notes = self.notes.iter().filter(|(noted, _)| *noted == row);
        let mut sentences: Vec<String> = notes.map(|(_, text)| text.trim_end_matches('.').into()).collect();
        let (was, now) = (before.row(row), self.board.row(row));
        for var in vars {
            let (from, to) = (read(var, was.get(&var.def.path)), read(var, now.get(&var.def.path)));
            if from != to {
                let sentence = match var.kind {
                    Type::Flag => format!("{}: {}", var.label(), if to == 0 { "no longer" } else { "yes" }),
                    _ => format!("{} {} → {}", var.label(), var.text(from), var.text(to)),
                };
                // Several actions may share one input.
                if !sentences.contains(&sentence) {
                    sentences.push(sentence);
                }
            }
        }
        for owed in self.board.due_tests(self.rules, row) {
            let action = &self.rules.actions[owed.action];
            if !before.is_due(row, action) {
                sentences.push(format!("Due: {}", action.def.label));
            }
        }
        sentences
    }
}
