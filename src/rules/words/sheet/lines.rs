//! An action's dice, modifiers, charts and deck, as the sheet prints them.

use std::collections::BTreeMap;
use std::iter::once;

use super::block::{Block, Cell, Layout};
use super::in_force::{InForce, deciding_line};
use crate::rules::expr::{Slot, Type};
use crate::rules::wording::isolated;
use crate::rules::words::amounts::amount_text;
use crate::rules::{
    Action, Chart, Deck, Dice, Effect, Line, Owner, PickCase, Rules, Total, Var, marks, wording,
};

/// The most values of a field or input that each get a line of their own.
const MAX_VALUES_LISTED: i32 = 13;

/// Each throw, and then what the pack says of its own dice.
pub(super) fn throws(in_force: &InForce, block: &mut Block) {
    let throws = in_force.lines().flat_map(|line| {
        let remarks = what_counts(in_force, line).into_iter().chain(other_rethrows(in_force, line));
        throw_cell(in_force, line).into_iter().chain(remarks)
    });
    let described = in_force.action.dice.iter().filter(|def| !def.text.is_empty());
    let remarks = described.map(|def| Cell::marked(in_force.rules, &def.text, &def.path, &def.note));
    block.list("Throw", throws.chain(remarks).collect());
}

/// What a line throws, if it is a throw. Where the house picks the dice, only its pick is printed.
fn throw_cell(in_force: &InForce, line: &Line) -> Option<Cell> {
    let Effect::Throw { dice, count, rethrow, .. } = &line.effect else { return None };
    let name = |dice: &Dice| {
        if count.is_some() { format!("{}s", dice.name) } else { wording::dice(dice.count, &dice.name) }
    };
    let handling = |dice: &Dice| dice.handling(&dice.rethrown(rethrow, &in_force.values));
    let picker = in_force.action.vars.iter().find(|var| var.def.id == line.def.by);
    let is_settled = dice.by.is_none() || picker.is_some_and(|var| var.owner == Owner::House);
    let text = match dice.get(&in_force.values) {
        _ if !line.def.shown.is_empty() => line.def.shown.to_string(),
        Some(only) if is_settled => name(&only.item) + &handling(&only.item),
        _ => {
            let cases = dice.cases.iter().map(|PickCase { label, item, .. }| {
                format!("{} {}{}", isolated(label), name(item), wording::in_brackets(&handling(item)))
            });
            cases.collect::<Vec<_>>().join(", ")
        }
    };
    let cell = if line.label.is_empty() {
        line_cell(in_force, line, "").led_by(&text)
    } else {
        line_cell(in_force, line, &text).led_by(&line.label)
    };
    Some(cell.with_marks(picker.map_or_else(Vec::new, |var| marks::at(in_force.rules, &var.def.path, &[]))))
}

/// Which faces of a pool count, where the face alone decides that, and the pack has no words of its own for it.
fn what_counts(in_force: &InForce, line: &Line) -> Option<Cell> {
    let dice = line.only_dice().filter(|_| line.def.shown.is_empty())?;
    dice.def.as_ref().filter(|def| !def.counts.is_empty() && def.text.is_empty())?;
    if dice.worth.as_ref().is_some_and(|worth| !worth.reads.is_within(Slot::FACE.into())) {
        return None;
    }
    let mut values = in_force.values.clone();
    let mut faces_by_points = BTreeMap::<i32, Vec<i32>>::new();
    for (place, &face) in dice.faces.iter().enumerate() {
        values.put(Slot::FACE, face);
        if let Some(points) = dice.points(place, &values).filter(|points| *points != 0) {
            faces_by_points.entry(points).or_default().push(face);
        }
    }
    let sentences = faces_by_points.iter().map(|(points, faces)| match points {
        1 => format!("A die counts if it shows {}.", wording::list(faces)),
        _ => format!("A die counts as {} if it shows {}.", wording::number(*points), wording::list(faces)),
    });
    (!faces_by_points.is_empty()).then(|| Cell::plain(&sentences.collect::<Vec<_>>().join(" ")))
}

/// What is thrown again with each value of a field or input that changes it, unless the line has words of its own.
fn other_rethrows(in_force: &InForce, line: &Line) -> Vec<Cell> {
    let Effect::Throw { dice, rethrow: rethrow @ Some(condition), .. } = &line.effect else {
        return Vec::new();
    };
    let Some(PickCase { item: dice, .. }) = dice.cases.first().filter(|_| line.def.shown.is_empty()) else {
        return Vec::new();
    };
    let deciding: Vec<&Var> = in_force.action.vars.iter().filter(|var| var.is_in(condition.reads)).collect();
    let var = match deciding[..] {
        [] => return Vec::new(),
        [only] if only.max - only.min < MAX_VALUES_LISTED => only,
        _ => {
            let labels: Vec<String> = deciding.iter().map(|var| isolated(var.label())).collect();
            return vec![Cell::plain(&format!("What is re-thrown, once, depends on: {}", labels.join(", ")))];
        }
    };
    let usual = dice.rethrown(rethrow, &in_force.values);
    let cell = |value| {
        let mut values = in_force.values.clone();
        values.set(var, value);
        let words = match dice.rethrown(rethrow, &values) {
            faces if faces == usual => return None,
            faces if faces.is_empty() => "re-throw nothing".into(),
            faces => format!("re-throw each {} once", wording::list(&faces)),
        };
        let is_ticked = var.kind == Type::Flag && value == 1;
        Some(Cell::plain(&words).led_by(&if is_ticked {
            var.label().to_string()
        } else {
            format!("{} {}", var.label(), var.text(value))
        }))
    };
    (var.min..=var.max).filter_map(cell).collect()
}

