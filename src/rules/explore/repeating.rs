//! How a unit fares when it takes the same test again and again.

use super::figure::{Bar, Figure, Rank, Series, Version};
use super::question::{Question, VersionOfTest, ways_to_end};
use crate::rules::expr::Type;
use crate::rules::run::forecast::{Spread, forecast_by};
use crate::rules::{MAX_REPEATS, Rules, RunError, State, Tone, Values, Var, wording};

/// The most states or values that a forecast tells apart.
const MAX_SERIES: usize = 12;

impl<'a> Question<'a> {
    /// The fields that the test can change.
    pub fn changing(self) -> impl Iterator<Item = &'a Var> {
        self.action.fields().iter().filter(move |var| var.is_in(self.action.writes))
    }

    /// The chance of each value of `field`, or else of each of the pack's states, after 1 to 10 tests.
    pub fn test_after_test(self, field: Option<&Var>) -> Result<Figure, RunError> {
        let forecasts = self.versions(None).map(|test| Forecast::of(test, field));
        let forecasts = forecasts.collect::<Result<Vec<_>, _>>()?;
        let span = Span::of(forecasts.iter().flat_map(Forecast::field_values));

        let mut figure = Figure::default();
        for repeat in 0..MAX_REPEATS as usize {
            for Forecast { version, rules, field, spreads } in &forecasts {
                figure.start_bar(Bar::new(&(repeat + 1).to_string(), *version));
                for (unit, chance) in &spreads[repeat] {
                    let series = match field.zip(span) {
                        Some((field, span)) => value_series(field, unit.get(field), span),
                        None => within_limit(&figure, state_series(rules, unit)),
                    };
                    figure.add(series, chance);
                }
            }
        }
        Ok(figure.finish())
    }
}

/// Where the unit may stand after each test, by one version of the rules.
struct Forecast<'a> {
    version: Version,
    rules: &'a Rules,
    /// The field that is followed, as these rules have it.
    field: Option<&'a Var>,
    spreads: Vec<Spread>,
}

impl<'a> Forecast<'a> {
    fn of(test: VersionOfTest<'a>, field: Option<&Var>) -> Result<Forecast<'a>, RunError> {
        let VersionOfTest { version, rules, action, values } = test;
        let spreads = forecast_by(rules, action, &values, MAX_REPEATS, |values, budget| {
            action.consult_charts(values);
            ways_to_end(action, values, budget)
        })?;
        let field = field.and_then(|field| Var::find(&rules.fields, field.id()).ok());
        Ok(Forecast { version, rules, field, spreads })
    }

    /// Every value that the followed field may come to.
    fn field_values(&self) -> impl Iterator<Item = i32> {
        self.spreads.iter().flatten().filter_map(|(unit, _)| self.field.map(|field| unit.get(field)))
    }
}

/// The lowest and the highest of some values.
#[derive(Clone, Copy)]
struct Span {
    low: i32,
    high: i32,
}

impl Span {
    fn of(values: impl Iterator<Item = i32>) -> Option<Span> {
        let spans = values.map(|value| Span { low: value, high: value });
        spans.reduce(|a, b| Span { low: a.low.min(b.low), high: a.high.max(b.high) })
    }
}

/// A field's value, or its group where the numbers in `span` are too many to tell apart.
fn value_series(field: &Var, value: i32, Span { low, high }: Span) -> Series {
    let width = if field.kind == Type::Number { (high - low) / MAX_SERIES as i32 + 1 } else { 1 };
    let first = value - (value - low) % width;
    let last = high.min(first + width - 1);
    let label = if width == 1 { field.text(value) } else { wording::range(Some(first), Some(last)) };
    Series { label, tone: None, rank: Rank::Ordinary(first) }
}

/// The states that a unit is in. For a unit that is out of play, only those that put it there count.
fn state_series(rules: &Rules, unit: &Values) -> Series {
    let is_out = rules.is_out(unit);
    let counts =
        |state: &State| state.def.out == is_out && state.when.as_ref().is_some_and(|when| when.holds(unit));
    let states = rules.states.iter().zip(1..).filter(|(state, _)| counts(state));
    let (labels, places): (Vec<&str>, Vec<i32>) =
        states.map(|(state, place)| (&*state.def.label, place)).unzip();

    let label = if labels.is_empty() { "Unaffected".into() } else { labels.join(" + ") };
    // More states, and those that the pack lists later, rank as worse.
    let severity = places.iter().sum();
    if is_out {
        Series { label, tone: Some(Tone::Bad), rank: Rank::OutOfPlay(severity) }
    } else {
        Series { label, tone: None, rank: Rank::Ordinary(severity) }
    }
}

/// The series itself, or "Other states" where the figure has no room for one more.
fn within_limit(figure: &Figure, series: Series) -> Series {
    if figure.series.len() < MAX_SERIES || figure.place_of(&series).is_some() {
        series
    } else {
        Series { label: "Other states".into(), tone: None, rank: Rank::OtherStates }
    }
}
