//! The content of a quick reference sheet: an action's stages in order, by label and never as expressions.

mod bands;
mod lines;

use std::fmt;

use crate::data::{Keyed, Text};
use crate::rules::{Action, Mark, Rules};

/// Some words, and where they come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// A name to print strongly before the text.
    pub lead: String,
    pub text: String,
    pub marks: Vec<Mark>,
    /// Switched off by a house rule.
    pub off: bool,
}

impl Cell {
    pub fn plain(text: &str) -> Cell {
        Cell { text: text.into(), ..Cell::default() }
    }
}

/// How a table's columns are to be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A description, then a short value.
    Modifiers,
    /// A short key, then a description.
    Results,
    /// A heading, then several short values.
    Grid,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(Cell),
    List { title: Cell, items: Vec<Cell> },
    Table { title: Cell, layout: Layout, head: Vec<String>, rows: Vec<Vec<Cell>> },
}

/// A box on the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub title: Cell,
    pub parts: Vec<Part>,
}

impl Block {
    fn new(title: Cell) -> Block {
        Block { title, parts: Vec::new() }
    }

    fn text(&mut self, cell: Cell) {
        if !cell.text.is_empty() {
            self.parts.push(Part::Text(cell));
        }
    }

    fn list(&mut self, title: &str, items: Vec<Cell>) {
        if !items.is_empty() {
            self.parts.push(Part::List { title: Cell::plain(title), items });
        }
    }

    fn table(&mut self, title: Cell, layout: Layout, head: Vec<String>, rows: Vec<Vec<Cell>>) {
        if !rows.is_empty() {
            self.parts.push(Part::Table { title, layout, head, rows });
        }
    }
}

impl Rules {
    /// The boxes of the sheet: each action, then the states, the further sections and the turn.
    pub fn sheet(&self) -> Vec<Block> {
        let printed = self.actions.iter().filter(|action| !action.def.quiet);
        let mut blocks: Vec<Block> = printed.map(|action| self.action_block(action)).collect();

        let mut states = Block::new(Cell::plain("States"));
        let rows =
            self.pack.states.iter().map(|state| {
                vec![Cell::plain(&state.label), self.cell(&state.text, &state.path, &state.note)]
            });
        states.table(Cell::default(), Layout::Results, Vec::new(), rows.collect());
        blocks.push(states);

        for section in self.pack.sections.iter() {
            let mut block = Block::new(self.cell(&section.label, &section.path, &section.note));
            block.text(Cell::plain(&section.text));
            block.list("", self.facts(&section.facts));
            let rows = section.rows.iter().map(|row| row.iter().map(|cell| Cell::plain(cell)).collect());
            let layout = if section.columns.len() > 2 { Layout::Grid } else { Layout::Results };
            block.table(
                Cell::default(),
                layout,
                section.columns.iter().map(Text::to_string).collect(),
                rows.collect(),
            );
            blocks.push(block);
        }

        let mut types = Block::new(Cell::plain("Ready-made"));
        let described = self.pack.types.iter().filter(|kind| !kind.text.is_empty());
        types.list("", described.map(|kind| led(&kind.label, Cell::plain(&kind.text))).collect());
        blocks.push(types);
        blocks.retain(|block| !block.parts.is_empty());
        blocks
    }

    /// One action's box.
    pub fn action_block(&self, action: &Action) -> Block {
        let def = &action.def;
        let mut block = Block::new(self.noted(&def.label, &def.note));
        block.text(Cell::plain(&def.text));
        block.list(
            "When",
            def.triggers
                .iter()
                .map(|trigger| self.cell(&trigger.text, &trigger.path, &trigger.note))
                .collect(),
        );
        self.case_list(&mut block, if action.has_dice() { "No throw" } else { "" }, action, &action.exempt);
        self.throws(&mut block, action);
        self.modifiers(&mut block, action);
        self.supplies(&mut block, action);
        self.results(&mut block, action);

        let mut facts = Vec::new();
        for value in action.values.iter().filter(|value| !value.text.is_empty()) {
            facts.push(self.cell(&value.text, &value.path, &value.note));
        }
        for case in &action.again {
            facts.push(self.cell(&case.def.text, &case.def.path, &case.def.note));
        }
        // A house's figure has no line of its own to be printed on, unless it picks the dice.
        let picks_dice = |var: &crate::rules::Var| {
            action.lines.iter().any(|line| line.is_throw() && line.def.by == var.def.id)
        };
        for var in action
            .offered(&action.defaults())
            .filter(|var| var.owner == crate::rules::Owner::House && !picks_dice(var))
        {
            facts.push(led(var.label(), self.cell(&var.text(var.default), &var.def.path, &var.def.note)));
        }
        facts.extend(self.facts(&def.facts));
        block.list("", facts);
        block
    }

    /// Every note of the pack, and then each house rule.
    pub fn footnotes(&self) -> Vec<Mark> {
        let mut notes: Vec<Mark> = self.pack.notes.iter().map(|note| self.mark(note)).collect();
        for (key, _) in self.data.entries() {
            notes.extend(
                self.marks(key, &[]).into_iter().filter(|mark| mark.kind == crate::rules::MarkKind::House),
            );
        }
        notes
    }

    fn cell(&self, text: &str, path: &str, notes: &[Text]) -> Cell {
        Cell { marks: self.marks(path, notes), ..Cell::plain(text) }
    }

    /// A cell marked with these notes alone.
    fn noted(&self, text: &str, notes: &[Text]) -> Cell {
        self.cell(text, "-", notes)
    }

    fn facts(&self, facts: &Keyed<crate::rules::pack::Fact>) -> Vec<Cell> {
        facts.iter().map(|fact| self.cell(&fact.text, &fact.path, &fact.note)).collect()
    }
}

fn led(lead: &str, cell: Cell) -> Cell {
    Cell { lead: lead.into(), ..cell }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}{}",
            self.lead,
            if self.lead.is_empty() || self.text.is_empty() { "" } else { ": " },
            self.text
        )?;
        self.marks.iter().try_for_each(|mark| write!(f, " [{} {}]", mark.kind.label(), mark.number))
    }
}

/// The box as plain text.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "== {}", self.title)?;
        for part in &self.parts {
            match part {
                Part::Text(cell) => writeln!(f, "{cell}")?,
                Part::List { title, items } => {
                    writeln!(f, "-- {title}")?;
                    items.iter().try_for_each(|item| writeln!(f, "  * {item}"))?;
                }
                Part::Table { title, head, rows, .. } => {
                    writeln!(f, "-- {title}  {}", head.join(" | "))?;
                    for row in rows {
                        writeln!(f, "  {}", row.iter().map(Cell::to_string).collect::<Vec<_>>().join(" | "))?;
                    }
                }
            }
        }
        Ok(())
    }
}
