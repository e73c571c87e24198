//! The packs against the API's contract, and against results from a model written apart from the engine.
//! `STEADY_SYSTEMS=a,b` limits the run to those systems.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::Data;
use steady::rules::{Library, Rules, api};

/// Runs `check` on each line of a fixture, and fails with everything that it complains of.
fn each_line(fixture: &str, check: impl Fn(&Rules, &Data, &mut Vec<String>)) {
    let only = std::env::var("STEADY_SYSTEMS").ok();
    let (library, _) = Library::survey("rules").unwrap();
    let (mut failures, mut loaded) = (Vec::new(), None::<Rules>);
    for line in std::fs::read_to_string(format!("tests/fixtures/{fixture}")).unwrap().lines() {
        let data = Data::from_json(line).unwrap();
        let id = data.get("system").text();
        if only.as_ref().is_some_and(|only| !only.split(',').any(|wanted| wanted == id)) {
            continue;
        }
        let rules = loaded
            .take()
            .filter(|rules| rules.id().as_str() == id)
            .unwrap_or_else(|| library.rules(id).unwrap());
        let mut complaints = Vec::new();
        check(&rules, &data, &mut complaints);
        let subject = if line.len() < 500 { line } else { id };
        failures.extend(complaints.iter().map(|complaint| format!("{subject}\n    {complaint}")));
        loaded = Some(rules);
    }
    assert!(loaded.is_some(), "no line was run");
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(25)].join("\n")
    );
}

fn expect(what: &str, found: &Data, wanted: &Data, complaints: &mut Vec<String>) {
    if found != wanted {
        complaints.push(format!("{what} is {}, not {}", found.to_json(), wanted.to_json()));
    }
}

#[test]
fn every_case_gives_its_outcome_changes_and_odds() {
    let contract: Vec<Data> =
        include_str!("fixtures/contract.jsonl").lines().map(|line| Data::from_json(line).unwrap()).collect();
    each_line("cases.jsonl", |rules, case, complaints| {
        match api::resolve(rules, case, &mut || unreachable!("the dice are given")) {
            Err(message) => complaints.push(message.to_string()),
            Ok(result) => {
                expect("the outcome", result.get("outcome"), case.get("outcome"), complaints);
                expect("the dice", result.get("dice"), case.get("dice"), complaints);
                let fields = contract
                    .iter()
                    .find(|line| line.get("system") == case.get("system"))
                    .unwrap()
                    .get("unit");
                for (id, field) in fields.entries() {
                    let sources =
                        [case.get("changes").get(id), case.get("inputs").get(id), field.get("default")];
                    let wanted = sources.into_iter().find(|value| !value.is_null()).unwrap();
                    expect(id, result.get("unit").get(id), wanted, complaints);
                }
            }
        }
        let odds = api::odds(rules, case).unwrap_or_default();
        for (outcome, _) in odds.entries().iter().chain(case.get("odds").entries()) {
            expect(
                &format!("the chance of {outcome}"),
                odds.get(outcome),
                case.get("odds").get(outcome),
                complaints,
            );
        }
    });
}

fn keeps_vars(found: &Data, promised: &Data, complaints: &mut Vec<String>) {
    for (id, wanted) in promised.entries() {
        let found = found.get(id);
        for key in ["type", "default"] {
            expect(&format!("{id}'s {key}"), found.get(key), wanted.get(key), complaints);
        }
        if found.get("min").number() > wanted.get("min").number()
            || found.get("max").number() < wanted.get("max").number()
        {
            complaints.push(format!("{id}'s range is narrower than promised"));
        }
        if !found.get("options").items().starts_with(wanted.get("options").items()) {
            complaints.push(format!("{id} must start with the options {}", wanted.get("options").to_json()));
        }
    }
}

#[test]
fn every_system_keeps_its_contract() {
    each_line("contract.jsonl", |rules, contract, complaints| {
        let described = api::describe(rules);
        keeps_vars(described.get("unit"), contract.get("unit"), complaints);
        for (id, wanted) in contract.get("actions").entries() {
            let found = described.get("actions").get(id);
            keeps_vars(found.get("inputs"), wanted.get("inputs"), complaints);
            for outcome in wanted.get("outcomes").items() {
                if !found.get("outcomes").items().contains(outcome) {
                    complaints.push(format!("{id} lacks the outcome {outcome}"));
                }
            }
        }
    });
}
