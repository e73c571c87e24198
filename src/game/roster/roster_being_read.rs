//! A roster while it is read: its units so far, and the side, formation and type that the next one falls under.

use std::collections::BTreeMap;

use super::cell::Spellings;
use super::contents::{MAX_PROBLEMS, MAX_UNITS, Problem, Roster, RosterUnit};
use super::formation::Rank;
use super::names::Names;
use super::notes::{Inference, Note};
use super::outline::Heading;
use super::unit_being_read::UnitBeingRead;
use crate::rules::{Preset, wording};

/// The most that is kept of a name that many units repeat, in bytes.
const MAX_REPEATED_NAME: usize = 200;

pub struct RosterBeingRead<'a> {
    pub spellings: &'a Spellings<'a>,
    roster: Roster,
    rows_noted: BTreeMap<Inference, Vec<usize>>,
    sides: Names,
    formation_names: Names,
    /// The last number given to each name on each side.
    numbers: BTreeMap<(Option<String>, String), usize>,
    side: Option<String>,
    /// From the outermost.
    formations: Vec<Formation>,
    section: Option<Section<'a>>,
    is_over_limit: bool,
}

struct Formation {
    rank: Option<Rank>,
    name: String,
    has_units: bool,
}

/// The part of a roster under a heading that names a type.
struct Section<'a> {
    kind: &'a Preset,
    /// Whether it is divided into formations, and does not lie within one. Its first row tells.
    has_formations: Option<bool>,
}

