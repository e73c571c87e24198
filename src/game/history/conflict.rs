//! The conflicts that a weave has left, as the players are asked about them.

use super::event::Event;
use super::game::Game;
use super::part::{Fate, Part};
use super::spell::Spell;
use crate::data::Text;
use crate::game::board::{Board, Change, Claim, EventId, RowKey};
use crate::game::moves::{Move, Portion, Ruling, Settlement};

/// Two phones' records of one unit, one side or the game, which can't both stand without the players' word.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub row: RowKey,
    /// What is on the board for now. It is empty if the other would only have left the game without a side.
    pub standing: Vec<Record>,
    /// What one phone recorded, and is set aside.
    pub other: Vec<Record>,
    /// Whether they may be two things that both happened, as two hits or two tests may.
    pub may_be_both: bool,
}

/// One thing that a phone recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The browser that it was recorded in. Format 1 has none.
    pub device: Option<Text>,
    pub label: Text,
    pub lines: Vec<Text>,
    portion: Portion,
}

impl Record {
    pub fn event(&self) -> EventId {
        self.portion.event
    }
}

impl Conflict {
    /// Whether the two read alike, so that the question is whether they are one thing or two.
    pub fn reads_alike(&self) -> bool {
        self.standing.iter().map(|record| &record.label).eq(self.other.iter().map(|record| &record.label))
    }

    pub fn settled_by(&self, ruling: Ruling, board: &Board) -> Move {
        let name = board.name_at(self.row);
        let label = match (ruling, self.standing.last(), self.other.last()) {
            (Ruling::Both, ..) => format!("Settle {name}: both happened"),
            (Ruling::Standing, Some(right), _) | (Ruling::Other, _, Some(right)) => {
                format!("Settle {name}: “{}” stands", right.label)
            }
            _ => format!("Settle {name}: it stays as it is"),
        };
        let portions = |records: &[Record]| records.iter().map(|record| record.portion.clone()).collect();
        Move::Settle(Settlement {
            ruling,
            label,
            standing: portions(&self.standing),
            other: portions(&self.other),
        })
    }
}

impl Game {
    /// The rows that are in conflict. It takes no time where there are none.
    pub fn disputed_rows(&self) -> Vec<RowKey> {
        let mut rows: Vec<RowKey> = self.unsettled().map(|(row, _)| row).collect();
        rows.dedup();
        rows
    }

    /// The conflicts that are still to be settled, the oldest first.
    pub fn conflicts(&self) -> Vec<Conflict> {
        self.unsettled_groups().into_iter().map(|(row, other)| self.conflict(row, &other)).collect()
    }

    /// As many as [`Game::conflicts`] gives, without the work of finding what each is in conflict with.
    pub fn conflict_count(&self) -> usize {
        self.unsettled_groups().len()
    }

    /// What one phone did to one value, however often, is one conflict.
    fn unsettled_groups(&self) -> Vec<(RowKey, Vec<&Part>)> {
        let mut groups: Vec<(RowKey, Vec<&Part>)> = Vec::new();
        for (row, part) in self.unsettled() {
            let is_related = |earlier: &&Part| {
                let is_same_event = earlier.spell.begun_by == part.spell.begun_by;
                self.event_of(earlier).device() == self.event_of(part).device()
                    && (is_same_event || part.meets(earlier, is_to_same_value))
            };
            match groups.iter_mut().find(|(known, parts)| *known == row && parts.iter().any(is_related)) {
                Some((_, parts)) => parts.push(part),
                None => groups.push((row, vec![part])),
            }
        }
        groups
    }

    fn conflict(&self, row: RowKey, other: &[&Part]) -> Conflict {
        let weave = self.timeline.weave();
        let mut rows: Vec<RowKey> =
            other.iter().flat_map(|part| &part.claims).map(|claim| claim.row).collect();
        rows.dedup();
        let is_rival = |part: &&Part| {
            let clashes = |aside: &&Part| {
                let (index, Spell { begun_by, of_move, .. }) = (part.spell.begun_by, aside.spell);
                // An undo is at odds with whatever built on its move, even if it had seen that.
                let is_at_odds = match self.event_of(aside).undo {
                    Some(_) => weave.sight.saw(index, of_move) && !weave.sight.saw(index, begun_by),
                    None => weave.sight.are_apart(index, begun_by),
                };
                is_at_odds && part.meets(aside, Claim::clashes_with)
            };
            part.spell.undone_by.is_none()
                && part.claims.iter().any(|claim| rows.contains(&claim.row))
                && other.iter().any(clashes)
                && self.word_on(part).unwrap_or(part.fate == Fate::Stood)
        };
        let standing: Vec<&Part> = weave.parts.iter().filter(is_rival).collect();
        let removes = |part: &&Part| part.changes.iter().any(Change::removes_its_row);
        let may_repeat = |part: &&Part| part.claims.iter().any(|claim| claim.is_exclusive);
        let records = |parts: &[&Part]| parts.iter().map(|part| self.record_of(part)).collect();
        Conflict {
            row,
            may_be_both: other.iter().any(may_repeat) && !standing.iter().chain(other).any(removes),
            standing: records(&standing),
            other: records(other),
        }
    }

    fn record_of(&self, part: &Part) -> Record {
        let (event, made) = (self.event_of(part), &self.events()[part.spell.of_move]);
        Record {
            device: event.device().cloned(),
            label: self.label_of(if event.undo.is_some() { event } else { made }),
            lines: if event.undo.is_some() { Vec::new() } else { made.lines.clone() },
            portion: Portion { event: event.id, row: part.row, changes: part.changes.clone() },
        }
    }

    /// The indexes of the moves that are not wholly on the board, because of a conflict.
    pub(super) fn moves_set_aside(&self) -> Vec<usize> {
        let weave = self.timeline.weave();
        let is_off = |part: &&Part| {
            let is_own = self.event_of(part).undo.is_none() && part.spell.undone_by.is_none();
            is_own && !self.word_on(part).unwrap_or(part.fate == Fate::Stood)
        };
        weave
            .parts
            .iter()
            .filter(|_| !weave.set_aside.is_empty())
            .filter(is_off)
            .map(|part| part.spell.of_move)
            .collect()
    }

    /// Each part that was set aside and that the players have yet to rule on, with the row that it is in conflict over.
    fn unsettled(&self) -> impl Iterator<Item = (RowKey, &Part)> {
        let weave = self.timeline.weave();
        weave.set_aside.iter().map(|place| &weave.parts[*place]).filter_map(|part| match part.fate {
            Fate::SetAside(row) if self.word_on(part).is_none() => Some((row, part)),
            _ => None,
        })
    }

    fn word_on(&self, part: &Part) -> Option<bool> {
        self.board().settled(self.event_of(part).id, part.row)
    }

    fn event_of(&self, part: &Part) -> &Event {
        &self.events()[part.spell.begun_by]
    }
}

fn is_to_same_value(one: &Claim, other: &Claim) -> bool {
    one.has_subject_of(other) && !one.is_to_whole_row()
}
