//! What goes on a system's sheet, box by box.

use super::block::{Block, Cell, Layout};
use super::lines::{chart_grid, deck_grid, face_names, modifiers, throws};
use super::results::{case_list, results};
use crate::data::{Keyed, Named, Text};
use crate::rules::{Action, Form, Mark, Owner, Rules, Var, marks, pack};

/// The boxes of the sheet: each action, then the states, the further sections and the ready-made units.
pub fn blocks(rules: &Rules) -> Vec<Block> {
    let printed = rules.actions.iter().filter(|action| !action.def.quiet);
    let mut blocks: Vec<Block> = printed.map(|action| action_block(rules, action)).collect();
    blocks.push(states_block(rules));
    blocks.extend(rules.pack.sections.iter().map(|section| section_block(rules, section)));
    blocks.push(ready_made_block(rules));
    blocks.retain(|block| !block.parts.is_empty());
    blocks
}

/// One action's box.
pub fn action_block(rules: &Rules, action: &Action) -> Block {
    let def = &action.def;
    let marks = marks::of_notes(rules, |note| def.note.contains(&note.id));
    let mut block = Block::new(Cell { marks, ..Cell::plain(&def.label) });
    block.text(Cell::plain(&def.text));
    let triggers =
        def.triggers.iter().map(|trigger| Cell::marked(rules, &trigger.text, &trigger.path, &trigger.note));
    block.list("When", triggers.collect());
    case_list(rules, &mut block, if action.has_dice() { "No throw" } else { "" }, action, &action.exempt);
    throws(rules, &mut block, action);
    face_names(rules, &mut block, action);
    modifiers(rules, &mut block, action);
    for chart in &action.charts {
        chart_grid(rules, &mut block, chart);
    }
    if let Some(deck) = &action.deck {
        deck_grid(rules, &mut block, deck);
    }
    results(rules, &mut block, action);
    block.list("", closing_facts(rules, action));
    block
}

/// What is left to say of an action: its named values, when to throw again, the house's figures and its own facts.
fn closing_facts(rules: &Rules, action: &Action) -> Vec<Cell> {
    let values = action.values.iter().filter(|value| !value.text.is_empty());
    let values = values.map(|value| Cell::marked(rules, &value.text, &value.path, &value.note));
    let again =
        action.again.iter().map(|case| Cell::marked(rules, &case.def.text, &case.def.path, &case.def.note));

    // A house's figure has no line of its own to be printed on, unless it picks the dice.
    let picks_dice = |var: &Var| action.lines.iter().any(|line| line.is_throw() && line.def.by == var.def.id);
    let defaults = action.defaults();
    let figures = Form::of(action)
        .offered(&defaults)
        .filter(|var| var.owner == Owner::House && !picks_dice(var))
        .map(|var| {
            Cell::marked(rules, &var.text(var.default), &var.def.path, &var.def.note).led_by(var.label())
        });

    values.chain(again).chain(figures).chain(fact_cells(rules, &action.def.facts)).collect()
}

fn states_block(rules: &Rules) -> Block {
    let mut block = Block::new(Cell::plain("States"));
    let rows = rules.pack.states.iter().map(|state| {
        vec![Cell::plain(&state.label), Cell::marked(rules, &state.text, &state.path, &state.note)]
    });
    block.table(Cell::default(), Layout::Results, Vec::new(), rows.collect());
    block
}

fn section_block(rules: &Rules, section: &Named<pack::Section>) -> Block {
    let mut block = Block::new(Cell::marked(rules, &section.label, &section.path, &section.note));
    block.text(Cell::plain(&section.text));
    block.list("", fact_cells(rules, &section.facts));
    let layout = if section.columns.len() > 2 { Layout::Grid } else { Layout::Results };
    let head = section.columns.iter().map(Text::to_string);
    let rows = section.rows.iter().map(|row| row.iter().map(|cell| Cell::plain(cell)).collect());
    block.table(Cell::default(), layout, head.collect(), rows.collect());
    block
}

fn ready_made_block(rules: &Rules) -> Block {
    let mut block = Block::new(Cell::plain("Ready-made"));
    let described = rules.pack.types.iter().filter(|kind| !kind.text.is_empty());
    block.list("", described.map(|kind| Cell::plain(&kind.text).led_by(&kind.label)).collect());
    block
}

/// Every note of the pack, and then each house rule.
pub fn footnotes(rules: &Rules) -> Vec<Mark> {
    let mut notes = marks::of_notes(rules, |_| true);
    notes.extend(rules.data.entries().iter().filter_map(|(key, _)| marks::of_house_rules(rules, key)));
    notes
}

fn fact_cells(rules: &Rules, facts: &Keyed<pack::Fact>) -> Vec<Cell> {
    facts.iter().map(|fact| Cell::marked(rules, &fact.text, &fact.path, &fact.note)).collect()
}

/// The period and the authors, on one line.
pub fn origin(rules: &Rules) -> String {
    let pack = &rules.pack;
    let likely = if pack.likely.is_empty() {
        String::new()
    } else {
        format!("Likely from {}", pack.likely.join(" or "))
    };
    let parts: Vec<&str> =
        [&*pack.period, &pack.credit, &likely].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}

/// The box that says what the sheet covers and what it doesn't, if the pack says either.
pub fn coverage(rules: &Rules) -> Option<Block> {
    let mut block = Block::new(Cell::plain("What this covers"));
    block.text(Cell::plain(&rules.pack.covers));
    block.list("Still needs the rulebook", rules.pack.needs.iter().map(|need| Cell::plain(need)).collect());
    (!block.parts.is_empty()).then_some(block)
}
