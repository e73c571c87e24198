//! Every way that an action can end, with its exact chance: its own stages, over every fall of every throw.

use std::rc::Rc;

use super::error::RunError;
use super::stages::{Ending, Verdict, Working};
use crate::data::Text;
use crate::dice::{Chance, Distribution, Handful, RecentDistributions};
use crate::rules::{Action, Deck, Values};

/// The work that one question may take, so that no pack can hang the page.
pub(in crate::rules) struct Budget {
    left: u64,
    /// A throw is charged for even when it is among these, so that no refusal depends on what was asked before.
    pub distributions: RecentDistributions,
}

impl Default for Budget {
    fn default() -> Budget {
        Budget::knowing(RecentDistributions::default())
    }
}

impl Budget {
    pub fn knowing(distributions: RecentDistributions) -> Budget {
        Budget { left: 16_000_000, distributions }
    }

    pub fn spend(&mut self, work: u64) -> Result<(), RunError> {
        self.left = self.left.checked_sub(work).ok_or(RunError::TooMuchWork)?;
        Ok(())
    }

    /// Works out the falls of some dice, and is charged for that.
    pub fn distribution(&mut self, dice: &Handful) -> Result<Rc<Distribution>, RunError> {
        let distribution = self.distributions.of(dice, self.left).ok_or(RunError::TooMuchWork)?;
        self.spend(distribution.work)?;
        Ok(distribution)
    }
}

/// One way for an action to end.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct Way {
    pub ending: Ending,
    /// The total of the first throw.
    pub first_total: i32,
    /// How many throws were made.
    pub throws: u32,
    /// The words of the case that decided it, if that reads more of the dice than their total, as a double does.
    pub special: Option<Text>,
    pub chance: Chance,
}

/// A way that has not ended yet.
struct Branch<'a> {
    working: Working<'a>,
    first_total: i32,
    throws: u32,
    chance: Chance,
}

/// The chance of each outcome, in the order of [`Action::outcomes`].
pub fn outcome_chances(action: &Action, values: &Values) -> Result<Vec<Chance>, RunError> {
    Ok(by_outcome(action, &ways(action, values, &mut Budget::default())?))
}

/// Adds up the chances of the ways that give each outcome.
pub(in crate::rules) fn by_outcome(action: &Action, ways: &[Way]) -> Vec<Chance> {
    let mut chances = vec![Chance::never(); action.outcomes.len()];
    for way in ways {
        chances[way.ending.outcome.0].add(&way.chance);
    }
    chances
}

/// Every way that an action can end, by the rising total of its first throw. Void throws are left out, and their
/// share is spread over the rest.
pub(in crate::rules) fn ways(
    action: &Action,
    values: &Values,
    budget: &mut Budget,
) -> Result<Vec<Way>, RunError> {
    Ok(Walk::through(action, values, budget)?.ways)
}

/// As [`ways`], on the next card of the action's deck, with these cards already out.
pub(in crate::rules) fn ways_on_next_card(
    action: &Action,
    deck: &Deck,
    drawn: &[Text],
    values: &Values,
    budget: &mut Budget,
) -> Result<Vec<Way>, RunError> {
    let left = deck.left(drawn);
    let total = left.iter().sum();
    let mut values = values.clone();
    let mut all = Vec::new();
    for (kind, count) in left.into_iter().enumerate().filter(|(_, count)| *count > 0) {
        deck.play(kind, &mut values);
        for way in ways(action, &values, budget)? {
            all.push(Way { chance: way.chance.times(&Chance::new(count, total)), ..way });
        }
    }
    Ok(all)
}

/// What is found by taking an action through every total of every throw.
#[derive(Default)]
pub(super) struct Walk {
    /// As [`ways`] gives them.
    pub ways: Vec<Way>,
    /// Every total of the first throw, rising, even one that is always void.
    pub first_totals: Vec<i32>,
    /// The text of each case that can make the throw void.
    pub void_cases: Vec<Text>,
}

impl Walk {
    pub fn through(action: &Action, values: &Values, budget: &mut Budget) -> Result<Walk, RunError> {
        budget.spend(action.weight.into())?;
        let mut walk = Walk::default();
        if let Some(case) = action.exemption(values) {
            let ending = Ending { outcome: case.outcome, is_exempt: true, state: values.clone() };
            walk.ways.push(Way {
                ending,
                first_total: 0,
                throws: 0,
                special: None,
                chance: Chance::certain(),
            });
            return Ok(walk);
        }

        let working = Working::start(action, values, &mut |_, _, _| {});
        walk.follow(
            action,
            Branch { working, first_total: 0, throws: 0, chance: Chance::certain() },
            budget,
        )?;
        walk.first_totals.dedup();
        if !walk.void_cases.is_empty() {
            let standing: Chance = walk.ways.iter().map(|way| &way.chance).sum();
            if standing.is_never() {
                return Err(RunError::AlwaysVoid);
            }
            for way in &mut walk.ways {
                way.chance = way.chance.given(&standing);
            }
        }
        walk.take_second_chances(action);
        Ok(walk)
    }

    /// Shares the chance of the ways that are thrown again among all the ways, since a second result stands.
    fn take_second_chances(&mut self, action: &Action) {
        let is_thrown_again = |way: &Way| way.ending.second_chance(action).is_some();
        let again: Chance = self.ways.iter().filter(|way| is_thrown_again(way)).map(|way| &way.chance).sum();
        for way in self.ways.iter_mut().filter(|_| !again.is_never()) {
            let mut chance = way.chance.times(&again);
            if !is_thrown_again(way) {
                chance.add(&way.chance);
            }
            way.chance = chance;
        }
    }

    /// Follows a branch through every total of its remaining throws, and notes each end that it reaches.
    fn follow(&mut self, action: &Action, mut branch: Branch, budget: &mut Budget) -> Result<(), RunError> {
        budget.spend(u64::from(action.weight) + 100 + branch.chance.bits())?;
        let Some(throw) = branch.working.next_throw(&mut |_, _, _| {})? else {
            self.end(action, branch);
            return Ok(());
        };

        budget.spend(throw.counts.len() as u64)?;
        let throws = branch.throws + u32::from(throw.dice.count > 0);
        for (fall, chance) in budget.distribution(&throw.dice)?.falls() {
            let mut working = branch.working.clone();
            working.add_throw(&throw, fall);
            let next = if branch.throws == 0 {
                Branch { working, first_total: fall.total, throws, chance }
            } else {
                Branch { working, throws, chance: branch.chance.times(&chance), ..branch }
            };
            self.follow(action, next, budget)?;
        }
        Ok(())
    }

    fn end(&mut self, action: &Action, Branch { mut working, first_total, throws, chance }: Branch) {
        self.first_totals.push(first_total);
        match working.judge() {
            Verdict::Outcome(outcome, case) => {
                let special = case
                    .filter(|case| action.reads_figures(case.when.reads))
                    .map(|case| case.def.text.clone());
                let ending = Ending { outcome, is_exempt: false, state: working.state };
                self.ways.push(Way { ending, first_total, throws, special, chance });
            }
            Verdict::Again(case) if self.void_cases.contains(&case.def.text) => {}
            Verdict::Again(case) => self.void_cases.push(case.def.text.clone()),
        }
    }
}
