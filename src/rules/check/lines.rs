//! Throws and modifiers.

use super::findings::Findings;
use crate::dice::Keep;
use crate::rules::compile::{MAX_LINES, written_lines};
use crate::rules::expr::Expr;
use crate::rules::{Action, Dice, Effect, Line, Pick};

pub fn check(findings: &mut Findings, action: &Action) {
    if action.lines.len() > MAX_LINES {
        findings.add(action.def.key("lines"), &format!("an action can have {MAX_LINES} lines at most"));
    }
    for group in written_lines(&action.def).filter(|def| !def.r#use.is_empty()) {
        findings.notes(group, &group.note);
    }
    for line in &action.lines {
        check_line(findings, line);
    }
}

fn check_line(findings: &mut Findings, line: &Line) {
    let def = &line.def;
    if def.throw.is_absent() == def.add.is_absent() || !def.r#use.is_empty() {
        let message = "a line needs exactly one of throw and add, and a shared group can't use another";
        findings.add(def.place(), message);
    }
    match &line.effect {
        Effect::Add { amount, .. } => check_modifier(findings, line, amount),
        Effect::Throw { dice, .. } => check_throw(findings, line, dice),
    }
    findings.notes(def, &def.note);
    findings.optional_label(def.key("label"), &def.label);
    findings.optional_label(def.key("shown"), &def.shown);
    findings.optional_label(def.key("per_label"), &def.per_label);
    if def.per.is_absent() && !def.per_label.is_empty() {
        findings.add(def.key("per_label"), "only a line with per takes this");
    }
}

fn check_throw(findings: &mut Findings, line: &Line, dice: &Pick<Dice>) {
    let def = &line.def;
    if !def.per.is_absent() {
        findings.add(def.key("per"), "a throw takes count, not per");
    }
    let keeps_too_many = |dice: &Dice| matches!(dice.keep, Keep::Lowest(kept) | Keep::Highest(kept) if kept > dice.count as u32);
    if def.count.is_absent() && dice.cases.iter().any(|case| keeps_too_many(&case.item)) {
        findings.add(def.key("throw"), "it can't keep more dice than are thrown");
    }
}

fn check_modifier(findings: &mut Findings, line: &Line, amount: &Pick<Expr>) {
    let def = &line.def;
    if !def.rethrow.is_absent() {
        findings.add(def.key("rethrow"), "only a throw takes this");
    }
    let is_worked_out = |expr: &Expr| expr.fixed().is_none() && expr.named_slot().is_none();
    if def.shown.is_empty() && !def.base && amount.cases.iter().any(|case| is_worked_out(&case.item)) {
        let message = "an amount that is worked out needs words for the sheet, such as \"+1 to +3\"";
        findings.add(def.key("shown"), message);
    }
    // Without a label of its own, it needs a field or an input to borrow one from.
    if def.label.is_empty() {
        findings.label(def.key("label"), &line.label);
    }
}
