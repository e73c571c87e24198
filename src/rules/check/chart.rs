//! Checks on charts and decks.

use super::scope::Scope;
use super::size::VALUE_BYTES;
use crate::data::{Data, Keyed, Named};
use crate::rules::expr::Type;
use crate::rules::{Axis, Chart, Deck, Var, pack, wording};

/// The most rows or columns in a chart, and the most kinds of card in a deck.
const MAX_KEYS: usize = 40;
/// The most cards of one kind.
const MAX_COPIES: i32 = 200;

impl Scope<'_> {
    /// The charts that supply one of the action's inputs.
    pub fn charts(&mut self) -> Vec<Chart> {
        self.pack.charts.iter().filter_map(|def| self.chart(def)).collect()
    }

    /// The first deck that supplies one of the action's inputs.
    pub fn deck(&mut self) -> Option<Deck> {
        let (def, supplies) =
            self.pack.decks.iter().find_map(|def| Some((def, self.input(&def.supplies)?)))?;
        self.describe(&def.path, &def.note, &[("label", &def.label)]);
        self.uses(&def.path, &def.note);
        self.repeat(&def.path);
        let by = if def.by.is_empty() { None } else { self.named(&def.path, "by", &def.by) };
        if let Some(by) = &by {
            self.local.reads |= by.slot;
            if by.def.options.is_empty() {
                self.fault(&def.path, "by", "must be a choice");
            }
        }
        let fit = def.cards.iter().all(|card| (0..=MAX_COPIES).contains(&card.count));
        if !fit || def.cards.len() > MAX_KEYS || def.cards.iter().all(|card| card.count == 0) {
            self.fault(
                &def.path,
                "cards",
                &format!("a deck has 1 to {MAX_KEYS} kinds of card, and up to {MAX_COPIES} of each"),
            );
        }
        let mut gives = Vec::new();
        for card in def.cards.iter().take(if self.gave_up { 0 } else { MAX_KEYS }) {
            let values: Vec<&Data> = match &by {
                Some(by) => by.def.options.ids().map(|id| card.gives.get(id)).collect(),
                None => vec![&card.gives],
            };
            gives.push(
                values.into_iter().map(|value| self.cell(&card.path, "gives", &supplies, value)).collect(),
            );
        }
        Some(Deck { def: def.clone(), supplies, by, gives })
    }

    fn input(&self, id: &str) -> Option<Var> {
        self.vars.iter().skip(self.pack.fields.len()).find(|var| var.id() == id).cloned()
    }

    fn named(&mut self, path: &str, key: &str, id: &str) -> Option<Var> {
        self.var(id);
        Var::find(&self.vars, id).cloned().map_err(|message| self.fault(path, key, &message.to_string())).ok()
    }

    fn cell(&mut self, path: &str, key: &str, var: &Var, value: &Data) -> i32 {
        let value =
            var.read(value).map_err(|message| self.fault(path, key, &message.to_string())).unwrap_or(0);
        self.grow(path, var.text(value).len());
        value
    }

    fn chart(&mut self, def: &Named<pack::Chart>) -> Option<Chart> {
        let supplies = self.input(&def.supplies).filter(|_| !self.gave_up)?;
        self.describe(&def.path, &def.note, &[("label", &def.label)]);
        self.uses(&def.path, &def.note);
        self.repeat(&def.path);
        let rows = self.axis(&def.path, "rows", &def.rows, &def.row_from);
        let (columns, rows) = (self.axis(&def.path, "columns", &def.columns, &def.column_from)?, rows?);
        self.grow(&def.path, rows.keys.len() * columns.keys.len() * VALUE_BYTES);
        let mut cells = vec![vec![None; columns.keys.len()]; rows.keys.len()];
        for row in def.cells.iter() {
            let y = self.place(&row.path, "", "row", &row.id, &mut rows.keys.iter().map(|key| &*key.0));
            for cell in row.iter() {
                let x = self.place(
                    &cell.path,
                    "",
                    "column",
                    &cell.id,
                    &mut columns.keys.iter().map(|key| &*key.0),
                );
                if let Some((x, y)) = x.zip(y) {
                    cells[y][x] = Some(self.cell(&cell.path, "", &supplies, &cell.item));
                }
            }
        }
        Some(Chart { def: def.clone(), supplies, rows, columns, cells })
    }

    fn axis(&mut self, path: &str, key: &str, id: &str, from: &Keyed<i32>) -> Option<Axis> {
        let var = self.named(path, key, id)?;
        let mut keys = Vec::new();
        if let Type::Choice(ids) = &var.kind {
            keys.extend(ids.iter().zip(0..).map(|(id, value)| (id.clone(), value, var.text(value))));
        } else {
            for (index, low) in from.iter().enumerate() {
                let high = from
                    .get(index + 1)
                    .map(|next| next.item - 1)
                    .or((low.item == var.max).then_some(var.max));
                keys.push((low.id.clone(), low.item, wording::range(Some(low.item), high)));
            }
        }
        if !(1..=MAX_KEYS).contains(&keys.len()) || keys.windows(2).any(|pair| pair[0].1 >= pair[1].1) {
            self.fault(
                path,
                key,
                &format!("a number needs 1 to {MAX_KEYS} rising lowest values, in row_from or column_from"),
            );
            return None;
        }
        Some(Axis { var, keys })
    }
}
