//! A game in words: how a unit stands, and the battle report.

use crate::data::Data;
use crate::game::{Board, Event, GAME, Game};
use crate::rules::expr::{Slots, Type};
use crate::rules::{Lasts, Owner, Rules, Values, Var};

/// How a unit stands: each state with what it means now, and then each value that has moved from its start
/// and that no state speaks for. `shown` is a field that the caller prints itself.
pub fn standing(rules: &Rules, fields: &Values, shown: Option<&Var>) -> Vec<(String, String)> {
    let (mut parts, mut told) = (Vec::new(), shown.map_or(Slots::NONE, |var| var.slot.into()));
    for state in rules.states_of(fields) {
        parts.push((state.def.label.to_string(), fields.fill_in(&state.def.brief, &rules.fields)));
        let reads = state.when.as_ref().map_or(Slots::NONE, |when| when.reads);
        for var in rules
            .fields
            .iter()
            .filter(|var| var.kind != Type::Number || state.def.brief.contains(&format!("{{{}}}", var.id())))
        {
            if var.is_in(reads) {
                told |= var.slot;
            }
        }
    }
    for var in rules.fields.iter().filter(|var| var.owner == Owner::Unit && var.lasts != Lasts::Campaign) {
        let value = fields.get(var);
        if !var.is_in(told) && value != var.start.as_ref().map_or(var.default, |start| start.value(fields)) {
            parts.push((String::new(), value_text(var, value)));
        }
    }
    parts
}

fn value_text(var: &Var, value: i32) -> String {
    match var.kind {
        Type::Flag if value != 0 => var.label().to_string(),
        _ => format!("{}: {}", var.label(), var.text(value)),
    }
}

/// The stored fields of a row that the rules can't read, or all of them without rules, as "id: value".
pub fn kept_values(board: &Board, rules: Option<&Rules>, row: usize) -> Vec<String> {
    let fields = rules.map_or(&[][..], |rules| &rules.fields);
    let is_read =
        |key: &str, value: &Data| fields.iter().any(|var| *var.def.path == *key && var.read(value).is_ok());
    let kept = board.row(row).under("fields.").iter().filter(|(key, value)| !is_read(key, value));
    kept.map(|(key, value)| format!("{}: {value}", key.trim_start_matches("fields."))).collect()
}

impl Game {
    pub fn title(&self) -> String {
        format!("{}{}", self.board().name(GAME), if self.heading.copy { " (copy)" } else { "" })
    }

    /// The whole log as plain text, and how every unit stands at the end of it.
    pub fn report(&self, rules: Option<&Rules>) -> String {
        let board = self.board();
        let system = rules.map_or(&*self.heading.system, |rules| &rules.pack.name);
        let mut text = format!("{}\n{system}, begun {}\n\n", self.title(), self.heading.started);
        for (index, event) in self.events().iter().enumerate().filter(|(_, event)| !event.label.is_empty()) {
            text += if self.is_struck(index) { "[Undone] " } else { "" };
            text += &event.text();
        }
        for &side in board.sides() {
            text += &format!("\n{}\n", board.name(side));
            for unit in board.units_of(side) {
                let mut parts = Vec::new();
                if let Some(rules) = rules {
                    let standing = standing(rules, &board.fields(rules, unit), None).into_iter();
                    parts.extend(standing.map(|(state, text)| if state.is_empty() { text } else { state }));
                }
                parts.extend(kept_values(board, rules, unit));
                let gap = if parts.is_empty() { "" } else { ": " };
                text += &format!("  {}{gap}{}\n", board.name(unit), parts.join("; "));
            }
        }
        text
    }
}

impl Event {
    /// Its label, and its lines indented beneath.
    pub fn text(&self) -> String {
        self.lines.iter().fold(format!("{}\n", self.label), |text, line| text + "  " + line + "\n")
    }
}
