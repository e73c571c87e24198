//! A field or an input: its type, its range and its default.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::context::Context;
use crate::data::{Named, Text};
use crate::rules::expr::{Slot, Type};
use crate::rules::pack::Field;
use crate::rules::{Lasts, Owner, Var};

/// The top of a number's range unless one is given: a tally that no game reaches.
const DEFAULT_MAX: i32 = 999;

/// Whether a unit remembers a value, or an action asks for it.
#[derive(Clone, Copy)]
pub enum Role {
    Field,
    Input,
}

/// A field or an input, as yet without its formulas.
pub fn compile(context: &Context, def: &Named<Field>, slot: Slot, role: Role) -> Var {
    let kind = if !def.options.is_empty() {
        Type::choice_of(&def.options)
    } else if def.min.is_some() || def.max.is_some() {
        Type::Number
    } else {
        Type::Flag
    };
    let (min, max) = match &kind {
        Type::Flag => (0, 1),
        Type::Number => (def.min.unwrap_or(0), def.max.unwrap_or(DEFAULT_MAX)),
        Type::Choice(ids) => (0, ids.len() as i32 - 1),
    };
    let mut var = Var {
        def: def.clone(),
        slot,
        kind,
        min,
        max,
        default: 0.max(min).min(max),
        steps: Vec::new(),
        owner: def.owner,
        lasts: def.lasts.unwrap_or(lasts_by_default(def.owner, role)),
        timing: def.timing,
        off: false,
        when: None,
        at_most: None,
        start: None,
        from_unit: None,
        from_enemy: None,
        from_side: None,
        from_group: None,
        from_formation: None,
        from_change: None,
        from_turn: None,
        from_friend: None,
        among: None,
    };
    if !def.default.is_null()
        && let Some(default) = context.or_report(def.key("default"), var.read(&def.default))
    {
        var.default = default;
    }
    var.steps = steps(context, &var);
    var
}

fn lasts_by_default(owner: Owner, role: Role) -> Lasts {
    match (owner, role) {
        (Owner::House, _) => Lasts::Campaign,
        (Owner::Unit, Role::Input) => Lasts::Test,
        _ => Lasts::Battle,
    }
}

/// A number's bands, rising. Of two that start at one value, such as "1" and "01", the later comes first.
fn steps(context: &Context, var: &Var) -> Vec<(i32, Text)> {
    let defs = &var.def.steps;
    // A heap sorts with far less code than a slice's sort, and this is in the first load.
    let mut order = BinaryHeap::new();
    for (index, def) in defs.iter().enumerate() {
        if let Some(from) = context.or_report(def.place(), var.parse(&def.id)) {
            order.push((from, Reverse(index)));
        }
    }
    order
        .into_sorted_vec()
        .into_iter()
        .map(|(from, Reverse(index))| (from, defs[index].item.clone()))
        .collect()
}
