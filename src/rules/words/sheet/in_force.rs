//! Where the house chooses between versions of a rule, the sheet prints the one in force, and not the switch.

use crate::rules::expr::{Expr, Slots, Type};
use crate::rules::{Action, Case, Effect, Line, Mark, Pick, PickCase, Rules, Table, Values, Var, marks};

/// An action, less whatever the house's own values rule out.
pub(super) struct InForce<'a> {
    pub rules: &'a Rules,
    pub action: &'a Action,
    /// Every field and input at its default, which for one of the house's is the value in force.
    pub values: Values,
    /// The fields and inputs that are the house's.
    house: Slots,
}

impl<'a> InForce<'a> {
    pub fn of(rules: &'a Rules, action: &'a Action) -> InForce<'a> {
        let house = action.vars.iter().filter(|var| action.is_house_value(var)).map(|var| var.slot);
        InForce { rules, action, values: action.defaults(), house: house.collect() }
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a Line> {
        self.action.lines.iter().filter(|line| self.can_hold(line.when.as_ref()))
    }

    pub fn tables(&self) -> impl Iterator<Item = &'a Table> {
        self.action.tables.iter().filter(|table| self.can_hold(table.when.as_ref()))
    }

    pub fn cases(&self, cases: &'a [Case]) -> impl Iterator<Item = &'a Case> {
        cases.iter().filter(|case| self.can_hold(Some(&case.when)))
    }

    /// Whether a pick's case can be the one picked.
    pub fn can_pick<T>(&self, pick: &Pick<T>, case: &PickCase<T>) -> bool {
        pick.by
            .as_ref()
            .is_none_or(|by| !by.reads.is_within(self.house) || by.value(&self.values) == case.value)
    }

    /// The marks of the house's flags and choices among `reads`. They go on the rule that those put in force.
    pub fn switch_marks(&self, reads: Slots) -> Vec<Mark> {
        let switches = self.action.vars.iter().filter(|var| self.is_switch(var) && var.is_in(reads));
        switches.flat_map(|var| marks::at(self.rules, &var.def.path, &var.def.note)).collect()
    }

    /// Whether one of the house's values is printed by itself, since no printed rule shows what it does.
    pub fn stands_alone(&self, var: &Var) -> bool {
        let picks_dice = self.lines().any(|line| line.is_throw() && line.def.by == var.def.id);
        let is_off = var.kind == Type::Flag && var.default == 0;
        let has_rule = self.is_switch(var) && var.is_in(self.deciding());
        let is_taken = self.action.is_input(var) || var.is_in(self.action.reads);
        let is_used = is_taken && !var.off && self.can_hold(var.when.as_ref());
        var.is_in(self.house) && is_used && !(picks_dice || is_off || has_rule)
    }

    fn is_switch(&self, var: &Var) -> bool {
        var.is_in(self.house) && var.kind != Type::Number
    }

    /// The values that decide whether the printed lines, tables and cases apply.
    fn deciding(&self) -> Slots {
        let Action { exempt, again, after, .. } = self.action;
        let cases = [exempt, again, after].into_iter().flat_map(|cases| self.cases(cases));
        let conditions = self.tables().flat_map(|table| &table.when).chain(cases.map(|case| &case.when));
        conditions.map(|when| when.reads).chain(self.lines().map(deciding_line)).collect()
    }

    pub fn can_hold(&self, when: Option<&Expr>) -> bool {
        when.is_none_or(|when| {
            !(when.reads.overlaps(self.house) && when.is_ruled_out(self.house, &self.values))
        })
    }
}

/// The values that decide whether a line applies, and which of its amounts or dice.
pub(super) fn deciding_line(line: &Line) -> Slots {
    let by = match &line.effect {
        Effect::Add { amount, .. } => &amount.by,
        Effect::Throw { dice, .. } => &dice.by,
    };
    line.when.iter().chain(by).map(|expr| expr.reads).collect()
}
