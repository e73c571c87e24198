//! A unit while its cells are being read.

use super::cell::{Spellings, UnfitCell, number};
use super::commanders::Implies;
use super::officers::{is_officer, is_post};
use super::tallies;
use crate::data::Data;
use crate::game::board::Marks;
use crate::game::moves::restarted;
use crate::rules::expr::Slots;
use crate::rules::{Preset, Values};

/// The most units that one row makes.
const MAX_QUANTITY: usize = 100;

/// A quantity that can't be used.
#[derive(Debug, thiserror::Error)]
#[error("{0} was not read: a quantity must be a whole number up to {MAX_QUANTITY}. One unit is added.")]
pub struct UnfitQuantity(Data);

/// What the cells of one row have said so far.
pub struct UnitBeingRead<'a> {
    spellings: &'a Spellings<'a>,
    pub name: Option<String>,
    /// What it is numbered after if it has no name.
    pub stem: Option<String>,
    pub kind: Option<&'a Preset>,
    pub quantity: usize,
    values: Values,
    /// The fields that have been given a value.
    pub given: Slots,
    pub commands: bool,
    pub is_command_figure: bool,
    /// Whether its row leaves nothing to be inferred about who commands.
    pub is_explicit: bool,
    pub marks: Marks,
}

impl<'a> UnitBeingRead<'a> {
    pub fn new(spellings: &'a Spellings<'a>, values: Values) -> UnitBeingRead<'a> {
        UnitBeingRead {
            spellings,
            name: None,
            stem: None,
            kind: None,
            quantity: 1,
            values,
            given: Slots::NONE,
            commands: false,
            is_command_figure: false,
            is_explicit: false,
            marks: Marks::default(),
        }
    }

    /// Sets the field with this index from a cell.
    pub fn set(&mut self, field: usize, text: &str) -> Result<(), UnfitCell> {
        let var = &self.spellings.rules.fields[field];
        self.values.set(var, self.spellings.value(field, text)?);
        self.given |= var.slot;
        Ok(())
    }

    pub fn set_quantity(&mut self, quantity: usize) -> Result<(), UnfitQuantity> {
        if quantity > MAX_QUANTITY {
            return Err(UnfitQuantity(quantity.to_string().as_str().into()));
        }
        self.quantity = quantity;
        Ok(())
    }

    /// Sets the quantity from a cell.
    pub fn read_quantity(&mut self, text: &str) -> Result<(), UnfitQuantity> {
        let quantity = tallies::count(text).or_else(|| number(text)?.try_into().ok());
        self.set_quantity(quantity.ok_or_else(|| UnfitQuantity(text.into()))?)
    }

    /// Takes a word such as "Horse" or "veteran" for its type or one of its choices, unless it has that already.
    /// Says whether the word is either.
    pub fn describe(&mut self, word: &str) -> bool {
        let kind = self.spellings.types.named(word);
        let choice = self.spellings.choice(word).filter(|(var, _)| !var.is_in(self.given));
        match (kind.filter(|_| self.kind.is_none()), choice) {
            (Some(kind), _) => self.kind = Some(kind),
            (None, Some((var, value))) => {
                self.values.set(var, value);
                self.given |= var.slot;
            }
            (None, None) => return kind.is_some(),
        }
        true
    }

    /// What its row implies of who commands.
    pub fn implies(&self) -> Implies {
        let is_untold = self.kind.is_none() && self.given.is_empty();
        let fields = self.fields();
        let is_leader = self.is_command_figure
            || self.spellings.leaders.iter().any(|among| among.holds(&fields))
            || self.kind.is_some_and(|kind| is_post(&kind.def.label))
            || is_untold && self.name.as_deref().is_some_and(is_officer);
        if self.is_explicit {
            Implies::Nothing
        } else if is_leader && self.quantity == 1 {
            Implies::Leader
        } else {
            Implies::Names
        }
    }

    /// Every field. Those that were not given are as its type has them at the start of a battle.
    pub fn fields(&self) -> Values {
        restarted(self.spellings.rules, self.kind, &self.values, |var| !var.is_in(self.given))
    }
}
