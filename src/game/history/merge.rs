//! What one phone has of a game that another lacks, and tidying up after the two are merged.

use std::collections::HashSet;

use super::deed::Deed;
use super::endings::rank;
use super::event::{Author, Event};
use super::game::Game;
use crate::data::Text;
use crate::game::board::{Change, EventId, OwnRules, RowKey};
use crate::game::moves::{MissedEnding, PendingMove, flag_counts_reached};
use crate::rules::Rules;

impl Game {
    /// The events that no other has seen. Whoever has these has the whole game.
    pub fn latest(&self) -> &[EventId] {
        self.timeline.latest()
    }

    /// For each of its events in order, whether someone who has these events has that one too.
    pub fn held_with(&self, ids: &[EventId]) -> Vec<bool> {
        let mut awaited: HashSet<EventId> = ids.iter().copied().collect();
        let is_held = |event: &Event| {
            let is_held = awaited.remove(&event.id);
            awaited.extend(event.after.iter().filter(|_| is_held));
            is_held
        };
        let mut held: Vec<bool> = self.events().iter().rev().map(is_held).collect();
        held.reverse();
        held
    }

    /// Its events whose ids another game lacks, each with its index.
    pub fn events_missing_from<'a>(
        &'a self,
        other: &Game,
    ) -> impl Iterator<Item = (usize, &'a Event)> + use<'a> {
        let theirs: HashSet<EventId> = other.events().iter().map(|event| event.id).collect();
        self.events().iter().enumerate().filter(move |(_, event)| !theirs.contains(&event.id))
    }

    /// Each phone that has made any event, under its player's latest name, and with its latest event.
    pub fn authors(&self) -> Vec<(&Author, EventId)> {
        let mut authors: Vec<(&Author, EventId)> = Vec::new();
        for event in self.events().iter().rev() {
            if let Some(stamp) = &event.stamp
                && authors.iter().all(|(known, _)| known.device != stamp.author.device)
            {
                authors.push((&stamp.author, event.id));
            }
        }
        authors
    }

    /// An event's label. An undo or a redo has none of its own, and names its move.
    pub fn label_of(&self, event: &Event) -> Text {
        let target =
            event.undo.or(event.redo).and_then(|id| self.events().iter().rfind(|made| made.id == id));
        match target {
            Some(made) => {
                format!("{} “{}”", if event.undo.is_some() { "Undo" } else { "Redo" }, made.label).into()
            }
            None => event.label.clone(),
        }
    }

    /// The endings that some have yet to go through, the earliest first.
    pub fn missed_endings(&self) -> Vec<MissedEnding> {
        let mut all = self.timeline.missed().to_vec();
        for missed in &mut all {
            missed.rows.retain(|row| *row == RowKey::GAME || self.board().unit_or_side(*row).is_some());
        }
        all.retain(|missed| !missed.rows.is_empty());
        all
    }

    /// What has been recorded in later phases than one that was missed.
    pub(super) fn play_since(&self, missed: &MissedEnding) -> impl Iterator<Item = &Change> {
        let rank = rank(&missed.at, missed.ends_battle);
        let moves = self.timeline.in_force().map(|index| &self.events()[index]);
        moves.filter(move |event| event.is_play_after(rank)).flat_map(|event| &event.changes)
    }

    /// Gives the game rules of its own, as it must have before it is shared. This can't be undone.
    pub fn take_own_rules(&mut self, rules: &OwnRules) {
        let mut board = self.board_for_next_event();
        board.set_own_rules(rules);
        self.record(Event { deed: Some(Deed::Upkeep), ..self.next_event() }, board);
    }

    /// Puts the player's name in the game, if this phone's events so far have none or another.
    pub fn introduce_player(&mut self) {
        let event = Event { deed: Some(Deed::Upkeep), ..self.next_event() };
        let is_outdated = |(known, _): &(&Author, EventId)| {
            event
                .stamp
                .as_ref()
                .is_some_and(|now| known.device == now.author.device && known.player != now.author.player)
        };
        if self.authors().iter().any(is_outdated) {
            self.record(event, self.board_for_next_event());
        }
    }

    /// Lets off those to whom a missed ending would make no difference, since it might once they have been changed again.
    pub fn pass_over_idle_endings(&mut self, rules: &Rules) {
        let mut behind: Vec<RowKey> = Vec::new();
        for mut missed in self.missed_endings() {
            missed.rows.retain(|row| !behind.contains(row));
            let idle = missed.for_unaffected(self.board(), rules);
            behind.extend(missed.rows.iter().filter(|row| !idle.rows.contains(row)));
            if !idle.rows.is_empty() {
                self.record(
                    Event { deed: Some(Deed::CatchUp(idle)), ..self.next_event() },
                    self.board_for_next_event(),
                );
            }
        }
    }

    /// Flags the tests that a side's losses call for, where it took two phones' losses together to reach the mark.
    pub fn check_sides_since(&mut self, earlier: &Game, rules: &Rules) {
        let arrived: Vec<&Change> =
            self.events_missing_from(earlier).flat_map(|(_, event)| &event.changes).collect();
        let mut pending = PendingMove::new(rules, self.board_for_next_event());
        flag_counts_reached(&mut pending, earlier.board(), &arrived);
        let (board, lines) = pending.finish(self.board());
        if board != **self.board() {
            let label = "Every phone’s losses together call for a test".into();
            self.record(Event { label, lines, deed: Some(Deed::Upkeep), ..self.next_event() }, board);
        }
    }
}

/// The events among these that none of the others had seen. They must be in order.
pub fn latest_among<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<EventId> {
    let mut latest = Vec::new();
    for event in events {
        latest.retain(|id| !event.after.contains(id));
        latest.push(event.id);
    }
    latest
}
