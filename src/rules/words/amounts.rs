//! The figures of an action as they are printed: the range of a band, and the amount of a modifier.

use crate::rules::expr::{Expr, Slots};
use crate::rules::{Action, Line, Owner, Table, Total, Values, wording};

/// The scores of one band, in one column of its table.
pub(in crate::rules) fn band_range(action: &Action, table: &Table, index: usize, column: i32) -> String {
    let written = &action.outcomes[table.bands[index].outcome].def.range;
    if !written.is_empty() {
        return written.to_string();
    }
    let top = |index: usize| {
        let top = table.bands.get(index)?.top.as_ref()?;
        top.at(column)?.item.fixed()
    };
    let low = index.checked_sub(1).and_then(top).map(|below| below.saturating_add(1));
    let high = top(index);
    if let Some(base) = band_base(action, &action.defaults()) {
        let shift = |margin: i32| margin.saturating_add(base);
        return wording::range(low.map(shift), high.map(shift));
    }
    let target = &action.def.target_label;
    wording::margins(low, high, if target.is_empty() { "the number needed" } else { target })
}

/// What the sheet adds to a band's top to print it as a score. Nothing where the target varies.
pub(in crate::rules) fn band_base(action: &Action, values: &Values) -> Option<i32> {
    if action.lines.iter().any(|line| line.to == Total::Target) {
        return None;
    }
    let Some(target) = &action.target else { return Some(0) };
    // A target is as good as fixed when only the house's own figures go into it.
    let house: Slots =
        action.vars.iter().filter(|var| var.owner == Owner::House).map(|var| var.slot).collect();
    target.reads.is_within(house).then(|| target.value(values))
}

/// A modifier's amount as the sheet prints it.
pub(in crate::rules) fn amount_text(action: &Action, line: &Line, expr: &Expr) -> String {
    let print = if line.def.base { wording::number } else { wording::signed };
    let named = action.vars.iter().find(|var| Some(var.slot) == expr.named_slot());
    match (expr.fixed(), named) {
        (Some(amount), _) => print(amount),
        _ if !line.def.shown.is_empty() => line.def.shown.to_string(),
        (_, Some(var)) if var.owner == Owner::House => print(Values::defaults(&action.vars).get(var)),
        _ if line.def.base => "its value".into(),
        (_, Some(var)) if var.min < 0 => "±".into(),
        _ => "+ its value".into(),
    }
}
