//! Rosters as CSV that a spreadsheet opens safely, and that reads back the same.

use super::contents::RosterUnit;
use super::header;
use super::rows::is_blank;
use super::unit_being_read::{slots_in, start};
use crate::data::Data;
use crate::rules::expr::Slots;
use crate::rules::{Rules, Values, Var, wording};

/// Where a spreadsheet that expects another separator would start a new cell.
const BREAKS: [char; 3] = [';', '\t', '\n'];

/// The units as CSV, with the byte order mark that Excel needs to read UTF-8.
pub fn export(rules: &Rules, units: &[RosterUnit]) -> String {
    let mut csv = format!("\u{feff}{}\r\n", header::ids(rules).collect::<Vec<_>>().join(","));
    for unit in units {
        let mut cells = vec![name_cell(&unit.name), name_cell(unit.side.as_deref().unwrap_or(""))];
        cells.extend(rules.fields.iter().map(|field| value_cell(field, unit.fields.get(field))));
        csv += &cells.join(",");
        csv += "\r\n";
    }
    csv
}

/// A roster to fill in: every column, and a row for each of the system's ready-made units.
pub fn template(rules: &Rules) -> String {
    let example = |name: &str, mut fields: Values, given: Slots| {
        start(rules, &mut fields, given);
        RosterUnit { name: format!("{} 1", wording::capital(name)), side: None, fields }
    };
    let mut units: Vec<RosterUnit> = rules
        .types
        .iter()
        .map(|kind| example(&kind.def.label, kind.over(&rules.unit()), slots_in(rules, &kind.def.values)))
        .collect();
    if units.is_empty() {
        units.push(example(rules.unit_noun(), rules.unit(), Slots::NONE));
    }
    export(rules, &units)
}

fn value_cell(field: &Var, value: i32) -> String {
    match field.data(value) {
        Data::Flag(true) => "yes".into(),
        Data::Flag(false) => "no".into(),
        Data::Text(id) => id.to_string(),
        number => number.to_string(),
    }
}

/// Whether a spreadsheet might run this, once any apostrophes before it were gone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches(|letter| is_blank(letter) || matches!(letter, '\'' | '"'));
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A name, with an apostrophe before anything that could run, and in quotes where it needs them.
fn name_cell(text: &str) -> String {
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.into() };
    let guarded: String = text.split_inclusive(BREAKS).map(guard).collect();
    let cell = guarded.replace(|letter| letter < '\t' || letter == '\r', " ");
    if cell.contains([',', ';', '|', '"', '\t', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}

/// A name without the apostrophes that [`export`] adds.
pub fn unguarded(text: &str) -> String {
    let parts = text.split_inclusive(BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part)).collect()
}
