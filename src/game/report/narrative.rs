//! A turn in sentences. Units with the same story share one.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::chronicle::Turn;
use super::footing::Footing;
use super::incident::Incident;
use super::phrase::{Phrase, Verb, Weight};
use super::toll::Toll;
use crate::data::PutInOrder;
use crate::game::board::{Board, Formation, SideId, UnitId, UnitOrSide};
use crate::rules::Rules;
use crate::rules::wording::{counted, isolated};

/// A longer story is told by its end.
const MAX_PHRASES: usize = 3;
/// A sentence counts any further units without naming them.
const MAX_NAMES: usize = 8;
/// A unit is not hit hard by less than this of a toll in a turn.
const HEAVY_TOLL: i32 = 2;
const MAX_HARDEST_HIT: usize = 3;

/// What happened to one side in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub side: String,
    pub text: String,
}

/// Tells the turns of one battle.
pub struct Narrator<'a> {
    pub rules: Option<&'a Rules>,
    pub tolls: &'a [Toll<'a>],
    pub muster: &'a Board,
}

/// Something that befell some units, or a side.
struct Story {
    phrases: Vec<Phrase>,
    subject: Subject,
}

enum Subject {
    Side,
    Commander(UnitId, Formation),
    Units(Vec<UnitId>),
}

impl<'a> Narrator<'a> {
    /// A passage for each side to which something happened. `start` is the board that the turn began with.
    pub fn passages(&self, start: &Board, turn: &Turn) -> Vec<Passage> {
        let mut incidents: HashMap<UnitOrSide, Vec<&Incident>> = HashMap::new();
        for incident in &turn.incidents {
            incidents.entry(incident.who).or_default().push(incident);
        }
        let passage = |&side: &SideId| {
            let stories = self.stories(side, &incidents);
            let mut sentences: Vec<String> = stories.iter().map(|story| self.sentence(story)).collect();
            sentences.extend(self.hardest_hit(side, start, &turn.close));
            (!sentences.is_empty()).then(|| Passage { side: self.name(side), text: sentences.join(" ") })
        };
        self.muster.sides().iter().filter_map(passage).collect()
    }

    /// The side's own story comes first, then those of commanders lost, and then the rest by how much they matter.
    fn stories(&self, side: SideId, incidents: &HashMap<UnitOrSide, Vec<&Incident>>) -> Vec<Story> {
        let mut stories: Vec<Story> = Vec::new();
        for who in self.muster.units_of(side).into_iter().map(UnitOrSide::Unit).chain([side.into()]) {
            let Some(own) = incidents.get(&who) else { continue };
            let phrases = self.phrases(own);
            let command = own.iter().find_map(|incident| incident.command.clone());
            let alike = stories.iter_mut().find_map(|story| match &mut story.subject {
                Subject::Units(units) if story.phrases == phrases => Some(units),
                _ => None,
            });
            match (who.unit(), command, alike) {
                _ if phrases.is_empty() => {}
                (None, ..) => stories.push(Story { phrases, subject: Subject::Side }),
                (Some(unit), Some(command), _) => {
                    stories.push(Story { phrases, subject: Subject::Commander(unit, command) });
                }
                (Some(unit), None, Some(units)) => units.push(unit),
                (Some(unit), None, None) => {
                    stories.push(Story { phrases, subject: Subject::Units(vec![unit]) })
                }
            }
        }
        stories.put_in_order_by_key(|story| {
            let rank = match story.subject {
                Subject::Side => 0,
                Subject::Commander(..) => 1,
                Subject::Units(_) => 2,
            };
            (rank, story.phrases.iter().map(|phrase| phrase.weight).min())
        });
        stories
    }

    /// One unit's turn. A bare result is left out where worse came of another.
    fn phrases(&self, incidents: &[&Incident]) -> Vec<Phrase> {
        // Naming a commander in mid-game brings nobody on.
        let is_naming = |incident: &Incident| {
            incident.was == Footing::Absent && self.muster.is_command_figure(incident.who)
        };
        let told = incidents.iter().filter(|incident| !is_naming(incident));
        let mut phrases: Vec<Phrase> = told.filter_map(|incident| Phrase::of(incident, self.rules)).collect();
        if phrases.iter().any(|phrase| phrase.weight < Weight::Result) {
            phrases.retain(|phrase| phrase.weight != Weight::Result);
        }
        phrases.dedup();
        phrases.split_off(phrases.len().saturating_sub(MAX_PHRASES))
    }

