//! The checks, in order.

use super::findings::Findings;
use super::used::{self, UsedParts};
use super::{
    actions, bands, charts, compile_errors, dice, formulas, heading, lines, notes, outcomes, sections, size,
    turn, units, vars,
};
use crate::data::{Data, Faults, Reader};
use crate::rules::Rules;
use crate::rules::compile::{Compilation, Compiled, compile};
use crate::rules::pack::Pack;

/// Whether a pack is as its author wrote it.
#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Published,
    /// House rules have changed it, and may well have left parts that nothing uses.
    HouseRuled,
}

/// Checks and compiles a pack whose shared definitions are in place, or lists its faults.
pub fn check(data: Data, edition: Edition) -> Result<Rules, Faults> {
    heading::refuse_newer_format(&data)?;
    size::check(&data)?;
    let (pack, faults) = Reader::lenient::<Pack>(&data);
    let mut findings = Findings::new(&pack, faults);
    heading::check(&mut findings, &pack, &data);
    notes::check(&mut findings, &pack, &data);

    let Compilation { compiled, errors } = compile(pack, data);
    compile_errors::add_all(&mut findings, &errors);
    if let Some(compiled) = compiled {
        check_compiled(&mut findings, &compiled, edition);
        if findings.is_empty() {
            return Ok(compiled.rules);
        }
    }
    Err(findings.into_faults())
}

fn check_compiled(findings: &mut Findings, compiled: &Compiled, edition: Edition) {
    let rules = &compiled.rules;
    let used = UsedParts::of(compiled);
    vars::check(findings, rules);
    units::check(findings, &rules.pack);
    actions::check(findings, &rules.pack);
    for action in &rules.actions {
        lines::check(findings, action);
        bands::check(findings, action);
        outcomes::check(findings, action);
        charts::check_deck(findings, action);
    }
    dice::check(findings, &rules.pack, &used);
    charts::check_charts(findings, &rules.pack, &used);
    charts::check_bag(findings, &rules.pack);
    formulas::check(findings, compiled);
    turn::check(findings, rules);
    sections::check(findings, &rules.pack);
    if edition == Edition::Published {
        used::check_outcomes(findings, rules);
        used::check_parts(findings, &rules.pack, &used);
    }
}
