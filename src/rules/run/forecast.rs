//! Where a unit stands after taking the same test again and again.

use crate::dice::Chance;
use crate::rules::run::odds::{Budget, Leaf};
use crate::rules::{Action, Rules, Values};

/// The most repeats in a forecast.
pub const MAX_REPEATS: u32 = 10;

/// Units, each with its chance.
type Spread = Vec<(Values, Chance)>;
type Ways<'a> = &'a dyn Fn(&mut Values, &mut Budget) -> Result<Vec<Leaf>, String>;

impl Rules {
    /// After each of `repeats` tests, every state that the unit can be in, with its exact chance. A repeat
    /// starts from the state that the last one left, with the same inputs. A unit out of play stops testing.
    pub fn forecast(&self, action: &Action, values: &Values, repeats: u32) -> Result<Vec<Spread>, String> {
        self.repeat(action, values, repeats, &|values, budget| action.leaves(values, budget))
    }

    /// As [`Rules::forecast`], where `ways` gives every way that one test can end.
    pub(in crate::rules) fn repeat(
        &self,
        action: &Action,
        values: &Values,
        repeats: u32,
        ways: Ways,
    ) -> Result<Vec<Spread>, String> {
        let mut budget = Budget::default();
        let mut unit = Values::default();
        unit.copy(&self.fields, values);
        let start = vec![(unit, Chance::certain())];
        let mut moves: Vec<(Values, Spread)> = Vec::new();
        let mut spreads: Vec<Spread> = Vec::new();
        for _ in 0..repeats.min(MAX_REPEATS) {
            let mut next = Spread::new();
            for (unit, chance) in spreads.last().unwrap_or(&start) {
                let known = moves.iter().position(|(from, _)| from == unit).unwrap_or(moves.len());
                budget.spend(known as u64)?;
                if known == moves.len() {
                    moves.push((unit.clone(), self.one_test(action, values, unit, ways, &mut budget)?));
                }
                for (after, step) in &moves[known].1 {
                    let bits = chance.bits() + step.bits();
                    budget.spend(20 + bits / 4 + bits * bits / 4096 + next.len() as u64)?;
                    merge(&mut next, after, &chance.times(step));
                }
            }
            spreads.push(next);
        }
        Ok(spreads)
    }

    fn one_test(
        &self,
        action: &Action,
        inputs: &Values,
        unit: &Values,
        ways: Ways,
        budget: &mut Budget,
    ) -> Result<Spread, String> {
        if self.is_out(unit) {
            return Ok(vec![(unit.clone(), Chance::certain())]);
        }
        let mut values = inputs.clone();
        values.copy(&self.fields, unit);
        let mut spread = Spread::new();
        for leaf in ways(&mut values, budget)? {
            budget.spend(spread.len() as u64)?;
            merge(&mut spread, &action.unit_after(leaf.outcome, leaf.exempt, &leaf.state), &leaf.chance);
        }
        Ok(spread)
    }
}

fn merge(spread: &mut Spread, unit: &Values, chance: &Chance) {
    match spread.iter_mut().find(|(known, _)| known == unit) {
        Some((_, sum)) => sum.add(chance),
        None => spread.push((unit.clone(), chance.clone())),
    }
}
