//! Exact odds: an action's own stages, over every total of every throw.

use crate::dice::{Chance, Distribution};
use crate::rules::run::stages::Verdict;
use crate::rules::{Action, Values};

/// The work that one question may take, so that no pack can hang the page.
pub(in crate::rules) struct Budget(u64);

impl Default for Budget {
    fn default() -> Budget {
        Budget(4_000_000)
    }
}

impl Budget {
    pub(in crate::rules) fn spend(&mut self, work: u64) -> Result<(), String> {
        let left = self.0.checked_sub(work);
        self.0 = left.ok_or("these odds take too much work: use fewer dice, sides or throws")?;
        Ok(())
    }
}

/// One way for an action to end.
pub(in crate::rules) struct Leaf {
    pub outcome: usize,
    pub exempt: bool,
    /// The values once it is judged.
    pub state: Values,
    /// The total of the first throw.
    pub first: i32,
    /// How many throws were made.
    pub throws: u32,
    pub chance: Chance,
}

impl Action {
    /// The chance of each outcome, in the order of [`Action::outcomes`].
    pub fn odds(&self, values: &Values) -> Result<Vec<Chance>, String> {
        Ok(self.tally(&self.leaves(values, &mut Budget::default())?))
    }

    pub(in crate::rules) fn tally(&self, leaves: &[Leaf]) -> Vec<Chance> {
        let mut odds = vec![Chance::never(); self.outcomes.len()];
        for leaf in leaves {
            odds[leaf.outcome].add(&leaf.chance);
        }
        odds
    }

    /// Every way that it can end, by the rising total of the first throw. Void throws are left out, and their
    /// share is spread over the rest.
    pub(in crate::rules) fn leaves(&self, values: &Values, budget: &mut Budget) -> Result<Vec<Leaf>, String> {
        budget.spend(self.weight.into())?;
        let mut root = Leaf {
            outcome: 0,
            exempt: false,
            state: values.clone(),
            first: 0,
            throws: 0,
            chance: Chance::certain(),
        };
        if let Some(case) = self.exemption(values) {
            return Ok(vec![Leaf { outcome: case.outcome, exempt: true, ..root }]);
        }
        root.state = self.start(values, &mut |_, _, _| {});
        let mut leaves = Vec::new();
        self.branch(0, root, budget, &mut leaves)?;
        if !self.again.is_empty() {
            let mut standing = Chance::never();
            leaves.iter().for_each(|leaf| standing.add(&leaf.chance));
            if standing.is_never() {
                return Err("every throw is void, so the test can't end".into());
            }
            leaves.iter_mut().for_each(|leaf| leaf.chance = leaf.chance.given(&standing));
        }
        Ok(leaves)
    }

    fn branch(
        &self,
        from: usize,
        mut way: Leaf,
        budget: &mut Budget,
        out: &mut Vec<Leaf>,
    ) -> Result<(), String> {
        budget.spend(u64::from(self.weight) + 100 + way.chance.bits())?;
        let Some(throw) = self.advance(from, &mut way.state, &mut |_, _, _| {})? else {
            if let Verdict::Outcome(outcome, _) = self.judge(&mut way.state) {
                out.push(Leaf { outcome, ..way });
            }
            return Ok(());
        };
        budget.spend(Distribution::cost(&throw.die, throw.count) + throw.counts.len() as u64)?;
        for (total, chance) in Distribution::of(&throw.die, throw.count).totals() {
            let mut state = way.state.clone();
            self.lines[throw.line].add(total, &mut state);
            let (first, chance) =
                if way.throws == 0 { (total, chance) } else { (way.first, way.chance.times(&chance)) };
            let next = Leaf { state, first, throws: way.throws + u32::from(throw.count > 0), chance, ..way };
            self.branch(throw.line + 1, next, budget, out)?;
        }
        Ok(())
    }
}
