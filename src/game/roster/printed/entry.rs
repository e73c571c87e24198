//! One of a unit's values, as it is kept on paper.

use crate::rules::expr::{Type, holds};
use crate::rules::{Lasts, Owner, Rules, Values, Var};

/// A longer row of boxes is slower to count than a figure is to write.
const MOST_BOXES: i32 = 60;
/// Boxes stand in groups of this many.
const GROUP: i32 = 5;
/// The fewest boxes for a tally that the rules say nothing of.
const OWN_TALLY_BOXES: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// What play does not change.
    Rating(String),
    Tick(bool),
    /// Words, of which the one at this index is ringed.
    Ring {
        options: Vec<String>,
        ringed: usize,
    },
    Track(Track),
    /// A number that is written in afresh, since boxes would not serve.
    Figure(i32),
}

/// A row of boxes, which are ticked from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    pub boxes: i32,
    pub ticked: i32,
    /// Whether the count can go on past the last box.
    pub is_open_ended: bool,
}

impl Track {
    /// The numbers of its boxes, from 0, in groups that can be counted at a glance.
    pub fn groups(self) -> impl Iterator<Item = std::ops::Range<i32>> {
        (0..self.boxes).step_by(GROUP as usize).map(move |first| first..self.boxes.min(first + GROUP))
    }

    /// One with room for more than `expected`.
    fn open_ended(ticked: i32, expected: i32) -> Track {
        Track { boxes: (ticked.max(expected) / GROUP + 1).saturating_mul(GROUP), ticked, is_open_ended: true }
    }
}

impl Entry {
    /// A field's entry, unless the field does not bear on a unit with these `fields`.
    pub fn of_field(rules: &Rules, field: &Var, fields: &Values) -> Option<Entry> {
        let value = fields.get(field);
        holds(&field.when, fields).then(|| match &field.kind {
            _ if is_rating(field) => Entry::Rating(field.text(value)),
            Type::Flag => Entry::Tick(value != 0),
            Type::Choice(_) => Entry::Ring {
                options: (field.min..=field.max).map(|option| field.text(option)).collect(),
                ringed: value as usize,
            },
            Type::Number if !field.steps.is_empty() => Entry::Ring {
                options: field.steps.iter().map(|(_, label)| label.to_string()).collect(),
                ringed: field.steps.iter().rposition(|(from, _)| *from <= value).unwrap_or(0),
            },
            Type::Number if field.min < 0 => Entry::Figure(value),
            Type::Number => Entry::of_count(value, track(rules, field, fields)),
        })
    }

    pub fn of_own_tally(count: i32) -> Entry {
        Entry::of_count(count, Track::open_ended(count, OWN_TALLY_BOXES - 1))
    }

    fn of_count(count: i32, track: Track) -> Entry {
        let fits = track.boxes <= MOST_BOXES && track.ticked >= 0;
        if fits { Entry::Track(track) } else { Entry::Figure(count) }
    }
}

pub fn is_rating(field: &Var) -> bool {
    field.lasts == Lasts::Campaign || field.owner == Owner::House
}

/// Whether it is a tally that starts full, so that a tick is one lost.
pub fn counts_down(field: &Var) -> bool {
    let is_tally =
        field.kind == Type::Number && field.steps.is_empty() && field.min >= 0 && !is_rating(field);
    is_tally && (field.start.is_some() || field.default > field.min)
}

fn track(rules: &Rules, field: &Var, fields: &Values) -> Track {
    let value = fields.get(field);
    if counts_down(field) {
        let full = field.start.as_ref().map_or(field.default, |start| start.value(fields)).max(value);
        return Track { boxes: full, ticked: full - value, is_open_ended: false };
    }
    let is_limited = field.at_most.is_some() || field.def.max.is_some();
    match fatal_count(rules, field, fields).or(is_limited.then(|| field.highest(fields))) {
        Some(most) => Track { boxes: most.max(value), ticked: value, is_open_ended: false },
        None => Track::open_ended(value, expected_count(rules, field, fields)),
    }
}

/// The count at which this tally alone puts the unit out of play, if one does.
fn fatal_count(rules: &Rules, field: &Var, fields: &Values) -> Option<i32> {
    let mut fresh = fields.clone();
    for other in rules.fields.iter().filter(|other| !is_rating(other)) {
        fresh.set(other, other.start.as_ref().map_or(other.default, |start| start.value(fields)));
    }
    (field.min..=field.highest(fields).min(10 * MOST_BOXES)).find(|count| {
        fresh.set(field, *count);
        rules.is_out(&fresh)
    })
}

/// How high a tally with no limit is likely to go: to the top of its usual range, or to any rating that it might be
/// measured against.
fn expected_count(rules: &Rules, field: &Var, fields: &Values) -> i32 {
    let ratings = rules.fields.iter().filter(|other| is_rating(other) && other.kind == Type::Number);
    let ratings = ratings.map(|rating| fields.get(rating)).filter(|rating| *rating < MOST_BOXES);
    ratings.fold(field.def.usual.last().copied().unwrap_or(OWN_TALLY_BOXES - 1), i32::max)
}
