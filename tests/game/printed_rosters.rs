//! What is on a printed roster.

use steady::game::roster::printed::{Entry, Pages, Sheet, Track};
use steady::game::roster::{Separator, template};
use steady::rules::{Lasts, Library, Owner};

use crate::roster_file::{game_of, rules_of};

/// The entry under this label for the only unit of a roster.
fn entry(system: &str, roster: &str, label: &str) -> Entry {
    let rules = rules_of(system);
    let game = game_of(&rules, roster);
    let sheet = Sheet::all(game.board(), &rules, &Pages::of_every_side(game.board())).remove(0);
    let column = sheet.columns.iter().position(|subject| subject.label() == label).unwrap();
    sheet.lines[0].unit.cells.as_ref().unwrap()[column].clone().unwrap()
}

#[test]
fn a_tally_has_as_many_boxes_as_the_unit_can_take() {
    let closed = |boxes, ticked| Entry::Track(Track { boxes, ticked, is_open_ended: false });
    let open = |boxes, ticked| Entry::Track(Track { boxes, ticked, is_open_ended: true });
    for (system, roster, label, wanted) in [
        ("fubar", "name,figures,figures_lost\na,9,2", "Figures lost", closed(9, 2)),
        ("franco-prussian", "name,figures,casualties\na,16,5", "Casualties", closed(16, 5)),
        ("franco-prussian", "name,figures,routed\na,16,yes", "Casualties", closed(16, 0)),
        ("strength-points", "name,starting_sp,sp\na,8,5", "Current SP", closed(8, 3)),
        ("legion-control", "name,lines\na,3", "DPs", closed(7, 0)),
        ("hits-and-break", "name,break_at,hits\na,22,4", "Hits", open(25, 4)),
        ("kriegsspiel", "name,tally: Points\na,12", "Points", open(15, 12)),
        ("nhwc", "name,tally: Casualties\na,250", "Casualties", Entry::Figure(250)),
    ] {
        assert_eq!(entry(system, roster, label), wanted, "{system}");
    }
}

#[test]
fn ratings_are_printed_and_states_are_ticked_or_ringed() {
    let roster = "name,quality,fatigue,disordered,markers\na,6,8,yes,In square";
    assert_eq!(entry("nhwc", roster, "Quality (Q)"), Entry::Rating("6".into()));
    assert_eq!(entry("nhwc", roster, "Disordered"), Entry::Tick(true));
    assert_eq!(entry("nhwc", roster, "In square"), Entry::Tick(true));
    let options = ["0–3", "4–6", "7–9", "10"].map(String::from).into();
    assert_eq!(entry("nhwc", roster, "Fatigue"), Entry::Ring { options, ringed: 2 });
}

#[test]
fn each_unit_is_on_the_sheet_of_its_smallest_picked_formation() {
    let rules = rules_of("nhwc");
    let game =
        game_of(&rules, "side,corps,division,name\nFrench,III,none,Davout\n,,1st,a\n,,2nd,b\nAllies,,,c");
    let board = game.board();
    let printed = |pages: &Pages| -> Vec<String> {
        let listed = |sheet: Sheet| {
            let names: Vec<&str> = sheet.lines.iter().map(|line| board.name(line.unit.id)).collect();
            format!("{}: {}", board.formation_name(&sheet.formation), names.join(" "))
        };
        Sheet::all(board, &rules, pages).into_iter().map(listed).collect()
    };
    assert_eq!(printed(&Pages::of_every_side(board)), ["French: Davout a b", "Allies: c"]);
    assert_eq!(
        printed(&Pages::of_each_formation(board)),
        ["French: Davout", "1st: a", "2nd: b", "Allies: c"]
    );
    let second = board.place_of(board.units()[2]);
    assert_eq!(printed(&Pages::of(second.at_depth(0)).toggled(&second)), ["French: Davout a", "2nd: b"]);
}

#[test]
fn whatever_play_changes_is_on_the_sheet_in_every_system() {
    let library = Library::from_dir("rules").unwrap();
    for rules in library.ids().map(|id| library.rules(id).unwrap()) {
        let game = game_of(&rules, &template(&rules, Separator::Comma));
        let sheet = Sheet::all(game.board(), &rules, &Pages::of_every_side(game.board())).remove(0);
        let in_lines = sheet.lines.iter().flat_map(|line| &line.unit.further).chain(&sheet.shared);
        let subjects = sheet.columns.iter().chain(in_lines.map(|(subject, _)| subject));
        let labels: Vec<&str> = subjects.map(|subject| subject.label()).collect();
        for field in rules.fields.iter().filter(|it| it.lasts != Lasts::Campaign || it.owner == Owner::House)
        {
            assert!(labels.contains(&&**field.label()), "{}: {}", rules.id(), field.id());
        }
    }
}
