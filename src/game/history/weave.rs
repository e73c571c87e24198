//! Making one board of events whose writers had not all seen each other. `docs/sharing.md` gives the rules.
//!
//! The board depends on the events and their one order alone, so every phone that has them comes to the same.

use std::collections::HashMap;

use super::deed::Deed;
use super::draws::Draws;
use super::endings::{Effect, Ending, Endings};
use super::event::{Event, EventError};
use super::part::{Fate, Part};
use super::sight::Sight;
use super::spell::{Spell, spells};
use crate::data::Text;
use crate::game::board::{Board, Change, Claim, Moment, Role, RowKey, Setting};
use crate::game::moves::MissedEnding;

/// Applies the moves that are in force, one at a time.
pub struct Weave<'a> {
    events: Vec<&'a Event>,
    spells: std::vec::IntoIter<Spell>,
    endings: Endings,
    draws: Draws,
    pub board: Board,
    record: WeaveRecord,
    /// For each row and subject, the places of the parts that laid claim to it, less those that later ones have replaced.
    claimants: HashMap<(RowKey, Text), Vec<usize>>,
    /// The index of the event that last set the clock.
    clock_set_by: usize,
}

/// What a weave decided, from which its conflicts are told.
#[derive(Debug, Default)]
pub struct WeaveRecord {
    pub sight: Sight,
    pub parts: Vec<Part>,
    /// The places of the parts that were set aside.
    pub set_aside: Vec<usize>,
    /// The indexes of the endings that have outlasted an undo.
    pub outlasting: Vec<usize>,
}

impl<'a> Weave<'a> {
    pub fn new(events: Vec<&'a Event>) -> Result<Weave<'a>, EventError> {
        let sight = Sight::of(&events)?;
        let spells = spells(&events, &sight)?;
        Ok(Weave {
            endings: Endings::of(&events, &spells, &sight),
            events,
            spells: spells.into_iter(),
            draws: Draws::default(),
            board: Board::empty(),
            record: WeaveRecord { sight, ..WeaveRecord::default() },
            claimants: HashMap::new(),
            clock_set_by: 0,
        })
    }

    /// Goes on to the next move that is in force, and gives it.
    pub fn next_move(&mut self) -> Option<&'a Event> {
        loop {
            let spell = self.spells.next()?;
            let event = self.events[spell.of_move];
            let is_in_force = spell.undone_by.is_none();
            match Ending::of(event, spell) {
                Some(ending) if is_in_force => self.end(&ending, spell),
                Some(_) => {}
                None => Part::all_of(event, spell).into_iter().for_each(|part| self.take_in(part)),
            }
            if is_in_force {
                self.record.outlasting.extend(spell.outlasted.map(|_| spell.of_move));
                self.move_clock(event, spell.begun_by);
                self.board.arrange();
                return Some(event);
            }
        }
    }

    /// Applies all the moves that are left.
    pub fn finish(mut self) -> (Board, WeaveRecord, Vec<MissedEnding>) {
        while self.next_move().is_some() {}
        (self.board, self.record, self.endings.missed())
    }

    fn end(&mut self, ending: &Ending, spell: Spell) {
        let sight = &self.record.sight;
        for change in &self.events[spell.of_move].changes {
            match self.endings.effect_on(ending, change.row, sight) {
                Effect::None => {}
                Effect::Whole => {
                    let is_later_play = |(part, _): (&Part, &Claim)| {
                        part.fate == Fate::Stood
                            && self.events[part.spell.of_move].is_play_after(ending.rank())
                            && !sight.saw(spell.begun_by, part.spell.begun_by)
                    };
                    let rest = change.without(|key| {
                        self.earlier_claims(&Claim::to_key(change.row, key)).any(is_later_play)
                    });
                    self.board.merge(&rest, Setting::WhatFits);
                    self.draws.follow(change, spell.begun_by, sight, &mut self.board);
                }
                Effect::FlagsBeyond(earlier) => {
                    let theirs = earlier.iter().flat_map(|index| &self.events[*index].changes);
                    self.board.add_causes_beyond(
                        change,
                        &Vec::from_iter(theirs.filter(|theirs| theirs.row == change.row)),
                    );
                }
            }
        }
    }

    /// The clock goes back only for someone who had seen where it stood.
    fn move_clock(&mut self, event: &Event, index: usize) {
        let Some(change) = event.changes.iter().find(|change| change.has_key_for(Role::Clock)) else {
            return;
        };
        let made_at: Option<&Moment> = event.stamp.as_ref().map(|stamp| &stamp.moment);
        let mut reached = Board::empty();
        reached.merge_clock(change, made_at);
        if index == 0
            || self.record.sight.saw(index, self.clock_set_by)
            || reached.moment().rank() > self.board.moment().rank()
        {
            self.board.merge_clock(change, made_at.filter(|_| index > 0));
            self.clock_set_by = index;
        }
    }

    fn take_in(&mut self, mut part: Part) {
        if part.fate == Fate::Stood {
            match self.obstacle_to(&part) {
                Some(row) => part.fate = Fate::SetAside(row),
                None => self.apply(&part),
            }
            // The cards are off the deck on the table, whatever becomes of their test.
            for change in &part.changes {
                self.draws.follow(change, part.spell.begun_by, &self.record.sight, &mut self.board);
            }
        }
        self.note_claims(&part);
        self.keep(part);
    }

