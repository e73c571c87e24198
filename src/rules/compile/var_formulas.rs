//! The formulas of fields and inputs, which are compiled once every name is declared.

use super::scope::Scope;
use super::stage::Stage;
use crate::rules::Var;
use crate::rules::expr::Type;

/// Compiles the formulas of the scope's fields or inputs, from the one at `first` on. `stage` is when a form
/// offers them.
pub fn compile(scope: &mut Scope, first: usize, stage: Stage) {
    // An input's condition can bring in a further shared input, so the list may grow meanwhile.
    let mut index = first;
    while let Some(var) = scope.names.vars.get(index).cloned() {
        scope.names.vars[index] = with_formulas(scope, var, stage);
        index += 1;
    }
}

fn with_formulas(scope: &mut Scope, mut var: Var, stage: Stage) -> Var {
    let def = &var.def;
    let clock = [("turn", Type::Number), ("own_turn", Type::Flag)];
    var.when = scope.condition(def.key("when"), &def.when, stage);
    var.at_most = scope.number(def.key("at_most"), &def.at_most, stage);
    var.start = scope.formula(def.key("start"), &def.start, &var.kind, Stage::Unit);
    var.from_unit = scope.formula(def.key("from_unit"), &def.from_unit, &var.kind, Stage::Unit);
    var.from_enemy = scope.formula(def.key("from_enemy"), &def.from_enemy, &var.kind, Stage::Unit);
    var.from_friend = scope.formula(def.key("from_friend"), &def.from_friend, &var.kind, Stage::Unit);
    var.from_side = scope.condition(def.key("from_side"), &def.from_side, Stage::Unit);
    var.from_group = scope.condition(def.key("from_group"), &def.from_group, Stage::Unit);
    var.from_formation = scope.condition(def.key("from_formation"), &def.from_formation, Stage::Unit);
    var.from_change = scope.condition(def.key("from_change"), &def.from_change, Stage::Unit);
    var.from_turn = scope.function(def.key("from_turn"), &def.from_turn, &var.kind, &clock);
    var.among = scope.condition(def.key("among"), &def.among, Stage::Unit);
    var
}
