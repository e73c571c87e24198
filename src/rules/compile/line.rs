//! An action's throws and modifiers.

use std::rc::Rc;

use super::error::Problem;
use super::scope::Scope;
use super::stage::Stage;
use super::{dice, pick};
use crate::data::{Entry, Named, Text};
use crate::rules::expr::{Expr, Slot, Slots};
use crate::rules::pack::{self, Field, Formula};
use crate::rules::{Effect, Line, Total};

/// The most lines in an action.
pub const MAX_LINES: usize = 100;

/// The entries of an action's `lines` that are read: enough to show that they are too many, and no more.
pub fn written_lines(action: &pack::Action) -> impl Iterator<Item = &Named<pack::Line>> {
    action.lines.iter().take(MAX_LINES + 1)
}

/// An action's lines with its shared groups in place. Each line that asks for a flag has it declared.
pub fn gather(scope: &mut Scope, action: &pack::Action) -> Vec<Named<pack::Line>> {
    let mut lines = Vec::new();
    for def in written_lines(action) {
        if def.r#use.is_empty() {
            lines.push(def.clone());
        } else if let Some(group) = take_in_group(scope, def) {
            lines.extend_from_slice(group);
        }
    }
    for def in lines.iter().filter(|def| def.ask) {
        declare_flag(scope, def);
    }
    lines
}

/// The shared lines that stand in the place of `def`.
fn take_in_group<'a>(scope: &mut Scope<'a>, def: &Named<pack::Line>) -> Option<&'a [Named<pack::Line>]> {
    let context = scope.context;
    let groups = &context.pack.lines;
    let group = &groups[context.position(def.key("use"), "group of lines", &def.r#use, groups.ids())?];
    if scope.usage.parts.iter().any(|part| part.path == group.path) {
        context.report(def.key("use"), Problem::GroupUsedTwice);
        return None;
    }
    scope.add_part(&group.path, &def.note);
    context.count_copy(&group.path);
    Some(group)
}

fn declare_flag(scope: &mut Scope, def: &Named<pack::Line>) {
    let item = Field {
        label: def.label.clone(),
        note: def.note.clone(),
        when: Formula(def.when.0.clone()),
        excludes: def.excludes.clone(),
        ..Field::default()
    };
    if let Some(flag) = scope.declare(&Rc::new(Entry { id: def.id.clone(), path: def.path.clone(), item })) {
        flag.off = def.off;
    }
}

pub fn compile(scope: &mut Scope, def: &Named<pack::Line>) -> Line {
    scope.add_part(&def.path, &def.note);
    let is_modifier = def.throw.is_absent();
    let read_before = scope.usage.reads;
    let ((when, effect), reads) = scope.with_reads(|scope| {
        let when = condition(scope, def);
        (when, if is_modifier { modifier(scope, def) } else { throw(scope, def) })
    });
    if def.off {
        // A form has no control for what only a switched-off line reads.
        scope.usage.reads = read_before;
    }
    let label =
        if is_modifier && def.label.is_empty() { borrowed_label(scope, def) } else { def.label.clone() };
    let fixed = is_modifier && reads.is_within(scope.names.var_slots());
    if !fixed && scope.names.has_throws() {
        scope.usage.thrown |= match def.to {
            Total::Target => Slot::TARGET.into(),
            Total::Pool => Slot::POOL.into(),
            Total::Score | Total::Nothing => Slots::NONE,
        };
    }
    Line { def: def.clone(), label, when, to: def.to, effect, reads, fixed }
}

/// A line's own condition, its tick and its switch, together.
fn condition(scope: &mut Scope, def: &Named<pack::Line>) -> Option<Expr> {
    // The condition is compiled alone first, so that an error quotes what the author wrote.
    let mut when = scope.condition(def.key("when"), &def.when, Stage::Line);
    if def.ask {
        let text = match when {
            Some(_) => format!("{} and ({})", def.id, def.when.0).into(),
            None => def.id.clone(),
        };
        when = scope.condition(def.key("when"), &Formula(text), Stage::Line);
    }
    if def.off { Some(Expr::constant(0)) } else { when }
}

/// The label of the field or input that a modifier is picked by, or that it adds.
fn borrowed_label(scope: &mut Scope, def: &pack::Line) -> Text {
    let names = [&def.by, &def.add.one.0];
    names.into_iter().find_map(|name| scope.var(name).map(|var| var.label().clone())).unwrap_or_default()
}

fn modifier(scope: &mut Scope, def: &Named<pack::Line>) -> Effect {
    Effect::Add {
        amount: pick::numbers(scope, def.key("add"), &def.add, &def.by, Stage::Line),
        per: scope.number(def.key("per"), &def.per, Stage::Line),
    }
}

fn throw(scope: &mut Scope, def: &Named<pack::Line>) -> Effect {
    let dice = pick::compile(scope, def.key("throw"), &def.throw, &def.by, |scope, place, text| {
        scope.context.or_report(place, dice::compile(scope, &text.0))
    });
    let count = scope.number(def.key("count"), &def.count, Stage::Line);
    let rethrow = scope.condition(def.key("rethrow"), &def.rethrow, Stage::Face);
    // A throw that is asked for shares its id with its flag, and so can't be read by name.
    let id = if def.ask { format!("{} throw", def.id).into() } else { def.id.clone() };
    let slot = scope.context.or_report(def.place(), scope.names.declare_throw(id));
    Effect::Throw { dice, count, rethrow, slot: slot.unwrap_or(Slot::SCORE) }
}
