//! The sheets, forms and results say what the rules' own texts say, and tag whatever is ours.
#![cfg(not(target_arch = "wasm32"))]

use std::sync::LazyLock;

use steady::data::Data;
use steady::rules::expr::Type;
use steady::rules::{
    Form, Library, MarkKind, Odds, Patch, Progress, Reading, Rules, Thrown, Var, api, marks, read_query,
    sheet,
};

thread_local! {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::from_dir("rules").unwrap());
}

fn rules_with(system: &str, changes: &str) -> Rules {
    let patch = Patch::read(&Data::from_json(changes).unwrap()).unwrap();
    LIBRARY.with(|library| library.load_strictly(library.pack(system).unwrap(), &patch)).unwrap()
}

fn rules(system: &str) -> Rules {
    rules_with(system, "{}")
}

fn printed(rules: &Rules) -> String {
    sheet::blocks(rules).iter().map(ToString::to_string).collect()
}

/// The first line of the sheet that has these words.
fn line_with(rules: &Rules, words: &str) -> String {
    let sheet = printed(rules);
    let line = sheet.lines().find(|line| line.contains(words));
    line.unwrap_or_else(|| panic!("no “{words}” in\n{sheet}")).trim().into()
}

fn resolve(rules: &Rules, test: &str) -> Data {
    api::resolve(rules, &Data::from_json(test).unwrap(), &mut || unreachable!("the dice are given")).unwrap()
}

/// The notes that tag the roll on a form.
fn roll_tags(rules: &Rules, action: &str, query: &str) -> Vec<String> {
    let action = rules.action(action).unwrap();
    let caveats = marks::caveats(rules, action, Some(&read_query(action, query).0));
    caveats.iter().map(|mark| format!("{}: {}", mark.kind.label(), mark.text)).collect()
}

