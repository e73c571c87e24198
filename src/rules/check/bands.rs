//! Tables of result bands.

use super::findings::Findings;
use crate::data::{Named, Place};
use crate::rules::expr::Expr;
use crate::rules::pack::{self, Amount};
use crate::rules::{Action, Pick, Table};

pub fn check(findings: &mut Findings, action: &Action) {
    for def in action.def.tables.iter() {
        findings.notes(def, &def.note);
    }
    for table in &action.tables {
        check_table(findings, table, &action.def);
    }
    if let Some(last) = action.tables.last().filter(|last| last.when.is_some()) {
        let message = "the last table is the one for every other case, and has no condition";
        findings.add(Place::of(&last.path).key("when"), message);
    }
}

fn check_table(findings: &mut Findings, table: &Table, action: &pack::Action) {
    let defs = table.def.as_ref().map_or(&action.bands, |def| &def.bands);
    if defs.last().is_none_or(|last| &*last.one.0 != "up") {
        findings.add(Place::of(&table.bands_path()), "the last band must be \"up\", for every higher score");
    }
    let mut below = None;
    for (def, band) in defs.iter().zip(&table.bands) {
        let Some(top) = &band.top else { continue };
        check_words(findings, def, top, action);
        if below.is_some_and(|below| falls(below, top)) {
            findings.add(def.place(), "a band's top can't be lower than the top of the band before it");
        }
        below = Some(top);
    }
}

fn check_words(findings: &mut Findings, band: &Named<Amount>, top: &Pick<Expr>, action: &pack::Action) {
    let is_worked_out = top.cases.iter().any(|column| column.item.fixed().is_none());
    if let Some(outcome) = action.outcomes.find(&band.id)
        && is_worked_out
        && outcome.range.is_empty()
    {
        findings.add(outcome.key("range"), "a band whose top is worked out needs words for the sheet");
    }
}

/// Whether `top` is lower than `below` in any column where both are plain numbers.
fn falls(below: &Pick<Expr>, top: &Pick<Expr>) -> bool {
    top.cases.iter().any(|column| {
        let below = below.at(column.value).and_then(|below| below.item.fixed());
        below.zip(column.item.fixed()).is_some_and(|(below, top)| top < below)
    })
}
