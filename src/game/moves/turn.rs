//! Turns, phases and battles: what runs, and what runs out, as each one ends.

use crate::data::{Data, Text};
use crate::game::board::fields::all_vars;
use crate::game::board::rows::count;
use crate::game::moves::pending::PendingMove;
use crate::game::moves::triggers::is_sides;
use crate::game::{Board, GAME, UnitForm, fresh_unit, resolve_with};
use crate::rules::{Action, Form, Lasts, Owner, Progress, Resolution, Rules, Values, Var, Whose};

/// Beyond this many ways to answer for one unit, everything is asked rather than tried.
const MOST_TRIED: usize = 128;

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// From 1.
    pub turn: usize,
    /// The index of the phase, or 0 if the rules have none.
    pub phase: usize,
    /// The side whose turn it is, where the sides take turns.
    pub active: usize,
}

/// The value of an input, by its path, for the row that holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub row: usize,
    pub path: Text,
    pub value: i32,
}

/// What the end of a phase depends on, and the game can't know.
#[derive(Clone)]
pub struct Question {
    pub row: usize,
    pub var: Var,
    /// The answer so far.
    pub value: i32,
}

impl Board {
    pub fn clock(&self, rules: &Rules) -> Clock {
        let game = self.row(GAME);
        let active = self.sides().iter().find(|side| **side == game.number("active"));
        Clock {
            turn: game.number("turn").max(1),
            phase: rules.phases.iter().position(|phase| *phase.def.id == *game.text("phase")).unwrap_or(0),
            active: active.or(self.sides().first()).copied().unwrap_or(GAME),
        }
    }

    /// The next phase, or the next side's turn, or the next turn.
    pub fn next_clock(&self, rules: &Rules) -> Clock {
        let now = self.clock(rules);
        let next_side = self.sides().iter().find(|side| rules.pack.alternate && **side > now.active);
        match next_side {
            _ if now.phase + 1 < rules.phases.len() => Clock { phase: now.phase + 1, ..now },
            Some(&active) => Clock { phase: 0, active, ..now },
            None => {
                Clock { turn: now.turn + 1, phase: 0, active: self.sides().first().copied().unwrap_or(GAME) }
            }
        }
    }

    /// "Turn 2", or as much as "Turn 2, Red: Movement".
    pub fn clock_text(&self, rules: &Rules, clock: Clock) -> String {
        let noun = if rules.pack.turn.is_empty() { "Turn" } else { &rules.pack.turn };
        let mut text = format!("{noun} {}", clock.turn);
        if rules.pack.alternate && self.sides().len() > 1 {
            text += &format!(", {}", self.name(clock.active));
        }
        if let Some(phase) = rules.phases.get(clock.phase).filter(|_| rules.phases.len() > 1) {
            text += &format!(": {}", phase.def.label);
        }
        text
    }

    /// What must be asked before the phase can end, given the answers so far.
    pub fn questions(&self, rules: &Rules, answers: &[Answer]) -> Vec<Question> {
        PendingMove::new(rules, self).run_phase(answers)
    }

    /// Those of `rows` that the present phase concerns.
    fn concerned(&self, rules: &Rules, rows: &[usize]) -> Vec<usize> {
        let clock = self.clock(rules);
        let taking_turns = rules.pack.alternate && self.sides().len() > 1;
        let whose =
            rules.phases.get(clock.phase).filter(|_| taking_turns).map_or(Whose::All, |phase| phase.units);
        let next = self.next_clock(rules).active;
        let concerns = |row: usize| match whose {
            Whose::All => true,
            Whose::Active => self.side_of(row) == clock.active,
            Whose::Waiting => self.side_of(row) != clock.active,
            Whose::Next => self.side_of(row) == next,
        };
        rows.iter().copied().filter(|row| concerns(*row)).collect()
    }
}

