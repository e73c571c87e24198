//! Applying a change to a board that is not as its maker saw it.

use super::changes::Change;
use super::clock::Moment;
use super::event_id::{EventId, RowKey};
use super::fields::{all_vars, read_stored};
use super::flags::{merged_flag, with_causes_beyond};
use super::keys::{self, Role};
use super::rows::Board;
use crate::data::Data;
use crate::rules::Rules;

/// Which of a change's values are set. Flags are merged in any case, and the clock and the cards are left alone.
#[derive(Clone, Copy)]
pub enum Setting<'a> {
    All,
    /// Those that are still as the change found them.
    WhatFits,
    /// All, except that a tally moves by as much as the change moved it.
    OnTop(&'a Rules),
    /// Those that fit, and any tally by as much as the change moved it.
    TalliesAndWhatFits(&'a Rules),
}

impl Board {
    pub(in crate::game) fn merge(&mut self, change: &Change, setting: Setting) {
        for key in change.keys() {
            let (was, now, here) =
                (change.was.get(key), change.now.get(key), self.row_at(change.row).get(key));
            let merged = match (change.role_of(key), setting) {
                (Role::Clock | Role::Cards, _) => continue,
                _ if was == here => now.clone(),
                (Role::Flag, _) => merged_flag(here, was, now),
                (Role::Tally, Setting::OnTop(rules) | Setting::TalliesAndWhatFits(rules)) => {
                    match all_vars(rules).find(|var| *var.def.path == *key) {
                        Some(var) => {
                            let [here, was, now] = [here, was, now].map(|stored| read_stored(var, stored));
                            var.data((here + now - was).clamp(var.min, var.max))
                        }
                        None => moved_count(here, was, now),
                    }
                }
                (_, Setting::WhatFits | Setting::TalliesAndWhatFits(_)) => continue,
                _ => now.clone(),
            };
            self.set_at(change.row, key, merged);
        }
    }

    /// Adds the causes that a change gave to its row's flags, but for those that these others gave too.
    pub(in crate::game) fn add_causes_beyond(&mut self, change: &Change, others: &[&Change]) {
        for key in change.keys().filter(|key| change.role_of(key) == Role::Flag) {
            let known = others.iter().map(|other| other.now.get(key)).chain([change.was.get(key)]);
            let merged = with_causes_beyond(
                self.row_at(change.row).get(key),
                change.now.get(key),
                &Vec::from_iter(known),
            );
            self.set_at(change.row, key, merged);
        }
    }

    pub(in crate::game) fn set_cards_out(&mut self, key: &str, count: i64) {
        self.set_at(RowKey::GAME, key, if count == 0 { Data::Null } else { Data::Number(count) });
    }

    /// Puts the values that a change set, but for its flags, as they are on another board.
    pub(in crate::game) fn take_values_of(&mut self, other: &Board, change: &Change) {
        for key in change.keys().filter(|key| change.role_of(key) != Role::Flag) {
            self.set_at(change.row, key, other.row_at(change.row).get(key).clone());
        }
    }

    /// Sets the clock to where a change left it, which was made at this moment.
    pub(in crate::game) fn merge_clock(&mut self, change: &Change, made_at: Option<&Moment>) {
        if let Some(moment) = made_at.filter(|moment| **moment != self.moment()) {
            self.set_moment(moment);
        }
        for key in change.keys().filter(|key| change.role_of(key) == Role::Clock) {
            self.set_at(change.row, key, change.now.get(key).clone());
        }
    }

    /// Whether there is such a row, even if it has been removed.
    pub(in crate::game) fn has_named(&self, row: RowKey) -> bool {
        self.row_at(row).has(keys::NAME)
    }

    pub(in crate::game) fn has_removed(&self, row: RowKey) -> bool {
        self.row_at(row).has(keys::REMOVED)
    }

    /// The players' word, if they have given it, on whether what an event did to a row stands.
    pub(in crate::game) fn settled(&self, event: EventId, row: RowKey) -> Option<bool> {
        let word = self.row_at(RowKey::GAME).get(&settled_key(event, row));
        (!word.is_null()).then(|| *word == Data::Flag(true))
    }

    pub(in crate::game) fn settle(&mut self, event: EventId, row: RowKey, stands: bool) {
        self.set_at(RowKey::GAME, &settled_key(event, row), stands.into());
    }
}

impl Change {
    pub(in crate::game) fn has_key_for(&self, role: Role) -> bool {
        self.keys().any(|key| self.role_of(key) == role)
    }

    /// How many more of each kind of card it leaves out of the decks, under that kind's key. A reshuffle leaves fewer.
    pub(in crate::game) fn cards_drawn(&self) -> impl Iterator<Item = (&str, i64)> {
        let count = |side: &Data, key| side.get(key).number().unwrap_or(0);
        let kinds = self.keys().filter(|key| self.row == RowKey::GAME && self.role_of(key) == Role::Cards);
        kinds.map(move |key| (key, count(&self.now, key).saturating_sub(count(&self.was, key))))
    }

    /// The same change, less what it does to these keys.
    pub(in crate::game) fn without(&self, is_left_out: impl Fn(&str) -> bool) -> Change {
        let mut rest = self.clone();
        for key in self.keys().filter(|key| is_left_out(key)) {
            rest.was.set(key, Data::Null);
            rest.now.set(key, Data::Null);
        }
        rest
    }

    /// Whether it does anything but move the clock.
    pub(in crate::game) fn does_more_than_keep_time(&self) -> bool {
        self.keys().any(|key| self.role_of(key) != Role::Clock)
    }

    /// Whether the end of a phase might have done otherwise to its row, had it known of it.
    pub(in crate::game) fn bears_on_endings(&self) -> bool {
        self.keys().any(keys::is_read_by_rules)
    }

    pub(in crate::game) fn removes_its_row(&self) -> bool {
        !self.now.get(keys::REMOVED).is_null()
    }

    pub(in crate::game) fn makes_its_row(&self) -> bool {
        self.was.get(keys::NAME).is_null() && !self.now.get(keys::NAME).is_null()
    }

    pub(in crate::game) fn removal_of(row: RowKey) -> Change {
        Change { row, was: Data::Null, now: Data::table(vec![(keys::REMOVED, true.into())]) }
    }

    pub(super) fn role_of(&self, key: &str) -> Role {
        keys::role(key, self.was.get(key).number().or(self.now.get(key).number()).is_some())
    }
}

fn settled_key(event: EventId, row: RowKey) -> String {
    format!("{}{event}.{row}", keys::SETTLED_PREFIX)
}

/// A count, moved by as much as another was. It stops at 0, which is stored as nothing.
fn moved_count(here: &Data, was: &Data, now: &Data) -> Data {
    let [here, was, now] = [here, was, now].map(|count| count.number().unwrap_or(0));
    Some(here.saturating_add(now).saturating_sub(was))
        .filter(|count| *count > 0)
        .map_or(Data::Null, Data::Number)
}
