//! Where a game has got to: its battle, turn and phase, and whose turn it is.

use super::event_id::RowKey;
use super::ids::{RowId, SideId, UnitOrSide};
use super::keys;
use super::row::stored_count;
use super::rows::Board;
use crate::data::{Data, Text, Write};
use crate::rules::{Phase, Rules, Whose};

/// A moment in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// From 1.
    pub turn: usize,
    /// The index of the phase. A turn without phases counts as having one.
    pub phase: usize,
    /// The side whose turn it is, where the sides take turns.
    pub active: SideId,
}

crate::records! {
    /// Where a game stood when an event was made. Unlike a [`Clock`], it means the same under any rules.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Moment {
        /// From 1.
        pub battle: i32,
        /// From 1.
        pub turn: i32,
        /// The id of the phase. Without one, it is the first.
        pub phase: Option<Text>,
        /// The side whose turn it was. Without one, it is the first.
        pub side: Option<RowKey>,
        /// How many phases of the turn had ended, counting every side's, if any had.
        pub step: Option<i32>,
    }
}

/// A moment's battle, turn and step. A later moment's is greater.
pub type Rank = (i32, i32, i32);

impl Moment {
    pub(in crate::game) fn rank(&self) -> Rank {
        (self.battle, self.turn, self.step.unwrap_or(0))
    }
}

impl Board {
    pub(in crate::game) fn moment(&self) -> Moment {
        let game = self.row(RowId::Game);
        Moment {
            battle: self.battle() as i32,
            turn: self.turn() as i32,
            phase: game.text(keys::PHASE).map(Text::from),
            side: SideId::read(game.get(keys::ACTIVE)).map(RowKey::from),
            step: game.count(keys::STEP).map(|step| step as i32),
        }
    }

    pub(in crate::game) fn set_moment(&mut self, moment: &Moment) {
        let Moment { battle, turn, phase, side, step } = moment;
        let values = [battle.write(), turn.write(), phase.write(), side.write(), step.write()];
        for (key, value) in keys::CLOCK.into_iter().zip(values) {
            self.set(RowId::Game, key, value);
        }
    }

    /// Puts the clock where another board has it.
    pub(in crate::game) fn take_clock_of(&mut self, other: &Board) {
        for key in keys::CLOCK {
            self.set(RowId::Game, key, other.row(RowId::Game).get(key).clone());
        }
    }

    /// The number of the battle, from 1.
    pub fn battle(&self) -> usize {
        self.row(RowId::Game).count(keys::BATTLE).unwrap_or(1).max(1)
    }

    /// The number of the turn, from 1.
    pub fn turn(&self) -> usize {
        self.row(RowId::Game).count(keys::TURN).unwrap_or(1).max(1)
    }

    /// A phase that the rules lack, or a side that is gone, counts as the first.
    pub fn clock(&self, rules: &Rules) -> Clock {
        let game = self.row(RowId::Game);
        let phase = rules.phases.iter().position(|phase| game.text(keys::PHASE) == Some(&phase.def.id));
        let active = SideId::read(game.get(keys::ACTIVE)).filter(|side| self.sides().contains(side));
        Clock { turn: self.turn(), phase: phase.unwrap_or(0), active: active.unwrap_or(self.first_side()) }
    }

    /// The present phase, if the rules have any.
    pub fn phase<'a>(&self, rules: &'a Rules) -> Option<&'a Phase> {
        rules.phases.get(self.clock(rules).phase)
    }

    /// The next phase, or the next side's turn, or the next turn.
    pub fn next_clock(&self, rules: &Rules) -> Clock {
        let now = self.clock(rules);
        if now.phase + 1 < rules.phases.len() {
            return Clock { phase: now.phase + 1, ..now };
        }
        match self.sides().iter().skip_while(|side| **side != now.active).nth(1) {
            Some(&active) if rules.pack.alternate => Clock { phase: 0, active, ..now },
            _ => Clock { turn: now.turn + 1, phase: 0, active: self.first_side() },
        }
    }

    /// "Turn 2", or as much as "Turn 2, Red: Movement".
    pub fn clock_text(&self, rules: &Rules, clock: Clock) -> String {
        let mut text = format!("{} {}", rules.turn_noun(), clock.turn);
        if self.sides_take_turns(rules) {
            text += &format!(", {}", self.name(clock.active));
        }
        if let Some(phase) = rules.phases.get(clock.phase).filter(|_| rules.phases.len() > 1) {
            text += &format!(": {}", phase.def.label);
        }
        text
    }

    fn sides_take_turns(&self, rules: &Rules) -> bool {
        rules.pack.alternate && self.sides().len() > 1
    }

    /// Those of these units or sides that the present phase concerns.
    pub(in crate::game) fn concerned_by_phase(
        &self,
        rules: &Rules,
        candidates: &[impl Into<UnitOrSide> + Copy],
    ) -> Vec<UnitOrSide> {
        let whose = match self.phase(rules) {
            Some(phase) if self.sides_take_turns(rules) => phase.units,
            _ => Whose::All,
        };
        let active = self.clock(rules).active;
        let next = self.next_clock(rules).active;
        let is_concerned = |who: &UnitOrSide| match whose {
            Whose::All => true,
            Whose::Active => self.side_of(*who) == active,
            Whose::Waiting => self.side_of(*who) != active,
            Whose::Next => self.side_of(*who) == next,
        };
        candidates.iter().map(|&who| who.into()).filter(is_concerned).collect()
    }

    pub(in crate::game) fn set_clock(&mut self, rules: &Rules, clock: Clock) {
        let phase = rules.phases.get(clock.phase).map_or(Data::Null, |phase| Data::from(&phase.def.id));
        self.set(RowId::Game, keys::TURN, stored_count(clock.turn));
        self.set(RowId::Game, keys::PHASE, phase);
        self.set(RowId::Game, keys::ACTIVE, clock.active.into());
        let sides_done = self.sides().iter().take_while(|side| **side != clock.active).count();
        let step = sides_done * rules.phases.len().max(1) + clock.phase;
        self.set(RowId::Game, keys::STEP, if step == 0 { Data::Null } else { stored_count(step) });
    }

    /// Moves the clock to the start of the next battle.
    pub(in crate::game) fn start_next_battle(&mut self, rules: &Rules) {
        self.set(RowId::Game, keys::BATTLE, stored_count(self.battle() + 1));
        self.set_clock(rules, Clock { turn: 1, phase: 0, active: self.first_side() });
        // This is no side's id, and so reads as whichever side is first.
        self.set(RowId::Game, keys::ACTIVE, stored_count(0));
    }
}
