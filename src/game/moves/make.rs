//! Everything that a player can do to a game.

use crate::data::{Data, Text};
use crate::game::board::fields::all_vars;
use crate::game::board::rows::count;
use crate::game::moves::pending::PendingMove;
use crate::game::moves::triggers::owes_key;
use crate::game::{Answer, Board, Clock, FORMAT, FinishedTest, GAME, Game, Heading, NewUnit};
use crate::rules::{Lasts, Rules, Var};

/// Rows are given by number, and fields and inputs by their path in the pack.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    AddSide,
    /// Adds units as one event: to `side`, unless they name their own.
    Add {
        side: usize,
        units: Vec<NewUnit>,
    },
    /// Names the game, a side or a unit.
    Rename {
        row: usize,
        name: Text,
    },
    /// Puts units in the group of this name, or in none if it is empty.
    Group {
        units: Vec<usize>,
        name: Text,
    },
    Transfer {
        unit: usize,
        side: usize,
    },
    Shift {
        unit: usize,
        up: bool,
    },
    Remove {
        row: usize,
    },
    /// Something happened on the table, which may call for a test.
    Change {
        row: usize,
        path: Text,
        value: i32,
    },
    /// A value was wrong. This calls for no test.
    Correct {
        row: usize,
        path: Text,
        value: i32,
    },
    TakeTest(FinishedTest),
    /// Drops the flag for the action at this index.
    Dismiss {
        rows: Vec<usize>,
        action: usize,
    },
    Advance(Vec<Answer>),
    /// Corrects the turn, without running anything.
    SetClock(Clock),
    Reshuffle,
    NextBattle,
}

impl Game {
    /// A game of two sides and no units. `started` is today's date.
    pub fn new(rules: &Rules, started: &str) -> Game {
        let mut game = Game::default();
        game.heading =
            Heading { format: FORMAT, system: rules.id().clone(), started: started.into(), copy: false };
        let mut draft = PendingMove::new(rules, game.board());
        draft.board.set(GAME, "name", (&rules.pack.name).into());
        // An empty board has room for both sides, and the event follows from it.
        let _ = (draft.add_side(""), draft.add_side(""));
        let _ = game.append(draft.finish(&Board::default(), "The game begins"));
        game
    }

    /// Makes a move as one event. A refused move changes nothing, and one with no effect is not recorded.
    pub fn play(&mut self, rules: &Rules, step: &Move) -> Result<(), String> {
        let mut draft = PendingMove::new(rules, self.board());
        if matches!(step, Move::TakeTest(FinishedTest { revised: true, .. })) {
            let first = self.undoable().ok_or("There is no roll to change.")?;
            draft.board = first.applied(self.board(), true)?;
        }
        let label = draft.make(step)?;
        let event = draft.finish(self.board(), &label);
        if event.changes.is_empty() && event.lines.is_empty() { Ok(()) } else { self.append(event) }
    }
}

impl<'a> PendingMove<'a> {
    /// Makes the move, and gives its label.
    fn make(&mut self, step: &Move) -> Result<String, String> {
        let (rules, before) = (self.rules, self.board.clone());
        let named = |row: &usize| {
            if before.exists(*row) {
                Ok(before.full_name(*row))
            } else {
                Err("That is no longer in the game.")
            }
        };
        let all_named = |rows: &[usize]| match rows {
            [row] => named(row),
            _ => {
                rows.iter().try_for_each(|row| named(row).map(drop)).map(|()| format!("{} units", rows.len()))
            }
        };
        Ok(match step {
            Move::AddSide => {
                let side = self.add_side("")?;
                format!("Add the side {}", self.board.name(side))
            }
            Move::Add { side, units } => self.recruit(*side, units)?,
            Move::Rename { name, .. } if name.trim().is_empty() => {
                return Err("A name can’t be empty.".into());
            }
            Move::Rename { row, name } => {
                self.board.set(*row, "name", name.trim().into());
                format!("Rename {} as {}", named(row)?, name.trim())
            }
            Move::Group { units, name } => {
                units.iter().for_each(|unit| self.set_group(*unit, name));
                format!(
                    "Put {} in {}",
                    all_named(units)?,
                    if name.trim().is_empty() { "no group" } else { name }
                )
            }
            Move::Transfer { unit, side } if before.is_unit(*unit) && before.sides().contains(side) => {
                self.board.set(*unit, "side", count(*side));
                format!("Move {} to {}", named(unit)?, named(side)?)
            }
            Move::Transfer { .. } => return Err("That side is no longer in the game.".into()),
            Move::Shift { unit, up } => {
                self.shift(*unit, *up)?;
                format!("Move {} {}", named(unit)?, if *up { "up" } else { "down" })
            }
            Move::Remove { row } => {
                self.remove(*row)?;
                format!("Remove {}", named(row)?)
            }
            Move::Change { row, path, value } => {
                let (var, was) = (self.var(path, *value)?, before.fields(rules, *row));
                self.board.put(*row, var, *value);
                self.withdraw_flags(*row, &was);
                self.change(*row, &was, &rules.within_limits(&was, self.board.fields(rules, *row)), None);
                format!("{}, {}: {}", named(row)?, var.label(), var.text(*value))
            }
            Move::Correct { row, path, value } => {
                let var = self.var(path, *value)?;
                self.correct(*row, var, *value);
                self.withdraw_flags(*row, &before.fields(rules, *row));
                format!("Correct {}, {}: {}", named(row)?, var.label(), var.text(*value))
            }
            Move::TakeTest(taken) => self.take(taken)?,
            Move::Dismiss { rows, action } => {
                let action = rules.actions.get(*action).ok_or("The rules no longer have that action.")?;
                rows.iter().for_each(|row| self.board.set(*row, &owes_key(action), Data::Null));
                format!("Dismiss {} for {}", action.def.label, all_named(rows)?)
            }
            Move::Advance(answers) => self.advance(answers),
            Move::SetClock(clock) => {
                if *clock != before.clock(rules) {
                    self.set_clock(*clock);
                }
                format!("Correct to {}", self.board.clock_text(rules, self.board.clock(rules)))
            }
            Move::Reshuffle => {
                self.board.clear(GAME, "drawn.");
                "Reshuffle".into()
            }
            Move::NextBattle => self.next_battle(),
        })
    }

    /// The field or input at this path, if it can take the value.
    fn var(&self, path: &str, value: i32) -> Result<&'a Var, String> {
        let var = all_vars(self.rules).into_iter().find(|var| *var.def.path == *path);
        match var.ok_or("The rules no longer have that value.")? {
            var if (var.min..=var.max).contains(&value) => Ok(var),
            var => Err(format!("{} must be {}.", var.label(), var.allowed())),
        }
    }

    /// Sets a value. A field that still stands at its `start` follows a rating that it starts from.
    fn correct(&mut self, row: usize, var: &Var, value: i32) {
        let was = self.board.fields(self.rules, row);
        self.board.put(row, var, value);
        let mut now = self.board.fields(self.rules, row);
        for field in
            self.rules.fields.iter().filter(|field| var.lasts == Lasts::Campaign && field.slot != var.slot)
        {
            if let Some(start) = field.start.as_ref().filter(|start| start.value(&was) == was.get(field)) {
                now.set(field, start.value(&now));
                self.board.put(row, field, now.get(field));
            }
        }
    }
}
