//! The actions without dice that run as a phase ends, and what the player must be asked for them.

use super::pending::PendingMove;
use super::take_test::apply_result;
use super::triggers::TestUnderWay;
use crate::data::Text;
use crate::game::board::{Board, RowId, UnitOrSide};
use crate::game::form::UnitForm;
use crate::rules::{Action, Form, Owner, Progress, Rules, Thrown, Values, Var, resolve};

/// Beyond this many ways to answer for one unit, everything is asked rather than tried.
const MOST_TRIED: usize = 128;

/// An input that the end of a phase depends on, and that the game can't know.
#[derive(Clone)]
pub struct Question {
    /// Whose value it is.
    pub row: RowId,
    pub var: Var,
    /// The answer so far.
    pub value: i32,
}

/// The value of an input, by its path, for the row that it was asked of.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub row: RowId,
    pub path: Text,
    pub value: i32,
}

/// What must be asked before the phase can end, given the answers so far.
pub fn phase_questions(board: &Board, rules: &Rules, answers: &[Answer]) -> Vec<Question> {
    run_phase_actions(&mut PendingMove::new(rules, board.clone()), answers)
}

/// Has everyone in action take the phase's actions, and lists the inputs that made a difference.
pub fn run_phase_actions(pending: &mut PendingMove, answers: &[Answer]) -> Vec<Question> {
    let rules = pending.rules;
    let mut questions = Vec::new();
    let Some(phase) = pending.board.phase(rules) else { return questions };
    for action in phase.run.iter().map(|index| &rules.actions[*index]) {
        for who in takers(&pending.board, rules, action) {
            if pending.is_for(who) && pending.board.can_be_called_on(rules, who) {
                let mut form = UnitForm::new(&pending.board, rules, action, who);
                fill_in(&pending.board, action, &mut form, answers, &mut questions);
                run(pending, action, &form);
            }
        }
    }
    questions
}

fn takers(board: &Board, rules: &Rules, action: &Action) -> Vec<UnitOrSide> {
    if action.is_for_sides() {
        board.concerned_by_phase(rules, board.sides())
    } else {
        board.concerned_by_phase(rules, board.units())
    }
}

/// Gives a form the answers that matter to it, and adds those of its questions that are not listed yet.
fn fill_in(
    board: &Board,
    action: &Action,
    form: &mut UnitForm,
    answers: &[Answer],
    questions: &mut Vec<Question>,
) {
    for input in deciding_inputs(action, &form.values) {
        let Some(row) = board.holder(form.who, input) else { continue };
        let path = &input.def.path;
        if let Some(answer) = answers.iter().find(|answer| answer.row == row && answer.path == *path) {
            form.choose(action, input, answer.value);
        }
        if !questions.iter().any(|asked| asked.row == row && asked.var.def.path == *path) {
            questions.push(Question { row, var: input.clone(), value: form.values.get(input) });
        }
    }
}

/// Applies an action. One that can't be worked out is noted in the log, and does not hold up the turn.
fn run(pending: &mut PendingMove, action: &Action, form: &UnitForm) {
    let label = &action.def.label;
    match resolve(action, &form.values, &Thrown::Dice(Vec::new())) {
        Ok(Progress::Done(result)) => {
            for report in &result.reports {
                pending.note(form.who, report);
            }
            apply_result(pending, TestUnderWay { action, takers: &[form.who] }, form, &result);
        }
        Ok(Progress::Needs(_)) => pending.note(form.who, &format!("{label} was skipped, as it needs dice")),
        Err(error) => pending.note(form.who, &format!("{label} was skipped: {error}")),
    }
}

/// The inputs that only the player knows, and that can change what an action does to this unit.
fn deciding_inputs<'a>(action: &'a Action, values: &Values) -> Vec<&'a Var> {
    let is_unknown = |input: &&Var| {
        !input.off && input.owner != Owner::House && !input.is_derived() && input.from_change.is_none()
    };
    let mut unknown: Vec<&Var> = action.inputs().iter().filter(is_unknown).collect();
    let ways = unknown.iter().map(|input| value_count(input)).fold(1, usize::saturating_mul);
    if ways > MOST_TRIED {
        unknown.retain(|input| Form::of(action).offered(values).any(|offered| offered.slot == input.slot));
        return unknown;
    }
    let effects: Vec<_> = (0..ways).map(|way| effect(action, answered(values, &unknown, way))).collect();
    let mut deciding = Vec::new();
    // Two ways that are `stride` apart differ by one in this input alone, unless it wraps round between them.
    let mut stride = 1;
    for input in unknown {
        let is_above_lowest = |way: &usize| !(way / stride).is_multiple_of(value_count(input));
        if (0..ways).filter(is_above_lowest).any(|way| effects[way] != effects[way - stride]) {
            deciding.push(input);
        }
        stride *= value_count(input);
    }
    deciding
}

fn value_count(input: &Var) -> usize {
    (input.max - input.min + 1) as usize
}

/// The values after one way of answering, which is a number whose digits are the inputs' values.
fn answered(values: &Values, inputs: &[&Var], mut way: usize) -> Values {
    let mut values = values.clone();
    for input in inputs {
        values.set(input, input.min + (way % value_count(input)) as i32);
        way /= value_count(input);
    }
    values
}

/// The unit as an action leaves it, unless [`run`] would skip the action.
fn effect(action: &Action, mut values: Values) -> Option<Values> {
    let form = Form::of(action);
    form.note_answers(&mut values);
    form.settle(&mut values);
    match resolve(action, &values, &Thrown::Dice(Vec::new())) {
        Ok(Progress::Done(result)) => Some(result.unit),
        Ok(Progress::Needs(_)) | Err(_) => None,
    }
}
