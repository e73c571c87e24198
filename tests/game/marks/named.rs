//! Notes, markers and tallies.

use steady::data::Text;
use steady::game::{Bearers, MarkMove, Marks, Move, NewUnit, OwnTally, Posting, RowId};

use super::mark;
use crate::table::{BLUE, RED, Table};

fn put(row: impl Into<RowId>, name: &str) -> MarkMove {
    MarkMove::PutMarker { row: row.into(), name: name.into() }
}

fn tally(row: impl Into<RowId>, name: &str, count: i32) -> MarkMove {
    MarkMove::Tally { row: row.into(), name: name.into(), count }
}

fn note(row: impl Into<RowId>, text: &str) -> MarkMove {
    MarkMove::Note { row: row.into(), text: text.into() }
}

/// A row's markers, and then its tallies with their counts.
fn shown(table: &Table, row: impl Into<RowId>) -> Vec<String> {
    let Marks { markers, tallies, .. } = table.game.board().marks(row);
    let tallies = tallies.iter().map(|OwnTally { name, count }| format!("{name} {count}"));
    markers.iter().map(Text::to_string).chain(tallies).collect()
}

/// Why a move is refused. It must leave the game as it was.
fn refusal(table: &mut Table, step: MarkMove) -> String {
    let before = table.game.board().clone();
    let error = table.game.play(&table.rules, &Move::Mark(step)).unwrap_err();
    assert_eq!(*table.game.board(), before);
    error.to_string()
}

#[test]
fn each_mark_is_a_labelled_move_that_can_be_undone() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    let list = Bearers::Units.markers();
    let steps = [
        (put(unit, "  In   square "), "Mark Foot 1 “In square”"),
        (
            MarkMove::Rename { list, name: "In square".into(), new_name: "Square".into() },
            "Rename the marker “In square” as “Square”",
        ),
        (MarkMove::TakeMarkerOff { row: unit.into(), name: "Square".into() }, "Take “Square” off Foot 1"),
        (MarkMove::Drop { list, name: "Square".into() }, "Drop the marker “Square”"),
        (
            MarkMove::NameTally { bearers: Bearers::Sides, name: "Points".into() },
            "Add the tally “Points” for the sides",
        ),
        (tally(BLUE, "Points", -2), "Blue, Points: -2"),
        (note(unit, "Holds the ford"), "Write the note on Foot 1"),
        (note(unit, " "), "Remove the note on Foot 1"),
        (MarkMove::Post { unit, posting: Posting::InReserve }, "Hold Foot 1 in reserve"),
        (MarkMove::Acted { who: unit.into(), has_acted: true }, "Foot 1 has acted"),
    ];
    let mut boards = Vec::new();
    for (step, label) in steps {
        boards.push(table.game.board().clone());
        mark(&mut table, step);
        assert_eq!(&*table.game.undoable().unwrap().label, label);
    }
    for board in boards.iter().rev() {
        table.game.undo().unwrap();
        assert_eq!(table.game.board(), board);
    }
}

#[test]
fn the_log_quotes_a_note_once() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    let entry = mark(&mut table, note(unit, "Holds the ford.\nLate.\n"));
    assert!(entry.contains("Foot 1: The note reads: Holds the ford. Late.\n"), "{entry}");
    assert_eq!(table.game.board().note(unit), Some("Holds the ford.\nLate."));
    let events = table.game.events().len();
    mark(&mut table, note(unit, "Holds the ford.\nLate."));
    assert_eq!(table.game.events().len(), events);
}

#[test]
fn a_name_is_given_once_and_serves_all_of_its_kind() {
    let mut table = Table::new("kriegsspiel");
    let ([ours], [theirs]) = (table.add(RED, "battalion"), table.add(BLUE, "battalion"));
    for step in
        [put(ours, "Übergang"), put(ours, "A.1, \"x\""), put(theirs, "ÜBERGANG"), tally(ours, "Points", 18)]
    {
        mark(&mut table, step);
    }
    mark(&mut table, tally(theirs, "Ammo", 1));
    mark(&mut table, tally(RED, "Victory points", 3));
    assert_eq!(shown(&table, ours), ["Übergang", "A.1, \"x\"", "Points 18", "Ammo 0"]);
    assert_eq!(shown(&table, theirs), ["Übergang", "Points 0", "Ammo 1"]);
    assert_eq!(shown(&table, BLUE), ["Victory points 0"]);
    assert!(shown(&table, RowId::Game).is_empty());
}

