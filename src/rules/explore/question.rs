//! The test that is being explored, by the rules in force and by the original.

use super::figure::Version;
use crate::rules::run::ways::{Budget, Way, ways, ways_on_next_card};
use crate::rules::{Action, Form, Rules, RunError, Values, Var};

/// A test with its values.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub rules: &'a Rules,
    /// The same system without house rules.
    pub original: &'a Rules,
    pub action: &'a Action,
    pub values: &'a Values,
}

/// The test as one version of the rules has it.
pub(super) struct VersionOfTest<'a> {
    pub version: Version,
    pub rules: &'a Rules,
    pub action: &'a Action,
    pub values: Values,
}

impl<'a> Question<'a> {
    /// The test by the rules in force, and then by the original where there are house rules. There a value that
    /// is left at its default takes the original's default, unless it is the one `varied`. An original whose chart
    /// is blank at these values is left out.
    pub(super) fn versions(self, varied: Option<&Var>) -> impl Iterator<Item = VersionOfTest<'a>> + use<'a> {
        let Question { rules, action, values, .. } = self;
        let yours = VersionOfTest { version: Version::Yours, rules, action, values: values.clone() };
        std::iter::once(yours).chain(self.by_original(varied))
    }

    fn by_original(self, varied: Option<&Var>) -> Option<VersionOfTest<'a>> {
        if self.rules.changes.is_empty() {
            return None;
        }
        let action = self.original.action(self.action.id()).ok()?;
        let form = Form::of(action);
        let mut values = form.take_over(self.action, self.values);
        if let Some(varied) = varied
            && let Ok(var) = Var::find(&action.vars, varied.id())
            && let Ok(value) = var.read(&varied.data(self.values.get(varied)))
        {
            values.set(var, value);
            form.consult_charts(&mut values);
        }
        form.check_answered(&values).ok()?;
        Some(VersionOfTest { version: Version::Original, rules: self.original, action, values })
    }
}

/// Every way that a test can end, with any card drawn from a whole deck.
pub(super) fn ways_to_end(
    action: &Action,
    values: &Values,
    budget: &mut Budget,
) -> Result<Vec<Way>, RunError> {
    Form::of(action).check_answered(values)?;
    match &action.deck {
        Some(deck) => ways_on_next_card(action, deck, &[], values, budget),
        None => ways(action, values, budget),
    }
}