    fn keep(&mut self, part: Part) {
        let WeaveRecord { parts, set_aside, .. } = &mut self.record;
        set_aside.extend(matches!(part.fate, Fate::SetAside(_)).then_some(parts.len()));
        parts.push(part);
    }

    /// The row over which a part is in conflict, if it is. A unit or a side is named before the game.
    fn obstacle_to(&self, part: &Part) -> Option<RowKey> {
        let index = part.spell.begun_by;
        let is_blocked = |claim: &&Claim| {
            self.earlier_claims(claim).any(|(earlier, theirs)| {
                let saw_it = self.record.sight.saw(index, earlier.spell.begun_by);
                match earlier.fate {
                    Fate::Stood => !saw_it && earlier.spell.begun_by != index && claim.clashes_with(theirs),
                    // What builds on a value that was set aside shares its fate.
                    Fate::SetAside(_) => saw_it && theirs.now == claim.was && !claim.fits(&self.board),
                    Fate::Undone(_) => false,
                }
            })
        };
        let rows = part.claims.iter().filter(is_blocked).map(|claim| claim.row);
        rows.min_by_key(|row| *row == RowKey::GAME).or_else(|| self.leaves_no_side(part).then_some(part.row))
    }

    fn leaves_no_side(&self, part: &Part) -> bool {
        part.spell.begun_by > 0 && part.changes.iter().any(Change::rearranges) && {
            let mut board = self.board.clone();
            board.apply(&part.changes);
            board.sides().is_empty()
        }
    }

    fn apply(&mut self, part: &Part) {
        let index = part.spell.begun_by;
        let mut values = part.claims.iter().filter(|claim| !claim.is_to_whole_row()).peekable();
        if values.peek().is_some() && values.all(|claim| claim.is_met_already(&self.board)) {
            // Another phone has recorded the same, and the tests that it called for may have been taken since.
            return;
        }
        // A settlement rests on the records that it rules on, whether or not they were on the board.
        let is_settlement = self.events[part.spell.of_move].deed == Some(Deed::Settlement);
        let is_made_here =
            |row| part.changes.iter().any(|change| change.row == row && change.makes_its_row());
        for claim in &part.claims {
            if claim.is_to_whole_row() && !is_made_here(claim.row) {
                self.bring_back(claim.row, index);
            } else if (is_settlement || !claim.fits(&self.board))
                && let Some((undone, theirs, undo)) = self.undone_unseen(claim, index)
            {
                self.keep(Part::thwarted_undo(undo, undone.spell.of_move, theirs.reversed()));
            }
        }
        for change in &part.changes {
            self.board.merge(change, Setting::All);
        }
    }

    /// Keeps a unit or a side whose adding was undone while another phone went on to use it.
    fn bring_back(&mut self, row: RowKey, used_by: usize) {
        if self.board.has_named(row) {
            return;
        }
        let Some((undone, _, undo)) = self.undone_unseen(&Claim::to_name(row), used_by) else { return };
        let making = undone.changes.iter().find(|change| change.row == row && change.makes_its_row());
        let (Some(making), of_move) = (making.cloned(), undone.spell.of_move) else { return };
        self.board.merge(&making, Setting::All);
        self.keep(Part::thwarted_undo(undo, of_move, Change::removal_of(row)));
        if let Some(side) = making.new_side() {
            self.bring_back(side, used_by);
        }
    }

    /// An undone part with a claim to the same subject, which an event had seen without its undoing.
    fn undone_unseen(&self, claim: &Claim, index: usize) -> Option<(&Part, &Claim, usize)> {
        let sight = &self.record.sight;
        self.earlier_claims(claim).find_map(|(earlier, theirs)| match earlier.fate {
            Fate::Undone(undo) if sight.saw(index, earlier.spell.begun_by) && !sight.saw(index, undo) => {
                Some((earlier, theirs, undo))
            }
            _ => None,
        })
    }

    fn earlier_claims<'b>(&'b self, claim: &Claim) -> impl Iterator<Item = (&'b Part, &'b Claim)> {
        let places = self.claimants.get(&(claim.row, claim.subject.clone())).map_or(&[][..], Vec::as_slice);
        places.iter().filter_map(|place| {
            let part = self.record.parts.get(*place)?;
            Some((part, part.claims.iter().find(|theirs| theirs.has_subject_of(claim))?))
        })
    }

    /// Has a part that is about to be kept replace the claimants that it had seen, so that their lists stay short.
    fn note_claims(&mut self, part: &Part) {
        let WeaveRecord { sight, parts, .. } = &self.record;
        let saw = |event| sight.saw(part.spell.begun_by, event);
        let is_replaced = |earlier: &Part| match (part.fate, earlier.fate) {
            (Fate::Stood, _) | (Fate::SetAside(_), Fate::SetAside(_)) => saw(earlier.spell.begun_by),
            (_, Fate::Undone(undo)) => saw(undo),
            _ => false,
        };
        for claim in &part.claims {
            let places = self.claimants.entry((claim.row, claim.subject.clone())).or_default();
            // A removal keeps its claim for as long as it holds.
            if !(claim.is_to_whole_row() && self.board.has_removed(claim.row)) {
                places.retain(|place| parts.get(*place).is_some_and(|earlier| !is_replaced(earlier)));
            }
            places.push(parts.len());
        }
    }
}
