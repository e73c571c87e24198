//! What the player has set, apart from any one test's form.

use crate::data::{Data, Read, Reader, Write};
use crate::rules::{Action, Chart, Form, Owner, Rules, Values, Var};

/// Values by the path of their field or input, so that every test that shares one agrees on it.
#[derive(Clone, Debug, Default)]
pub struct Choices(Data);

impl Choices {
    /// The form that an action opens on: its preset, with whatever has been chosen that still fits.
    pub fn form_of(&self, action: &Action) -> Values {
        let mut values = action.preset();
        for var in &action.vars {
            if let Ok(value) = var.read(self.0.get(&var.def.path)) {
                values.set(var, value);
            }
        }
        for Chart { supplies: input, .. } in &action.charts {
            values.set_answers(input, self.0.get(&answers_key(input)).clone());
        }
        Form::of(action).consult_charts(&mut values);
        values
    }

    /// As [`Choices::form_of`], less whatever can't go together on this action's form.
    pub fn settled_form_of(&self, action: &Action) -> Values {
        let mut values = self.form_of(action);
        Form::of(action).settle(&mut values);
        values
    }

    /// Notes each value that differs from what the action's form would open on.
    pub fn note(&mut self, action: &Action, values: &Values) {
        let known = self.form_of(action);
        for var in action.vars.iter().filter(|var| values.get(var) != known.get(var)) {
            self.0.set(&var.def.path, var.data(values.get(var)));
        }
        for Chart { supplies: input, .. } in &action.charts {
            self.0.set(&answers_key(input), values.answers(input).clone());
        }
    }

    /// Forgets what was chosen for the unit, and keeps what is the side's, the game's or the house's.
    pub fn forget_unit(&mut self, rules: &Rules) {
        self.forget(rules, |var, _| var.owner == Owner::Unit);
    }

    /// Forgets the house's values, which the rules themselves then give.
    pub fn forget_house_values(&mut self, rules: &Rules) {
        self.forget(rules, |var, _| var.owner == Owner::House);
    }

    /// Forgets the house's values that the rules agree with, so that a later change to the rules is followed.
    pub fn forget_house_values_in_force(&mut self, rules: &Rules) {
        self.forget(rules, |var, chosen| var.owner == Owner::House && *chosen == var.data(var.default));
    }

    fn forget(&mut self, rules: &Rules, is_forgotten: fn(&Var, &Data) -> bool) {
        for var in rules.actions.iter().flat_map(|action| &action.vars) {
            if is_forgotten(var, self.0.get(&var.def.path)) {
                self.0.set(&var.def.path, Data::Null);
                self.0.set(&answers_key(var), Data::Null);
            }
        }
    }
}

/// Where an input's answers for the blank cells of its charts are kept.
fn answers_key(input: &Var) -> String {
    format!("{}.answers", input.def.path)
}

impl Read for Choices {
    fn read(&mut self, data: &Data, reader: &mut Reader) {
        self.0.read(data, reader);
    }
}

impl Write for Choices {
    fn write(&self) -> Data {
        self.0.write()
    }
}