    fn sentence(&self, Story { phrases, subject }: &Story) -> String {
        let (subject, was) = match subject {
            Subject::Side => ("The whole side".into(), "was"),
            Subject::Commander(unit, command) => (
                format!(
                    "{}, commanding {},",
                    self.name(*unit),
                    isolated(self.muster.formation_name(command))
                ),
                "was",
            ),
            Subject::Units(units) => (self.names(units), was_or_were(units.len())),
        };
        let clause = |(place, phrase): (usize, &Phrase)| {
            let verb = match &phrase.verb {
                Verb::Active(words) => words.clone(),
                Verb::Passive(words) => format!("{was} {words}"),
            };
            // A run of phrases with one test names it once, at the end.
            let is_last_of_run = phrases.get(place + 1).is_none_or(|next| next.test != phrase.test);
            match phrase.test.as_ref().filter(|_| is_last_of_run) {
                Some(test) => format!("{verb} ({test})"),
                None => verb,
            }
        };
        format!("{subject} {}.", phrases.iter().enumerate().map(clause).collect::<Vec<_>>().join(", then "))
    }

    /// "Foot 1 and Foot 2", or "All 6 units of 1st Brigade".
    fn names(&self, units: &[UnitId]) -> String {
        let noun = self.rules.map_or("unit", Rules::unit_noun);
        let is_all_of = |formation: &Formation| {
            let members = self.muster.units_in(formation).into_iter();
            members.filter(|unit| !self.muster.is_command_figure(*unit)).eq(units.iter().copied())
        };
        let first = units.first().filter(|_| units.len() > 2);
        if let Some(formation) =
            first.and_then(|first| self.muster.place_of(*first).and_above().find(is_all_of))
        {
            return format!(
                "All {} of {}",
                counted(units.len(), noun),
                isolated(self.muster.formation_name(&formation))
            );
        }
        let named = if units.len() > MAX_NAMES { MAX_NAMES - 2 } else { units.len() };
        let mut names: Vec<String> = units[..named].iter().map(|unit| self.name(*unit)).collect();
        if named < units.len() {
            names.push(counted(units.len() - named, &format!("other {noun}")));
        }
        listed(&names)
    }

    /// The units still in play that suffered most in the turn.
    fn hardest_hit(&self, side: SideId, start: &Board, close: &Board) -> Option<String> {
        let suffered = |(unit, toll): &(UnitId, Toll)| toll.suffered_between(start, close, *unit);
        let changed = close.units_of(side).into_iter().filter(|unit| !close.is_unchanged(*unit, start));
        let mut hits: Vec<(UnitId, Toll)> = changed
            .filter_map(|unit| self.tolls.iter().map(|toll| (unit, *toll)).max_by_key(suffered))
            .filter(|hit| suffered(hit) >= HEAVY_TOLL && !Footing::of(close, self.rules, hit.0).is_lost())
            .collect();
        hits.put_in_order_by_key(|hit| Reverse(suffered(hit)));
        let mut last_label = None;
        let in_words = |&(unit, toll): &(UnitId, Toll<'a>)| {
            let label = toll.field.label();
            let prefix =
                if last_label.replace(label) == Some(label) { String::new() } else { format!("{label} ") };
            format!("{} ({prefix}{} → {})", self.name(unit), toll.value(start, unit), toll.value(close, unit))
        };
        let hardest: Vec<String> = hits.iter().take(MAX_HARDEST_HIT).map(in_words).collect();
        (!hardest.is_empty())
            .then(|| format!("The hardest hit {} {}.", was_or_were(hardest.len()), listed(&hardest)))
    }

    fn name(&self, who: impl Into<UnitOrSide>) -> String {
        isolated(self.muster.name(who.into()))
    }
}

fn was_or_were(count: usize) -> &'static str {
    if count == 1 { "was" } else { "were" }
}

/// "A, B and C".
fn listed(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}
