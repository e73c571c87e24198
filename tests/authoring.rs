//! Packs of one's own: the template, copies of the shipped packs, and the tutorial.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::{Data, Faults};
use steady::rules::author::{TEMPLATE, free_id, with_heading};
use steady::rules::{Library, Rules, api, outcome_chances, sheet};

fn own(text: &str) -> Result<(Data, Rules), Faults> {
    Library::default().parse_own(text, &|id| std::path::Path::new(&format!("rules/{id}.toml")).exists())
}

fn odds(rules: &Rules, test: &str) -> String {
    api::odds(rules, &Data::from_json(test).unwrap()).unwrap().to_json()
}

#[test]
fn the_template_is_a_working_pack() {
    let (_, rules) = own(TEMPLATE).unwrap();
    assert_eq!(
        odds(&rules, r#"{"action":"morale","inputs":{"hits":1}}"#),
        r#"{"pass":"5/12","fail":"7/12"}"#
    );
}

#[test]
fn a_copy_of_any_pack_stands_alone_and_plays_the_same() {
    let library = Library::from_dir("rules").unwrap();
    for pack in &library.packs {
        let original = library.rules(pack.get("id").text()).unwrap();
        let text = library.copy(pack, "mine").unwrap();
        let (_, copy) = Library::default().parse(&text).unwrap_or_else(|faults| panic!("{faults}\n{text}"));
        assert_eq!((copy.id().as_str(), sheet::blocks(&copy)), ("mine", sheet::blocks(&original)));
        for (own, theirs) in copy.actions.iter().zip(&original.actions) {
            assert_eq!(
                outcome_chances(own, &own.preset()),
                outcome_chances(theirs, &theirs.preset()),
                "{}",
                original.id()
            );
        }
    }
}

#[test]
fn a_shipped_id_is_refused_on_its_line() {
    let text = with_heading(TEMPLATE, "id", "pike-and-shot").unwrap();
    let refusal = own(&text).err().unwrap().to_string();
    assert!(
        refusal.starts_with("line 2: id: \"pike-and-shot\" is a system that comes with Steady"),
        "{refusal}"
    );
}

#[test]
fn slips_in_the_toml_are_listed_by_line_with_advice() {
    let text =
        TEMPLATE.replace("period =", "name =").replace("\"2d6\"", "two").replace("min = 0,", "min = 0");
    let faults = own(&text).err().unwrap().0;
    assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(4), Some(9), Some(27)]);
    for (fault, advice) in faults.iter().zip(["only once", "commas between", "between quotes"]) {
        assert!(fault.message.contains(advice), "{fault}");
    }
}

#[test]
fn a_new_id_changes_one_line_and_is_free() {
    let id = free_id("my-game", &|id| ["my-game", "my-game-2"].contains(&id));
    assert_eq!(with_heading(TEMPLATE, "id", &id).unwrap(), TEMPLATE.replace("my-game", "my-game-3"));
}

/// The text of each of the tutorial's blocks in this language.
fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = include_str!("../docs/tutorial.md").split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)).collect()
}

#[test]
fn the_tutorial_works_at_every_step() {
    let mut text = String::new();
    for block in blocks("toml") {
        text += block;
        let (_, rules) = own(&text).unwrap_or_else(|faults| panic!("{faults}"));
        assert_eq!(odds(&rules, r#"{"action":"rally"}"#), r#"{"rallies":"1/2","still_rattled":"1/2"}"#);
    }
    let rallies = r#"no longer Rattled.", tone = "good""#;
    let text = text.replace(rallies, &format!("{rallies}{}", blocks("text")[0].trim()));
    let (_, rules) = own(&text).unwrap();

    let alarm = |inputs: &str| odds(&rules, &format!(r#"{{"action":"alarm","inputs":{{{inputs}}}}}"#));
    assert_eq!(alarm(""), r#"{"stands":"7/27","rattled":"4/9","drops":"8/27"}"#);
    assert_eq!(alarm(r#""sergeant":true"#), r#"{"stands":"11/27","rattled":"32/81","drops":"16/81"}"#);
    assert_eq!(alarm(r#""lanterns":1,"fog":true,"nerve":"rattled""#), r#"{"flees":"1/1"}"#);
    assert_eq!(alarm(r#""in_tower":true"#), r#"{"stands":"1/1"}"#);

    let after = |test: &str| {
        let result = api::resolve(&rules, &Data::from_json(test).unwrap(), &mut || 0).unwrap();
        result.get("unit").to_json()
    };
    assert_eq!(after(r#"{"action":"alarm","dice":[1,4,2]}"#), r#"{"lanterns":2,"nerve":"rattled"}"#);
    let rally = r#"{"action":"rally","inputs":{"nerve":"rattled"},"dice":[4]}"#;
    assert_eq!(after(rally), r#"{"lanterns":3,"nerve":"calm"}"#);
}
