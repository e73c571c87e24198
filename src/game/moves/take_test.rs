//! A finished test, applied to those who took it and written up for the log.

use crate::data::{Data, Text};
use crate::game::board::fields::{is_kept, offered_inputs};
use crate::game::board::rows::count;
use crate::game::moves::pending::PendingMove;
use crate::game::moves::triggers::{owes_key, took_key};
use crate::game::{Board, GAME, UnitForm};
use crate::rules::expr::Type;
use crate::rules::{Action, Odds, Owner, Resolution, Total, Values, wording};

const NO_ENEMY: &str = "No enemy was picked, so none was changed. Undo to pick one, or correct it by hand";

/// An action with its results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FinishedTest {
    /// The index of the action.
    pub action: usize,
    pub results: Vec<(UnitForm, Resolution)>,
    /// The cards now out of the action's deck, if any was drawn for it.
    pub drawn: Option<Vec<Text>>,
    /// Whether it replaces the latest event: the same test, before a choice made after the roll.
    pub revised: bool,
}

impl FinishedTest {
    /// A line for each taker: its result, and every field that the action can change, before and after.
    pub fn before_and_after(&self, board: &Board, action: &Action) -> Vec<String> {
        let line = |(taker, result): &(UnitForm, Resolution)| {
            let mut line =
                format!("{}: {}", board.name(taker.row), action.outcomes[result.outcome].def.label);
            for var in action.fields().iter().filter(|var| var.is_in(action.writes)) {
                let (before, after) = (var.text(taker.values.get(var)), var.text(result.unit.get(var)));
                line += &format!("; {} {before} → {after}", var.label());
            }
            line
        };
        self.results.iter().map(line).collect()
    }
}

impl PendingMove<'_> {
    /// Applies a test, and gives its label.
    pub fn take(&mut self, taken: &FinishedTest) -> Result<String, String> {
        let action = self.rules.actions.get(taken.action).ok_or("The rules no longer have that action.")?;
        for (taker, resolution) in &taken.results {
            self.require(taker.row)?;
            self.note(taker.row, account(action, &taker.values, resolution));
            if let Some(enemy) = taker.enemy {
                self.require(enemy)?;
                self.note(taker.row, format!("Against {}", self.board.full_name(enemy)));
            }
            for var in action.fields().iter().filter(|var| var.owner == Owner::Unit) {
                if self.board.value(taker.row, var) != taker.values.get(var) {
                    self.note(taker.row, format!("{} was corrected first", var.label()));
                }
            }
            self.apply(action, taker, resolution);
        }
        let lacks_enemy = |(taker, result): &(UnitForm, Resolution)| {
            taker.enemy.is_none()
                && action.changes_enemy(result.outcome)
                && !self.board.enemies(self.rules, taker.row).is_empty()
        };
        if taken.results.iter().any(lacks_enemy) {
            self.note(GAME, NO_ENEMY.into());
        }
        // One unit's result may have called on the whole side, of which these have just tested.
        let repeats = |result: &Resolution| action.outcomes[result.outcome].then == Some(action.index);
        for (taker, _) in taken.results.iter().filter(|(_, result)| !repeats(result)) {
            self.board.set(taker.row, &owes_key(action), Data::Null);
        }
        if let Some((deck, drawn)) = action.deck.as_ref().zip(taken.drawn.as_ref()) {
            for card in deck.def.cards.iter() {
                let out = drawn.iter().filter(|id| **id == card.id).count();
                let key = format!("drawn.{}.{}", deck.def.id, card.id);
                self.board.set(GAME, &key, if out == 0 { Data::Null } else { count(out) });
            }
            self.note(GAME, format!("{} of {} cards drawn", drawn.len(), deck.size()));
        }
        let label = &action.def.label;
        let after = if taken.revised { ", changed after the roll" } else { "" };
        match &taken.results[..] {
            [] => Err("Pick who takes the test.".into()),
            [(taker, result)] => {
                let outcome = &action.outcomes[result.outcome].def.label;
                Ok(format!("{}, {label}{after}: {outcome}", self.board.full_name(taker.row)))
            }
            results => Ok(format!("{label}: {}", tally(action, results))),
        }
    }

    /// Stores what a result does to the unit and its enemy, and flags what must follow.
    pub fn apply(&mut self, action: &Action, taker: &UnitForm, resolution: &Resolution) {
        let (rules, row) = (self.rules, taker.row);
        let left = resolution.values_after(action, &taker.values);
        for var in offered_inputs(action, &taker.values).into_iter().filter(|var| is_kept(var)) {
            self.board.put(row, var, left.get(var));
        }
        self.board.set(row, &owes_key(action), Data::Null);
        if action.def.once_a_turn && action.exemption(&taker.values).is_none() {
            self.board.set(row, &took_key(action), true.into());
        }
        self.change(row, &taker.values, &resolution.unit, Some(action));
        if let Some(enemy) = taker.enemy {
            let before = self.board.fields(rules, enemy);
            self.board.set(enemy, &owes_key(action), Data::Null);
            self.change(enemy, &before, &resolution.enemy_after(action, &before), Some(action));
        }
        if let Some(next) = resolution.follow_up(rules, action) {
            let outcome = &action.outcomes[resolution.outcome];
            let then = &rules.actions[next.action];
            let enemy =
                taker.enemy.filter(|enemy| outcome.def.then_both && !self.board.is_out(rules, *enemy));
            for row in enemy.into_iter().chain([row]) {
                // A trigger may have flagged it already, and says better why.
                if !(self.board.took(row, then) || self.board.is_due(row, then) && outcome.with.is_empty()) {
                    let why = if row == taker.row { &outcome.def.label } else { &action.def.label };
                    self.flag(row, then, &format!("after “{why}”"), &outcome.with, &next.values);
                }
            }
        }
    }
}

