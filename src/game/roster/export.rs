//! Rosters as CSV that a spreadsheet opens safely, and that reads back the same.

use super::rows::is_blank;
use super::unit_being_read::{slots_in, start};
use super::{RosterUnit, header};
use crate::data::Data;
use crate::rules::{Rules, wording};

/// Where a spreadsheet that expects another separator would start a new cell.
const BREAKS: [char; 3] = [';', '\t', '\n'];

/// The units as CSV, with the byte order mark that Excel needs to read UTF-8.
pub fn export(rules: &Rules, units: &[RosterUnit]) -> String {
    let mut csv = format!("\u{feff}{}\r\n", header::ids(rules).collect::<Vec<_>>().join(","));
    for unit in units {
        csv += &format!("{},{}", cell(&unit.name), cell(&unit.side));
        for var in &rules.fields {
            csv.push(',');
            match var.data(unit.fields.get(var)) {
                Data::Flag(flag) => csv += if flag { "yes" } else { "no" },
                Data::Text(id) => csv += &id,
                number => csv += &number.to_string(),
            }
        }
        csv += "\r\n";
    }
    csv
}

/// A roster to fill in: every column, and a row for each of the system's ready-made units.
pub fn template(rules: &Rules) -> String {
    let mut units = Vec::new();
    let mut add = |name: &str, mut fields, given| {
        start(rules, &mut fields, given);
        units.push(RosterUnit { name: format!("{} 1", wording::capital(name)), side: String::new(), fields });
    };
    for kind in &rules.types {
        add(&kind.def.label, kind.over(&rules.unit()), slots_in(rules, &kind.def.values));
    }
    if rules.types.is_empty() {
        add(rules.unit_noun(), rules.unit(), Default::default());
    }
    export(rules, &units)
}

/// Whether a spreadsheet might run this, once any apostrophes before it were gone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches(|letter| is_blank(letter) || matches!(letter, '\'' | '"'));
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// A name, with an apostrophe before anything that could run, and in quotes where it needs them.
fn cell(text: &str) -> String {
    let mut cell = String::new();
    let needs_quotes = text.contains([',', ';', '|', '"', '\t', '\n']);
    for part in text.split_inclusive(BREAKS) {
        cell += if is_formula(part) { "'" } else { "" };
        for letter in part.chars() {
            cell += if letter == '"' { "\"" } else { "" };
            cell.push(if letter < '\t' || letter == '\r' { ' ' } else { letter });
        }
    }
    if needs_quotes { format!("\"{cell}\"") } else { cell }
}

/// A name without the apostrophes that [`export`] adds.
pub fn unguarded(text: &str) -> String {
    let parts = text.split_inclusive(BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part)).collect()
}
