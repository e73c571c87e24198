//! The odds explorer's two questions: how outcomes vary with an input, and how a unit fares test after test.
//!
//! Each is answered for the rules in force and, where house rules make a difference, for the original too.

mod figure;

pub use figure::{Bar, Figure, Series};

use crate::rules::expr::{Slots, Type};
use crate::rules::run::forecast::forecast_by;
use crate::rules::run::ways::{self, Budget, Way, by_outcome, ways_on_next_card};
use crate::rules::{Action, Form, MAX_REPEATS, Rules, RunError, Timing, Tone, Values, Var, wording};

/// The most values of a plain number that are charted.
const MAX_NUMBERS: i32 = 13;
/// The most states that a forecast tells apart.
const MAX_SERIES: usize = 12;

/// A test with its values.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub rules: &'a Rules,
    /// The same system without house rules.
    pub original: &'a Rules,
    pub action: &'a Action,
    pub values: &'a Values,
}

impl<'a> Question<'a> {
    /// The fields and inputs that can be varied. The first is the likeliest to be wanted.
    pub fn variables(self) -> Vec<&'a Var> {
        let Question { action, values, .. } = self;
        let supplied = |var: &Var| {
            action.deck.as_ref().is_some_and(|deck| deck.supplies.slot == var.slot)
                || action
                    .charts
                    .iter()
                    .any(|chart| chart.supplies.slot == var.slot && chart.cell(values).is_some())
        };
        let offered =
            Form::of(action).offered(values).filter(|var| var.timing != Timing::After && !supplied(var));
        let mut variables: Vec<&Var> = offered.collect();
        let target = action.target.as_ref().map_or(Slots::NONE, |target| target.reads);
        let counted = action.lines.iter().fold(target, |reads, line| {
            reads | (line.reads - line.when.as_ref().map_or(Slots::NONE, |when| when.reads))
        });
        let is_telling = |var: &&Var| {
            let by_deck = action.deck.as_ref().and_then(|deck| deck.by.as_ref());
            var.kind != Type::Flag && (var.is_in(counted) || by_deck.is_some_and(|by| by.slot == var.slot))
        };
        if let Some(place) = variables.iter().position(is_telling) {
            let best = variables.remove(place);
            variables.insert(0, best);
        }
        variables
    }

    /// The chance of each outcome at each value of `var`. A long range is charted around the present value.
    pub fn as_it_varies(self, var: &Var) -> Result<Figure, RunError> {
        let (now, highest) = (self.values.get(var), Form::of(self.action).highest(var, self.values));
        let mut stops: Vec<(i32, String)> =
            var.steps.iter().map(|(from, label)| (*from, label.to_string())).collect();
        if stops.is_empty() {
            let most = if var.kind == Type::Number { MAX_NUMBERS } else { highest + 1 };
            let first = (now - most / 2).min(highest + 1 - most).max(var.min);
            stops.extend((first..=highest.min(first + most - 1)).map(|value| (value, var.text(value))));
        }
        stops.retain(|(value, _)| *value <= highest);
        let current = stops.iter().rposition(|(value, _)| *value <= now);
        let (mut figure, mut budget) = (Figure::default(), Budget::default());
        for (index, (value, label)) in stops.iter().enumerate() {
            let values = Form::of(self.action).choose(self.values, var, *value);
            for (original, action, values) in self.versions(&values, Some(var)) {
                figure.start_bar(label, original, current == Some(index));
                let odds = by_outcome(action, &ways(action, &values, &mut budget)?);
                for ((outcome, chance), rank) in action.outcomes.iter().zip(&odds).zip(0..) {
                    if !chance.is_never() {
                        let (label, tone) = (outcome.def.label.to_string(), outcome.def.tone);
                        // Good outcomes lead, so that their chance can be read off from the bars' common edge.
                        let rank = if action.outcomes[0].is_good() { rank } else { -rank };
                        let rank = if outcome.is_good() { rank - 1000 } else { rank };
                        figure.add(Series { label, tone, rank }, chance);
                    }
                }
            }
        }
        Ok(figure.finish())
    }

    /// The fields that the test can change.
    pub fn changing(self) -> impl Iterator<Item = &'a Var> {
        self.action.fields().iter().filter(move |var| var.is_in(self.action.writes))
    }

    /// The chance of each value of `field`, or else of each of the pack's states, after 1 to 10 tests.
    pub fn test_after_test(self, field: Option<&Var>) -> Result<Figure, RunError> {
        let mut forecasts = Vec::new();
        for (original, action, values) in self.versions(self.values, None) {
            let rules = if original { self.original } else { self.rules };
            let step = |values: &mut Values, budget: &mut Budget| {
                action.consult_charts(values);
                ways(action, values, budget)
            };
            let field = field.and_then(|field| Var::find(&rules.fields, field.id()).ok());
            forecasts.push((original, rules, field, forecast_by(rules, action, &values, MAX_REPEATS, step)?));
        }
        let (mut low, mut high) = (i32::MAX, i32::MIN);
        for (_, _, field, spreads) in &forecasts {
            for value in spreads.iter().flatten().filter_map(|(unit, _)| Some(unit.get((*field)?))) {
                (low, high) = (low.min(value), high.max(value));
            }
        }
        let mut figure = Figure::default();
        for repeat in 0..MAX_REPEATS as usize {
            for (original, rules, field, spreads) in &forecasts {
                figure.start_bar(&wording::number(repeat as i32 + 1), *original, false);
                for (unit, chance) in &spreads[repeat] {
                    let mut series = match field {
                        Some(field) => value_series(field, unit.get(field), low, high),
                        None => state_series(rules, unit),
                    };
                    if field.is_none()
                        && figure.series.len() >= MAX_SERIES
                        && figure.place_of(&series.label).is_none()
                    {
                        series = Series { label: "Other states".into(), tone: None, rank: OUT - 1 };
                    }
                    figure.add(series, chance);
                }
            }
        }
        Ok(figure.finish())
    }

    /// The test by the rules in force, and by the original where there are house rules. There a value that
    /// is left at its default takes the original's default, unless it is the one `varied`.
    fn versions(self, values: &Values, varied: Option<&Var>) -> Vec<(bool, &'a Action, Values)> {
        let mut versions = vec![(false, self.action, values.clone())];
        if let (Ok(action), [_, ..]) = (self.original.action(self.action.id()), &self.rules.changes[..]) {
            let mut before = action.defaults();
            for var in &self.action.vars {
                let value = values.get(var);
                if (value != var.default || varied.is_some_and(|varied| varied.slot == var.slot))
                    && let Some(old) = action.vars.iter().find(|old| old.id() == var.id())
                    && let Ok(value) = old.read(&var.data(value))
                {
                    before.set(old, value);
                }
            }
            action.consult_charts(&mut before);
            versions.push((true, action, before));
        }
        versions
    }
}