impl PendingMove<'_> {
    pub fn set_clock(&mut self, clock: Clock) {
        let phase = self.rules.phases.get(clock.phase).map_or(Data::Null, |phase| (&phase.def.id).into());
        self.board.set(GAME, "turn", count(clock.turn));
        self.board.set(GAME, "phase", phase);
        self.board.set(GAME, "active", count(clock.active));
    }

    /// Ends the phase, and the turn with its last phase, and begins the next.
    pub fn advance(&mut self, answers: &[Answer]) -> String {
        self.run_phase(answers);
        let next = self.board.next_clock(self.rules);
        if next.phase == 0 {
            self.expire(&[Lasts::Turn]);
        }
        self.set_clock(next);
        self.begin_phase(self.board.clone().units());
        format!("On to {}", self.board.clock_text(self.rules, next))
    }

    /// Keeps what lasts a campaign, and puts everything else back to the start.
    pub fn next_battle(&mut self) -> String {
        self.expire(&[Lasts::Test, Lasts::Turn, Lasts::Battle]);
        for row in self.rows() {
            self.board.clear(row, "owes.");
        }
        self.board.clear(GAME, "drawn.");
        let battle = self.board.row(GAME).number("battle").max(1) + 1;
        self.board.set(GAME, "battle", count(battle));
        self.set_clock(Clock { turn: 1, phase: 0, active: GAME });
        self.begin_phase(self.board.clone().units());
        format!("On to battle {battle}")
    }

    /// Flags the tests that the present phase calls for from these units.
    pub fn begin_phase(&mut self, units: &[usize]) {
        if let Some(phase) = self.rules.phases.get(self.board.clock(self.rules).phase) {
            self.flag_phase(&phase.def.id, &self.board.concerned(self.rules, units));
        }
    }

    fn rows(&self) -> Vec<usize> {
        [&[GAME], self.board.sides(), self.board.units()].concat()
    }

    /// Resets every value that lasts one of these spans, and the once-a-turn limits.
    fn expire(&mut self, spans: &[Lasts]) {
        let rules = self.rules;
        let vars = all_vars(rules);
        let (fields, inputs) = vars.split_at(rules.fields.len());
        for row in self.rows() {
            self.board.clear(row, "took.");
            let mut kept = Data::Null;
            for var in fields.iter().filter(|var| !spans.contains(&var.lasts)) {
                kept.set(var.id(), var.data(self.board.value(row, var)));
            }
            let kind = rules.types.iter().find(|kind| *kind.def.id == *self.board.row(row).text("type"));
            let fresh = fresh_unit(rules, kind, &kept).unwrap_or_default();
            for var in fields.iter().filter(|var| spans.contains(&var.lasts)) {
                if self.board.is_unit(row) && var.owner == Owner::Unit {
                    self.board.put(row, var, fresh.get(var));
                } else {
                    self.board.set(row, &var.def.path, Data::Null);
                }
            }
            for var in inputs.iter().filter(|var| spans.contains(&var.lasts)) {
                self.board.set(row, &var.def.path, Data::Null);
            }
        }
    }

    /// Has everyone in play take the phase's actions, and lists the inputs that made a difference.
    fn run_phase(&mut self, answers: &[Answer]) -> Vec<Question> {
        let (rules, mut questions) = (self.rules, Vec::<Question>::new());
        let run = rules.phases.get(self.board.clock(rules).phase).map_or(&[][..], |phase| &phase.run);
        for action in run.iter().map(|index| &rules.actions[*index]) {
            let rows = if is_sides(action) { self.board.sides() } else { self.board.units() };
            for row in self.board.concerned(rules, rows) {
                if self.board.is_out(rules, row) {
                    continue;
                }
                let mut taker = UnitForm::new(&self.board, rules, action, row);
                for var in deciding(action, &taker.values) {
                    let holder = self.board.holder(row, var).unwrap_or(GAME);
                    let path = &var.def.path;
                    if let Some(answer) =
                        answers.iter().find(|answer| answer.row == holder && answer.path == *path)
                    {
                        taker.choose(action, var, answer.value);
                    }
                    if !questions.iter().any(|asked| asked.row == holder && asked.var.def.path == *path) {
                        questions.push(Question {
                            row: holder,
                            var: var.clone(),
                            value: taker.values.get(var),
                        });
                    }
                }
                if let Some(result) = settled(action, &taker.values) {
                    for report in &result.reports {
                        self.note(row, report.clone());
                    }
                    self.apply(action, &taker, &result);
                }
            }
        }
        questions
    }
}

fn settled(action: &Action, values: &Values) -> Option<Resolution> {
    match resolve_with(action, values, &[]) {
        Ok(Progress::Done(result)) => Some(*result),
        _ => None,
    }
}

/// The inputs that only the player knows, and that can change what a diceless action does to this unit.
fn deciding<'a>(action: &'a Action, values: &Values) -> Vec<&'a Var> {
    let is_open =
        |var: &&Var| !var.off && var.owner != Owner::House && !var.is_derived() && var.from_change.is_none();
    let open: Vec<&Var> = action.inputs().iter().filter(is_open).collect();
    let range = |var: &Var| (var.max - var.min + 1) as usize;
    let ways = open.iter().fold(1_usize, |ways, var| ways.saturating_mul(range(var)));
    if ways > MOST_TRIED {
        return open
            .into_iter()
            .filter(|var| Form::of(action).offered(values).any(|own| own.slot == var.slot))
            .collect();
    }
    // Each way to answer is a number whose digits are the inputs' values.
    let mut effects = Vec::new();
    for mut way in 0..ways {
        let mut values = values.clone();
        for var in &open {
            values.set(var, var.min + (way % range(var)) as i32);
            way /= range(var);
        }
        Form::of(action).settle(&mut values);
        effects.push(settled(action, &values).map(|result| result.unit));
    }
    let (mut deciding, mut step) = (Vec::new(), 1);
    for var in open {
        if (0..ways).any(|way| way / step % range(var) > 0 && effects[way] != effects[way - step]) {
            deciding.push(var);
        }
        step *= range(var);
    }
    deciding
}
