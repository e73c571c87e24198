//! House rules that were made on a released pack stay in force on the pack as it is.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::Data;
use steady::rules::editing::Entry;
use steady::rules::house::House;
use steady::rules::{Library, MarkKind, Patch, Rules, Shared, api, marks, read_query, sheet};

const LINES: [&str; 4] = ["recovering", "charging", "melee", "katastrophe"];

fn library() -> Library {
    Library::from_dir("rules").unwrap()
}

/// A filled-in Andreia matrix, as its stored `changes` and as the `token` of a link.
fn released_matrix() -> Data {
    Data::from_json(include_str!("fixtures/released/andreia-matrix.json")).unwrap()
}

fn printed(rules: &Rules) -> String {
    sheet::blocks(rules).iter().map(ToString::to_string).collect()
}

/// What the player is told after an Andreia check fails.
fn failure(rules: &Rules, line: &str, failed_by: i32) -> String {
    let test =
        format!(r#"{{"action": "failure", "inputs": {{"line": "{line}", "failed_by": {failed_by}}}}}"#);
    let result = api::resolve(rules, &Data::from_json(&test).unwrap(), &mut || unreachable!()).unwrap();
    result.get("reports").items().first().unwrap_or(result.get("text")).text().into()
}

#[test]
fn one_andreia_matrix_serves_every_line_whether_stored_or_linked() {
    let (library, released) = (library(), released_matrix());
    let pack = library.pack("hoplite-andreia").unwrap();
    let stored = Patch::read(released.get("changes")).unwrap();
    let linked = Shared::read(released.get("token").text()).unwrap().patch;
    // An embed compiles what has been checked elsewhere.
    for rules in [library.load(pack, &stored), library.load(pack, &linked), library.compile(pack, &linked)] {
        let rules = rules.unwrap();
        assert_eq!(rules.stale, []);
        for line in LINES {
            assert_eq!(failure(&rules, line, 1), "Result: Halt");
            assert_eq!(failure(&rules, line, 2), "It is disarrayed, and carries out any pursuit or evasion.");
            assert_eq!(failure(&rules, line, 7), "Take the result from the rulebook's matrix.");
            assert_eq!(failure(&rules, line, 8), "They drop their shields and run.");
        }
        assert!(printed(&rules).contains("-- Andreia matrix for every line [Yours"));
        let action = rules.action("failure").unwrap();
        let tags = marks::caveats(&rules, action, Some(&read_query(action, "line=melee&failed_by=1").0));
        assert!(tags.iter().all(|mark| mark.kind != MarkKind::Example), "{tags:?}");
    }
}

#[test]
fn that_matrix_can_be_edited_and_a_lines_own_chart_beats_it() {
    let library = library();
    let pack = library.pack("hoplite-andreia").unwrap();
    let mut patch = Patch::read(released_matrix().get("changes")).unwrap();
    for (chart, cell, result) in [
        ("Andreia matrix for every line", "charts.matrix.cells.a.c", "charge"),
        ("Melee line", "charts.melee.cells.a.c", "recover"),
    ] {
        let house = House::new(&library, pack, &patch).unwrap();
        let topic = house.topics().into_iter().find(|topic| topic.label.ends_with(chart)).unwrap();
        let mut copy = house.working_copy(&topic);
        let control = house.controls(&topic, &copy).into_iter().find(|control| &*control.path == cell);
        control.unwrap().enter(&mut copy, &Entry::Picked(result.into()));
        patch = house.save(&topic, &copy).unwrap();
    }
    let rules = library.load(pack, &patch).unwrap();
    assert_eq!(failure(&rules, "charging", 1), "Result: Charge");
    assert_eq!(failure(&rules, "melee", 1), "Result: Recover");
    assert_eq!(failure(&rules, "melee", 2), "It is disarrayed, and carries out any pursuit or evasion.");
}

#[test]
fn a_new_player_is_offered_only_the_four_lines_charts() {
    let library = library();
    let house = House::new(&library, library.pack("hoplite-andreia").unwrap(), &Patch::default()).unwrap();
    let labels: Vec<String> = house.topics().into_iter().map(|topic| topic.label).collect();
    for chart in ["Recovering line", "Charging line", "Melee line", "Katastrophe line"] {
        assert!(labels.iter().any(|label| label == chart), "{labels:?}");
    }
    assert!(labels.iter().all(|label| !label.contains("every line")), "{labels:?}");
}

#[test]
fn changes_to_parts_that_the_pack_has_reworded_or_corrected_still_apply() {
    let library = library();
    for (system, changes, expected) in [
        (
            "morale-point",
            r#"{"actions.morale.lines.casualties.label": {"was": "Full 10% of casualties", "now": "Losses"}}"#,
            "| −1 per full 10% lost",
        ),
        (
            "star-frontiers",
            r#"{"actions.close_combat.lines.bonus.throw": {"was": "1d6", "now": "2d6"}}"#,
            "against infantry, they add: 2D6",
        ),
        (
            "star-frontiers",
            r#"{"actions.close_combat.lines.special.shown": {"was": "+ higher of AI and AA", "now": "+ its best"}}"#,
            "| + its best",
        ),
        (
            "tercios",
            r#"{"actions.break_check.outcomes.no_test.text": {"was": "It takes no check.", "now": "It is safe."}}"#,
            "no Break Points: It is safe.",
        ),
    ] {
        let patch = Patch::read(&Data::from_json(changes).unwrap()).unwrap();
        let rules = library.load(library.pack(system).unwrap(), &patch).unwrap();
        assert_eq!(rules.changes, patch.0);
        assert!(printed(&rules).contains(expected), "{}", printed(&rules));
    }
}
