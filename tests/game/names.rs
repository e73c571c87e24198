//! Names that run right to left leave their neighbours in order.

use steady::game::{Formation, FormationMove, GameReader, Move, RowId};

use crate::table::{RED, Table};

/// With the isolates made visible.
fn bracketed(text: &str) -> String {
    text.replace('\u{2068}', "[").replace('\u{2069}', "]")
}

fn rename(table: &mut Table, row: impl Into<RowId>, name: &str) {
    table.play(Move::Rename { row: row.into(), name: name.into() });
}

#[test]
fn the_report_isolates_every_name_old_and_new_and_the_save_holds_none_of_that() {
    let mut table = Table::new("pike-and-shot");
    let [first, second] = table.add(RED, "foot");
    rename(&mut table, RowId::Game, "معركة 2");
    rename(&mut table, RED, "אדום");
    rename(&mut table, first, "גדוד 1");
    rename(&mut table, second, "גדוד 12, (א)");
    table.play(Move::Formation(FormationMove::Assign {
        units: vec![first],
        to: Formation::whole(RED).inner("3 חטיבה"),
    }));
    table.change(second, "casualty_markers", 1);
    rename(&mut table, first, "Guards");

    let mut reader = GameReader::default();
    for record in table.game.records() {
        assert!(!format!("{record:?}").contains("2068"));
        reader.read_record(&record).unwrap();
    }
    let report = bracketed(&reader.finish().unwrap().report(Some(&table.rules)));
    for line in [
        "[معركة 2]\n",
        "Put [גדוד 1] in [3 חטיבה]\n",
        "Rename [גדוד 1] as Guards\n",
        "\n[אדום]\n",
        "  [גדוד 12, (א)]: Casualty markers: 1\n",
    ] {
        assert!(report.contains(line), "{line} in {report}");
    }
}

#[test]
fn a_name_cannot_break_out_of_its_isolate() {
    let mut table = Table::new("pike-and-shot");
    let [unit] = table.add(RED, "foot");
    rename(&mut table, unit, "A\u{2069}\u{202E}B\u{2067}");
    assert_eq!(bracketed(&table.game.board().shown_name(unit)), "[A\u{202E}B]");
}
