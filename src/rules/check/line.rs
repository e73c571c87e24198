//! Checks on throws and modifiers.

use std::rc::Rc;

use super::scope::{Scope, Stage};
use crate::data::{Entry, Named, Text};
use crate::rules::expr::{Expr, Slot, Slots, Type};
use crate::rules::pack::{self, Amount, Field, Formula};
use crate::rules::{Dice, Effect, Line, MAX_DICE, MAX_POINTS, Pick, PickCase, Total, wording};

/// The most faces on a die.
const MAX_SIDES: i32 = 100;
/// The most lines in an action.
const MAX_LINES: usize = 100;

impl Scope<'_> {
    /// An action's lines with its shared groups in place, and a flag declared for each that asks for one.
    pub fn gather_lines(&mut self, action: &Named<pack::Action>) -> Vec<Named<pack::Line>> {
        let (pack, mut lines) = (self.pack, Vec::new());
        for def in action.lines.iter().take(MAX_LINES + 1) {
            if def.r#use.is_empty() {
                lines.push(def.clone());
            } else if let Some(place) =
                self.place(&def.path, "use", "group of lines", &def.r#use, &mut pack.lines.ids())
            {
                let group = &pack.lines[place];
                if self.local.uses.iter().any(|(path, _)| *path == group.path) {
                    self.fault(&def.path, "use", "an action can use a group of lines only once");
                    continue;
                }
                self.describe(&def.path, &def.note, &[]);
                self.uses(&group.path, &def.note);
                self.repeat(&group.path);
                lines.extend(group.iter().cloned());
            }
        }
        if lines.len() > MAX_LINES {
            self.fault(&action.path, "lines", &format!("an action can have {MAX_LINES} lines at most"));
            lines.truncate(MAX_LINES);
        }
        for def in lines.iter().filter(|def| def.ask) {
            let item = Field {
                label: def.label.clone(),
                note: def.note.clone(),
                when: Formula(def.when.0.clone()),
                excludes: def.excludes.clone(),
                ..Field::default()
            };
            self.declare(&Rc::new(Entry { id: def.id.clone(), path: def.path.clone(), item }), false);
            if let Some(var) = self.vars.last_mut().filter(|var| var.def.path == def.path) {
                var.off = def.off;
            }
        }
        lines
    }

    pub fn line(&mut self, def: &Named<pack::Line>) -> Line {
        let path = &*def.path;
        self.uses(&def.path, &def.note);
        let outer = std::mem::take(&mut self.local.reads);
        // The condition is checked alone first, so that a fault quotes what the author wrote.
        let mut when = self.condition(path, "when", &def.when, Stage::Line);
        if def.ask {
            let both =
                if when.is_some() { format!("{} and ({})", def.id, def.when.0) } else { def.id.to_string() };
            when = self.condition(path, "when", &Formula(both.into()), Stage::Line);
        }
        if def.off {
            when = Some(Expr::constant(0));
        }
        if def.throw.is_absent() == def.add.is_absent() || !def.r#use.is_empty() {
            self.fault(
                path,
                "",
                "a line needs exactly one of throw and add, and a shared group can't use another",
            );
        }
        let effect = if def.throw.is_absent() { self.modifier(def) } else { self.throw(def) };
        let reads = self.local.reads;
        self.local.reads |= outer;

        let mut label = def.label.clone();
        if label.is_empty() && def.throw.is_absent() {
            let named = [&def.by, &def.add.one.0].into_iter().find_map(|name| self.var(name));
            label = named.map(|var| var.label().clone()).unwrap_or_default();
            self.describe(path, &[], &[("label", &label)]);
        }
        self.describe(path, &def.note, &[]);
        self.label(path, "label", &def.label);
        self.label(path, "shown", &def.shown);
        let to = def.to;
        let known = self.vars.iter().map(|var| var.slot).collect::<Slots>();
        let fixed = def.throw.is_absent() && reads.is_within(known);
        if !fixed && !self.local.throws.is_empty() {
            self.local.thrown |= match to {
                Total::Target => Slot::TARGET.into(),
                Total::Pool => Slot::POOL.into(),
                Total::Score | Total::Nothing => Slots::NONE,
            };
        }
        Line { def: def.clone(), label, when, to, effect, reads, fixed }
    }

    fn modifier(&mut self, def: &Named<pack::Line>) -> Effect {
        let amount = self.pick(&def.path, "add", &def.by, &def.add, &mut |scope, path, key, formula| {
            scope.number(path, key, formula, Stage::Line)
        });
        let is_plain = |expr: &Expr| expr.fixed().is_some() || expr.named_slot().is_some();
        if def.shown.is_empty() && !def.base && !amount.cases.iter().all(|case| is_plain(&case.item)) {
            self.fault(
                &def.path,
                "shown",
                "an amount that is worked out needs words for the sheet, such as \"+1 to +3\"",
            );
        }
        Effect::Add { amount, per: self.number(&def.path, "per", &def.per, Stage::Line) }
    }

    fn throw(&mut self, def: &Named<pack::Line>) -> Effect {
        let dice = self.pick(&def.path, "throw", &def.by, &def.throw, &mut |scope, path, key, formula| {
            scope.dice(&formula.0).map_err(|message| scope.fault(path, key, &message)).ok()
        });
        if !def.per.is_absent() {
            self.fault(&def.path, "per", "a throw takes count, not per");
        }
        let count = self.number(&def.path, "count", &def.count, Stage::Line);
        // A throw that is asked for shares its id with its flag, and so can't be read by name.
        let id: Text = if def.ask { format!("{} throw", def.id).into() } else { def.id.clone() };
        let slot = self.new_slot(&def.path, &id);
        self.local.throws.extend(slot.map(|slot| (id, slot)));
        Effect::Throw { dice, count, slot: slot.unwrap_or(Slot::SCORE) }
    }

    /// One thing, or a table of things by the options of a choice or the values of a number.
    pub fn pick<T>(
        &mut self,
        path: &str,
        key: &str,
        by: &str,
        amount: &Amount,
        each: &mut dyn FnMut(&mut Self, &str, &str, &Formula) -> Option<T>,
    ) -> Pick<T> {
        if amount.by.is_empty() {
            let one = each(self, path, key, &amount.one);
            return Pick {
                by: None,
                cases: one
                    .map(|item| PickCase { value: 0, label: Text::default(), item })
                    .into_iter()
                    .collect(),
            };
        }
        let (expr, keys) = self.keys(path, key, by, amount);
        let mut cases = Vec::new();
        for (case, (value, label)) in amount.by.iter().zip(keys) {
            cases.extend(each(self, &case.path, "", &case.item).map(|item| PickCase { value, label, item }));
        }
        Pick { by: expr, cases }
    }

    /// What picks from a table, and the value and label of each of the table's keys.
    fn keys(&mut self, path: &str, key: &str, by: &str, amount: &Amount) -> (Option<Expr>, Vec<(i32, Text)>) {
        if by.is_empty() {
            self.fault(path, key, "a table needs \"by\", the choice that picks from it");
        }
        let Some((expr, kind)) = self.typed(path, "by", by, None, Stage::Line) else {
            return (None, Vec::new());
        };
        let var = self.var(by);
        let mut keys = Vec::new();
        for case in amount.by.iter() {
            let value = match &kind {
                Type::Choice(ids) => self
                    .place(&case.path, "", "option", &case.id, &mut ids.iter().map(|id| &**id))
                    .map(|at| at as i32),
                _ => case
                    .id
                    .parse()
                    .map_err(|_| self.fault(&case.path, "", "a table by a number has numbers for keys"))
                    .ok(),
            };
            let value = value.unwrap_or(0);
            let label: Text = var.as_ref().map_or_else(|| case.id.clone(), |var| var.text(value).into());
            self.grow(path, label.len());
            keys.push((value, label));
        }
        (Some(expr), keys)
    }

    /// Reads "2d6", "d10", "combat" or "2 combat".
    fn dice(&mut self, text: &str) -> Result<Dice, String> {
        let (count, kind) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let count = if count.is_empty() { 1 } else { count.parse().unwrap_or(i32::MAX) };
        if !(1..=MAX_DICE).contains(&count) {
            return Err(format!("a throw has from 1 to {MAX_DICE} dice"));
        }
        if self.gave_up {
            return Err(String::new());
        }
        let kind = kind.trim_ascii();
        let Some(def) = self.pack.dice.find(kind) else {
            return match kind.strip_prefix(['d', 'D']).map(str::parse) {
                Some(Ok(sides @ 2..=MAX_SIDES)) => Ok(Dice {
                    def: None,
                    name: format!("D{sides}").into(),
                    count,
                    faces: (1..=sides).collect(),
                    worth: None,
                }),
                Some(Ok(_)) => Err(format!("a die has from 2 to {MAX_SIDES} sides")),
                _ => Err(crate::data::Unknown::new(
                    "die",
                    kind,
                    ["d6", "d10", "d20"].into_iter().chain(self.pack.dice.ids()),
                )
                .to_string()),
            };
        };
        let path = &*def.path;
        self.describe(path, &def.note, &[]);
        self.uses(&def.path, &def.note);
        if !self.local.dice.iter().any(|known| known.id == def.id) {
            self.local.dice.push(def.clone());
            self.repeat(path);
            for (key, text) in [("label", &def.label), ("counts", &def.counts)] {
                self.label(path, key, text);
            }
            def.names.iter().for_each(|name| self.label(path, "names", name));
        }
        let mut faces = def.faces.clone();
        faces.extend(1..=def.sides.unwrap_or(0).min(MAX_SIDES + 1));
        let in_range = |number: &i32| number.abs() <= MAX_POINTS;
        if !(2..=MAX_SIDES as usize).contains(&faces.len())
            || !faces.is_sorted()
            || !faces.iter().chain(&def.points).all(in_range)
        {
            self.fault(
                path,
                "",
                &format!("give sides or rising faces: 2 to {MAX_SIDES} of them, worth {MAX_POINTS} at most"),
            );
            return Err("its die is at fault".into());
        }
        for (key, length) in [("points", def.points.len()), ("names", def.names.len())] {
            if length != 0 && length != faces.len() {
                self.fault(path, key, &format!("give one for each of the {} faces", faces.len()));
            }
        }
        if faces
            .windows(2)
            .zip(def.points.windows(2))
            .any(|(faces, points)| faces[0] == faces[1] && points[0] != points[1])
        {
            self.fault(path, "points", "faces that show the same number must be worth the same");
        }
        if faces.iter().all(|face| def.again.contains(face))
            || def.again.iter().any(|face| !faces.contains(face))
        {
            self.fault(path, "again", "these must be some of the die's faces, and not all");
        }
        let worth = self.number(path, "worth", &def.worth, Stage::Face);
        let per_face = worth.as_ref().map_or(1, |worth| worth.weight);
        self.local.weight = self.local.weight.saturating_add(per_face * faces.len() as u32);
        let name = if def.label.is_empty() {
            format!("D{}", wording::number(faces.len() as i32)).into()
        } else {
            def.label.clone()
        };
        Ok(Dice { def: Some(def.clone()), name, count, faces, worth })
    }
}
