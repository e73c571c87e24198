//! The names that expressions can use, and the faults found so far.

use crate::data::{Data, Fault, Faults, Named, Text, Unknown, Words};
use crate::rules::Var;
use crate::rules::expr::{Expr, Slot, Slots, Type, compile};
use crate::rules::pack::{self, Formula, Pack};

/// How deeply named values may use one another.
const MAX_VALUE_DEPTH: usize = 12;
/// The most operations in all of an action's expressions.
const MAX_TOTAL_WEIGHT: u32 = 5000;
/// The most bytes in all of a pack's expressions, with a shared one counted in each action that uses it.
const MAX_EXPRESSION_BYTES: usize = 50_000;
/// The most notes on one item.
const MAX_ITEM_NOTES: usize = 6;
/// Checking stops after this many faults, counting repeats, since each suggestion takes some work.
const MAX_SLIPS: usize = 200;

/// An expression and its type.
type Typed = (Expr, Type);

/// How far an action has come when an expression is worked out, and so what that can read.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Outside any test: a unit's fields.
    Unit,
    /// Before the lines: fields and inputs.
    Before,
    /// Among the lines: also the running totals and earlier throws.
    Line,
    /// On a die: also its face.
    Face,
    /// At the bands: also the margin.
    Bands,
    /// After the bands: also the band.
    After,
    /// As `After`, with the enemy unit's fields in place of the acting unit's.
    Enemy,
}

/// What one action adds to the names of the unit.
#[derive(Default)]
pub struct Local {
    pub action: Option<Named<pack::Action>>,
    pub throws: Vec<(Text, Slot)>,
    /// Each value that has been looked up, and its expression once that is known to be sound.
    pub values: Vec<(Named<pack::Value>, Option<Typed>)>,
    pub dice: Vec<Named<pack::Dice>>,
    pub uses: Vec<(Text, Words)>,
    pub reads: Slots,
    pub weight: u32,
    /// The running totals that a throw has a part in.
    pub thrown: Slots,
}

pub struct Scope<'a> {
    pub pack: &'a Pack,
    pub data: &'a Data,
    pub faults: Faults,
    /// Whether a limit has been passed, so that the rest is hurried through unchecked.
    pub gave_up: bool,
    /// The size of the written-out pack so far.
    pub written: usize,
    compiled: usize,
    slips: usize,
    pub vars: Vec<Var>,
    pub local: Local,
    /// The paths of the shared parts that something uses.
    pub ever_used: Vec<Text>,
    /// The values being compiled, outermost first.
    open: Vec<Text>,
}

pub fn join(path: &str, key: &str) -> String {
    format!("{path}{}{key}", if path.is_empty() || key.is_empty() { "" } else { "." })
}