impl<'a> RosterBeingRead<'a> {
    pub fn new(spellings: &'a Spellings<'a>) -> RosterBeingRead<'a> {
        RosterBeingRead {
            spellings,
            roster: Roster::default(),
            rows_noted: BTreeMap::new(),
            sides: Names::of_sides(),
            formation_names: Names::of_formations(),
            numbers: BTreeMap::new(),
            side: None,
            formations: Vec::new(),
            section: None,
            is_over_limit: false,
        }
    }

    /// Lists a problem. `column` counts from 0.
    pub fn report(&mut self, row: usize, column: usize, message: &str) {
        if !self.is_over_limit {
            self.roster.report(row, column, message);
        }
    }

    pub fn note(&mut self, row: usize, inference: Inference) {
        let has_room = self.rows_noted.len() < MAX_PROBLEMS || self.rows_noted.contains_key(&inference);
        let rows = self.rows_noted.entry(if has_room { inference } else { Inference::Unlisted }).or_default();
        if rows.last() != Some(&row) {
            rows.push(row);
        }
    }

    pub fn side(&self) -> Option<String> {
        self.side.clone()
    }

    /// The name of the open formation, after those of the formations that it lies within.
    pub fn formation(&self) -> Option<String> {
        let names: Vec<&str> = self.formations.iter().map(|formation| formation.name.as_str()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }

    /// The name of the open formation of this rank.
    pub fn formation_of(&self, rank: Rank) -> Option<String> {
        self.formations.iter().find(|open| open.rank == Some(rank)).map(|open| open.name.clone())
    }

    /// Puts the units that follow on a side, or on none. The last side's formations end.
    pub fn enter_side(&mut self, row: usize, written: Option<&str>) {
        let side = written.map(|written| self.spelt(row, written, |so_far| &mut so_far.sides));
        if side != self.side {
            self.formations.retain(|formation| !formation.has_units);
            self.side = side;
        }
    }

    /// Puts the units that follow in a formation, or in none of its rank. Any of that rank or lower ends.
    pub fn enter_formation(&mut self, row: usize, rank: Option<Rank>, written: Option<&str>) {
        let name = written.map(|written| self.spelt(row, written, |so_far| &mut so_far.formation_names));
        if self.formations.iter().any(|open| open.rank == rank && Some(&open.name) == name.as_ref()) {
            return;
        }
        match rank {
            Some(_) => self.formations.retain(|open| open.rank.is_some() && open.rank < rank),
            None => drop(self.formations.pop_if(|open| open.has_units || open.rank.is_none())),
        }
        self.formations.extend(name.map(|name| Formation { rank, name, has_units: false }));
    }

    /// Takes in a heading, and says what it was taken for.
    pub fn enter(&mut self, row: usize, heading: Heading<'a>, name: &str) {
        let inference = match heading {
            Heading::Title => Inference::Title(name.into()),
            Heading::Side => {
                self.enter_side(row, Some(name));
                self.section = None;
                Inference::SideHeading(name.into())
            }
            Heading::Formation(rank) => {
                self.enter_formation(row, rank, Some(name));
                self.section.take_if(|section| !*section.has_formations.get_or_insert(true));
                Inference::FormationHeading(name.into())
            }
            Heading::Type(kind) => {
                let ended = self.section.replace(Section { kind, has_formations: None });
                if ended.is_some_and(|section| section.has_formations == Some(true)) {
                    self.formations.clear();
                }
                self.formations.pop_if(|open| open.rank.is_none() && open.has_units);
                Inference::TypeHeading { heading: name.into(), label: kind.def.label.to_string() }
            }
        };
        self.note(row, inference);
    }

    fn spelt(&mut self, row: usize, written: &str, names: fn(&mut Self) -> &mut Names) -> String {
        let name = names(self).first_spelling(shortened(written));
        if name != written {
            self.note(row, Inference::Respelt { written: written.into(), name: name.clone() });
        }
        name
    }

    /// The type that the headings give the next unit.
    pub fn section_type(&self) -> Option<&'a Preset> {
        self.section.as_ref().map(|section| section.kind)
    }

    /// The name for the next unit, if it has none.
    pub fn spare_name(&self) -> String {
        format!("{} {}", wording::capital(self.spellings.rules.unit_noun()), self.roster.units.len() + 1)
    }

    /// Adds a row's units, under the headings that are open.
    pub fn add(&mut self, row: usize, mut unit: UnitBeingRead<'a>) {
        unit.kind = unit.kind.or(self.section_type());
        if let Some(section) = &mut self.section {
            section.has_formations.get_or_insert(false);
        }
        for formation in &mut self.formations {
            formation.has_units = true;
        }
        match unit.quantity {
            0 => self.note(row, Inference::NoneWanted),
            1 => {}
            _ => self.note(row, Inference::Several),
        }
        let fields = unit.fields();
        for _ in 0..unit.quantity {
            if self.roster.units.len() == MAX_UNITS {
                return self.stop_at(row);
            }
            let name = match (&unit.name, &unit.stem) {
                (Some(name), _) if unit.quantity == 1 => name.clone(),
                (Some(stem), _) | (None, Some(stem)) => self.numbered(shortened(stem)),
                (None, None) => self.spare_name(),
            };
            let kind = unit.kind.map(|kind| kind.def.id.clone());
            let unit = RosterUnit {
                name,
                side: self.side(),
                formation: self.formation(),
                kind,
                fields: fields.clone(),
            };
            self.roster.units.push(unit);
        }
    }

    fn numbered(&mut self, stem: &str) -> String {
        let number = self.numbers.entry((self.side(), stem.into())).or_default();
        *number += 1;
        format!("{stem} {number}")
    }

    /// Says, once, that the roster is too long to be read from this row on.
    pub fn stop_at(&mut self, row: usize) {
        if !std::mem::replace(&mut self.is_over_limit, true) {
            let message = format!("Only the first {} units are read.", self.roster.units.len());
            self.roster.problems.push(Problem::new(row, 0, &message));
        }
    }

    pub fn finish(self) -> Roster {
        let mut notes: Vec<Note> =
            self.rows_noted.into_iter().map(|(inference, rows)| Note { rows, inference }).collect();
        notes.sort_by_key(|note| note.rows[0]);
        Roster { notes, ..self.roster }
    }
}

fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_REPEATED_NAME)]
}
