//! Rosters as CSV that a spreadsheet opens safely, and that reads back the same.

use super::columns::{self, COMMAND_FIGURE};
use super::contents::{Roster, RosterUnit};
use super::guard::{NONE, text_cell};
use super::mark_columns::{BEARERS, MarkColumn};
use super::place::Place;
use crate::data::{Data, Text};
use crate::game::board::{Bearers, MarkerOrTally, Marks, Posting};
use crate::game::moves::{NamedMark, restarted};
use crate::rules::{Preset, Rules, Var, wording};

/// What stands between the cells. Excel opens a file in columns only if it has the one that its region uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
}

/// A row under the headings: a unit's, or that of a side that has marks and no units.
struct Line<'a> {
    unit: Option<&'a RosterUnit>,
    place: Place,
    /// The marks of the side and of the game are in the first row of each.
    side_marks: Option<&'a Marks>,
    game_marks: Option<&'a Marks>,
}

impl Line<'_> {
    fn marks(&self, bearers: Bearers) -> Option<&Marks> {
        match bearers {
            Bearers::Units => self.unit.map(|unit| &unit.marks),
            Bearers::Sides => self.side_marks,
            Bearers::Game => self.game_marks,
        }
    }
}

/// A column's heading, and its cell in each [`Line`].
struct Filled {
    heading: String,
    cells: Vec<Option<String>>,
}

impl Filled {
    fn unless_empty(self) -> Option<Filled> {
        self.cells.iter().any(Option::is_some).then_some(self)
    }
}

/// A roster as CSV, with the byte order mark that Excel needs to read UTF-8. A `sep=` line would make it ignore that.
pub fn export(rules: &Rules, roster: &Roster, separator: Separator) -> String {
    let separator = match separator {
        Separator::Comma => ",",
        Separator::Semicolon => ";",
    };
    let lines = lines(roster);
    let mut columns = unit_columns(rules, &lines);
    columns.extend(mark_columns(&roster.marks.names, &lines));
    let headings: Vec<&str> = columns.iter().map(|column| column.heading.as_str()).collect();
    let mut csv = format!("\u{feff}{}\r\n", headings.join(separator));
    for index in 0..lines.len() {
        let cells = columns.iter().map(|column| column.cells[index].as_deref().unwrap_or_default());
        csv += &Vec::from_iter(cells).join(separator);
        csv += "\r\n";
    }
    csv
}

/// A roster to fill in: the columns that every export has, and a row for each of the system's ready-made units.
pub fn template(rules: &Rules, separator: Separator) -> String {
    let example = |kind: Option<&Preset>| RosterUnit {
        name: format!("{} 1", wording::capital(kind.map_or(rules.unit_noun(), |kind| &kind.def.label))),
        kind: kind.map(|kind| kind.def.id.clone()),
        fields: restarted(rules, kind, &rules.unit(), |_| true),
        ..RosterUnit::default()
    };
    let mut units: Vec<RosterUnit> = rules.types.iter().map(Some).map(example).collect();
    if units.is_empty() {
        units.push(example(None));
    }
    export(rules, &Roster { units, ..Roster::default() }, separator)
}

fn lines(Roster { units, marks, .. }: &Roster) -> Vec<Line<'_>> {
    let line = |unit, place| Line { unit, place, side_marks: None, game_marks: None };
    let mut lines: Vec<Line> = units.iter().map(|unit| line(Some(unit), unit.place.clone())).collect();
    for of_side in &marks.of_sides {
        let side_marks = Some(&of_side.marks);
        let place = Place { side: of_side.side.clone(), formation: Vec::new() };
        match lines.iter_mut().find(|line| line.place.side == place.side) {
            Some(first) => first.side_marks = side_marks,
            None => lines.push(Line { side_marks, ..line(None, place) }),
        }
    }
    if let Some(first) = lines.first_mut() {
        first.game_marks = Some(&marks.of_game);
    }
    lines
}

fn unit_columns(rules: &Rules, lines: &[Line]) -> Vec<Filled> {
    let of_units = |heading: &str, cell: &dyn Fn(&RosterUnit) -> Option<String>| Filled {
        heading: heading.into(),
        cells: lines.iter().map(|line| line.unit.and_then(cell)).collect(),
    };
    let value = |unit: &RosterUnit, field| {
        (!unit.is_command_figure).then(|| value_cell(field, unit.fields.get(field)))
    };
    let kind = |unit: &RosterUnit| {
        if unit.is_command_figure { Some(COMMAND_FIGURE) } else { unit.kind.as_deref() }.map(String::from)
    };
    let mut columns = vec![of_units("name", &|unit| Some(text_cell(&unit.name)))];
    columns.push(place_column("side".into(), lines, &|place| place.side.as_ref()));
    columns.extend(rules.fields.iter().map(|field| of_units(field.id(), &|unit| value(unit, field))));
    columns.push(of_units("type", &kind));
    let deepest = lines.iter().map(|line| line.place.formation.len()).fold(1, usize::max);
    for depth in 0..deepest {
        columns.push(place_column(columns::formation_heading(depth), lines, &|place| {
            place.formation.get(depth)
        }));
    }
    columns.push(of_units("quantity", &|_| Some("1".into())));
    columns.extend(of_units("commands", &|unit| unit.commands.then(|| "yes".into())).unless_empty());
    columns
}

/// A blank would continue the name above, so one that ends is written as none.
fn place_column(heading: String, lines: &[Line], name_in: &dyn Fn(&Place) -> Option<&Text>) -> Filled {
    let names = || lines.iter().map(|line| name_in(&line.place));
    let cell = |(name, above): (Option<&Text>, Option<&Text>)| {
        name.map(|name| text_cell(name)).or(above.map(|_| NONE[0].into()))
    };
    Filled { heading, cells: names().zip([None].into_iter().chain(names())).map(cell).collect() }
}

/// A column for each marker and tally that has a name, and for the postings and notes if there are any.
fn mark_columns(names: &[NamedMark], lines: &[Line]) -> Vec<Filled> {
    let column = |holds: MarkColumn| Filled {
        heading: text_cell(&holds.heading()),
        cells: lines.iter().map(|line| mark_cell(&holds, line.marks(holds.bearers())?)).collect(),
    };
    let mut columns = Vec::from_iter(column(MarkColumn::Posting).unless_empty());
    for bearers in BEARERS {
        let named = names.iter().filter(|mark| mark.list.bearers == bearers);
        columns.extend(named.cloned().map(MarkColumn::Named).map(column));
        columns.extend(column(MarkColumn::Note(bearers)).unless_empty());
    }
    columns
}

fn mark_cell(holds: &MarkColumn, marks: &Marks) -> Option<String> {
    match holds {
        MarkColumn::Posting => {
            (marks.posting != Posting::OnTable).then(|| marks.posting.label().to_lowercase())
        }
        MarkColumn::Note(_) => marks.note.as_deref().map(text_cell),
        MarkColumn::Markers(_) => Some(text_cell(&marks.markers.join("; "))),
        MarkColumn::Named(NamedMark { list, name, .. }) => match list.kind {
            MarkerOrTally::Marker => marks.markers.contains(name).then(|| "yes".into()),
            MarkerOrTally::Tally => {
                marks.tallies.iter().find(|it| it.name == *name).map(|it| it.count.to_string())
            }
        },
    }
}

fn value_cell(field: &Var, value: i32) -> String {
    match field.data(value) {
        Data::Flag(true) => "yes".into(),
        Data::Flag(false) => "no".into(),
        Data::Text(id) => id.to_string(),
        number => number.to_string(),
    }
}
