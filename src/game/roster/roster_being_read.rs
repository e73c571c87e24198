//! A roster while it is read: its units so far, and the side, formation and type that the next one falls under.

use std::collections::HashMap;

use super::cell::Spellings;
use super::commanders::{Commanders, Mention};
use super::contents::{MAX_PROBLEMS, MAX_UNITS, Problem, Roster, RosterUnit};
use super::formation::Rank;
use super::marks_being_read::MarksBeingRead;
use super::names::Names;
use super::notes::{Inference, Note};
use super::open_formations::OpenFormations;
use super::outline::Heading;
use super::place::Place;
use super::unit_being_read::UnitBeingRead;
use crate::data::{PutInOrder, Text};
use crate::rules::{Preset, wording};

/// The most that is kept of a name that many units repeat, in bytes.
const MAX_REPEATED_NAME: usize = 200;

pub struct RosterBeingRead<'a> {
    pub spellings: &'a Spellings<'a>,
    roster: Roster,
    /// In the order of their inferences.
    notes: Vec<Note>,
    sides: Names,
    formation_names: Names,
    /// The last number given to each name on each side.
    numbers: HashMap<(Option<Text>, String), usize>,
    side: Option<Text>,
    pub formations: OpenFormations,
    pub marks: MarksBeingRead,
    commanders: Commanders,
    section: Option<Section<'a>>,
    is_over_limit: bool,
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
            notes: Vec::new(),
            sides: Names::of_sides(),
            formation_names: Names::of_formations(),
            numbers: HashMap::new(),
            side: None,
            formations: OpenFormations::default(),
            marks: MarksBeingRead::default(),
            commanders: Commanders::default(),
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
        match self.notes.binary_search_by(|note| note.inference.cmp(&inference)) {
            Ok(index) => {
                let rows = &mut self.notes[index].rows;
                if let Err(place) = rows.binary_search(&row) {
                    rows.insert(place, row);
                }
            }
            Err(index) if self.notes.len() < MAX_PROBLEMS || inference == Inference::Unlisted => {
                self.notes.insert(index, Note { rows: vec![row], inference });
            }
            Err(_) => self.note(row, Inference::Unlisted),
        }
    }

    pub fn side(&self) -> Option<Text> {
        self.side.clone()
    }

    /// Where the next unit falls, or the formation of this rank or above that holds it.
    fn place(&self, rank: Option<Rank>) -> Place {
        Place { side: self.side(), formation: self.formations.path(rank) }
    }

    /// Lets the next unit command its place, unless another does. `column` counts from 0.
    pub fn take_command(&mut self, row: usize, column: usize) -> bool {
        let place = self.place(None);
        let is_free = self.commanders.fill(&place);
        if !is_free {
            self.report(
                row,
                column,
                &format!("This was not read: {} has a commander already.", place.name()),
            );
        }
        is_free
    }

    /// Takes in the commander that a cell names for the open formation of this rank. Its row has `quantity` units.
    pub fn mention_commander(
        &mut self,
        row: usize,
        column: usize,
        rank: Option<Rank>,
        name: &str,
        quantity: usize,
    ) {
        let first = self.roster.units.len();
        let units = first..MAX_UNITS.min(first + quantity);
        self.commanders
            .mention(column, Mention { row, place: self.place(rank), name: shortened(name).into(), units });
    }

    /// Puts the units that follow on a side, or on none. The last side's formations end.
    pub fn enter_side(&mut self, row: usize, written: Option<&str>) {
        let side = written.map(|written| self.spelt(row, written, |so_far| &mut so_far.sides));
        if side != self.side {
            self.formations.end_for_new_side();
            self.side = side;
        }
    }

    /// Puts the units that follow in a formation, or in none of its rank. Any of that rank or lower ends.
    pub fn enter_formation(&mut self, row: usize, rank: Option<Rank>, written: Option<&str>) {
        let name = written.map(|written| self.spelt(row, written, |so_far| &mut so_far.formation_names));
        self.formations.enter(rank, name);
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
                    self.formations.end_with_section();
                }
                self.formations.end_for_new_section();
                Inference::TypeHeading { heading: name.into(), label: kind.def.label.to_string() }
            }
        };
        self.note(row, inference);
    }

    fn spelt(&mut self, row: usize, written: &str, names: fn(&mut Self) -> &mut Names) -> Text {
        let name = names(self).first_spelling(shortened(written));
        // Names that differ only in their spaces would read alike.
        if !name.split_whitespace().eq(written.split_whitespace()) {
            self.note(row, Inference::Respelt { written: written.into(), name: name.to_string() });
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
        unit.kind = unit.kind.or(self.section_type()).filter(|_| !unit.is_command_figure);
        if let Some(section) = &mut self.section {
            section.has_formations.get_or_insert(false);
        }
        self.formations.note_unit();
        match unit.quantity {
            0 => self.note(row, Inference::NoneWanted),
            1 => {}
            _ => self.note(row, Inference::Several),
        }
        let (fields, place, implies) = (unit.fields(), self.place(None), unit.implies());
        for _ in 0..unit.quantity {
            if self.roster.units.len() == MAX_UNITS {
                return self.stop_at(row);
            }
            let name = match (&unit.name, &unit.stem) {
                (Some(name), _) if unit.quantity == 1 => name.clone(),
                (Some(stem), _) | (None, Some(stem)) => self.numbered(shortened(stem)),
                (None, None) => self.spare_name(),
            };
            self.commanders.meet(self.spellings, row, self.roster.units.len(), &place, implies);
            self.roster.units.push(RosterUnit {
                name,
                place: place.clone(),
                kind: unit.kind.map(|kind| kind.def.id.clone()),
                fields: fields.clone(),
                commands: unit.commands,
                is_command_figure: unit.is_command_figure,
                marks: unit.marks.clone(),
            });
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

    pub fn finish(mut self) -> Roster {
        for (row, inference) in std::mem::take(&mut self.commanders).appoint(&mut self.roster) {
            self.note(row, inference);
        }
        self.notes.put_in_order_by_key(|note| note.rows[0]);
        Roster { notes: self.notes, marks: self.marks.finish(), ..self.roster }
    }
}

fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_REPEATED_NAME)]
}
