//! What a new modifier does to a test's odds, as a plus helps in some totals and hurts in others.

use std::cmp::Ordering;

use crate::data::Data;
use crate::rules::check::{Edition, check};
use crate::rules::words::changes::total_name;
use crate::rules::{Odds, Rules, wording};

/// Chances are compared to one part in this many.
const PRECISION: u32 = 1_000_000;

/// A sentence on the modifier at `path` in a working copy. There is none while that has a fault, or where the test
/// has no good result.
pub fn of_modifier(copy: &Data, path: &str) -> Option<String> {
    let amount = copy.at(path).get("add").number()? as i32;
    let to = Some(copy.at(path).get("to").text()).filter(|to| !to.is_empty()).unwrap_or("score");
    let rules = with_toggle(copy, path, amount, to)?;
    let (action, toggle) = rules
        .actions
        .iter()
        .find_map(|action| Some((action, action.vars.iter().find(|var| *var.def.path == *path)?)))?;
    let chance = |ticked: bool| {
        let mut values = action.preset();
        values.set(toggle, ticked.into());
        Odds::of(action, &values).ok()?.good
    };
    let (without, with) = (chance(false)?, chance(true)?);

    let total = total_name(copy.at(&action.def.path), to);
    let goal = if action.def.goal.is_empty() { "to pass" } else { &action.def.goal };
    let figures = format!("{} {goal} becomes {}", without.percent(), with.percent());
    let verdict = match with.parts_in(PRECISION).cmp(&without.parts_in(PRECISION)) {
        Ordering::Greater => format!("makes the test easier: {figures}"),
        Ordering::Less => format!("makes the test harder: {figures}"),
        Ordering::Equal => format!("leaves it at {} {goal}", with.percent()),
    };
    Some(format!("{} to {total} {verdict}, with the form as it opens.", wording::signed(amount)))
}

/// The rules with a plain toggle in the modifier's place, so that it counts before it has a name.
fn with_toggle(copy: &Data, path: &str, amount: i32, to: &str) -> Option<Rules> {
    let toggle =
        vec![("label", "New".into()), ("ask", true.into()), ("add", amount.into()), ("to", to.into())];
    let mut pack = copy.clone();
    pack.set_at(path, Data::table(toggle));
    check(pack, Edition::HouseRuled).ok()
}
