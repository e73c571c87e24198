//! Who commands each formation, as a roster says or implies.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::cell::{Spellings, key};
use super::contents::{NamedCommander, Roster, RosterUnit};
use super::notes::Inference;
use super::officers::commander_in;
use super::place::Place;
use crate::data::Text;

/// A name that a roster gives as a commander's.
#[derive(Clone)]
pub struct Mention {
    pub row: usize,
    pub place: Place,
    pub name: Text,
    /// The indexes of the units of its row.
    pub units: Range<usize>,
}

/// A unit that is the first in its side or formation.
struct Foremost {
    row: usize,
    unit: usize,
}

/// What a roster has said of its commanders so far.
#[derive(Default)]
pub struct Commanders {
    /// The commanders' names in each column, from 0.
    in_columns: Vec<Vec<Mention>>,
    in_formation_names: Vec<Mention>,
    leaders_listed_first: Vec<Foremost>,
    occupied: HashSet<Place>,
    commanded: HashSet<Place>,
    /// What has been inferred, with its row.
    inferred: Vec<(usize, Inference)>,
}

/// What a unit's row implies of who commands.
#[derive(Clone, Copy, PartialEq)]
pub enum Implies {
    /// It says outright, if at all.
    Nothing,
    /// Only what the names of its formations may.
    Names,
    /// That too, and it is a leader's.
    Leader,
}

impl Commanders {
    pub fn mention(&mut self, column: usize, mention: Mention) {
        if self.in_columns.len() <= column {
            self.in_columns.resize_with(column + 1, Vec::new);
        }
        self.in_columns[column].push(mention);
    }

    /// Notes that a place has its commander, and says whether it had none.
    pub fn fill(&mut self, place: &Place) -> bool {
        self.commanded.insert(place.clone())
    }

    /// Takes in the unit with this index.
    pub fn meet(&mut self, spellings: &Spellings, row: usize, unit: usize, place: &Place, implies: Implies) {
        for depth in 0..=place.formation.len() {
            let within = place.at_depth(depth);
            if !self.occupied.insert(within.clone()) || implies == Implies::Nothing {
                continue;
            }
            if implies == Implies::Leader && within == *place {
                self.leaders_listed_first.push(Foremost { row, unit });
            }
            let name = within.formation.last().and_then(|name| commander_in(spellings, name)).map(Text::from);
            self.in_formation_names.extend(name.map(|name| Mention {
                row,
                place: within,
                name,
                units: 0..0,
            }));
        }
    }

    /// Gives the roster its commanders, and says what was inferred in which row.
    pub fn appoint(mut self, roster: &mut Roster) -> Vec<(usize, Inference)> {
        let mut named = Vec::new();
        for mentions in std::mem::take(&mut self.in_columns) {
            named.extend(self.commanders_among(mentions, &mut roster.units));
        }
        self.appoint_named(named, roster);
        self.appoint_leaders_listed_first(&mut roster.units);
        let in_names = std::mem::take(&mut self.in_formation_names);
        self.appoint_named(in_names, roster);
        self.inferred
    }

    /// The commanders that one column names. One whose name runs on over several formations commands the one that holds
    /// them. If a formation would then have two, the column is of the units' own officers, who go into their notes.
    fn commanders_among(&mut self, mentions: Vec<Mention>, units: &mut [RosterUnit]) -> Vec<Mention> {
        let mut commanders: Vec<Mention> = Vec::new();
        for mention in &mentions {
            match commanders.last_mut() {
                Some(last)
                    if last.place.side == mention.place.side && key(&last.name) == key(&mention.name) =>
                {
                    last.place = last.place.at_depth(last.place.depth_shared_with(&mention.place));
                }
                _ => commanders.push(Mention { units: 0..0, ..mention.clone() }),
            }
        }
        let mut names = HashMap::new();
        if commanders.iter().all(|it| *names.entry(&it.place).or_insert(key(&it.name)) == key(&it.name)) {
            return commanders;
        }
        let (of_headings, of_units): (Vec<_>, _) = mentions.into_iter().partition(|it| it.units.is_empty());
        for Mention { row, name, units: indexes, .. } in of_units {
            self.inferred.push((row, Inference::UnitsOwnOfficers));
            for unit in &mut units[indexes] {
                let lines = unit.marks.note.iter().map(|note| format!("\n{note}"));
                unit.marks.note = Some(format!("Commander: {name}{}", String::from_iter(lines)).into());
            }
        }
        of_headings
    }

    /// One who is also listed as a unit is not added again.
    fn appoint_named(&mut self, mentions: Vec<Mention>, roster: &mut Roster) {
        if mentions.is_empty() {
            return;
        }
        let units = roster.units.iter().enumerate();
        let listed: HashMap<_, _> =
            units.map(|(index, unit)| ((unit.place.side.clone(), key(&unit.name)), index)).collect();
        for Mention { row, place, name, .. } in mentions {
            if self.commanded.contains(&place) {
                continue;
            }
            let (formation, commander) = (place.name().to_string(), name.to_string());
            match listed.get(&(place.side.clone(), key(&name))).map(|index| &mut roster.units[*index]) {
                Some(unit) if unit.place != place => {
                    self.inferred.push((row, Inference::CommanderElsewhere { commander, formation }));
                    continue;
                }
                Some(unit) => unit.commands = true,
                None => {
                    roster.commanders.push(NamedCommander { name, place: place.clone() });
                    self.inferred.push((row, Inference::CommanderAdded { commander, formation }));
                }
            }
            self.fill(&place);
        }
    }

    /// The first of a plain list of leaders does not command the rest, so a side must have formations.
    fn appoint_leaders_listed_first(&mut self, units: &mut [RosterUnit]) {
        let formed = self.occupied.iter().filter(|place| !place.formation.is_empty());
        let sides: HashSet<_> = formed.map(|place| place.side.clone()).collect();
        for Foremost { row, unit } in std::mem::take(&mut self.leaders_listed_first) {
            let unit = &mut units[unit];
            if sides.contains(&unit.place.side) && self.fill(&unit.place) {
                unit.commands = true;
                self.inferred.push((row, Inference::LeaderListedFirst));
            }
        }
    }
}
