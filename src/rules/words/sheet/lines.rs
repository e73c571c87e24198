//! An action's dice, modifiers, charts and deck, as the sheet prints them.

use std::iter::once;

use super::block::{Block, Cell, Layout};
use crate::rules::words::amounts::amount_text;
use crate::rules::{Action, Chart, Deck, Dice, Effect, Line, Owner, PickCase, Rules, Total, marks, wording};

/// Each throw, and then what the pack says of its own dice.
pub(super) fn throws(rules: &Rules, block: &mut Block, action: &Action) {
    let throws = action.lines.iter().filter_map(|line| throw_cell(rules, action, line));
    let described = action.dice.iter().filter(|def| !def.text.is_empty());
    let remarks = described.map(|def| Cell::marked(rules, &def.text, &def.path, &def.note));
    block.list("Throw", throws.chain(remarks).collect());
}

/// What a line throws, if it is a throw. Where the house picks the dice, only its pick is printed.
fn throw_cell(rules: &Rules, action: &Action, line: &Line) -> Option<Cell> {
    let Effect::Throw { dice, count, .. } = &line.effect else { return None };
    let name = |dice: &Dice| match count {
        Some(_) => format!("{}s", dice.name),
        None => wording::dice(dice.count, &dice.name),
    };
    let picker = action.vars.iter().find(|var| var.def.id == line.def.by);
    let is_settled = dice.by.is_none() || picker.is_some_and(|var| var.owner == Owner::House);
    let text = match dice.get(&action.defaults()) {
        _ if !line.def.shown.is_empty() => line.def.shown.to_string(),
        Some(only) if is_settled => name(&only.item),
        _ => {
            let cases = dice.cases.iter().map(|case| format!("{} {}", case.label, name(&case.item)));
            cases.collect::<Vec<_>>().join(", ")
        }
    };
    let mut cell = if line.label.is_empty() {
        line_cell(rules, line, "").led_by(&text)
    } else {
        line_cell(rules, line, &text).led_by(&line.label)
    };
    cell.marks.extend(picker.iter().flat_map(|var| marks::at(rules, &var.def.path, &[])));
    Some(cell)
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
pub(super) fn modifiers(rules: &Rules, block: &mut Block, action: &Action) {
    let target = if action.def.target_label.is_empty() { "Number needed" } else { &action.def.target_label };
    let titles =
        [(Total::Pool, "Number of dice"), (Total::Score, "Add to the throw"), (Total::Target, target)];
    for (total, title) in titles {
        let lines = action.lines.iter().filter(|line| line.to == total);
        let rows = lines.flat_map(|line| modifier_rows(rules, action, line));
        block.table(Cell::plain(&wording::capital(title)), Layout::Modifiers, Vec::new(), rows.collect());
    }
}

/// A row for a modifier's amount, or for each of its options. A throw has none.
fn modifier_rows(rules: &Rules, action: &Action, line: &Line) -> Vec<Vec<Cell>> {
    let Effect::Add { amount, per } = &line.effect else { return Vec::new() };
    let each = if per.is_some() && line.def.shown.is_empty() { " each" } else { "" };
    let rows = amount.cases.iter().map(|PickCase { label: option, item: expr, .. }| {
        let label =
            if option.is_empty() { line.label.to_string() } else { format!("{}: {option}", line.label) };
        let amount = format!("{}{each}", amount_text(action, line, expr));
        vec![line_cell(rules, line, &label), Cell { off: line.def.off, ..Cell::plain(&amount) }]
    });
    rows.collect()
}

fn line_cell(rules: &Rules, line: &Line, text: &str) -> Cell {
    Cell { off: line.def.off, ..Cell::marked(rules, text, &line.def.path, &line.def.note) }
}

/// The rows of a chart that have anything filled in.
pub(super) fn chart_grid(rules: &Rules, block: &mut Block, chart: &Chart) {
    let def = &chart.def;
    let marked = |text: &str| Cell::marked(rules, text, &def.path, &def.note);
    if chart.is_blank() {
        block.text(marked(&format!("{} Not filled in yet.", def.text)).led_by(&def.label));
        return;
    }
    let corner = format!("{} by {}", chart.rows.var.label(), chart.columns.var.label().to_ascii_lowercase());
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
