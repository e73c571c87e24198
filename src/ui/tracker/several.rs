//! One test for several units: who takes it, with what, and what their real dice gave.

use super::test;
use crate::game::{Board, SideId, UnitForm, UnitId, offered_inputs, resolve_with, roll_all};
use crate::platform::entropy;
use crate::rules::{Action, Odds, OutcomeIndex, Progress, Reading, Resolution, Rules, Thrown, Values};
use crate::ui::workshop::form::Taken;

#[derive(Clone)]
pub struct Batch {
    /// The index of the action.
    pub action: usize,
    /// The form that all have in common.
    pub shared: Values,
    pub members: Vec<Member>,
    /// The index of the member whose own modifiers are open.
    pub adjusting: Option<usize>,
}

/// A unit that can take the test.
#[derive(Clone)]
pub struct Member {
    pub taker: UnitForm,
    pub picked: bool,
    /// The outcome of its real dice, if the player has marked one.
    pub outcome: Option<OutcomeIndex>,
    /// Its real dice so far, where the outcome alone would not be enough.
    pub readings: Vec<Reading>,
}

#[derive(Clone)]
pub enum Edit {
    /// Picks, or drops, the members at these indexes.
    Pick(Vec<usize>, bool),
    Shared(Values),
    Adjust(Option<usize>),
    Own(usize, test::Edit),
    Mark(usize, OutcomeIndex),
    /// A member's next real throw, or none to start its dice again.
    Read(usize, Option<Reading>),
    /// The next real throw of those that all share.
    ReadForAll(Reading),
    Roll,
    Record,
}

impl Member {
    /// What its real dice are taken to have given: as marked, or else the first good outcome.
    pub fn marked(&self, action: &Action, prospect: &Odds) -> Option<OutcomeIndex> {
        let first = |wanted: &dyn Fn(OutcomeIndex) -> bool| {
            prospect.possible.iter().map(|way| way.outcome).find(|outcome| wanted(*outcome))
        };
        first(&|outcome| Some(outcome) == self.outcome)
            .or_else(|| first(&|outcome| action.outcomes[outcome].is_good()))
            .or_else(|| first(&|_| prospect.possible.len() == 1))
    }
}

impl Batch {
    /// Without an action, it opens on the first that a unit is offered.
    pub fn new(
        board: &Board,
        rules: &Rules,
        side: SideId,
        picked: &[UnitId],
        action: Option<usize>,
    ) -> Result<Batch, String> {
        let mut units = board.units_of(side);
        units.retain(|unit| !board.is_out(rules, *unit) || action.is_some() && picked.contains(unit));
        let first = picked.iter().find(|unit| units.contains(unit)).or(units.first());
        let index = first.and_then(|unit| action.or(board.menu(rules, *unit).first().map(|index| index.0)));
        let index = index.ok_or_else(|| format!("{} has nothing in play to test.", board.name(side)))?;
        let action = &rules.actions[index];
        let member = |unit: &UnitId| Member {
            taker: UnitForm::new(board, rules, action, *unit),
            picked: picked.contains(unit),
            outcome: None,
            readings: Vec::new(),
        };
        let members: Vec<Member> = units.iter().map(member).collect();
        // The common form is that of a unit to which the most inputs apply.
        let breadth = |member: &&Member| (offered_inputs(action, &member.taker.values).len(), member.picked);
        let shared = members.iter().rev().max_by_key(breadth).map(|member| member.taker.values.clone());
        let mut batch = Batch { action: index, shared: shared.unwrap_or_default(), members, adjusting: None };
        batch.recount(board, rules);
        Ok(batch)
    }

    /// Fills in what is counted among those who take the test together.
    fn recount(&mut self, board: &Board, rules: &Rules) {
        let action = &rules.actions[self.action];
        let rows: Vec<UnitId> = self.picked().filter_map(|member| member.taker.who.unit()).collect();
        for var in action.inputs() {
            if let Some(count) = var.from_group.as_ref().map(|counted| board.count(rules, &rows, counted)) {
                self.shared.set(var, count);
                self.members.iter_mut().for_each(|member| member.taker.choose(action, var, count));
            }
        }
    }