impl<'a> Scope<'a> {
    pub fn new(pack: &'a Pack, data: &'a Data, faults: Faults) -> Scope<'a> {
        Scope {
            pack,
            data,
            faults,
            gave_up: false,
            written: 0,
            compiled: 0,
            slips: 0,
            vars: Vec::new(),
            local: Local::default(),
            ever_used: Vec::new(),
            open: Vec::new(),
        }
    }

    pub fn fault(&mut self, path: &str, key: &str, message: &str) {
        self.report(Fault::new(&join(path, key), message));
    }

    fn report(&mut self, fault: Fault) {
        if !self.gave_up {
            self.faults.push(fault);
            self.slips += 1;
            self.gave_up = self.slips == MAX_SLIPS;
        }
    }

    /// Reports a fault after which nothing more is checked.
    pub fn give_up(&mut self, path: &str, message: &str) {
        self.fault(path, "", message);
        self.gave_up = true;
    }

    /// Checks the work that the expressions at hand take together.
    pub fn check_weight(&mut self, path: &str, subject: &str) {
        if self.local.weight > MAX_TOTAL_WEIGHT {
            self.fault(path, "", &format!("{subject} take more than {MAX_TOTAL_WEIGHT} steps in all"));
        }
    }

    /// Checks that an item has the words it needs, and that its notes exist.
    pub fn describe(&mut self, path: &str, notes: &[Text], required: &[(&str, &Text)]) {
        for (key, text) in required {
            if text.trim_ascii().is_empty() {
                self.fault(path, key, "this is required");
            } else if matches!(*key, "label" | "name") {
                self.label(path, key, text);
            }
        }
        self.at_most(path, "note", notes.len(), MAX_ITEM_NOTES, "notes on an item");
        for id in notes.iter().take(MAX_ITEM_NOTES) {
            self.place(path, "note", "note", id, &mut self.pack.notes.ids());
        }
    }

    /// Records that the action at hand is made from this part.
    pub fn uses(&mut self, path: &Text, notes: &Words) {
        if !self.ever_used.contains(path) {
            self.ever_used.push(path.clone());
        }
        if !self.local.uses.iter().any(|known| known.0 == *path && known.1 == *notes) {
            self.local.uses.push((path.clone(), notes.clone()));
        }
    }

    /// Where `id` is among `known`.
    pub fn place(
        &mut self,
        path: &str,
        key: &str,
        what: &'static str,
        id: &str,
        known: &mut dyn Iterator<Item = &str>,
    ) -> Option<usize> {
        if self.gave_up {
            return None;
        }
        let known: Vec<&str> = known.collect();
        let place = known.iter().position(|candidate| *candidate == id);
        if place.is_none() {
            self.report(Fault::unknown(&join(path, key), &Unknown::new(what, id, known)));
        }
        place
    }

    /// A slot for a new name, unless the name is taken or there are too many.
    pub fn new_slot(&mut self, path: &str, id: &str) -> Option<Slot> {
        let slot = Slot::ENGINE_NAMES.len() + self.vars.len() + self.local.throws.len();
        let reserved = Slot::ENGINE_NAMES.contains(&id)
            || ["and", "or", "not", "if", "else", "in", "true", "false"].contains(&id);
        let is_value = self.value(id).is_some();
        if reserved || is_value || self.find(id).is_some() {
            self.fault(path, "", &format!("the name \"{id}\" is taken"));
        } else if slot >= Slot::LIMIT {
            self.fault(path, "", "an action can have 122 fields, inputs and throws at most");
        } else {
            return Some(Slot(slot));
        }
        None
    }

    /// Compiles a formula, if there is one.
    pub fn compile(
        &mut self,
        path: &str,
        key: &str,
        formula: &Formula,
        wanted: &Type,
        stage: Stage,
    ) -> Option<Expr> {
        self.typed(path, key, &formula.0, Some(wanted), stage).map(|(expr, _)| expr)
    }

    pub fn typed(
        &mut self,
        path: &str,
        key: &str,
        text: &str,
        wanted: Option<&Type>,
        stage: Stage,
    ) -> Option<(Expr, Type)> {
        let (expr, kind) = self.parse(path, key, text, wanted)?;
        let slots = |vars: &[Var]| vars.iter().map(|var| var.slot).collect::<Slots>();
        let fields = slots(&self.vars[..self.vars.len().min(self.pack.fields.len())]);
        let (known, counted) = match stage {
            Stage::Unit => (fields, Slots::NONE),
            Stage::Before => (slots(&self.vars), Slots::ALL),
            Stage::Line => (Slots::ALL - Slot::MARGIN - Slot::BAND - Slot::FACE, Slots::ALL),
            Stage::Face => (Slots::ALL - Slot::MARGIN - Slot::BAND, Slots::ALL),
            Stage::Bands => (Slots::ALL - Slot::BAND - Slot::FACE, Slots::ALL),
            Stage::After => (Slots::ALL - Slot::FACE, Slots::ALL),
            Stage::Enemy => (Slots::ALL - Slot::FACE, Slots::ALL - fields),
        };
        if !expr.reads.is_within(known) {
            let message = if stage == Stage::Unit {
                "only a unit's fields can be used here"
            } else {
                "this uses a value that is not known yet at this stage"
            };
            self.fault(path, key, message);
        }
        self.local.reads |= expr.reads - (Slots::ALL - counted);
        self.local.weight = self.local.weight.saturating_add(expr.weight);
        Some((expr, kind))
    }

    /// Compiles a formula that reads only these names, whose values [`Expr::value`] is given in the same order.
    pub fn apart(
        &mut self,
        path: &str,
        key: &str,
        formula: &Formula,
        wanted: &Type,
        names: &[(&str, Type)],
    ) -> Option<Expr> {
        if formula.is_absent() || !self.spend(path, &formula.0) {
            return None;
        }
        let compiled = compile(&formula.0, Some(wanted), &mut |name| {
            let slot = names.iter().position(|known| known.0 == name);
            let found = slot.map(|slot| (Expr::slot(Slot(slot)), names[slot].1.clone()));
            found.ok_or_else(|| Unknown::new("name", name, names.iter().map(|known| known.0)).to_string())
        });
        Some(compiled.map_err(|message| self.fault(path, key, &message)).ok()?.0)
    }

    /// Counts an expression against the pack's limit, and says whether checking goes on.
    fn spend(&mut self, path: &str, text: &str) -> bool {
        self.compiled += text.len();
        if self.compiled > MAX_EXPRESSION_BYTES && !self.gave_up {
            let message = format!("the pack's expressions are over {MAX_EXPRESSION_BYTES} characters in all");
            self.give_up(path, &message);
        }
        !self.gave_up
    }

    fn parse(&mut self, path: &str, key: &str, text: &str, wanted: Option<&Type>) -> Option<(Expr, Type)> {
        if text.is_empty() || !self.spend(path, text) {
            return None;
        }
        let compiled = compile(text, wanted, &mut |name| self.look_up(name));
        // An empty message stands for a fault in a named value, which is reported there.
        compiled.map_err(|message| (!message.is_empty()).then(|| self.fault(path, key, &message))).ok()
    }

    fn find(&self, name: &str) -> Option<(Expr, Type)> {
        let var = self.vars.iter().find(|var| var.id() == name).map(|var| (var.slot, var.kind.clone()));
        let throw =
            || self.local.throws.iter().find(|(id, _)| &**id == name).map(|(_, slot)| (*slot, Type::Number));
        var.or_else(throw).map(|(slot, kind)| (Expr::slot(slot), kind))
    }

    fn value(&self, name: &str) -> Option<Named<pack::Value>> {
        self.local
            .action
            .as_ref()
            .and_then(|action| action.values.find(name))
            .or(self.pack.values.find(name))
            .cloned()
    }

    /// A field or input by name. A shared input becomes the action's on its first use.
    pub fn var(&mut self, name: &str) -> Option<Var> {
        if !self.gave_up
            && self.find(name).is_none()
            && self.local.action.is_some()
            && let Some(shared) = self.pack.inputs.find(name)
        {
            self.repeat(&shared.path);
            self.declare(shared, false);
        }
        self.vars.iter().find(|var| var.id() == name).cloned()
    }

    fn look_up(&mut self, name: &str) -> Result<(Expr, Type), String> {
        if let (Some(slot), Some(action)) =
            (Slot::ENGINE_NAMES.iter().position(|known| *known == name), &self.local.action)
        {
            let outcomes =
                || Type::Choice(action.outcomes.iter().map(|outcome| outcome.id.clone()).collect());
            return Ok((
                Expr::slot(Slot(slot)),
                if Slot(slot) == Slot::BAND { outcomes() } else { Type::Number },
            ));
        }
        self.var(name);
        if let Some(found) = self.find(name) {
            return Ok(found);
        }
        let Some(value) = self.value(name) else {
            let own = self.local.action.iter().flat_map(|action| action.values.ids());
            let throws = self.local.throws.iter().map(|(id, _)| &**id);
            let shared =
                self.pack.values.ids().chain(self.pack.inputs.ids().filter(|id| self.find(id).is_none()));
            return Err(Unknown::new(
                "name",
                name,
                self.vars.iter().map(Var::id).chain(throws).chain(own).chain(shared),
            )
            .to_string());
        };
        if self.open.contains(&value.id) || self.open.len() >= MAX_VALUE_DEPTH {
            return Err(format!(
                "\"{name}\" is defined by itself, or through more than {MAX_VALUE_DEPTH} other values"
            ));
        }
        if let Some((_, known)) = self.local.values.iter().find(|(def, _)| def.id == value.id) {
            return known.clone().ok_or_else(String::new);
        }
        self.describe(&value.path, &value.note, &[("is", &value.is.0)]);
        self.uses(&value.path, &value.note);
        self.repeat(&value.path);
        self.open.push(value.id.clone());
        let compiled = self.parse(&value.path, "is", &value.is.0, None);
        self.open.pop();
        self.local.values.push((value, compiled.clone()));
        compiled.ok_or_else(String::new)
    }
}
