//! What goes on a system's sheet, box by box.

use super::block::{Block, Cell, Layout};
use super::in_force::InForce;
use super::lines::{chart_grid, deck_grid, face_names, modifiers, throws};
use super::results::{case_cell, case_cells, results};
use crate::data::{Keyed, Named, Text};
use crate::rules::expr::Type;
use crate::rules::{Action, Mark, Rules, TakenBy, Var, marks, pack, wording};

/// The boxes of the sheet: any bag, each action, then the states, the further sections and the ready-made units.
pub fn blocks(rules: &Rules) -> Vec<Block> {
    let printed = rules.actions.iter().filter(|action| !action.def.quiet);
    let mut blocks = Vec::from_iter(rules.pack.bag.as_ref().map(|bag| bag_block(rules, bag)));
    blocks.extend(printed.map(|action| action_block(rules, action)));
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
    if action.is_for_formations() {
        block.text(Cell::plain("One throw for the whole formation."));
    }
    let triggers =
        def.triggers.iter().map(|trigger| Cell::marked(rules, &trigger.text, &trigger.path, &trigger.note));
    block.list("When", triggers.collect());
    let in_force = InForce::of(rules, action);
    if action.has_dice() {
        block.list("No throw", case_cells(&in_force, &action.exempt));
    }
    throws(&in_force, &mut block);
    face_names(rules, &mut block, action);
    modifiers(&in_force, &mut block);
    for chart in &action.charts {
        chart_grid(rules, &mut block, chart);
    }
    if let Some(deck) = &action.deck {
        deck_grid(rules, &mut block, deck);
    }
    results(&in_force, &mut block);
    block.list("", closing_facts(&in_force));
    block
}

/// What is left to say of an action: its named values, when to throw again, the house's values and its own facts.
fn closing_facts(in_force: &InForce) -> Vec<Cell> {
    let InForce { rules, action, .. } = *in_force;
    let values = action.values.iter().filter(|value| !value.text.is_empty());
    let values = values.map(|value| Cell::marked(rules, &value.text, &value.path, &value.note));
    let again = in_force.cases(&action.again).map(|case| case_cell(in_force, case, &case.def.text));
    let second_chances = action.second_chances.iter().filter(|case| in_force.can_hold(case.when.as_ref()));
    let second_chances = second_chances
        .map(|case| Cell::marked(rules, &case.in_words(&action.outcomes), &case.def.path, &case.def.note));
    let house = action.vars.iter().filter(|var| in_force.stands_alone(var));
    let house = house.map(|var| house_value_cell(rules, var));
    values
        .chain(again)
        .chain(second_chances)
        .chain(house)
        .chain(fact_cells(rules, &action.def.facts))
        .collect()
}

/// A flag that is on states its rule in its label. Any other value follows its label.
fn house_value_cell(rules: &Rules, var: &Var) -> Cell {
    let marked = |text: &str| Cell::marked(rules, text, &var.def.path, &var.def.note);
    match var.kind {
        Type::Flag => marked(var.label()),
        Type::Number | Type::Choice(_) => marked(&var.text(var.default)).led_by(var.label()),
    }
}

fn bag_block(rules: &Rules, bag: &pack::Bag) -> Block {
    let mut block = Block::new(Cell::marked(rules, &bag.label, "bag", &bag.note));
    block.text(Cell::plain(&bag.text));
    let (token, unit) = (bag.token_noun(), rules.unit_noun());
    let (holder, called) = match bag.calls {
        TakenBy::Unit => (unit, format!("that {unit}")),
        TakenBy::Formation => ("formation", "that formation".into()),
        TakenBy::Side => (unit, format!("one {unit} of that side")),
    };
    let mut facts = Vec::new();
    if rules.tokens_each.is_none() {
        facts.push(Cell::plain(&format!("Put in one {token} for each {holder} in play.")));
    }
    facts.push(Cell::plain(&format!(
        "Draw a {token}, and {called} acts. Put them all back when the turn ends."
    )));
    let extra = |extra: &Named<pack::ExtraToken>| {
        Cell::plain(&extra.text).led_by(&format!("{} ×{}", extra.label, extra.count.unwrap_or(1)))
    };
    facts.extend(bag.extras.iter().map(extra));
    block.list("", facts);
    block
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
    let mut block = Block::new(Cell::plain("Ready-made units"));
    let described = rules.pack.types.iter().filter(|kind| !kind.text.is_empty());
    block.list("", described.map(|kind| Cell::plain(&kind.text).led_by(&kind.label)).collect());
    block
}

/// Every note of the pack, and then each house rule.
pub fn footnotes(rules: &Rules) -> Vec<Mark> {
    let mut notes = marks::of_notes(rules, |_| true);
    notes.extend(rules.data.entries().iter().flat_map(|(key, _)| marks::of_changes(rules, key)));
    notes
}

fn fact_cells(rules: &Rules, facts: &Keyed<pack::Fact>) -> Vec<Cell> {
    facts.iter().map(|fact| Cell::marked(rules, &fact.text, &fact.path, &fact.note)).collect()
}

/// The period and the authors, on one line.
pub fn origin(rules: &Rules) -> String {
    let pack = &rules.pack;
    let source = wording::source(&pack.credit, &pack.likely).unwrap_or_default();
    let parts: Vec<&str> = [&*pack.period, &source].into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" · ")
}

/// The box that says what the sheet covers and what it doesn't, if the pack says either.
pub fn coverage(rules: &Rules) -> Option<Block> {
    let mut block = Block::new(Cell::plain("What this covers"));
    block.text(Cell::plain(&rules.pack.covers));
    block.list("Still needs the rulebook", rules.pack.needs.iter().map(|need| Cell::plain(need)).collect());
    (!block.parts.is_empty()).then_some(block)
}
