//! The ends of phases and of battles, which count once for each unit however many phones make them.

use super::deed::Deed;
use super::event::Event;
use super::sight::Sight;
use super::spell::Spell;
use crate::data::PutInOrder;
use crate::game::board::{Moment, Rank, Role, RowKey};
use crate::game::moves::MissedEnding;

/// An ending that is in force.
#[derive(Debug)]
pub struct Ending {
    spell: Spell,
    at: Moment,
    ends_battle: bool,
    /// The rows that a catching up is for. Any other ending is for all.
    only: Option<Vec<RowKey>>,
    /// Its rows that were changed before it came, without its knowledge.
    skipped: Vec<RowKey>,
}

impl Ending {
    pub fn of(event: &Event, spell: Spell) -> Option<Ending> {
        let made_at = &event.stamp.as_ref()?.moment;
        let (at, ends_battle, only) = match event.deed.as_ref()? {
            Deed::EndOfPhase => (made_at, false, None),
            Deed::EndOfBattle => (made_at, true, None),
            Deed::CatchUp(missed) => (&missed.at, missed.ends_battle, Some(missed.rows.clone())),
            _ => return None,
        };
        Some(Ending { spell, at: at.clone(), ends_battle, only, skipped: Vec::new() })
    }

    /// Takes the rows that it has been run for off the list of those who missed it.
    pub fn strike_off(&self, missed: &mut Vec<MissedEnding>) {
        for same in missed.iter_mut().filter(|missed| rank(&missed.at, missed.ends_battle) == self.rank()) {
            same.rows.retain(|row| !self.covers(*row));
        }
        missed.retain(|missed| !missed.rows.is_empty());
    }

    pub fn rank(&self) -> Rank {
        rank(&self.at, self.ends_battle)
    }

    fn is_for(&self, row: RowKey) -> bool {
        self.only.as_ref().is_none_or(|only| only.contains(&row))
    }

    fn covers(&self, row: RowKey) -> bool {
        self.is_for(row) && !self.skipped.contains(&row)
    }
}

/// The end of a battle comes after all of it, in whichever turn a phone makes it.
pub fn rank(at: &Moment, ends_battle: bool) -> Rank {
    if ends_battle { (at.battle, i32::MAX, 0) } else { at.rank() }
}

/// How much of an ending's change to a row counts.
pub enum Effect {
    /// It did not know how the row stood.
    None,
    Whole,
    /// The moves with these indexes have ended the phase for that row already. It may yet know of a test that they did
    /// not, as when one of a side's units calls for the side's.
    FlagsBeyond(Vec<usize>),
}

/// The end of a battle resets more than the rules read, so it must know of every change, and of every phase's end.
fn changes_up_to_battles_end(events: &[&Event], spells: &[Spell], ending: &Ending) -> Vec<(RowKey, usize)> {
    let mut changed = Vec::new();
    for spell in spells.iter().filter(|spell| spell.undone_by.is_none()) {
        let event = events[spell.of_move];
        let made_at = || event.stamp.as_ref().map(|stamp| stamp.moment.rank()).unwrap_or_default();
        if Ending::of(event, *spell).map_or_else(made_at, |other| other.rank()) < ending.rank() {
            let changes = event.changes.iter().filter(|change| change.does_more_than_keep_time());
            changed.extend(changes.map(|change| (change.row, spell.begun_by)));
        }
    }
    changed
}

/// Every ending in force, in the order of play.
pub struct Endings(Vec<Ending>);

impl Endings {
    pub fn of(events: &[&Event], spells: &[Spell], sight: &Sight) -> Endings {
        let in_force = spells.iter().filter(|spell| spell.undone_by.is_none());
        let mut moves: Vec<_> =
            in_force.map(|spell| (spell, Ending::of(events[spell.of_move], *spell))).collect();
        moves.put_in_order_by_key(|(spell, ending)| match (ending, &events[spell.of_move].stamp) {
            (Some(ending), _) => (ending.rank(), true),
            (None, stamp) => (stamp.as_ref().map(|stamp| stamp.moment.rank()).unwrap_or_default(), false),
        });

        let mut endings = Endings(Vec::new());
        // Each row's changes so far. A later one stands for those that it had seen, unless the clock may have been put
        // back, which would let it know of an ending that they did not.
        let moves_clock = |event: &&Event| event.changes.iter().any(|change| change.has_key_for(Role::Clock));
        let has_clock_corrections =
            events.iter().any(|event| event.deed == Some(Deed::Correction) && moves_clock(event));
        let mut latest: Vec<(RowKey, usize)> = Vec::new();
        for (spell, ending) in moves {
            let Some(mut ending) = ending else {
                for change in events[spell.of_move].changes.iter().filter(|change| change.bears_on_endings())
                {
                    let stands_for = |earlier| !has_clock_corrections && sight.saw(spell.begun_by, earlier);
                    latest.retain(|(row, earlier)| *row != change.row || !stands_for(*earlier));
                    latest.push((change.row, spell.begun_by));
                }
                continue;
            };
            let changed = if ending.ends_battle {
                &changes_up_to_battles_end(events, spells, &ending)
            } else {
                &latest
            };
            for &(row, changed_by) in changed {
                if spell.is_unknown_to(changed_by, sight) && ending.covers(row) {
                    ending.skipped.push(row);
                }
            }
            ending.skipped.put_in_order();
            // A catching up goes with the ending that it follows, if that is undone.
            let is_followed = |earlier: &Ending| sight.saw(spell.begun_by, earlier.spell.begun_by);
            if ending.only.is_none() || endings.like(&ending).iter().any(is_followed) {
                endings.0.push(ending);
            }
        }
        endings
    }

    /// What becomes of an ending's change to a row.
    pub fn effect_on(&self, ending: &Ending, row: RowKey, sight: &Sight) -> Effect {
        let (alike, index) = (self.like(ending), ending.spell.begun_by);
        let place = alike.iter().position(|own| own.spell.begun_by == index);
        // A catching up may flag a test for others than those that it is for.
        let Some(place) = place.filter(|place| !alike[*place].skipped.contains(&row)) else {
            return Effect::None;
        };
        let has_done_it = |earlier: &&Ending| {
            (earlier.covers(row) || !ending.is_for(row)) && earlier.spell.is_unknown_to(index, sight)
        };
        match Vec::from_iter(alike[..place].iter().filter(has_done_it).map(|earlier| earlier.spell.of_move)) {
            earlier if earlier.is_empty() => Effect::Whole,
            earlier => Effect::FlagsBeyond(earlier),
        }
    }

    /// Each ending that some rows have yet to go through, the earliest first.
    pub fn missed(&self) -> Vec<MissedEnding> {
        let mut all = Vec::new();
        for alike in self.0.chunk_by(|one, next| one.rank() == next.rank()) {
            let Ending { at, ends_battle, skipped, .. } = &alike[0];
            let mut missed =
                vec![MissedEnding { at: at.clone(), ends_battle: *ends_battle, rows: skipped.clone() }];
            for ending in alike {
                ending.strike_off(&mut missed);
            }
            all.append(&mut missed);
        }
        all
    }

    /// Those that end the same phase or battle.
    fn like(&self, ending: &Ending) -> &[Ending] {
        let later = &self.0[self.0.partition_point(|other| other.rank() < ending.rank())..];
        &later[..later.iter().take_while(|other| other.rank() == ending.rank()).count()]
    }
}