/// A row for each die whose faces have names.
pub(super) fn face_names(rules: &Rules, block: &mut Block, action: &Action) {
    let named = action.dice.iter().filter(|def| !def.names.is_empty());
    let Some(faces) = named.clone().map(|def| def.names.len()).max() else { return };
    let head = once("Die".to_string()).chain((1..=faces).map(|face| face.to_string()));
    let rows = named.map(|def| {
        let label = Cell::marked(rules, &def.label, &def.path, &def.note);
        once(label).chain(def.names.iter().map(|name| Cell::plain(name))).collect()
    });
    block.table(Cell::default(), Layout::Grid, head.collect(), rows.collect());
}

/// A table for each total that has any modifiers.
pub(super) fn modifiers(in_force: &InForce, block: &mut Block) {
    let target = target_title(in_force);
    let score = if in_force.action.deck.is_some() { "Add up" } else { "Add to the throw" };
    let titles = [(Total::Pool, "Number of dice"), (Total::Score, score), (Total::Target, &target)];
    for (total, title) in titles {
        let lines = in_force.lines().filter(|line| line.to == total);
        let rows = lines.flat_map(|line| modifier_rows(in_force, line));
        block.table(Cell::plain(title), Layout::Modifiers, Vec::new(), rows.collect());
    }
}

/// Lines that begin with a starting number make up the target. Any others are only added to it.
fn target_title(in_force: &InForce) -> String {
    let label = &in_force.action.def.target_label;
    let target = if label.is_empty() { "the number needed" } else { label };
    if in_force.lines().any(|line| line.to == Total::Target && line.def.base) {
        wording::capital(target)
    } else {
        format!("Add to {target}")
    }
}

/// A row for a modifier's amount, or for each of its options. A throw has none.
fn modifier_rows(in_force: &InForce, line: &Line) -> Vec<Vec<Cell>> {
    let Effect::Add { amount, per } = &line.effect else { return Vec::new() };
    let each = match per {
        Some(_) if !line.def.per_label.is_empty() => format!(" {}", line.def.per_label),
        Some(_) if line.def.shown.is_empty() => " each".into(),
        _ => String::new(),
    };
    let cases = amount.cases.iter().filter(|case| in_force.can_pick(amount, case));
    let rows = cases.map(|PickCase { label: option, item: expr, .. }| {
        let label = if option.is_empty() {
            line.label.to_string()
        } else {
            format!("{}: {}", isolated(&line.label), isolated(option))
        };
        let amount = format!("{}{each}", amount_text(in_force.action, line, expr));
        vec![line_cell(in_force, line, &label), Cell { off: line.def.off, ..Cell::plain(&amount) }]
    });
    rows.collect()
}

fn line_cell(in_force: &InForce, line: &Line, text: &str) -> Cell {
    let cell = Cell::marked(in_force.rules, text, &line.def.path, &line.def.note);
    Cell { off: line.def.off, ..cell.with_marks(in_force.switch_marks(deciding_line(line))) }
}

/// The rows of a chart that have anything filled in.
pub(super) fn chart_grid(rules: &Rules, block: &mut Block, chart: &Chart) {
    let def = &chart.def;
    let marked = |text: &str| Cell::marked(rules, text, &def.path, &def.note);
    if chart.is_blank() {
        block.text(marked(format!("{} Not filled in yet.", def.text).trim_ascii()).led_by(&def.label));
        return;
    }
    let corner = format!("{} / {}", isolated(chart.rows.var.label()), isolated(chart.columns.var.label()));
    let head = once(corner).chain(chart.columns.keys.iter().map(|key| key.label.clone()));
    let filled =
        chart.rows.keys.iter().zip(&chart.cells).filter(|(_, cells)| cells.iter().any(Option::is_some));
    let rows = filled.map(|(key, cells)| {
        grid_row(
            &key.label,
            cells.iter().map(|cell| cell.map_or("–".into(), |value| chart.supplies.text(value))),
        )
    });
    block.table(marked(&def.label), Layout::Grid, head.collect(), rows.collect());
}

/// How many cards there are of each kind, and what each gives.
pub(super) fn deck_grid(rules: &Rules, block: &mut Block, deck: &Deck) {
    let def = &deck.def;
    let mut head = vec!["Cards".to_string()];
    match &deck.by {
        Some(by) => head.extend(by.def.options.iter().map(|option| option.item.to_string())),
        None => head.push(deck.supplies.label().to_string()),
    }
    let rows = def.cards.iter().zip(&deck.gives).map(|(card, gives)| {
        grid_row(&card.count.to_string(), gives.iter().map(|value| deck.supplies.text(*value)))
    });
    block.table(Cell::marked(rules, &def.label, &def.path, &def.note), Layout::Grid, head, rows.collect());
    block.text(Cell::plain(&def.text));
}

fn grid_row(heading: &str, values: impl Iterator<Item = String>) -> Vec<Cell> {
    once(Cell::plain(heading)).chain(values.map(|value| Cell::plain(&value))).collect()
}
