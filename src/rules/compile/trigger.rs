//! The occasions on which an action is due.

use super::scope::Scope;
use super::settings;
use super::stage::Stage;
use crate::data::Named;
use crate::rules::expr::{Expr, Type};
use crate::rules::{TakenBy, Trigger, pack};

/// `owner` is who takes its action.
pub fn compile(scope: &mut Scope, def: &Named<pack::Trigger>, owner: TakenBy) -> Trigger {
    let inputs = scope.names.inputs().to_vec();
    let tally = tally(scope, def);
    Trigger {
        def: def.clone(),
        rises: scope.number(def.key("rises"), &def.rises, Stage::Unit),
        falls: scope.number(def.key("falls"), &def.falls, Stage::Unit),
        becomes: scope.condition(def.key("becomes"), &def.becomes, Stage::Unit),
        when: scope.condition(def.key("when"), &def.when, Stage::Unit),
        reach: match (def.tests, owner) {
            (TakenBy::Unit, TakenBy::Unit) if tally.is_some() => TakenBy::Side,
            (TakenBy::Unit, _) => owner,
            (reach, _) => reach,
        },
        tally,
        with: settings::assignments(scope, &def.with, &inputs, Stage::Unit),
    }
}

fn tally(scope: &mut Scope, def: &Named<pack::Trigger>) -> Option<(Expr, Expr)> {
    let counts = scope.condition(def.key("counts"), &def.counts, Stage::Unit)?;
    let reaches =
        scope.function(def.key("reaches"), &def.reaches, &Type::Number, &[("units", Type::Number)])?;
    Some((counts, reaches))
}
