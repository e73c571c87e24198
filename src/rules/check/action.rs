//! Checks on actions, their bands and their outcomes.

use super::scope::{Local, Scope, Stage, join};
use super::size::VALUE_BYTES;
use crate::data::{Keyed, Named};
use crate::rules::expr::{Expr, Slot, Slots};
use crate::rules::pack::{self, Amount, Formula};
use crate::rules::{
    Action, ActionIndex, Assignments, Band, Case, Outcome, OutcomeIndex, Owner, PickCase, Report, Table, Var,
};

/// The most sets of values that a form compares. Each is a question of odds on every tap.
const MAX_COMPARED: usize = 8;

/// Checks every action, and then the follow-ups between them.
pub fn check_all(scope: &mut Scope, defs: &[Named<pack::Action>], as_published: bool) -> Vec<Action> {
    let fields = scope.vars.clone();
    let (mut actions, mut locals) = (Vec::new(), Vec::new());
    for def in defs {
        scope.vars = fields.clone();
        scope.local = Local { action: Some(def.clone()), ..Local::default() };
        actions.push(scope.action(def, ActionIndex(actions.len()), as_published));
        locals.push(std::mem::take(&mut scope.local));
    }
    for (index, local) in locals.into_iter().enumerate() {
        scope.vars = actions[index].vars.clone();
        scope.local = local;
        for place in 0..actions[index].outcomes.len() {
            let def = actions[index].outcomes[place].def.clone();
            let then = (!def.then.is_empty())
                .then(|| {
                    scope.place(&def.path, "then", "action", &def.then, &mut actions.iter().map(Action::id))
                })
                .flatten();
            let with =
                scope.assignments(&def.with, then.map_or(&[], |then| actions[then].inputs()), Stage::After);
            let needs_dice = scope.reads_dice(with.iter().map(|(_, expr)| expr.reads).collect());
            let outcome = &mut actions[index].outcomes[place];
            (outcome.then, outcome.with) = (then.map(ActionIndex), with);
            outcome.needs_dice |= needs_dice;
        }
        scope.finish_vars(actions[index].vars.len());
        scope.finish_action(&mut actions[index]);
    }
    scope.vars = fields;
    actions
}

