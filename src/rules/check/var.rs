//! Checks on fields and inputs.

use super::scope::{Scope, Stage};
use crate::data::Named;
use crate::rules::expr::Type;
use crate::rules::pack::Field;
use crate::rules::{Lasts, Owner, Var};

/// The top of a number's range unless one is given: a tally that no game reaches.
const DEFAULT_MAX: i32 = 999;
/// The furthest from zero that a number's range can go.
const NUMBER_LIMIT: i32 = 9999;
/// The most options in a choice, or bands in a number.
const MAX_OPTIONS: usize = 40;

impl Scope<'_> {
    /// Adds a field or an input. Its expressions wait for [`Scope::finish_vars`], as they may use later names.
    pub fn declare(&mut self, def: &Named<Field>, is_field: bool) {
        let path = &*def.path;
        self.describe(path, &def.note, &[("label", &def.label)]);
        let Some(slot) = self.new_slot(path, &def.id) else { return };
        let is_number = def.min.is_some() || def.max.is_some();
        let (kind, min, max) = match def.options.len() {
            0 if is_number => (Type::Number, def.min.unwrap_or(0), def.max.unwrap_or(DEFAULT_MAX)),
            0 => (Type::Flag, 0, 1),
            count => (
                Type::Choice(def.options.iter().map(|option| option.id.clone()).collect()),
                0,
                count as i32 - 1,
            ),
        };
        if is_number && kind != Type::Number {
            self.fault(path, "options", "give options, or min and max, but not both");
        }
        if def.options.len() > MAX_OPTIONS || def.steps.len() > MAX_OPTIONS {
            self.fault(path, "", &format!("there can be {MAX_OPTIONS} options or steps at most"));
        }
        for label in def.options.iter().chain(def.steps.iter()) {
            self.describe(&label.path, &[], &[("", &label.item)]);
            self.label(&label.path, "", &label.item);
        }
        if min > max || min < -NUMBER_LIMIT || max > NUMBER_LIMIT {
            self.fault(
                path,
                "max",
                &format!("min must not be over max, and both must be within {NUMBER_LIMIT} of 0"),
            );
        }
        if !matches!(def.usual[..], [])
            && !matches!(def.usual[..], [low, high] if min <= low && low <= high && high <= max && high - low < 30)
        {
            self.fault(path, "usual", "must be the first and last of up to 30 numbers within the range");
        }
        let (owner, timing) = (def.owner, def.timing);
        let lasts = def.lasts.unwrap_or(match owner {
            Owner::House => Lasts::Campaign,
            Owner::Unit if !is_field => Lasts::Test,
            _ => Lasts::Battle,
        });
        let mut var = Var {
            def: def.clone(),
            slot,
            kind,
            min,
            max,
            default: 0.max(min).min(max),
            steps: Vec::new(),
            owner,
            lasts,
            timing,
            off: false,
            when: None,
            at_most: None,
            start: None,
            from_unit: None,
            from_enemy: None,
            from_side: None,
            from_group: None,
            from_change: None,
            from_turn: None,
            from_friend: None,
            among: None,
        };
        if !def.default.is_null() {
            match var.read(&def.default) {
                Ok(value) => var.default = value,
                Err(message) => self.fault(path, "default", &message.to_string()),
            }
        }
        for step in def.steps.iter() {
            match var.parse(&step.id) {
                Ok(from) => var
                    .steps
                    .insert(var.steps.partition_point(|known| known.0 < from), (from, step.item.clone())),
                Err(message) => self.fault(&step.path, "", &message.to_string()),
            }
        }
        self.vars.push(var);
    }

    /// Compiles the expressions of the fields or inputs from this index on.
    pub fn finish_vars(&mut self, from: usize) {
        let stage = if self.local.action.is_some() { Stage::Before } else { Stage::Unit };
        // An input's condition can bring in a further shared input, so the list may grow meanwhile.
        let mut index = from;
        while let Some(mut var) = self.vars.get(index).cloned() {
            let (def, path) = (&var.def.item, &*var.def.path);
            var.when = self.condition(path, "when", &def.when, stage).or(var.when);
            var.at_most = self.number(path, "at_most", &def.at_most, stage);
            var.start = self.compile(path, "start", &def.start, &var.kind, Stage::Unit);
            var.from_unit = self.compile(path, "from_unit", &def.from_unit, &var.kind, Stage::Unit);
            var.from_enemy = self.compile(path, "from_enemy", &def.from_enemy, &var.kind, Stage::Unit);
            var.from_friend = self.compile(path, "from_friend", &def.from_friend, &var.kind, Stage::Unit);
            var.from_side = self.condition(path, "from_side", &def.from_side, Stage::Unit);
            var.from_group = self.condition(path, "from_group", &def.from_group, Stage::Unit);
            var.from_change = self.condition(path, "from_change", &def.from_change, Stage::Unit);
            if var.from_change.is_some() && (var.kind != Type::Flag || var.lasts == Lasts::Test) {
                self.fault(path, "from_change", "this needs a flag that lasts longer than a test");
            }
            let clock = [("turn", Type::Number), ("own_turn", Type::Flag)];
            var.from_turn = self.apart(path, "from_turn", &def.from_turn, &var.kind, &clock);
            var.among = self.condition(path, "among", &def.among, Stage::Unit);
            let (pack, ids): (_, Vec<_>) =
                (self.pack, self.vars.iter().map(|var| var.def.id.clone()).collect());
            for id in def.excludes.iter() {
                // Something shared may exclude an input that only another action takes.
                self.place(
                    path,
                    "excludes",
                    "input",
                    id,
                    &mut ids.iter().map(|id| &**id).chain(pack.inputs.ids()),
                );
            }
            self.vars[index] = var;
            index += 1;
        }
    }
}
