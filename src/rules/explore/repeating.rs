//! How a unit fares when it takes the same test again and again.

use super::figure::{Bar, Figure, Rank, Series, Version};
use super::question::{Question, VersionOfTest, ways_to_end};
use crate::rules::expr::Type;
use crate::rules::run::forecast::{Spread, forecast_by};
use crate::rules::{Form, MAX_REPEATS, Rules, RunError, State, Tone, Values, Var, wording};

/// The most states or values that a forecast tells apart.
const MAX_SERIES: usize = 12;

impl<'a> Question<'a> {
    /// The fields that the test can change.
    pub fn changing(self) -> impl Iterator<Item = &'a Var> {
        self.action.fields().iter().filter(move |var| var.is_in(self.action.writes))
    }

    /// The chance of each value of `field`, or else of each of the pack's states, after 1 to 10 tests.
    pub fn test_after_test(self, field: Option<&Var>) -> Result<Figure, RunError> {
        Ok(figure(&self.forecasts()?, field))
    }

    /// As [`Question::test_after_test`] for the states, or for the first field that moves if they don't, with that field.
    pub fn whatever_moves(self) -> Result<(Option<&'a Var>, Figure), RunError> {
        let forecasts = self.forecasts()?;
        let of = |field| (field, figure(&forecasts, field));
        let mut figures = [None].into_iter().chain(self.changing().map(Some)).map(of);
        Ok(figures.find(|(_, figure)| figure.only_series().is_none()).unwrap_or_else(|| of(None)))
    }

    fn forecasts(self) -> Result<Vec<Forecast<'a>>, RunError> {
        self.versions(None).map(Forecast::of).collect()
    }
}

/// Where the unit may stand after each test, by one version of the rules.
struct Forecast<'a> {
    version: Version,
    rules: &'a Rules,
    spreads: Vec<Spread>,
}

impl<'a> Forecast<'a> {
    fn of(
        VersionOfTest { version, rules, action, values }: VersionOfTest<'a>,
    ) -> Result<Forecast<'a>, RunError> {
        let consult_charts = |values: &mut Values| Form::of(action).consult_charts(values);
        let spreads = forecast_by(rules, action, &values, MAX_REPEATS, consult_charts, ways_to_end)?;
        Ok(Forecast { version, rules, spreads })
    }

    /// The field that is `followed`, as these rules have it.
    fn own(&self, followed: Option<&Var>) -> Option<&'a Var> {
        Var::find(&self.rules.fields, followed?.id()).ok()
    }

    /// Every value that the followed field may come to.
    fn values_of(&self, followed: Option<&Var>) -> impl Iterator<Item = i32> {
        let field = self.own(followed);
        self.spreads.iter().flatten().filter_map(move |(unit, _)| Some(unit.get(field?)))
    }
}

/// The forecasts side by side, by the values of the `followed` field, or else by the states.
fn figure(forecasts: &[Forecast], followed: Option<&Var>) -> Figure {
    let span = Span::of(forecasts.iter().flat_map(|forecast| forecast.values_of(followed)));
    let mut figure = Figure::default();
    for repeat in 0..MAX_REPEATS as usize {
        for forecast in forecasts {
            figure.start_bar(Bar::new(&(repeat + 1).to_string(), forecast.version));
            let field = forecast.own(followed).zip(span);
            for (unit, chance) in &forecast.spreads[repeat] {
                let series = match field {
                    Some((field, span)) => value_series(field, unit.get(field), span),
                    None => within_limit(&figure, state_series(forecast.rules, unit)),
                };
                figure.add(series, chance);
            }
        }
    }
    figure.finish()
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
