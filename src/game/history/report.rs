//! A game in words: how a unit stands, and the battle report.

use super::game::Game;
use crate::game::board::{Board, UnitId};
use crate::rules::expr::Type;
use crate::rules::{Lasts, Owner, Rules, State, Values, Var};

/// One thing that there is to say of a unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A state that it is in, with its effects in brief if the rules give them.
    State { label: String, effects: Option<String> },
    /// A value that has moved from its start: "Hits: 2", or the label of a flag that is set.
    Value(String),
}

/// How a unit stands: each of its states, and then each value that has moved from its start and that no state
/// speaks for. `shown` is a field that the caller prints itself.
pub fn standing(rules: &Rules, fields: &Values, shown: Option<&Var>) -> Vec<Standing> {
    let states: Vec<&State> = rules.states_of(fields).collect();
    let is_untold = |field: &&Var| {
        field.owner == Owner::Unit
            && field.lasts != Lasts::Campaign
            && shown.is_none_or(|shown| shown.slot != field.slot)
            && !states.iter().any(|state| speaks_for(state, field))
            && fields.get(field) != field.start.as_ref().map_or(field.default, |start| start.value(fields))
    };
    let values = rules.fields.iter().filter(is_untold).map(|field| value_standing(field, fields.get(field)));
    states.iter().map(|state| state_standing(rules, state, fields)).chain(values).collect()
}

/// Whether being in a state tells a field's value. A number is told only if the state prints it.
fn speaks_for(state: &State, field: &Var) -> bool {
    state.when.as_ref().is_some_and(|when| field.is_in(when.reads))
        && (field.kind != Type::Number || state.def.brief.contains(&format!("{{{}}}", field.id())))
}

fn state_standing(rules: &Rules, state: &State, fields: &Values) -> Standing {
    let effects = fields.fill_in(&state.def.brief, &rules.fields);
    Standing::State {
        label: state.def.label.to_string(),
        effects: Some(effects).filter(|text| !text.is_empty()),
    }
}

fn value_standing(field: &Var, value: i32) -> Standing {
    Standing::Value(match field.kind {
        Type::Flag if value != 0 => field.label().to_string(),
        _ => format!("{}: {}", field.label(), field.text(value)),
    })
}

impl Game {
    /// The whole log as plain text, and how every unit stands at the end of it.
    pub fn report(&self, rules: Option<&Rules>) -> String {
        let board = self.board();
        let system = rules.map_or(&*self.heading.system, |rules| &rules.pack.name);
        let mut text = format!("{}\n{system}, begun {}\n\n", self.title(), self.heading.started);
        for entry in self.log() {
            if entry.is_undone {
                text += "[Undone] ";
            }
            text += &entry.event.text();
        }
        for &side in board.sides() {
            text += &format!("\n{}\n", board.name(side));
            for unit in board.units_of(side) {
                text += &format!("  {}\n", unit_line(board, rules, unit));
            }
        }
        text
    }
}

/// "Foot 1: Shaken; Casualty markers: 2".
fn unit_line(board: &Board, rules: Option<&Rules>, unit: UnitId) -> String {
    let standing = rules.into_iter().flat_map(|rules| standing(rules, &board.fields(rules, unit), None));
    let words = standing.map(|(Standing::State { label: words, .. } | Standing::Value(words))| words);
    let parts: Vec<String> = words.chain(board.unread_fields(rules, unit)).collect();
    let name = board.name(unit);
    if parts.is_empty() { name.into() } else { format!("{name}: {}", parts.join("; ")) }
}
