//! The API's refusals.

use steady::data::Data;
use steady::rules::api;

use crate::sample::LIBRARY;

fn call(case: &Data) -> Result<Data, String> {
    let mut test = Data::from_json(r#"{ "system": "pike-and-shot", "action": "morale" }"#).unwrap();
    match case.get("test") {
        Data::Table(keys) => keys.iter().for_each(|(key, value)| test.set(key, value.clone())),
        other => test = other.clone(),
    }
    let id =
        api::system_of(&test, &["system", "action", "inputs", "dice"]).map_err(|error| error.to_string())?;
    let rules = LIBRARY.with(|library| library.rules(id)).map_err(|faults| faults.to_string())?;
    match case.get("repeats") {
        Data::Null => api::resolve(&rules, &test, &mut || 0),
        repeats => api::forecast(&rules, &test, repeats),
    }
    .map_err(|error| error.to_string())
}

#[test]
fn each_refusal_names_the_culprit_and_what_is_allowed() {
    for line in include_str!("../fixtures/refusals.jsonl").lines() {
        let case = Data::from_json(line).unwrap();
        let message = call(&case).expect_err(line);
        for key in ["culprit", "allowed"] {
            assert!(message.contains(case.get(key).text()), "{line}\n{message}");
        }
    }
}
