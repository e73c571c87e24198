//! Playing a finished test on those who took it.

use super::error::MoveError;
use super::pending::PendingMove;
use super::triggers::{self, TestUnderWay};
use super::write_up;
use crate::game::board::{Board, Cause, Posting, RowId, UnitOrSide, is_remembered};
use crate::game::form::{FinishedTest, UnitForm, offered_inputs};
use crate::rules::{Action, Resolution};

const NO_ENEMY: &str = "No enemy was picked, so none was changed";
const NO_COMMANDER: &str = "No commander was picked, so none was marked";

/// Applies a test, and gives its label for the log.
pub fn take(pending: &mut PendingMove, test: &FinishedTest) -> Result<String, MoveError> {
    let action = pending.rules.actions.get(test.action.0).ok_or(MoveError::NoSuchAction)?;
    let takers: Vec<UnitOrSide> =
        test.results.iter().flat_map(|(form, _)| with_its_formation(pending, form.who, action)).collect();
    for (form, result) in &test.results {
        note_result(pending, action, form, result)?;
        remember(&mut pending.board, action, form, result);
        apply_result(pending, TestUnderWay { action, takers: &takers }, form, result);
    }
    if let ([(form, result)], true) = (&test.results[..], action.is_for_formations()) {
        apply_to_rest_of_formation(pending, TestUnderWay { action, takers: &takers }, form, result);
    }
    if let (Some(deck), Some(drawn)) = (&action.deck, &test.drawn) {
        pending.board.set_drawn(deck, drawn);
        pending.note(RowId::Game, &format!("{} of {} cards drawn", drawn.len(), deck.size()));
    }
    label(pending, action, test)
}

/// `who`, and then the rest of its formation that are in action, if the action is a formation's.
pub fn with_its_formation(pending: &PendingMove, who: UnitOrSide, action: &Action) -> Vec<UnitOrSide> {
    let PendingMove { board, rules, .. } = pending;
    let comrades = if action.is_for_formations() { board.comrades(rules, who) } else { Vec::new() };
    let rest = comrades.into_iter().filter(|unit| who != (*unit).into() && board.is_in_action(rules, *unit));
    [who].into_iter().chain(rest.map(UnitOrSide::Unit)).collect()
}

fn label(pending: &PendingMove, action: &Action, test: &FinishedTest) -> Result<String, MoveError> {
    let label = &action.def.label;
    let revised = if test.revised { ", changed after the roll" } else { "" };
    match &test.results[..] {
        [] => Err(MoveError::NobodyPicked),
        [(form, result)] => {
            let outcome = &action.outcomes[result.outcome].def.label;
            let formation = pending.board.formation_taking(form.who, action).map(String::from);
            Ok(format!(
                "{}, {label}{revised}: {outcome}",
                formation.map_or_else(|| pending.name_of(form.who), Ok)?
            ))
        }
        results => Ok(format!("{label}{revised}: {}", write_up::tally(action, results))),
    }
}

/// Writes a result in the log. One for a unit that is not in the game, or against one, is refused.
fn note_result(
    pending: &mut PendingMove,
    action: &Action,
    form: &UnitForm,
    result: &Resolution,
) -> Result<(), MoveError> {
    if !pending.board.exists(form.who) {
        return Err(MoveError::NotInGame);
    }
    pending.note(form.who, &write_up::account(action, &form.values, result));
    if let Some(enemy) = form.enemy {
        pending.note(form.who, &format!("Against {}", pending.name_of(enemy)?));
    } else if form.lacks_enemy(&pending.board, pending.rules, action, result) {
        pending.note(form.who, NO_ENEMY);
    }
    Ok(())
}

/// Keeps the test's situation, and for the rest of the turn its result and whether it was the unit's go. An action that
/// leaves nothing to chance only keeps the books, and hides no earlier result.
fn remember(board: &mut Board, action: &Action, form: &UnitForm, result: &Resolution) {
    board.set_last_situation(form.who, action, &form.situation(board, action));
    if action.def.activates {
        board.mark_acted(form.who);
    }
    if action.has_chance() {
        board.set_result(form.who, action, result.outcome);
        if let Some(enemy) = form.enemy {
            board.set_opposed(enemy, action, result.outcome);
        }
    }
}