    pub fn picked(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.picked)
    }

    pub fn refresh(&mut self, board: &Board, rules: &Rules) {
        for member in &mut self.members {
            member.taker.refresh(board, rules, &rules.actions[self.action]);
            member.picked &= board.exists(member.taker.who);
        }
    }

    /// Makes a change, and gives every result if that finished the test.
    pub fn edit(
        &mut self,
        board: &Board,
        rules: &Rules,
        edit: Edit,
    ) -> Result<Vec<(UnitForm, Taken)>, String> {
        let action = &rules.actions[self.action];
        match edit {
            Edit::Pick(places, picked) => {
                places.into_iter().for_each(|place| self.members[place].picked = picked);
                self.recount(board, rules);
            }
            Edit::Shared(values) => {
                for member in &mut self.members {
                    for var in action.vars.iter().filter(|var| values.get(var) != self.shared.get(var)) {
                        member.taker.choose(action, var, values.get(var));
                    }
                    member.readings.clear();
                }
                self.shared = values;
            }
            Edit::Adjust(place) => self.adjusting = place,
            Edit::Own(place, edit) => {
                test::apply(&mut self.members[place].taker, board, rules, action, edit);
                self.members[place].readings.clear();
            }
            Edit::Mark(place, outcome) => self.members[place].outcome = Some(outcome),
            Edit::Read(place, Some(reading)) => self.members[place].readings.push(reading),
            Edit::Read(place, None) => self.members[place].readings.clear(),
            _ if self.picked().next().is_none() => return Err("Pick who takes the test.".into()),
            Edit::ReadForAll(reading) => {
                self.members.iter_mut().for_each(|member| member.readings.push(reading));
                return Ok(self.record(board, action).unwrap_or_default());
            }
            Edit::Roll => return self.roll(board, action),
            Edit::Record => return self.record(board, action),
        }
        Ok(Vec::new())
    }

    fn roll(&self, board: &Board, action: &Action) -> Result<Vec<(UnitForm, Taken)>, String> {
        let mut takers: Vec<UnitForm> = self.picked().map(|member| member.taker.clone()).collect();
        let drawn = action.deck.as_ref().map(|deck| {
            let mut drawn = board.drawn(deck);
            for taker in takers.iter_mut().filter(|taker| action.exemption(&taker.values).is_none()) {
                deck.draw(&mut drawn, &mut taker.values, &mut entropy::byte);
            }
            drawn
        });
        let results = roll_all(action, &takers, &mut entropy::byte).map_err(|error| error.to_string())?;
        let taken = |(taker, resolution): (UnitForm, Resolution)| {
            let thrown = Thrown::Dice(resolution.dice.iter().map(|die| Reading::Face(die.face)).collect());
            let taken =
                Taken { values: taker.values.clone(), thrown, resolution, real: false, drawn: drawn.clone() };
            (taker, taken)
        };
        Ok(takers.into_iter().zip(results).map(taken).collect())
    }

    /// The results of the players' own dice or cards, once every unit has one.
    fn record(&self, board: &Board, action: &Action) -> Result<Vec<(UnitForm, Taken)>, String> {
        let mut results = Vec::new();
        for member in self.picked() {
            let values = &member.taker.values;
            let prospect = Odds::of(action, values).map_err(|error| error.to_string())?;
            let missing = || format!("Mark what {} threw.", board.name(member.taker.who));
            let taken = if prospect.needs_dice || action.def.shared_throw || prospect.throw.is_none() {
                let Progress::Done(resolution) =
                    resolve_with(action, values, &member.readings).map_err(|error| error.to_string())?
                else {
                    return Err(missing());
                };
                let thrown = Thrown::Dice(member.readings.clone());
                Taken { values: values.clone(), thrown, resolution: *resolution, real: true, drawn: None }
            } else {
                let outcome = member.marked(action, &prospect).ok_or_else(missing)?;
                Taken::record(action, values, Thrown::Outcome(outcome))?.ok_or_else(missing)?
            };
            results.push((member.taker.clone(), taken));
        }
        Ok(results)
    }
}
