//! The cells of a chart that are not filled in. A form asks for each of them, and an answer serves its own cell alone.
//!
//! A chart with no cell filled in is not in use yet, so its input opens on its default like any other.

use super::error::RunError;
use super::form::Form;
use crate::rules::{Action, Chart, Timing, Values, Var};

impl Form<'_> {
    /// Whether an input is looked up in a chart that is at least partly filled in.
    pub fn is_charted(self, input: &Var) -> bool {
        self.action.charts_of(input).any(|chart| !chart.is_blank())
    }

    /// Whether an input has no value, since its cell is blank and the player has not answered for it.
    pub fn is_unanswered(self, input: &Var, values: &Values) -> bool {
        let is_looked_up = self.is_charted(input) || !values.answers(input).is_null();
        is_looked_up && self.looked_up(input, values).is_none()
    }

    /// Refuses values that leave a blank cell unanswered, unless the test is not due whatever the answer.
    pub fn check_answered(self, values: &Values) -> Result<(), RunError> {
        let exemption = self.action.exemption(values);
        let matters = |input: &&Var| {
            input.timing != Timing::After && exemption.is_none_or(|case| input.is_in(case.when.reads))
        };
        let mut inputs = self.action.charts.iter().map(|chart| &chart.supplies).filter(matters);
        match inputs.find(|input| self.allows(input, values) && self.is_unanswered(input, values)) {
            Some(input) => Err(RunError::BlankCell { input: input.label().clone() }),
            None => Ok(()),
        }
    }

    /// Whether a value that is given for `input` on one form would serve on the other.
    pub fn asks_alike(self, input: &Var, one: &Values, other: &Values) -> bool {
        !self.is_charted(input) || self.cell_name(input, one) == self.cell_name(input, other)
    }

    /// Takes an input's present value as the player's answer for its cell, if that is blank.
    pub fn note_answer(self, input: &Var, values: &mut Values) {
        let has_chart = self.action.charts_of(input).next().is_some();
        if has_chart
            && !self.action.is_house_value(input)
            && self.action.chart_giving(input, values).is_none()
        {
            let mut answers = values.answers(input).clone();
            answers.set(&self.cell_name(input, values), input.data(values.get(input)));
            values.set_answers(input, answers);
        }
    }

    /// Takes values that are known to be the player's own as the answers for their cells.
    pub fn note_answers(self, values: &mut Values) {
        for chart in &self.action.charts {
            self.note_answer(&chart.supplies, values);
        }
    }

    /// Gives each input the value of its cell, or else the player's answer for that cell.
    pub fn consult_charts(self, values: &mut Values) {
        for Chart { supplies: input, .. } in &self.action.charts {
            let unanswered = self.is_unanswered(input, values).then_some(input.default);
            if let Some(value) = self.looked_up(input, values).or(unanswered) {
                values.set(input, value);
            }
        }
    }

    /// As [`Action::take_over`], with the answers for the cells that both versions have.
    pub fn take_over(self, other: &Action, from: &Values) -> Values {
        let mut values = self.action.take_over(other, from);
        for Chart { supplies: input, .. } in &self.action.charts {
            values.set_answers(input, from.answers(input).clone());
        }
        self.consult_charts(&mut values);
        values
    }

    fn looked_up(self, input: &Var, values: &Values) -> Option<i32> {
        let filled_in = self.action.chart_giving(input, values).and_then(|chart| chart.cell(values));
        filled_in.or_else(|| input.read(values.answers(input).get(&self.cell_name(input, values))).ok())
    }

    /// The ids of the chart, row and column that these values pick, for each of the input's charts that applies.
    fn cell_name(self, input: &Var, values: &Values) -> String {
        let mut name = String::new();
        for chart in self.action.charts_of(input).filter(|chart| chart.applies(values)) {
            name += &chart.def.id;
            for axis in [&chart.rows, &chart.columns] {
                name += "/";
                name.extend(
                    axis.keys.iter().rfind(|key| key.from <= values.get(&axis.var)).map(|key| &*key.id),
                );
            }
            name += " ";
        }
        name
    }
}
