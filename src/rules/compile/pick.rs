//! One amount, or a table of amounts that a choice or a number picks from.

use super::context::Context;
use super::error::Problem;
use super::scope::Scope;
use super::stage::Stage;
use crate::data::{Entry, Keyed, Place, Text};
use crate::rules::expr::{Expr, Type, Typed};
use crate::rules::pack::{Amount, Formula};
use crate::rules::{Pick, PickCase};

/// Compiles an amount whose formulas are numbers. `by` is the formula that picks from a table.
pub fn numbers(scope: &mut Scope, place: Place, amount: &Amount, by: &str, stage: Stage) -> Pick<Expr> {
    compile(scope, place, amount, by, |scope, place, formula| scope.number(place, formula, stage))
}

/// Compiles an amount, with `compile_item` for each of its formulas. `by` is the formula that picks from a table.
pub fn compile<T>(
    scope: &mut Scope,
    place: Place,
    amount: &Amount,
    by: &str,
    compile_item: impl Fn(&mut Scope, Place, &Formula) -> Option<T>,
) -> Pick<T> {
    let mut pick = Pick { by: None, cases: Vec::new() };
    if amount.by.is_empty() {
        if let Some(item) = compile_item(scope, place, &amount.one) {
            pick.cases.push(PickCase { value: 0, label: Text::default(), item });
        }
    } else if let Some(Typed { expr, kind }) = picker(scope, place, by) {
        pick.by = Some(expr);
        for PickCase { value, label, item: entry } in written_cases(scope, place, &amount.by, by, &kind) {
            if let Some(item) = compile_item(scope, entry.place(), entry) {
                pick.cases.push(PickCase { value, label, item });
            }
        }
    }
    pick
}

/// What picks from the table at `place`.
fn picker(scope: &mut Scope, place: Place, by: &str) -> Option<Typed> {
    if by.is_empty() {
        scope.context.report(place, Problem::TableWithoutBy);
    }
    scope.any_formula(Place::of(place.item).key("by"), by, Stage::Line)
}

/// Each entry of a table, with the value and the label that its key stands for.
fn written_cases<'t>(
    scope: &mut Scope,
    place: Place,
    table: &'t Keyed<Formula>,
    by: &str,
    kind: &Type,
) -> Vec<PickCase<&'t Entry<Formula>>> {
    let context = scope.context;
    let var = scope.var(by);
    let mut cases = Vec::new();
    for entry in table.iter() {
        let value = key_value(context, entry, kind).unwrap_or(0);
        let label: Text = var.map_or_else(|| entry.id.clone(), |var| var.text(value).into());
        context.count_bytes(place.item, label.len());
        cases.push(PickCase { value, label, item: &**entry });
    }
    cases
}

fn key_value(context: &Context, entry: &Entry<Formula>, kind: &Type) -> Option<i32> {
    if let Type::Choice(ids) = kind {
        let index = context.position(entry.place(), "option", &entry.id, ids.iter().map(|id| &**id))?;
        Some(index as i32)
    } else {
        context.or_report(entry.place(), entry.id.parse().map_err(|_| Problem::KeyIsNoNumber))
    }
}
