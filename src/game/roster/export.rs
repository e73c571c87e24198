//! Rosters as CSV that a spreadsheet opens safely, and that reads back the same.

use super::columns;
use super::contents::RosterUnit;
use super::rows::is_blank;
use crate::data::Data;
use crate::game::moves::restarted;
use crate::rules::{Preset, Rules, Var, wording};

/// Where a spreadsheet that expects another separator would start a new cell.
const BREAKS: [char; 4] = [',', ';', '\t', '\n'];
/// The ways to write that a unit has no side or formation, where a blank would continue the one above.
const NONE: [&str; 6] = ["none", "(none)", "n/a", "-", "–", "—"];

/// What stands between the cells. Excel opens a file in columns only if it has the one that its region uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

/// The units as CSV, with the byte order mark that Excel needs to read UTF-8. A `sep=` line would make it ignore that.
pub fn export(rules: &Rules, units: &[RosterUnit], separator: Separator) -> String {
    let separator = match separator {
        Separator::Comma => ",",
        Separator::Semicolon => ";",
    };
    let mut csv = format!("\u{feff}{}\r\n", columns::ids(rules).collect::<Vec<_>>().join(separator));
    let mut above: Option<&RosterUnit> = None;
    for unit in units {
        let place_cell = |place: fn(&RosterUnit) -> Option<&str>| match (place(unit), above.and_then(place)) {
            (Some(name), _) => name_cell(name),
            (None, Some(_)) => NONE[0].into(),
            (None, None) => String::new(),
        };
        let mut cells = vec![name_cell(&unit.name), place_cell(|unit| unit.side.as_deref())];
        cells.extend(rules.fields.iter().map(|field| value_cell(field, unit.fields.get(field))));
        cells.push(unit.kind.as_deref().unwrap_or_default().into());
        cells.extend([place_cell(|unit| unit.formation.as_deref()), "1".into()]);
        csv += &cells.join(separator);
        csv += "\r\n";
        above = Some(unit);
    }
    csv
}

/// A roster to fill in: every column, and a row for each of the system's ready-made units.
pub fn template(rules: &Rules, separator: Separator) -> String {
    let example = |kind: Option<&Preset>| RosterUnit {
        name: format!("{} 1", wording::capital(kind.map_or(rules.unit_noun(), |kind| &kind.def.label))),
        side: None,
        formation: None,
        kind: kind.map(|kind| kind.def.id.clone()),
        fields: restarted(rules, kind, &rules.unit(), |_| true),
    };
    let mut units: Vec<RosterUnit> = rules.types.iter().map(Some).map(example).collect();
    if units.is_empty() {
        units.push(example(None));
    }
    export(rules, &units, separator)
}

/// Whether a cell says that there is no side, formation or type.
pub fn is_none(text: &str) -> bool {
    NONE.iter().any(|word| word.eq_ignore_ascii_case(text))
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

/// Whether text would be taken for more than a name.
fn needs_guard(text: &str) -> bool {
    is_formula(text) || is_none(text.trim_start_matches('\''))
}

/// A name, with an apostrophe before anything that could run, and in quotes where it needs them.
fn name_cell(text: &str) -> String {
    let guard = |part: &str| if needs_guard(part) { format!("'{part}") } else { part.into() };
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
    parts.map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part)).collect()
}
