//! The battle report.

use super::game::Game;
use super::standing::{final_standing, value_in_words};
use crate::data::Data;
use crate::game::board::{Board, RowId, UnitId, kept_by};
use crate::game::moves::fresh_unit;
use crate::rules::{Owner, Rules};

impl Game {
    /// The whole log as plain text, and how every side and unit stands at the end of it.
    pub fn report(&self, rules: Option<&Rules>) -> String {
        let board = self.board();
        let system = rules.map_or(&*self.heading.system, |rules| &rules.pack.name);
        let mut text = format!("{}\n{system}, begun {}\n\n", self.title(), self.heading.started);
        for entry in self.log() {
            if entry.is_undone {
                text += "[Undone] ";
            } else if entry.is_set_aside {
                text += "[Set aside in a conflict] ";
            }
            text += &entry.event.text();
        }
        let of_game = kept_values(board, rules, RowId::Game, Owner::Game);
        if !of_game.is_empty() {
            text += &format!("\n{}\n", line("Game", &of_game));
        }
        for &side in board.sides() {
            text += &format!(
                "\n{}\n",
                line(board.name(side), &kept_values(board, rules, side.into(), Owner::Side))
            );
            for unit in board.units_of(side) {
                text += &format!("  {}\n", line(board.name(unit), &unit_values(board, rules, unit)));
            }
        }
        board.isolate_names(&text)
    }
}

/// "Foot 1: Shaken; Casualty markers: 2".
fn line(name: &str, parts: &[String]) -> String {
    if parts.is_empty() { name.into() } else { format!("{name}: {}", parts.join("; ")) }
}

/// Each value that a side or the game keeps, and that is not at its default.
fn kept_values(board: &Board, rules: Option<&Rules>, row: RowId, owner: Owner) -> Vec<String> {
    let kept = rules.into_iter().flat_map(|rules| kept_by(rules, owner));
    let moved = kept.filter(|var| board.value(row, var) != var.default);
    moved.map(|var| value_in_words(var, board.value(row, var))).collect()
}

fn unit_values(board: &Board, rules: Option<&Rules>, unit: UnitId) -> Vec<String> {
    let read = rules.into_iter().flat_map(|rules| {
        let typical = fresh_unit(rules, board.unit_type(rules, unit), &Data::Null)
            .expect("no value is given that could be unfit");
        final_standing(rules, &board.fields(rules, unit), &typical)
    });
    read.chain(board.unread_fields(rules, unit)).collect()
}