#[test]
fn only_infantry_gain_from_a_six_in_star_frontiers() {
    let rules = rules("star-frontiers");
    for (inputs, dice, outcome) in [
        (r#"{}"#, "[6, 3, 6, 1]", "win_slight"),
        (r#"{"enemy_vehicle": true}"#, "[6, 6]", "win_big"),
        (r#"{"vehicle": true}"#, "[6, 6]", "lose_big"),
        (r#"{"vehicle": true, "enemy_vehicle": true}"#, "[6, 6]", "deadlock"),
    ] {
        let test = format!(r#"{{"action": "close_combat", "inputs": {inputs}, "dice": {dice}}}"#);
        assert_eq!(resolve(&rules, &test).get("outcome").text(), outcome, "{inputs}");
    }
    assert!(!printed(&rules).contains("first the units in combat"));
}

#[test]
fn each_andreia_line_has_its_own_chart() {
    let rules = rules_with(
        "hoplite-andreia",
        r#"{"charts.melee.cells.b": {"now": {"c": "rout"}}, "charts.charging.cells.b": {"now": {"c": "evade"}}}"#,
    );
    let check = rules.action("andreia_check").unwrap();
    for (line, result) in [
        ("recovering", "Not yet picked"),
        ("charging", "Evade"),
        ("melee", "Rout"),
        ("katastrophe", "Not yet picked"),
    ] {
        let values = read_query(check, &format!("line={line}")).0;
        let thrown = Thrown::Dice(vec![Reading::Face(4), Reading::Face(5)]);
        let Ok(Progress::Done(failed)) = steady::rules::resolve(check, &values, &thrown) else {
            panic!("{line}")
        };
        let next = failed.follow_up(&rules, check).unwrap();
        let picked = Var::find(&rules.actions[next.action].vars, "result").unwrap();
        assert_eq!(picked.text(next.values.get(picked)), result, "{line}");
    }
    assert!(line_with(&rules, "Recovering line:").contains("Not filled in yet"));
    assert!(line_with(&rules, "-- Melee line").contains("Failed by / Arete level | Level 1"));
    assert!(!printed(&rules).contains("every line"));
    assert!(sheet::footnotes(&rules).iter().all(|mark| !mark.text.contains("all four lines")));
}

#[test]
fn a_lost_melee_ticks_losing_and_another_cause_clears_it() {
    let rules = rules("macedonian-siege");
    let action = rules.action("morale").unwrap();
    let var = |id| Var::find(&action.vars, id).unwrap();
    let pick =
        |values, cause| Form::of(action).choose(values, var("trigger"), var("trigger").parse(cause).unwrap());
    let opening = read_query(action, "figures_lost=0").0;

    let lost = pick(&opening, "lost_melee");
    assert_eq!(var("melee").text(lost.get(var("melee"))), "Losing");
    assert_eq!(Odds::of(action, &lost).unwrap().good.unwrap().percent(), "92%");
    let stopping = pick(&lost, "stop_rout");
    assert_eq!(var("melee").text(stopping.get(var("melee"))), "Neither");
    assert_eq!(var("routed").text(stopping.get(var("routed"))), "Yes");
}

#[test]
fn a_rally_is_banned_in_contact_or_far_from_hq_in_two_by_two() {
    let rules = rules("two-by-two");
    for (ban, words) in [("enemy_contact", "in contact with the enemy"), ("far_from_hq", "over 8 cm")] {
        let test = format!(r#"{{"action": "rally", "inputs": {{"status": "pinned", "{ban}": true}}}}"#);
        let result = resolve(&rules, &test);
        assert_eq!(result.get("label").text(), "No rally");
        assert!(result.get("reason").text().contains(words));
        assert!(line_with(&rules, words).ends_with("It can't try to rally."));
    }
}

#[test]
fn what_we_chose_or_made_up_is_tagged_on_the_sheet() {
    for (system, words, tag) in [
        ("star-frontiers", "also failed morale still suffers", "[Reading"),
        ("star-frontiers", "Destroyed |", "[Reading"),
        ("hoplite-andreia", "from the margin of failure", "[Reading"),
        ("hoplite-andreia", "Routed |", "[Reading"),
        ("macedonian-siege", "Wiped out |", "[Reading"),
        ("morale-point", "Routed |", "[Reading"),
        ("morale-point", "Wiped out |", "[Reading"),
        ("two-lowest-dice", "Routed |", "[Reading"),
        ("two-lowest-dice", "+1 each", "[Example"),
        ("hits-and-break", "Broken |", "[Reading"),
        ("hits-and-break-v44", "8 or more unsaved hits", "[Reading"),
        ("legion-control", "2, 3, 3, 4, 4, 5", "[Reading"),
        ("lion-rampant-galatians", "cavalry included, is also Battered or removed", "[Sourced"),
    ] {
        let line = line_with(&rules(system), words);
        assert!(line.contains(tag), "{system}: {line}");
    }
    let kriegsspiel = rules("kriegsspiel");
    let notes = sheet::footnotes(&kriegsspiel);
    let counting = notes.iter().find(|mark| mark.text.contains("The Zug of the defeat counts")).unwrap();
    let tag = format!("[Reading {}]", counting.number.unwrap());
    assert!(line_with(&kriegsspiel, "Can't defend |").contains(&tag));
}

#[test]
fn an_opening_rating_of_ours_tags_the_roll_until_the_player_gives_another() {
    for (system, action, own_ratings) in [
        ("hits-and-break", "morale", "shaken_at=9&break_at=12"),
        ("captains-morale", "morale_check", "morale=7"),
        ("morale-point", "morale", "morale_point=5&figures=18"),
        ("ravenfeast", "morale_test", "morale=4"),
        ("ruthless", "toughness_test", "toughness=6"),
        ("tercios", "break_check", "discipline=5&stamina=3"),
        ("lion-rampant-galatians", "courage_test", "courage=5"),
        ("hoplite-andreia", "andreia_check", "andreia=8"),
        ("nhwc", "morale", "quality=5"),
    ] {
        let rules = rules(system);
        let tags = roll_tags(&rules, action, "");
        assert!(
            matches!(&tags[..], [tag] if tag.starts_with("Example") && tag.contains("starts with here")),
            "{tags:?}"
        );
        assert_eq!(roll_tags(&rules, action, own_ratings), [""; 0], "{system}");
    }
}

#[test]
fn a_sheet_lists_who_tests_and_when() {
    let legion = printed(&rules("legion-control"));
    assert!(legion.contains("* Whenever the rulebook calls for a control test\n  * To stop a rout"));
    assert!(printed(&rules("ravenfeast")).contains("A hero is killed: figures within his Morale range test"));
}

#[test]
fn an_unconfirmed_title_is_only_likely() {
    let origin = sheet::origin(&rules("manoeuvre-table"));
    assert_eq!(origin, "Napoleonic · Likely from a variant of Fire and Fury");
}

#[test]
fn only_the_demotion_rule_in_force_is_printed() {
    let as_printed = printed(&rules("nhwc"));
    assert!(as_printed.contains("Casualties of 25–33% (as printed)") && as_printed.contains("exactly Q"));
    assert!(!as_printed.contains("as intended") && !as_printed.contains("Demotion rule"));

    let intended = rules_with("nhwc", r#"{"actions.demotion.inputs.reading.default": {"now": "intended"}}"#);
    assert!(line_with(&intended, "Casualties of 25% or more (as intended)").contains("[House rule"));
    assert!(!printed(&intended).contains("as printed") && !printed(&intended).contains("exactly Q"));
}

#[test]
fn only_the_rule_for_ties_in_force_is_printed() {
    for (ties, rule) in [
        ("again", "* On a tie, both sides throw again."),
        ("attacker", "* On a tie: Attacker retires"),
        ("defender", "* On a tie: Defender retires"),
    ] {
        let change =
            format!(r#"{{"actions.morale_throw.inputs.ties.default": {{"was": "again", "now": "{ties}"}}}}"#);
        let rules = rules_with("liberal-move", &change);
        assert_eq!(printed(&rules).matches("On a tie").count(), 1, "{ties}");
        assert_eq!(line_with(&rules, "On a tie"), format!("{rule} [{} 2]", MarkKind::Yours.label()));
    }
}

#[test]
fn no_sheet_prints_a_switch_and_every_action_has_a_result() {
    for rules in LIBRARY.with(|library| library.ids().map(rules).collect::<Vec<_>>()) {
        for action in rules.actions.iter().filter(|action| !action.def.quiet) {
            let block = sheet::action_block(&rules, action).to_string();
            assert!(!action.tables.is_empty() || block.contains("-- Result\n"), "{block}");
            for flag in action.vars.iter().filter(|var| var.kind == Type::Flag) {
                assert!(
                    !block.contains(&format!("{}: {}", flag.label(), flag.text(flag.default))),
                    "{block}"
                );
            }
        }
    }
}

#[test]
fn an_amount_says_what_it_is_counted_by_and_a_table_what_it_is_added_to() {
    let doubled =
        rules_with("morale-point", r#"{"actions.morale.lines.casualties.add": {"was": -1, "now": -2}}"#);
    assert!(line_with(&doubled, "Casualties").ends_with("| −2 per full 10% lost"));
    assert!(printed(&rules("nhwc")).contains("-- Add to its Q  \n  Overwhelming victory"));
    assert!(printed(&rules("macedonian-siege")).contains("-- The morale factor  \n  Basic factor"));
}

#[test]
fn a_house_choice_that_no_other_rule_shows_is_printed_though_the_form_asks_it_only_sometimes() {
    assert!(line_with(&rules("ship-surrender"), "The lowest number").contains("[Example"));
}