#[test]
fn renaming_and_dropping_reach_every_unit() {
    let mut table = Table::new("kriegsspiel");
    let [first, second] = table.add(RED, "battalion");
    for step in [
        tally(first, "points", 18),
        tally(second, "points", 6),
        tally(first, "Ammo", 2),
        tally(RED, "Ammo", 9),
    ] {
        mark(&mut table, step);
    }
    let list = Bearers::Units.tallies();
    let rename =
        |name: &str, new_name: &str| MarkMove::Rename { list, name: name.into(), new_name: new_name.into() };
    assert_eq!(refusal(&mut table, rename("points", "ammo")), "“Ammo” is in the game already.");
    mark(&mut table, rename("points", "Points"));
    assert_eq!(shown(&table, second), ["Points 6", "Ammo 0"]);

    mark(&mut table, MarkMove::Drop { list, name: "Ammo".into() });
    assert_eq!(refusal(&mut table, rename("Ammo", "Shot")), "“Ammo” is no longer in the game.");
    mark(&mut table, tally(second, "Ammo", 1));
    assert_eq!(shown(&table, first), ["Points 18", "Ammo 0"]);
    assert_eq!(shown(&table, RED), ["Ammo 9"]);
}

#[test]
fn what_is_over_a_limit_is_refused_with_the_limit() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    mark(&mut table, note(unit, &"é".repeat(2000)));
    mark(&mut table, put(unit, &"é".repeat(40)));
    for number in 1..=12 {
        mark(&mut table, tally(unit, &format!("Tally {number}"), 9999));
    }
    for (step, why) in [
        (note(unit, &"é".repeat(2001)), "A note can have 2000 characters at most, and this one has 2001."),
        (put(unit, " \n"), "A marker or a tally needs a name."),
        (
            put(unit, &"é".repeat(41)),
            "The name of a marker or a tally can have 40 characters at most, and this one has 41.",
        ),
        (tally(unit, "More", 1), "A game can have 12 tallies for the units at most. Drop one to make room."),
        (tally(unit, "Tally 1", -1), "Tally 1 must be a whole number from 0 to 9999."),
        (tally(RED, "Score", 10_000), "Score must be a whole number from -9999 to 9999."),
    ] {
        assert_eq!(refusal(&mut table, step), why);
    }
    table.play(Move::Remove(unit.into()));
    assert_eq!(refusal(&mut table, put(unit, "Hidden")), "That is no longer in the game.");
}

#[test]
fn a_unit_is_added_with_its_marks() {
    let mut table = Table::new("kriegsspiel");
    let marks = Marks {
        note: Some("Arrives by the mill".into()),
        markers: vec!["In column".into()],
        tallies: vec![OwnTally { name: "Points".into(), count: 90 }],
        posting: Posting::InReserve,
    };
    table.play(Move::Add { side: RED, units: vec![NewUnit { marks: marks.clone(), ..NewUnit::default() }] });
    let board = table.game.board();
    assert_eq!(board.marks(board.units()[0]), marks);
}

#[test]
fn the_next_battle_keeps_notes_names_and_lasting_tallies() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    for step in [
        note(unit, "Colours lost"),
        put(unit, "In square"),
        tally(unit, "Ammo", 3),
        tally(unit, "Points", 18),
        MarkMove::KeepTally { bearers: Bearers::Units, name: "Points".into(), is_lasting: true },
        MarkMove::Rename { list: Bearers::Units.tallies(), name: "Points".into(), new_name: "Men".into() },
        MarkMove::Post { unit, posting: Posting::OutOfPlay },
    ] {
        mark(&mut table, step);
    }
    table.play(Move::NextBattle);
    assert_eq!(shown(&table, unit), ["Ammo 0", "Men 18"]);
    let board = table.game.board();
    assert_eq!((board.note(unit), board.posting(unit)), (Some("Colours lost"), Posting::OnTable));
    assert_eq!(board.mark_names(Bearers::Units.markers()), [Text::from("In square")]);
}
