//! A tap on one of the house's values in a form makes it a house rule.

use std::rc::Rc;

use super::catalogue;
use crate::rules::{Form, Owner, Rules, Values};

/// Stores the house's value that differs between `before` and `values` in the form of the action with this
/// index, if one does, and gives the rules as they then are.
pub fn keep(
    rules: &Rules,
    index: usize,
    before: &Values,
    values: &Values,
    problems: &mut Vec<String>,
) -> Option<Rc<Rules>> {
    let action = &rules.actions[index];
    let from_chart =
        |slot| action.charts.iter().any(|chart| chart.supplies.slot == slot && !chart.is_blank());
    let mut changed = Form::of(action)
        .offered(values)
        .filter(|var| var.owner == Owner::House && values.get(var) != before.get(var));
    let var = changed.find(|var| !from_chart(var.slot))?;
    let (original, mut patch) = (catalogue::original(rules.id()).ok()?, catalogue::patch(rules.id()).ok()?);
    let (path, value) = (format!("{}.default", var.def.path), values.get(var));
    let as_published = original
        .actions
        .iter()
        .flat_map(|action| &action.vars)
        .any(|own| own.def.path == var.def.path && own.default == value);
    if as_published {
        patch.reset(&path);
    } else {
        patch.set(&original.data, &path, var.data(value));
    }
    if !catalogue::set_patch(rules.id(), &patch) {
        problems.push("This browser won’t store that, so it lasts only until the page is closed.".into());
    }
    // Another tab may have changed the system's shape meanwhile, and the values would then not fit it.
    let fits = |new: &Rc<Rules>| {
        new.actions
            .get(index)
            .is_some_and(|new| new.vars.iter().map(|var| var.id()).eq(action.vars.iter().map(|var| var.id())))
    };
    catalogue::rules(rules.id()).ok().filter(fits)
}