/// "Passes ×3, Shaken ×1".
fn tally(action: &Action, results: &[(UnitForm, Resolution)]) -> String {
    let mut parts = Vec::new();
    for (index, outcome) in action.outcomes.iter().enumerate() {
        let times = results.iter().filter(|(_, result)| result.outcome.0 == index).count();
        if times > 0 {
            parts.push(format!("{} ×{times}", outcome.def.label));
        }
    }
    parts.join(", ")
}

/// A result in words: "Shaken. Dice 2, 3. 2D6 5, Veteran +1 = 6 against 7".
fn account(action: &Action, values: &Values, result: &Resolution) -> String {
    let mut parts = vec![action.outcomes[result.outcome].def.label.to_string(), result.reason.to_string()];
    let faces =
        result.dice.iter().map(|die| format!("{}{}", die.face, if die.void { " (void)" } else { "" }));
    if !result.dice.is_empty() {
        parts.push(format!("Dice {}", faces.collect::<Vec<_>>().join(", ")));
    } else if !action.has_dice() {
        parts.extend(offered_inputs(action, values).into_iter().map(|var| {
            match (&var.kind, values.get(var)) {
                (Type::Flag, 0) => String::new(),
                (Type::Flag, _) => var.label().to_string(),
                (_, value) => format!("{}: {}", var.label(), var.text(value)),
            }
        }));
    } else if let Some(prospect) = Odds::of(action, values).ok().filter(|prospect| prospect.throw.is_some()) {
        parts.push(format!("Own dice ({})", prospect.headline));
    }
    let steps = |to: Total| {
        let steps = result.steps.iter().filter(|step| step.to == to);
        steps.map(|step| format!("{} {}", step.label, step.text)).collect::<Vec<_>>().join(", ")
    };
    let headed =
        |heading: &str, steps: String| if steps.is_empty() { steps } else { format!("{heading}: {steps}") };
    parts.extend([
        headed("Pool", steps(Total::Pool)),
        steps(Total::Nothing),
        headed("Target", steps(Total::Target)),
    ]);
    let mut sum = steps(Total::Score);
    if let Some(crate::rules::Comparison { score, target }) = result.compared {
        match result.steps.iter().filter(|step| step.to == Total::Score).count() {
            0 => sum = format!("Score {}", wording::number(score)),
            1 => {}
            _ => sum += &format!(" = {}", wording::number(score)),
        }
        sum.extend(target.map(|target| format!(" against {}", wording::number(target))));
    }
    parts.push(sum);
    parts.extend(result.reports.iter().cloned());
    parts.retain(|part| !part.is_empty());
    parts.join(". ")
}
