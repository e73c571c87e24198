//! How changes read in a list.

use steady::data::Data;
use steady::rules::editing::Input;
use steady::rules::house::TopicKind;
use steady::rules::{Change, Library, Patch, describe_change};

use crate::player::{Player, every_system, variations};

/// Each change that one entry in any of a system's forms makes.
fn every_change(player: &Player) -> Vec<Change> {
    let house = &player.house;
    let mut changes = Vec::new();
    for topic in house.topics() {
        let mut copy = house.working_copy(&topic);
        if let TopicKind::New(_) = topic.kind {
            copy.set_at(&format!("{}.label", topic.paths[0]), "Ours".into());
        }
        for control in house.controls(&topic, &copy) {
            let mut varied = variations(&player.house, &control, &copy);
            varied.retain(|varied| control.input != Input::Code || house.save(&topic, varied).is_ok());
            changes.extend(varied.iter().flat_map(|varied| Patch::between(&house.rules.data, varied).0));
        }
    }
    changes
}

/// The words of a sentence that are not quoted from the pack or the player.
fn own_words(sentence: &str) -> String {
    sentence.split(['“', '”']).step_by(2).collect()
}

#[test]
fn every_change_is_told_by_names_and_values_and_never_by_ids() {
    for player in every_system() {
        let rules = &player.house.rules;
        let mut told: Vec<(String, Change)> = Vec::new();
        for change in every_change(&player) {
            let sentence = describe_change(rules, &change);
            let place = format!("{}, {}: {sentence}", rules.id(), change.path);
            let words = own_words(&sentence);
            let (subject, difference) = words.rsplit_once(": now ").or(words.split_once(": ")).expect(&place);
            let is_id = |name: &str| {
                name.starts_with(char::is_lowercase) && change.path.split('.').any(|id| id == name)
            };
            assert!(
                !subject.split(", ").any(|name| is_id(name) && !["text", "dice"].contains(&name)),
                "{place}"
            );
            assert!(!sentence.contains('_') && !words.ends_with(" a table."), "{place}");
            assert!(!["added.", "changed.", "removed."].contains(&difference), "{place}");
            let twin = told.iter().find(|(known, other)| *known == sentence && other.path != change.path);
            assert!(twin.is_none(), "{place} reads the same as {twin:?}");
            told.push((sentence, change));
        }
    }
}

#[test]
fn a_charts_cell_is_told_by_its_row_and_its_column() {
    let mut player = Player::of("two-lowest-dice");
    let entries = [("The rows: Troop type, Row 1", "Guard"), ("Troop type: Guard, Hits 7+", "4")];
    player.fill("Morale test: Morale numbers", &entries).unwrap();
    let told = player.told();
    assert!(told.contains(&"Troop type, choice 1: now “Guard”, was “Type 1”.".into()), "{told:?}");
    assert!(told.contains(&"Morale numbers, Guard: filled in, Hits 7+: 4.".into()), "{told:?}");
}

#[test]
fn a_change_that_is_not_in_force_is_told_by_its_own_labels() {
    let rules = Player::of("pike-and-shot").house.rules;
    let now = Data::from_json(r#"{"label":"Rain","add":1,"to":"target"}"#).unwrap();
    let change = Change { path: "actions.morale.lines.house_rain".into(), was: Data::Null, now };
    assert_eq!(describe_change(&rules, &change), "Morale test, Rain: added, +1 to the number needed.");
}

#[test]
fn a_new_default_is_told_with_or_without_the_checker() {
    let library = Library::from_dir("rules").unwrap();
    let pack = library.pack("half-strength").unwrap();
    let change = Change { path: "actions.morale.inputs.needed.default".into(), was: 4.into(), now: 3.into() };
    let patch = Patch(vec![change.clone()]);
    let told = [library.compile(pack, &patch), library.load(pack, &patch)].map(|rules| {
        let rules = rules.unwrap();
        (rules.describe)(&rules, &change)
    });
    assert_eq!(told, ["Number needed: now 3, was 4.", "Morale Check, Number needed: now 3, was 4."]);
}

#[test]
fn a_cell_of_a_table_on_the_sheet_is_told_by_its_row_and_its_column() {
    let mut pack = Player::of("pike-and-shot").pack;
    let table = r#"{"label":"Rally","columns":["Arm","Needs"],"rows":[["Foot","4+"],["Horse","5+"]]}"#;
    pack.set_at("sections.rally", Data::from_json(table).unwrap());
    let mut player = Player::with(pack, Patch::default());
    player.fill("Rally", &[("Row 2, Needs", "6")]).unwrap();
    assert_eq!(player.told(), ["Rally, table: row 2 (“Horse”) under “Needs” now “6”, was “5+”."]);
}