impl Scope<'_> {
    fn action(&mut self, def: &Named<pack::Action>, index: ActionIndex, as_published: bool) -> Action {
        let (path, field_count) = (&*def.path, self.vars.len());
        self.describe(path, &def.note, &[("label", &def.label)]);
        self.uses(&def.path, &def.note);
        self.facts(&def.facts);
        self.label(path, "target_label", &def.target_label);
        self.label(path, "goal", &def.goal);
        self.at_most(path, "compare", def.compare.len(), MAX_COMPARED, "sets of values");
        if ["sheet", "house", "explore"].contains(&&*def.id) {
            self.fault(path, "", "this id is taken by a page of the app");
        }
        for input in def.inputs.iter() {
            self.declare(input, false);
        }
        let line_defs = self.gather_lines(def);
        let exempt = self.cases(&def.exempt, def, Stage::Before);
        let target = self.number(path, "target", &def.target, Stage::Before);
        let lines = line_defs.iter().map(|line| self.line(line)).collect();
        let tables = self.tables(def);
        let mut again = Vec::new();
        for rule in def.again.iter() {
            again.push(self.case(rule, 0, Stage::After));
        }
        let after = self.cases(&def.after, def, Stage::After);
        let sways = self.local.reads;
        let fields = self.vars[..field_count].to_vec();
        let set = self.assignments(&def.set, &fields, Stage::After);
        let enemy = self.assignments(&def.enemy, &fields, Stage::Enemy);
        let shared = set.iter().chain(&enemy).map(|(_, expr)| expr.reads).collect();
        let outcomes: Vec<Outcome> = def
            .outcomes
            .iter()
            .zip(0..)
            .map(|(outcome, index)| self.outcome(outcome, OutcomeIndex(index), &fields, shared))
            .collect();
        let (charts, deck) = (self.charts(), self.deck());
        self.finish_vars(field_count);

        let mut named: Vec<usize> = exempt.iter().chain(&after).map(|case| case.outcome.0).collect();
        named.extend(tables.iter().flat_map(|table| &table.bands).map(|band| band.outcome.0));
        let mut unnamed = (0..outcomes.len()).filter(|outcome| !named.contains(outcome));
        let otherwise = match &*def.otherwise {
            "" if tables.is_empty() => unnamed.next(),
            "" => Some(0),
            id => self.place(path, "otherwise", "outcome", id, &mut def.outcomes.ids()).or(Some(0)),
        };
        if otherwise.is_none() || outcomes.is_empty() {
            self.fault(path, "outcomes", "an action needs bands, or an outcome for when nothing else holds");
        }
        for outcome in unnamed.filter(|outcome| as_published && *outcomes[*outcome].def.id != *def.otherwise)
        {
            self.fault(&outcomes[outcome].def.path, "", "no band, exemption or override gives this outcome");
        }
        let writes =
            outcomes.iter().flat_map(|outcome| &outcome.set).chain(&set).map(|(slot, _)| *slot).collect();
        Action {
            def: def.clone(),
            index,
            field_count,
            sways,
            writes,
            preset: self.settings(&def.preset),
            compare: self.presets(&def.compare),
            offer: self.condition(path, "offer", &def.offer, Stage::Unit),
            triggers: def.triggers.iter().map(|trigger| self.trigger(trigger, field_count)).collect(),
            exempt,
            target,
            lines,
            tables,
            again,
            after,
            otherwise: OutcomeIndex(otherwise.unwrap_or(0)),
            set,
            enemy,
            outcomes,
            charts,
            deck,
            vars: self.vars.clone(),
            reads: Slots::NONE,
            weight: 0,
            values: Vec::new(),
            dice: Vec::new(),
            uses: Vec::new(),
        }
    }

    /// Moves what was learnt on the way into the action.
    fn finish_action(&mut self, action: &mut Action) {
        action.vars = std::mem::take(&mut self.vars);
        for (index, var) in action.vars.iter().enumerate() {
            if index >= action.field_count || var.is_in(self.local.reads) {
                self.uses(&var.def.path, &var.def.note);
            }
        }
        self.check_weight(&action.def.path, "its expressions");
        let local = std::mem::take(&mut self.local);
        (action.reads, action.weight, action.dice, action.uses) =
            (local.reads, local.weight, local.dice, local.uses);
        action.values = local.values.into_iter().map(|(def, _)| def).collect();
    }

    fn reads_dice(&self, reads: Slots) -> bool {
        let settled = (Slots::from(Slot::TARGET) | Slot::POOL) - self.local.thrown;
        !reads.is_within(self.vars.iter().map(|var| var.slot).collect::<Slots>() | settled)
    }

    fn cases(&mut self, rules: &Keyed<pack::Rule>, action: &pack::Action, stage: Stage) -> Vec<Case> {
        let mut cases = Vec::new();
        for rule in rules.iter() {
            let id = if rule.outcome.is_empty() { &rule.id } else { &rule.outcome };
            let outcome = self.place(&rule.path, "outcome", "outcome", id, &mut action.outcomes.ids());
            cases.push(self.case(rule, outcome.unwrap_or(0), stage));
        }
        cases
    }

    fn case(&mut self, rule: &Named<pack::Rule>, outcome: usize, stage: Stage) -> Case {
        self.describe(&rule.path, &rule.note, &[("when", &rule.when.0), ("text", &rule.text)]);
        let when = self.condition(&rule.path, "when", &rule.when, stage);
        Case {
            def: rule.clone(),
            when: when.unwrap_or_else(|| Expr::constant(0)),
            outcome: OutcomeIndex(outcome),
        }
    }

    pub(super) fn assignments(&mut self, table: &Keyed<Formula>, vars: &[Var], stage: Stage) -> Assignments {
        let mut assignments = Vec::new();
        for entry in table.iter() {
            self.describe(&entry.path, &[], &[("", &entry.0)]);
            if let Some(place) =
                self.place(&entry.path, "", "field or input", &entry.id, &mut vars.iter().map(Var::id))
            {
                let expr = self.compile(&entry.path, "", &entry.item, &vars[place].kind, stage);
                assignments.extend(expr.map(|expr| (vars[place].slot, expr)));
            }
        }
        assignments
    }

    fn tables(&mut self, action: &Named<pack::Action>) -> Vec<Table> {
        let mut tables = Vec::new();
        for def in action.tables.iter() {
            self.describe(&def.path, &def.note, &[]);
            let when = self.condition(&def.path, "when", &def.when, Stage::Before);
            let bands = self.bands(&def.path, &def.by, &def.bands, action);
            tables.push(Table { def: Some(def.clone()), path: def.path.clone(), when, bands });
        }
        if !action.bands.is_empty() {
            let bands = self.bands(&action.path, "", &action.bands, action);
            tables.push(Table { def: None, path: join(&action.path, "bands").into(), when: None, bands });
        }
        if let Some(last) = tables.last().filter(|last| last.when.is_some()) {
            self.fault(
                &last.path,
                "when",
                "the last table is the one for every other case, and has no condition",
            );
        }
        tables
    }

    fn bands(&mut self, path: &str, by: &str, defs: &Keyed<Amount>, action: &pack::Action) -> Vec<Band> {
        if defs.last().is_none_or(|last| &*last.one.0 != "up") {
            self.fault(path, "bands", "the last band must be \"up\", for every higher score");
        }
        let mut bands: Vec<Band> = Vec::new();
        for (index, def) in defs.iter().enumerate() {
            let outcome = self.place(&def.path, "", "outcome", &def.id, &mut action.outcomes.ids());
            let top = (index + 1 < defs.len()).then(|| {
                self.pick(&def.path, "", by, def, &mut |scope, path, key, top| {
                    scope.number(path, key, top, Stage::Bands)
                })
            });
            for PickCase { value: column, item: top, .. } in top.iter().flat_map(|top| &top.cases) {
                let below = bands.last().and_then(|band| band.top.as_ref());
                let below = below.and_then(|below| {
                    below.cases.iter().find(|case| below.by.is_none() || case.value == *column)
                });
                match (top.fixed(), outcome) {
                    (None, Some(outcome)) if action.outcomes[outcome].range.is_empty() => {
                        self.fault(
                            &action.outcomes[outcome].path,
                            "range",
                            "a band whose top is worked out needs words for the sheet",
                        );
                    }
                    (Some(top), _) if below.and_then(|case| case.item.fixed()) > Some(top) => {
                        self.fault(
                            &def.path,
                            "",
                            "a band's top can't be lower than the top of the band before it",
                        );
                    }
                    _ => {}
                }
            }
            self.grow(path, outcome.map_or(0, |outcome| action.outcomes[outcome].text.len()));
            bands.push(Band { outcome: OutcomeIndex(outcome.unwrap_or(0)), top });
        }
        let columns = defs.iter().map(|def| def.by.len()).max().unwrap_or(0);
        self.grow(path, defs.len() * columns * VALUE_BYTES);
        bands
    }

    /// `shared` is what the changes that the action makes on every outcome read.
    fn outcome(
        &mut self,
        def: &Named<pack::Outcome>,
        index: OutcomeIndex,
        fields: &[Var],
        shared: Slots,
    ) -> Outcome {
        let path = &*def.path;
        self.describe(path, &def.note, &[("label", &def.label), ("text", &def.text)]);
        self.label(path, "range", &def.range);
        let outer = std::mem::take(&mut self.local.reads);
        let set = self.assignments(&def.set, fields, Stage::After);
        let enemy = self.assignments(&def.enemy, fields, Stage::Enemy);
        let mut lasting = self.vars[fields.len()..].to_vec();
        lasting.retain(|var| matches!(var.owner, Owner::Side | Owner::Game));
        let next_test = self.assignments(&def.next_test, &lasting, Stage::After);
        let then_when = self.condition(path, "then_when", &def.then_when, Stage::After);
        let mut report = Vec::new();
        for item in def.report.iter() {
            self.describe(&item.path, &item.note, &[("label", &item.label)]);
            let figure = self.number(&item.path, "is", &item.is, Stage::After);
            report.push(Report {
                def: item.clone(),
                figure,
                when: self.condition(&item.path, "when", &item.when, Stage::After),
            });
        }
        let needs_dice = self.reads_dice(self.local.reads | shared);
        self.local.reads |= outer;
        let (then, with) = (None, Vec::new());
        Outcome {
            def: def.clone(),
            index,
            set,
            enemy,
            reports: report,
            then,
            then_when,
            with,
            next_test,
            needs_dice,
        }
    }
}
