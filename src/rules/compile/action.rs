//! Actions, and the links between them.
//!
//! The order of the steps here matters. A shared input takes its slot, and its place on the form, when a
//! formula first reads it.

use super::context::Context;
use super::error::Problem;
use super::scope::Scope;
use super::settings::{self, assignments};
use super::stage::{Stage, StagedFormula};
use super::{bands, chart, deck, line, outcome, trigger, var_formulas};
use crate::rules::expr::Slots;
use crate::rules::{Action, ActionIndex, OutcomeIndex, Owner, Var};

/// Compiles every action, and adds their formulas to `formulas`.
pub fn compile_all(context: &Context, fields: &[Var], formulas: &mut Vec<StagedFormula>) -> Vec<Action> {
    let mut actions = Vec::new();
    let mut scopes = Vec::new();
    for index in (0..context.pack.actions.len()).map(ActionIndex).take_while(|_| !context.has_stopped()) {
        let mut scope = Scope::of_action(context, index, fields);
        actions.push(compile(&mut scope, index));
        scopes.push(scope);
    }
    // An outcome can settle the inputs of any action, so it is linked once all of them have their inputs.
    for (index, mut scope) in scopes.into_iter().enumerate() {
        outcome::link_follow_ups(&mut scope, &mut actions, ActionIndex(index));
        var_formulas::compile(&mut scope, actions[index].vars.len(), Stage::Before);
        formulas.append(&mut scope.usage.formulas);
        finish(&mut actions[index], scope);
    }
    for index in 0..actions.len() {
        let idle = idle_inputs(&actions, &actions[index]);
        for var in &mut actions[index].vars {
            var.off |= var.is_in(idle);
        }
    }
    actions
}

/// The inputs that only switched-off lines read. One that outlasts the test stays while any action reads it.
fn idle_inputs(actions: &[Action], action: &Action) -> Slots {
    let is_read_by = |input: &Var, action: &Action| {
        action.inputs().iter().any(|var| var.def.path == input.def.path && var.is_in(action.reads))
    };
    let is_idle = |input: &&Var| {
        action.lines.iter().any(|line| line.def.off && input.is_in(line.reads))
            && !input.is_in(action.reads)
            && (input.owner == Owner::Unit || !actions.iter().any(|other| is_read_by(input, other)))
    };
    action.inputs().iter().filter(is_idle).map(|input| input.slot).collect()
}

/// An action, as yet without its follow-ups and the record of what it uses.
fn compile(scope: &mut Scope, index: ActionIndex) -> Action {
    let context = scope.context;
    let def = &context.pack.actions[index.0];
    let fields = scope.names.fields().to_vec();
    scope.add_part(&def.path, &def.note);
    for input in def.inputs.iter() {
        scope.declare(input);
    }
    let line_defs = line::gather(scope, def);

    let exempt = bands::cases(scope, def, &def.exempt, Stage::Before);
    let target = scope.number(def.key("target"), &def.target, Stage::Before);
    let lines = line_defs.iter().map(|def| line::compile(scope, def)).collect();
    let tables = bands::tables(scope, def);
    let again = bands::void_cases(scope, &def.again);
    let after = bands::cases(scope, def, &def.after, Stage::After);
    let second_chances =
        def.second_chance.iter().map(|case| bands::second_chance(scope, def, case)).collect();
    let sways = scope.usage.reads;

    let set = assignments(scope, &def.set, &fields, Stage::After);
    let enemy = assignments(scope, &def.enemy, &fields, Stage::Enemy);
    let outcomes = outcome::compile_all(scope, def, settings::reads(&set) | settings::reads(&enemy));
    let changes = outcomes.iter().flat_map(|outcome| &outcome.set).chain(&set);
    let writes = changes.map(|(slot, _)| *slot).collect();

    let charts = chart::compile_all(scope);
    let deck = deck::compile(scope);
    var_formulas::compile(scope, fields.len(), Stage::Before);

    let mut action = Action {
        def: def.clone(),
        index,
        preset: settings::values(context, &def.preset, &scope.names.vars),
        compare: settings::presets(context, &def.compare, &scope.names.vars),
        implications: settings::implications(context, &scope.names.vars[fields.len()..], &scope.names.vars),
        offer: scope.condition(def.key("offer"), &def.offer, Stage::Unit),
        triggers: def.triggers.iter().map(|trigger| trigger::compile(scope, trigger, def.owner)).collect(),
        vars: scope.names.vars.clone(),
        field_count: fields.len(),
        sways,
        writes,
        exempt,
        target,
        lines,
        tables,
        again,
        after,
        second_chances,
        set,
        enemy,
        outcomes,
        charts,
        deck,
        otherwise: OutcomeIndex::default(),
        figures: Vec::new(),
        reads: Slots::NONE,
        weight: 0,
        values: Vec::new(),
        dice: Vec::new(),
        uses: Vec::new(),
    };
    action.otherwise = otherwise(context, &action).unwrap_or_default();
    action
}

/// The outcome when nothing else holds: the one that the action names, or else the first that nothing leads to.
fn otherwise(context: &Context, action: &Action) -> Option<OutcomeIndex> {
    let def = &action.def;
    let first_left_over =
        action.outcomes.iter().map(|outcome| outcome.index).find(|index| !action.leads_to(*index));
    let needs_left_over = def.otherwise.is_empty() && action.tables.is_empty();
    if action.outcomes.is_empty() || needs_left_over && first_left_over.is_none() {
        context.report(def.key("outcomes"), Problem::NoOutcome);
    }
    if def.otherwise.is_empty() {
        first_left_over.filter(|_| needs_left_over)
    } else {
        context
            .position(def.key("otherwise"), "outcome", &def.otherwise, def.outcomes.ids())
            .map(OutcomeIndex)
    }
}

/// Moves what the scope has learnt into its action.
fn finish(action: &mut Action, mut scope: Scope) {
    action.vars = std::mem::take(&mut scope.names.vars);
    for (index, var) in action.vars.iter().enumerate() {
        if index >= action.field_count || var.is_in(scope.usage.reads) {
            scope.add_part(&var.def.path, &var.def.note);
        }
    }
    action.figures = scope.names.figures;
    action.reads = scope.usage.reads;
    action.weight = scope.usage.weight;
    action.values = scope.usage.values;
    action.dice = scope.usage.dice;
    action.uses = scope.usage.parts;
}
