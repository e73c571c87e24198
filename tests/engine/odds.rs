//! Odds, forecasts and forms, over every action of every pack.

use steady::dice::Chance;
use steady::rules::{
    Action, Form, MAX_REPEATS, Odds, Progress, Rules, Thrown, Values, forecast, outcome_chances, read_query,
    resolve, write_query,
};

use crate::brute_force::{results, sum};
use crate::sample::{Sampler, rules, systems};

/// Runs `check` on samples of each action's values. It must give `Some` at least once for each.
fn each_sample(count: usize, check: impl Fn(&Rules, &Action, &Values, &str) -> Option<()>) {
    let (mut sampler, mut unchecked) = (Sampler::new(), Vec::new());
    for rules in systems().iter().chain([&rules(include_str!("../fixtures/packs/awkward.toml"))]) {
        for action in &rules.actions {
            let name = format!("{}/{}", rules.id(), action.id());
            let samples = sampler.values(action, count);
            let run = |values| {
                check(rules, action, values, &format!("{name}?{}", write_query(rules, action, values)))
            };
            if samples.iter().filter_map(run).count() == 0 {
                unchecked.push(name);
            }
        }
    }
    assert_eq!(unchecked, [""; 0], "too large to check");
}

#[test]
fn odds_sum_to_one_and_a_form_shows_the_same() {
    each_sample(40, |_, action, values, name| {
        let odds = outcome_chances(action, values).unwrap_or_else(|message| panic!("{name}: {message}"));
        assert_eq!(sum(&odds).to_string(), "1/1", "{name}");
        let shown = Odds::of(action, values).unwrap().possible;
        assert!(sum(shown.iter().map(|way| &way.chance)).is_certain(), "{name}");
        shown.iter().for_each(|way| assert_eq!(way.chance, odds[way.outcome.0], "{name}"));
        Some(())
    });
}

#[test]
fn odds_equal_resolving_every_throw() {
    each_sample(12, |_, action, values, name| {
        let results = results(action, values)?;
        for (outcome, chance) in outcome_chances(action, values).unwrap().iter().enumerate() {
            let ways = results.iter().filter(|(result, _)| result.outcome.0 == outcome);
            assert_eq!(chance.to_string(), sum(ways.map(|(_, chance)| chance)).to_string(), "{name}");
        }
        Some(())
    });
}

#[test]
fn an_outcome_recorded_without_its_dice_does_what_any_such_dice_do() {
    each_sample(6, |rules, action, values, name| {
        let needs_dice = Odds::of(action, values).unwrap().needs_dice;
        let declare = |outcome| resolve(action, values, &Thrown::Outcome(outcome));
        let declared: Vec<_> = action.outcomes.iter().map(|outcome| declare(outcome.index)).collect();
        let effects = |result: &steady::rules::Resolution| {
            (
                result.follow_up(rules, action),
                result.enemy_after(action, &rules.unit()),
                result.unit.clone(),
                result.reports.clone(),
            )
        };
        let results = results(action, values)?;
        for (result, _) in &results {
            match &declared[result.outcome.0] {
                Ok(Progress::Done(declared)) => assert_eq!(effects(declared), effects(result), "{name}"),
                _ => assert!(needs_dice, "{name}"),
            }
        }
        Some(())
    });
}

#[test]
fn a_forecast_equals_resolving_again_and_again() {
    each_sample(3, |rules, action, values, name| {
        let mut start = Values::default();
        start.copy(&rules.fields, values);
        let mut spread = vec![(start, Chance::certain())];
        for (repeat, forecast) in forecast(rules, action, values, 3).unwrap().iter().enumerate() {
            if spread.len() > 6 {
                return (repeat > 0).then_some(());
            }
            let mut next: Vec<(Values, Chance)> = Vec::new();
            let mut reach = |unit: &Values, chance: Chance| match next.iter_mut().find(|way| way.0 == *unit) {
                Some(way) => way.1.add(&chance),
                None => next.push((unit.clone(), chance)),
            };
            for (unit, chance) in &spread {
                if rules.is_out(unit) {
                    reach(unit, chance.clone());
                    continue;
                }
                let mut values = values.clone();
                values.copy(&rules.fields, unit);
                let Some(results) = results(action, &values) else { return (repeat > 0).then_some(()) };
                results.iter().for_each(|(result, step)| reach(&result.unit, chance.times(step)));
            }
            assert!(next.len() == forecast.len() && next.iter().all(|way| forecast.contains(way)), "{name}");
            spread = next;
        }
        Some(())
    });
}

#[test]
fn the_longest_forecast_is_within_the_limit_of_work() {
    each_sample(10, |rules, action, values, name| {
        let spreads =
            forecast(rules, action, values, MAX_REPEATS).unwrap_or_else(|why| panic!("{name}: {why}"));
        assert!(sum(spreads[9].iter().map(|(_, chance)| chance)).is_certain(), "{name}");
        Some(())
    });
}

#[test]
fn a_form_reads_its_own_query_back() {
    each_sample(20, |rules, action, values, name| {
        let mut values = values.clone();
        Form::of(action).settle(&mut values);
        let (read, errors) = read_query(action, &write_query(rules, action, &values));
        assert_eq!((read.data(&action.vars), errors), (values.data(&action.vars), Vec::new()), "{name}");
        Some(())
    });
}
