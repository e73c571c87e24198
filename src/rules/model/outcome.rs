//! An action's outcomes, and the cases and bands that lead to them.

use std::ops::Index;

use super::line::Pick;
use super::values::Values;
use crate::data::{Named, Text};
use crate::rules::expr::{Expr, Slot};
use crate::rules::{ActionIndex, OutcomeIndex, Tone, pack};

/// Slots, and the expressions whose values go into them.
pub type Assignments = Vec<(Slot, Expr)>;

/// A condition that settles the outcome.
pub struct Case {
    pub def: Named<pack::Rule>,
    pub when: Expr,
    pub outcome: OutcomeIndex,
}

/// A case in which the whole test is thrown again, once.
pub struct SecondChance {
    pub def: Named<pack::SecondChance>,
    pub when: Option<Expr>,
    pub on: Vec<OutcomeIndex>,
}

impl SecondChance {
    /// "Inspired: on “Fails”, throw the whole test again, once."
    pub fn in_words(&self, outcomes: &[Outcome]) -> String {
        let on: Vec<&str> = self.on.iter().map(|index| &*outcomes[index.0].def.label).collect();
        let case = self.def.text.trim_end_matches('.');
        format!("{case}: on “{}”, throw the whole test again, once.", on.join("” or “"))
    }
}

/// A table of result bands.
pub struct Table {
    /// Absent for an action's own `bands`.
    pub def: Option<Named<pack::Table>>,
    pub path: Text,
    pub when: Option<Expr>,
    pub bands: Vec<Band>,
}

impl Table {
    /// Where its bands are in the pack.
    pub fn bands_path(&self) -> String {
        format!("{}{}", self.path, if self.def.is_some() { ".bands" } else { "" })
    }
}

/// The margins that give one outcome.
pub struct Band {
    pub outcome: OutcomeIndex,
    /// Its highest margin. The last band has none.
    pub top: Option<Pick<Expr>>,
}

impl Band {
    /// Whether its top is as high as this margin.
    pub fn reaches(&self, margin: i32, state: &Values) -> bool {
        self.top.as_ref().is_none_or(|top| top.get(state).is_some_and(|top| margin <= top.item.value(state)))
    }
}

/// A result of an action.
pub struct Outcome {
    pub def: Named<pack::Outcome>,
    pub index: OutcomeIndex,
    pub set: Assignments,
    pub enemy: Assignments,
    pub commander: Assignments,
    pub reports: Vec<Report>,
    /// The action that follows.
    pub then: Option<ActionIndex>,
    pub then_when: Option<Expr>,
    /// In the slots of the action that follows.
    pub with: Assignments,
    /// The side's or the game's inputs afterwards.
    pub next_test: Assignments,
    /// Whether what it does depends on the total thrown, so that the outcome alone can't be recorded.
    pub needs_dice: bool,
}

impl Outcome {
    pub fn is_good(&self) -> bool {
        self.def.tone == Some(Tone::Good)
    }
}

impl Index<OutcomeIndex> for Vec<Outcome> {
    type Output = Outcome;

    fn index(&self, index: OutcomeIndex) -> &Outcome {
        &self[index.0]
    }
}

/// A figure or a remark in a result.
pub struct Report {
    pub def: Named<pack::Report>,
    pub figure: Option<Expr>,
    pub when: Option<Expr>,
}
