//! The sheets read as a club's play sheet would.

use steady::rules::{MarkKind, Rules, marks, sheet};

use crate::sample::LIBRARY;

fn rules(system: &str) -> Rules {
    LIBRARY.with(|library| library.rules(system).unwrap())
}

fn printed(system: &str) -> String {
    sheet::blocks(&rules(system)).iter().map(ToString::to_string).collect()
}

#[test]
fn a_sheet_spells_out_the_abbreviations_of_its_rules() {
    for (system, words) in [
        ("loose-files", "DPs are points of Disorganisation, Demoralisation and Desertion"),
        ("legion-control", "Disorder points (DPs)"),
        ("strength-points", "strength points (SP)"),
        ("micro-armour", "medium machine gun (MMG)"),
        ("micro-armour", "Roll on the combat results table"),
        ("crt-disruption", "The combat results table says"),
        ("horse-and-musket", "200 paces"),
        ("rules-with-no-name", "The gamesmaster calls"),
    ] {
        assert!(printed(system).contains(words), "{system}: {words}");
    }
}

#[test]
fn a_counted_modifier_says_what_it_counts() {
    assert!(printed("franco-prussian").contains("Casualties | −1 for every three"));
    assert!(printed("horse-and-musket").contains("Elements in combat | −1 for each over two"));
    assert!(printed("stand-quality").contains("−1 for each after the first"));
}

#[test]
fn every_unit_that_is_routed_or_wiped_out_leaves_play_by_a_reading() {
    let systems = LIBRARY.with(|library| library.packs.clone());
    for rules in systems.iter().map(|pack| rules(pack.get("id").text())) {
        let states = rules.pack.states.iter();
        for state in states.filter(|state| state.out && matches!(&*state.label, "Routed" | "Wiped out")) {
            let marks = marks::at(&rules, &state.path, &state.note);
            assert!(
                marks.iter().any(|mark| mark.kind == MarkKind::Reading),
                "{}: {}",
                rules.id(),
                state.label
            );
        }
    }
}

#[test]
fn a_rating_that_we_made_up_is_an_example() {
    for (system, field) in [
        ("almogavar-charge", "courage"),
        ("courage-cards", "courage"),
        ("franco-prussian", "rating"),
        ("micro-armour", "cohesion"),
        ("siege-raid", "level"),
        ("strength-points", "sp"),
    ] {
        let marks = marks::at(&rules(system), &format!("fields.{field}.default"), &[]);
        assert!(marks.iter().any(|mark| mark.kind == MarkKind::Example), "{system}");
    }
}

#[test]
fn fubars_withdrawal_is_printed_as_a_stated_rule() {
    let sheet = printed("fubar");
    let exceptions: Vec<&str> = sheet.lines().filter(|line| line.contains("withdraws")).collect();
    assert!(matches!(exceptions[..], [only] if only.ends_with("that it can see.")), "{exceptions:?}");
}