/// Every way that a test can end, with any card drawn from a whole deck.
fn ways(action: &Action, values: &Values, budget: &mut Budget) -> Result<Vec<Way>, RunError> {
    match &action.deck {
        Some(deck) => ways_on_next_card(action, deck, &[], values, budget),
        None => ways::ways(action, values, budget),
    }
}

/// The rank from which states are out of play.
const OUT: i32 = 1_000_000;

/// The states that a unit is in. For a unit that is out of play, only those that put it there count.
fn state_series(rules: &Rules, unit: &Values) -> Series {
    let (out, mut label, mut rank) = (rules.is_out(unit), String::new(), 0);
    for (state, place) in rules.states.iter().zip(1..) {
        if state.def.out == out && state.when.as_ref().is_some_and(|when| when.holds(unit)) {
            label += if label.is_empty() { "" } else { " + " };
            label += &state.def.label;
            rank += place;
        }
    }
    let tone = out.then_some(Tone::Bad);
    let label = if label.is_empty() { "Unaffected".into() } else { label };
    Series { label, tone, rank: if out { OUT + rank } else { rank } }
}

/// A field's value, or its group where the numbers from `low` to `high` are too many to tell apart.
fn value_series(field: &Var, value: i32, low: i32, high: i32) -> Series {
    let width = if field.kind == Type::Number { (high - low) / MAX_SERIES as i32 + 1 } else { 1 };
    let rank = value - (value - low) % width;
    let label = if width == 1 {
        field.text(value)
    } else {
        wording::range(Some(rank), Some(high.min(rank + width - 1)))
    };
    Series { label, tone: None, rank }
}
