//! Checks on triggers.

use super::scope::{Scope, Stage};
use crate::data::Named;
use crate::rules::expr::{Expr, Type};
use crate::rules::{TakenBy, Trigger, pack};

impl Scope<'_> {
    pub fn trigger(&mut self, def: &Named<pack::Trigger>, field_count: usize) -> Trigger {
        let (path, pack) = (&*def.path, self.pack);
        self.describe(path, &def.note, &[("text", &def.text)]);
        if !def.phase.is_empty() {
            self.place(path, "phase", "phase", &def.phase, &mut pack.phases.ids());
        }
        let inputs = self.vars[field_count..].to_vec();
        let tally = self.tally(def);
        Trigger {
            def: def.clone(),
            rises: self.number(path, "rises", &def.rises, Stage::Unit),
            falls: self.number(path, "falls", &def.falls, Stage::Unit),
            becomes: self.condition(path, "becomes", &def.becomes, Stage::Unit),
            when: self.condition(path, "when", &def.when, Stage::Unit),
            whole_side: def.tests == TakenBy::Side || tally.is_some(),
            tally,
            with: self.assignments(&def.with, &inputs, Stage::Unit),
        }
    }

    fn tally(&mut self, def: &Named<pack::Trigger>) -> Option<(Expr, Expr)> {
        if def.counts.is_absent() && def.reaches.is_absent() {
            return None;
        }
        self.describe(&def.path, &[], &[("counts", &def.counts.0), ("reaches", &def.reaches.0)]);
        let counts = self.condition(&def.path, "counts", &def.counts, Stage::Unit)?;
        let units = [("units", Type::Number)];
        Some((counts, self.apart(&def.path, "reaches", &def.reaches, &Type::Number, &units)?))
    }
}
