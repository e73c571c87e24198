//! What each result of an action does.

use super::scope::Scope;
use super::settings::{self, assignments};
use super::stage::Stage;
use crate::data::Named;
use crate::rules::expr::Slots;
use crate::rules::{Action, ActionIndex, Outcome, OutcomeIndex, Owner, Report, Var, pack};

/// An action's outcomes, as yet without the actions that follow them. `common_reads` is what the changes that
/// the action makes on every outcome read.
pub fn compile_all(scope: &mut Scope, action: &pack::Action, common_reads: Slots) -> Vec<Outcome> {
    let fields = scope.names.fields().to_vec();
    let mut outcomes = Vec::new();
    for (index, def) in action.outcomes.iter().enumerate() {
        let (mut outcome, reads) =
            scope.with_reads(|scope| compile(scope, def, OutcomeIndex(index), &fields));
        outcome.needs_dice = scope.needs_dice(reads | common_reads);
        outcomes.push(outcome);
    }
    outcomes
}

fn compile(scope: &mut Scope, def: &Named<pack::Outcome>, index: OutcomeIndex, fields: &[Var]) -> Outcome {
    let set = assignments(scope, &def.set, fields, Stage::After);
    let enemy = assignments(scope, &def.enemy, fields, Stage::Enemy);
    let mut lasting = scope.names.inputs().to_vec();
    lasting.retain(|input| matches!(input.owner, Owner::Side | Owner::Game));
    Outcome {
        def: def.clone(),
        index,
        set,
        enemy,
        commander: assignments(scope, &def.commander, fields, Stage::Enemy),
        next_test: assignments(scope, &def.next_test, &lasting, Stage::After),
        then_when: scope.condition(def.key("then_when"), &def.then_when, Stage::After),
        reports: def.report.iter().map(|def| report(scope, def)).collect(),
        then: None,
        with: Vec::new(),
        needs_dice: false,
    }
}

fn report(scope: &mut Scope, def: &Named<pack::Report>) -> Report {
    Report {
        def: def.clone(),
        figure: scope.number(def.key("is"), &def.is, Stage::After),
        when: scope.condition(def.key("when"), &def.when, Stage::After),
    }
}

/// Gives each outcome of one of `actions` the action that follows it, and the inputs that it settles there.
pub fn link_follow_ups(scope: &mut Scope, actions: &mut [Action], action: ActionIndex) {
    let mut outcomes = std::mem::take(&mut actions[action.0].outcomes);
    for outcome in &mut outcomes {
        let def = &outcome.def;
        if !def.then.is_empty() {
            let ids = actions.iter().map(Action::id);
            outcome.then = scope.context.position(def.key("then"), "action", &def.then, ids).map(ActionIndex);
        }
        let inputs = outcome.then.map(|then| actions[then.0].inputs()).unwrap_or_default();
        outcome.with = assignments(scope, &def.with, inputs, Stage::After);
        outcome.needs_dice |= scope.needs_dice(settings::reads(&outcome.with));
    }
    actions[action.0].outcomes = outcomes;
}
