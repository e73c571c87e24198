//! The bands and the cases that decide an action's outcome.

use super::budget::VALUE_BYTES;
use super::pick;
use super::scope::Scope;
use super::stage::Stage;
use crate::data::{Keyed, Named};
use crate::rules::expr::Expr;
use crate::rules::pack::{self, Amount};
use crate::rules::{Band, Case, OutcomeIndex, SecondChance, Table};

/// An action's tables of bands, and last its own bands.
pub fn tables(scope: &mut Scope, action: &Named<pack::Action>) -> Vec<Table> {
    let mut tables = Vec::new();
    for def in action.tables.iter() {
        let when = scope.condition(def.key("when"), &def.when, Stage::Before);
        let bands = bands(scope, action, &def.path, &def.bands, &def.by);
        tables.push(Table { def: Some(def.clone()), path: def.path.clone(), when, bands });
    }
    if !action.bands.is_empty() {
        let bands = bands(scope, action, &action.path, &action.bands, "");
        tables.push(Table { def: None, path: action.key("bands").path().into(), when: None, bands });
    }
    tables
}

/// The bands of the table or the action at `path`. `by` is the formula that picks their column.
fn bands(scope: &mut Scope, action: &pack::Action, path: &str, defs: &Keyed<Amount>, by: &str) -> Vec<Band> {
    let context = scope.context;
    let mut bands = Vec::new();
    for (index, def) in defs.iter().enumerate() {
        let outcome = context.position(def.place(), "outcome", &def.id, action.outcomes.ids());
        let is_last = index + 1 == defs.len();
        let top = (!is_last).then(|| pick::numbers(scope, def.place(), def, by, Stage::Bands));
        if let Some(outcome) = outcome {
            context.count_bytes(path, action.outcomes[outcome].text.len());
        }
        bands.push(Band { outcome: outcome.map(OutcomeIndex).unwrap_or_default(), top });
    }
    let columns = defs.iter().map(|def| def.by.len()).max().unwrap_or(0);
    context.count_bytes(path, defs.len() * columns * VALUE_BYTES);
    bands
}

/// Exemptions or overrides, each of which names an outcome.
pub fn cases(scope: &mut Scope, action: &pack::Action, defs: &Keyed<pack::Rule>, stage: Stage) -> Vec<Case> {
    let mut cases = Vec::new();
    for def in defs.iter() {
        let id = if def.outcome.is_empty() { &def.id } else { &def.outcome };
        let outcome = scope.context.position(def.key("outcome"), "outcome", id, action.outcomes.ids());
        cases.push(case(scope, def, outcome.map(OutcomeIndex).unwrap_or_default(), stage));
    }
    cases
}

/// The cases in which a throw is void. Nothing reads their outcome.
pub fn void_cases(scope: &mut Scope, defs: &Keyed<pack::Rule>) -> Vec<Case> {
    defs.iter().map(|def| case(scope, def, OutcomeIndex::default(), Stage::After)).collect()
}

pub fn second_chance(
    scope: &mut Scope,
    action: &pack::Action,
    def: &Named<pack::SecondChance>,
) -> SecondChance {
    let position = |id| scope.context.position(def.key("on"), "outcome", id, action.outcomes.ids());
    let on = def.on.iter().filter_map(|id| position(id)).map(OutcomeIndex).collect();
    SecondChance { def: def.clone(), when: scope.condition(def.key("when"), &def.when, Stage::After), on }
}

fn case(scope: &mut Scope, def: &Named<pack::Rule>, outcome: OutcomeIndex, stage: Stage) -> Case {
    let when = scope.condition(def.key("when"), &def.when, stage);
    Case { def: def.clone(), when: when.unwrap_or_else(|| Expr::constant(0)), outcome }
}
