//! A whole pack: first the unit, then the actions, then the turn.

use super::context::Context;
use super::error::CompileError;
use super::scope::Scope;
use super::stage::{Stage, StagedFormula};
use super::{action, chart, settings, var_formulas};
use crate::data::{Data, Named, Place};
use crate::rules::pack::{self, Pack};
use crate::rules::words::changes::describe_new_default;
use crate::rules::{Action, ActionIndex, Paste, Phase, Rules, State, Values, Var};

/// All that came of compiling a pack.
pub struct Compilation {
    /// What was built, unless compiling had to stop. It can be run only if there are no errors.
    pub compiled: Option<Compiled>,
    pub errors: Vec<CompileError>,
}

/// A compiled pack, with what the checks need to know that its rules do not keep.
pub struct Compiled {
    pub rules: Rules,
    /// Every formula that reads a unit's or an action's values.
    pub formulas: Vec<StagedFormula>,
    /// The named values that the fields and states use.
    pub unit_values: Vec<Named<pack::Value>>,
}

impl Compilation {
    /// The rules, if they can be run.
    pub fn into_rules(self) -> Option<Rules> {
        self.compiled.filter(|_| self.errors.is_empty()).map(|compiled| compiled.rules)
    }
}

/// Compiles a pack. `data` is what it was read from, with its shared definitions and house rules in place.
pub fn compile(mut pack: Pack, data: Data) -> Compilation {
    chart::drop_superseded(&mut pack);
    let context = Context::new(&pack, &data);
    let mut unit = Scope::of_unit(&context);
    for def in pack.fields.iter() {
        unit.declare(def);
    }
    var_formulas::compile(&mut unit, 0, Stage::Unit);
    let states = pack.states.iter().map(|def| state(&mut unit, def)).collect();
    let tokens_each =
        pack.bag.as_ref().and_then(|bag| unit.number(Place::of("bag.each"), &bag.each, Stage::Unit));
    let fields = unit.names.vars;
    let mut formulas = unit.usage.formulas;
    let unit_values = unit.usage.values;

    let types = settings::presets(&context, &pack.types, &fields);
    let paste = pack.paste.iter().map(|def| paste(&context, def, &fields)).collect();
    let actions = action::compile_all(&context, &fields, &mut formulas);
    let phases = pack.phases.iter().map(|def| phase(&context, def, &actions)).collect();

    let is_whole = !context.has_stopped();
    let errors = context.into_errors();
    let rules = Rules {
        pack,
        data,
        fields,
        states,
        actions,
        types,
        phases,
        tokens_each,
        paste,
        changes: Vec::new(),
        stale: Vec::new(),
        scenario_changes: Vec::new(),
        stale_scenario_changes: Vec::new(),
        describe: describe_new_default,
    };
    Compilation { compiled: is_whole.then_some(Compiled { rules, formulas, unit_values }), errors }
}

fn state(unit: &mut Scope, def: &Named<pack::State>) -> State {
    State {
        def: def.clone(),
        when: unit.condition(def.key("when"), &def.when, Stage::Unit),
        good_order: unit.condition(def.key("good_order"), &def.good_order, Stage::Unit),
    }
}

fn paste(context: &Context, def: &Named<pack::Paste>, fields: &[Var]) -> Paste {
    let values = settings::values(context, &def.values, fields);
    Paste { def: def.clone(), unit: Values::defaults(fields).with(&values) }
}

fn phase(context: &Context, def: &Named<pack::Phase>, actions: &[Action]) -> Phase {
    let position = |id| context.position(def.key("run"), "action", id, actions.iter().map(Action::id));
    let run = def.run.iter().filter_map(|id| position(id)).map(ActionIndex).collect();
    Phase { def: def.clone(), run, units: def.units }
}
