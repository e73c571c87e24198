//! The API, called with JavaScript's own values.

use steady::data::Data;
use steady::platform::browser_storage::{BrowserStorage, player_store};
use steady::platform::{js, json};
use steady::rules::{Library, Var};
use steady::store::{Kept, Storage};
use wasm_bindgen::{JsError, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{api, host};

fn value(source: &str) -> JsValue {
    js_sys::eval(&format!("({source})")).unwrap()
}

fn morale(rest: &str) -> JsValue {
    value(&format!("{{ system: 'pike-and-shot', action: 'morale', {rest} }}"))
}

fn text(answer: Result<JsValue, JsError>) -> String {
    json::stringify(&js::to_data(&answer.unwrap()))
}

#[wasm_bindgen_test]
fn odds_and_results_are_plain_objects() {
    host::install();
    assert_eq!(
        text(api::odds(&morale("inputs: { grade: 'veteran' }"))),
        r#"{"pass":"13/18","shaken":"5/18"}"#
    );
    let result = js::to_data(&api::resolve(&morale("inputs: { grade: 'veteran' }, dice: [2, 3]")).unwrap());
    assert_eq!(result.get("outcome").text(), "shaken");
    assert_eq!(result.at("unit.status").text(), "shaken");
    assert_eq!(
        result.get("steps").items().iter().filter_map(|step| step.get("value").number()).sum::<i64>(),
        6
    );
    assert_eq!(js::to_data(&api::list_systems()).items()[0].get("id").text(), "pike-and-shot");
    assert_eq!(
        js::to_data(&api::describe("pike-and-shot").unwrap()).at("unit.grade.default").text(),
        "trained"
    );
    assert!(text(api::forecast(&morale(""), &2.into())).contains(r#""chance":"49/144""#));
}

#[wasm_bindgen_test]
fn its_own_dice_give_the_same_result_when_given_back() {
    host::install();
    let rolled = js::to_data(&api::resolve(&morale("")).unwrap());
    let again = api::resolve(&morale(&format!("dice: {}", json::stringify(rolled.get("dice"))))).unwrap();
    assert_eq!(js::to_data(&again), rolled);
}

#[wasm_bindgen_test]
fn what_is_not_plain_data_is_refused_by_name() {
    host::install();
    for (rest, culprit) in [
        ("inputs: { casualty_markers: 1.5 }", "not 1.5"),
        ("inputs: { casualty_markers: NaN }", "not NaN"),
        ("inputs: { casualty_markers: 1e300 }", "not 1e+300"),
        ("inputs: { casualty_markers: 1n }", "not a bigint"),
        ("inputs: { casualty_markers: '1' }", "not \"1\""),
        ("inputs: { unsupported: 1 }", "true or false"),
        ("inputs: { unsupported: null }", "not null"),
        ("inputs: new Map([['unsupported', true]])", "not a Map"),
        ("inputs: (() => { const loop = {}; loop.grade = loop; return loop; })()", "\"grade\""),
        ("dice: [1, , 2]", "not nothing"),
        ("die: [1, 2]", "Did you mean \"dice\""),
    ] {
        let error = JsValue::from(api::resolve(&morale(rest)).unwrap_err());
        let message = js::property(&error, "message").as_string().unwrap();
        assert!(message.contains(culprit), "{rest}: {message}");
    }
    assert!(api::odds(&morale("inputs: { grade: undefined }")).is_ok());
}

#[wasm_bindgen_test]
fn stored_house_rules_are_ignored() {
    host::install();
    let changes = r#"{"format":1,"changes":{"actions.morale.target":{"was":7,"now":9}}}"#;
    BrowserStorage::local().set("house:pike-and-shot", changes).unwrap();
    let system = player_store(Some(Library::load)).systems().open(&"pike-and-shot".into()).unwrap();
    assert_eq!(system.rules.changes.len(), 1);
    assert_eq!(text(api::odds(&morale(""))), r#"{"pass":"7/12","shaken":"5/12"}"#);
}

#[wasm_bindgen_test]
fn house_rules_from_a_newer_version_are_set_aside_and_not_overwritten() {
    host::install();
    let newer = r#"{"format":2,"rules":[]}"#;
    let (storage, store, id) = (BrowserStorage::local(), player_store(None), "pike-and-shot".into());
    storage.set("house:pike-and-shot", newer).unwrap();
    let system = store.systems().open(&id).unwrap();
    assert!(system.warnings[0].to_string().contains("newer version"));
    let grade = Var::find(&system.rules.fields, "grade").unwrap();
    assert_eq!(store.house_rules().set_value(&id, grade, 0).unwrap().kept, Kept::Saved);
    assert_ne!(storage.get("house:pike-and-shot").as_deref(), Some(newer));
    assert!(storage.keys().iter().any(|key| storage.get(key).as_deref() == Some(newer)));
}

#[wasm_bindgen_test]
fn an_added_pack_needs_an_id_of_its_own() {
    host::install();
    let mut pack = js::to_data(&api::pack_data("pike-and-shot").unwrap());
    assert!(api::add_pack(&js::from_data(&pack)).is_err());
    pack.set("id", "our-pikes".into());
    pack.set_at("actions.morale.target", Data::from(12));
    assert_eq!(api::add_pack(&js::from_data(&pack)).unwrap(), "our-pikes");
    assert!(text(api::odds(&value("{ system: 'our-pikes', action: 'morale' }"))).contains("\"1/36\""));
}
