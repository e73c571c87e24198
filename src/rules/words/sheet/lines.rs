//! An action's dice, modifiers, charts and deck, as the sheet prints them.

use super::block::{Block, Cell, Layout};
use crate::rules::words::amounts::amount_text;
use crate::rules::{Action, Dice, Effect, Line, Owner, PickCase, Rules, Total, marks, wording};

pub(super) fn throws(rules: &Rules, block: &mut Block, action: &Action) {
    let (defaults, mut items) = (action.defaults(), Vec::new());
    for line in &action.lines {
        let Effect::Throw { dice, count, .. } = &line.effect else { continue };
        let name = |dice: &Dice| match count {
            Some(_) => format!("{}s", dice.name),
            None => wording::dice(dice.count, &dice.name),
        };
        let picker = action.vars.iter().find(|var| var.id() == &*line.def.by);
        let is_house = picker.is_some_and(|var| var.owner == Owner::House);
        let text = match dice.get(&defaults) {
            _ if !line.def.shown.is_empty() => line.def.shown.to_string(),
            Some(only) if dice.by.is_none() || is_house => name(&only.item),
            _ => dice
                .cases
                .iter()
                .map(|case| format!("{} {}", case.label, name(&case.item)))
                .collect::<Vec<_>>()
                .join(", "),
        };
        let mut cell = line_cell(rules, line, "");
        cell.marks.extend(picker.iter().flat_map(|var| marks::at(rules, &var.def.path, &[])));
        items.push(if line.label.is_empty() {
            cell.led_by(&text)
        } else {
            Cell { text, ..cell.led_by(&line.label) }
        });
    }
    for def in action.dice.iter().filter(|def| !def.text.is_empty()) {
        items.push(Cell::marked(rules, &def.text, &def.path, &def.note));
    }
    block.list("Throw", items);

    let named = || action.dice.iter().filter(|def| !def.names.is_empty());
    let faces = named().map(|def| def.names.len()).max().unwrap_or(0);
    let head = ["Die".to_string()].into_iter().chain((1..=faces).map(|face| face.to_string()));
    let rows = named().map(|def| {
        let label = Cell::marked(rules, &def.label, &def.path, &def.note);
        [label].into_iter().chain(def.names.iter().map(|name| Cell::plain(name))).collect()
    });
    block.table(Cell::default(), Layout::Grid, head.collect(), rows.collect());
}

fn line_cell(rules: &Rules, line: &Line, text: &str) -> Cell {
    Cell { off: line.def.off, ..Cell::marked(rules, text, &line.def.path, &line.def.note) }
}

pub(super) fn modifiers(rules: &Rules, block: &mut Block, action: &Action) {
    let target = if action.def.target_label.is_empty() { "Number needed" } else { &action.def.target_label };
    for (to, title) in
        [(Total::Pool, "Number of dice"), (Total::Score, "Add to the throw"), (Total::Target, target)]
    {
        let mut rows = Vec::new();
        for line in action.lines.iter().filter(|line| line.to == to) {
            let Effect::Add { amount, per } = &line.effect else { continue };
            for PickCase { label: option, item: expr, .. } in &amount.cases {
                let label = if option.is_empty() {
                    line.label.to_string()
                } else {
                    format!("{}: {option}", line.label)
                };
                let value = amount_text(action, line, expr);
                let each = if per.is_some() && line.def.shown.is_empty() { " each" } else { "" };
                let value = Cell { off: line.def.off, ..Cell::plain(&format!("{value}{each}")) };
                rows.push(vec![line_cell(rules, line, &label), value]);
            }
        }
        block.table(Cell::plain(&wording::capital(title)), Layout::Modifiers, Vec::new(), rows);
    }
}

pub(super) fn charts_and_deck(rules: &Rules, block: &mut Block, action: &Action) {
    for chart in &action.charts {
        let def = &chart.def;
        let title = Cell::marked(rules, &def.label, &def.path, &def.note);
        if chart.is_blank() {
            block.text(Cell { text: format!("{} Not filled in yet.", def.text), ..title }.led_by(&def.label));
            continue;
        }
        let corner =
            format!("{} by {}", chart.rows.var.label(), chart.columns.var.label().to_ascii_lowercase());
        let head = [corner].into_iter().chain(chart.columns.keys.iter().map(|key| key.label.clone()));
        let filled =
            chart.rows.keys.iter().zip(&chart.cells).filter(|(_, cells)| cells.iter().any(Option::is_some));
        let rows = filled.map(|(key, cells)| {
            let cells =
                cells.iter().map(|cell| cell.map_or("–".into(), |value| chart.supplies.text(value)));
            [key.label.clone()].into_iter().chain(cells).map(|text| Cell::plain(&text)).collect()
        });
        block.table(title, Layout::Grid, head.collect(), rows.collect());
    }
    if let Some(deck) = &action.deck {
        let mut head = vec!["Cards".to_string()];
        match &deck.by {
            Some(by) => head.extend(by.def.options.iter().map(|option| option.item.to_string())),
            None => head.push(deck.supplies.label().to_string()),
        }
        let rows = deck.def.cards.iter().zip(&deck.gives).map(|(card, gives)| {
            let values = gives.iter().map(|value| deck.supplies.text(*value));
            [card.count.to_string()].into_iter().chain(values).map(|text| Cell::plain(&text)).collect()
        });
        block.table(
            Cell::marked(rules, &deck.def.label, &deck.def.path, &deck.def.note),
            Layout::Grid,
            head,
            rows.collect(),
        );
        block.text(Cell::plain(&deck.def.text));
    }
}
