//! The moves that change a game's briefing and its own modifiers.

use super::error::MoveError;
use super::forces::trimmed;
use super::make::Move;
use super::pending::PendingMove;
use super::triggers;
use crate::data::Text;
use crate::game::board::{Board, OwnRules, RowId};
use crate::rules::{Change, Patch, Rules, Var, describe_change};

/// Something that a player does to what sets one game apart from the others of its system.
#[derive(Clone, Debug, PartialEq)]
pub enum ScenarioMove {
    /// Sets the briefing. A blank one is none.
    Brief(Text),
    /// Replaces the game's changes to the rules, as [`ScenarioRules`](crate::rules::house::ScenarioRules) give them.
    ChangeRules(Patch),
    /// Takes away the change at this path of the pack.
    RemoveChange(Text),
}

impl ScenarioMove {
    /// The move for a tap on one of the house's values in a form, if it is a value that the game sets for itself.
    pub fn setting_value(board: &Board, var: &Var, value: i32) -> Option<ScenarioMove> {
        let mut changes = board.scenario_changes();
        let path = format!("{}.default", var.def.path);
        changes.0.iter_mut().find(|change| *change.path == *path)?.now = var.data(value);
        Some(ScenarioMove::ChangeRules(changes))
    }

    /// Makes the move, and gives its label for the log.
    pub(super) fn make(&self, pending: &mut PendingMove) -> Result<String, MoveError> {
        match self {
            ScenarioMove::Brief(briefing) => Ok(brief(&mut pending.board, trimmed(briefing))),
            ScenarioMove::ChangeRules(changes) => Ok(change_rules(pending, changes)),
            ScenarioMove::RemoveChange(path) => {
                let mut changes = pending.board.scenario_changes();
                changes.0.retain(|change| change.path != *path);
                Ok(change_rules(pending, &changes))
            }
        }
    }
}

/// The board on which a game of a scenario begins. Whatever tests its first phase calls for are due.
pub fn opening_board(rules: &Rules, scenario: &Board, title: &str) -> Board {
    let mut pending = PendingMove::new(rules, scenario.clone());
    pending.board.mark_as_game();
    pending.board.rename(RowId::Game, title);
    pending.board.arrange();
    triggers::flag_start_of_phase(&mut pending, scenario.units());
    pending.board
}

/// The move for a tap on one of the house's values in a form, if the game carries its own house rules.
pub fn carrying_value(board: &Board, rules: &Rules, var: &Var, value: i32) -> Option<Move> {
    let mut own = board.own_rules()?;
    let path = format!("{}.default", var.def.path);
    let earlier = own.house_rules.0.extract_if(.., |change| *change.path == *path).next();
    let was = earlier.map_or_else(|| rules.data.at(&path).clone(), |earlier| earlier.was);
    own.house_rules.0.push(Change { path: path.into(), was, now: var.data(value) });
    Some(Move::UseRules(own))
}

/// Replaces the house rules and the pack that a shared game carries, and gives the label for the log.
pub(super) fn use_rules(pending: &mut PendingMove, after: &OwnRules) -> String {
    let before = pending.board.own_rules().unwrap_or_default();
    pending.board.set_own_rules(after);
    if before.pack != after.pack {
        pending.note(RowId::Game, "Another version of the pack");
    }
    for sentence in differences_in_words(pending.rules, &before.house_rules, &after.house_rules) {
        pending.note(RowId::Game, &sentence);
    }
    "Change this game’s house rules".into()
}

fn brief(board: &mut Board, briefing: Option<&str>) -> String {
    let label = match (board.briefing(), briefing) {
        (None, _) => "Write the briefing",
        (_, None) => "Remove the briefing",
        _ => "Change the briefing",
    };
    board.set_briefing(briefing);
    label.into()
}

fn change_rules(pending: &mut PendingMove, after: &Patch) -> String {
    let before = pending.board.scenario_changes();
    pending.board.set_scenario_changes(after);
    let sentences = differences_in_words(pending.rules, &before, after);

    if let [only] = &sentences[..] {
        return format!("Scenario: {}", only.trim_end_matches('.'));
    }
    for sentence in &sentences {
        pending.note(RowId::Game, sentence);
    }
    "Change the scenario’s modifiers".into()
}

/// A sentence for each change that has been made, and then for each that has been taken away.
fn differences_in_words(rules: &Rules, before: &Patch, after: &Patch) -> Vec<String> {
    let made = after.0.iter().filter(|change| !before.0.contains(change));
    let removed = before.0.iter().filter(|old| after.0.iter().all(|change| change.path != old.path));
    let mut sentences: Vec<String> = made.map(|change| made_in_words(rules, change)).collect();
    sentences.extend(removed.map(|change| removed_in_words(rules, change)));
    sentences
}

/// A change as it differs from the rules that the game has had so far.
fn made_in_words(rules: &Rules, change: &Change) -> String {
    describe_change(rules, &Change { was: rules.data.at(&change.path).clone(), ..change.clone() })
}

/// The way back from a change to the house rules, or the dropping of one that is not in force.
fn removed_in_words(rules: &Rules, change: &Change) -> String {
    match rules.scenario_changes.iter().find(|in_force| in_force.path == change.path) {
        Some(Change { path, was, now }) => {
            describe_change(rules, &Change { path: path.clone(), was: now.clone(), now: was.clone() })
        }
        None => format!("Drop “{}”", describe_change(rules, change).trim_end_matches('.')),
    }
}