/// Stores what a result does to the unit and its enemy, and flags what must follow.
pub fn apply_result(pending: &mut PendingMove, test: TestUnderWay, form: &UnitForm, result: &Resolution) {
    let action = test.action;
    let left = result.values_after(action, &form.values);
    for input in offered_inputs(action, &form.values).into_iter().filter(|input| is_remembered(input)) {
        pending.board.set_value(form.who, input, left.get(input));
    }
    answer(&mut pending.board, action, form);
    triggers::change_fields(pending, form.who, &form.values, &result.unit, Some(test));
    if let Some(enemy) = form.enemy.map(UnitOrSide::Unit) {
        let before = pending.board.fields(pending.rules, enemy);
        pending.board.answer_flag(enemy, action);
        triggers::change_fields(pending, enemy, &before, &result.enemy_after(action, &before), Some(test));
    }
    if !action.outcomes[result.outcome].commander.is_empty() {
        mark_commander(pending, test, form, result);
    }
    flag_follow_up(pending, action, form, result);
}

/// The one result stands for each of them, and its changes are worked out from that unit's own fields.
fn apply_to_rest_of_formation(
    pending: &mut PendingMove,
    test: TestUnderWay,
    form: &UnitForm,
    result: &Resolution,
) {
    let action = test.action;
    for &who in test.takers.iter().filter(|who| **who != form.who) {
        let before = pending.board.fields(pending.rules, who);
        let form = UnitForm { who, enemy: None, ..form.clone() };
        remember(&mut pending.board, action, &form, result);
        answer(&mut pending.board, action, &form);
        triggers::change_fields(pending, who, &before, &result.member_after(action, &before), Some(test));
        flag_follow_up(pending, action, &form, result);
    }
}

fn answer(board: &mut Board, action: &Action, form: &UnitForm) {
    board.answer_flag(form.who, action);
    if action.def.once_a_turn && action.exemption(&form.values).is_none() {
        board.mark_taken(form.who, action);
    }
}

/// The commander is the one who was picked, or else the nearest over the unit who could have been.
fn mark_commander(pending: &mut PendingMove, test: TestUnderWay, form: &UnitForm, result: &Resolution) {
    let (board, rules) = (&pending.board, pending.rules);
    let nearest = || board.own_leaders(rules, form.who, test.action.commanders_input()?).first().copied();
    match form.commander.filter(|picked| board.exists(*picked)).or_else(nearest) {
        Some(commander) => {
            let before = board.fields(rules, commander);
            let after = result.commander_after(test.action, &before);
            triggers::change_fields(pending, commander.into(), &before, &after, Some(test));
        }
        None => pending.note(form.who, NO_COMMANDER),
    }
}

/// Flags the test that a result calls for next, if any.
fn flag_follow_up(pending: &mut PendingMove, action: &Action, form: &UnitForm, result: &Resolution) {
    let rules = pending.rules;
    let board = &mut pending.board;
    let Some(follow_up) = result.follow_up(rules, action) else { return };
    let outcome = &action.outcomes[result.outcome];
    let next = &rules.actions[follow_up.action];
    let enemy = form.enemy.filter(|enemy| outcome.def.then_both && !board.is_out(rules, *enemy));
    for who in enemy.map(UnitOrSide::Unit).into_iter().chain([form.who]) {
        // A trigger may have flagged it already, and says better why.
        let is_flagged = board.is_due(who, next) && outcome.with.is_empty();
        if !is_flagged && !board.has_taken(who, next) && board.posting(who) == Posting::OnTable {
            let after = if who == form.who { &outcome.def.label } else { &action.def.label };
            let settled = triggers::assigned(next, &outcome.with, &follow_up.values);
            let taker = if next.is_for_sides() { board.side_of(who).into() } else { who };
            board.add_cause(taker, next, Cause::new(&format!("after “{after}”"), settled, None));
        }
    }
}
