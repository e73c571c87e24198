use steady::data::Data;
use steady::game::{Direction, Formation, FormationMove, MAX_UNITS, Move, NewUnit, Standing, standing};

use crate::table::{BLUE, RED, Table};

#[test]
fn units_name_themselves_by_type_and_side() {
    let mut table = Table::new("pike-and-shot");
    table.add::<2>(RED, "foot");
    let [horse] = table.add(RED, "horse");
    table.add::<2>(RED, "foot");
    assert_eq!(table.last(), "Add 2: Foot 3 to Foot 4\n");
    table.add::<1>(BLUE, "foot");
    assert_eq!(table.names(RED), ["Foot 1", "Foot 2", "Horse 1", "Foot 3", "Foot 4"]);
    assert_eq!(table.names(BLUE), ["Foot 1"]);
    assert_eq!(table.get(horse, "arm"), "horse".into());
}

#[test]
fn a_list_of_units_makes_its_sides_in_one_event() {
    let mut table = Table::new("strength-points");
    let before = table.game.board().clone();
    let fields = Data::table(vec![("starting_sp", 9.into())]);
    let new_unit = |side: &str| NewUnit {
        name: Some("A".into()),
        side: Some(side.into()),
        fields: fields.clone(),
        ..NewUnit::default()
    };
    table.play(Move::Add { side: RED, units: ["French", "red", "Swiss", "FRENCH"].map(new_unit).into() });
    let board = table.game.board();
    let sides: Vec<_> =
        board.sides().iter().map(|side| (board.name(*side), board.units_of(*side).len())).collect();
    assert_eq!(sides, [("Red", 1), ("French", 2), ("Swiss", 1)]);
    assert_eq!(table.get(board.units()[0], "sp"), 9.into());
    table.game.undo().unwrap();
    assert_eq!(*table.game.board(), before);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut table = Table::new("pike-and-shot");
    let [foot] = table.add(RED, "foot");
    table.play(Move::Remove(BLUE.into()));
    let before = table.game.clone();
    let unfit = NewUnit { fields: Data::table(vec![("grade", "elite".into())]), ..NewUnit::default() };
    for (step, message) in [
        (Move::Add { side: RED, units: vec![NewUnit::default(), unfit] }, "\"grade\" must be one of raw"),
        (Move::Add { side: RED, units: vec![NewUnit::default(); MAX_UNITS] }, "1000 units at most"),
        (Move::Add { side: BLUE, units: vec![NewUnit::default()] }, "no longer in the game"),
        (Move::Rename { row: foot.into(), name: " ".into() }, "can’t be empty"),
        (Move::Remove(RED.into()), "at least one side"),
        (Move::Shift { unit: foot, direction: Direction::Up }, "no further"),
        (Move::Change { unit: foot, path: "fields.casualty_markers".into(), value: -1 }, "from 0 to 999"),
    ] {
        let refusal = table.game.play(&table.rules, &step).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
        assert_eq!(table.game, before);
    }
}

#[test]
fn groups_stand_together_and_move_together() {
    let mut table = Table::new("pike-and-shot");
    let [one, two, three, four] = table.add(RED, "foot");
    let order = |table: &Table| table.game.board().units_of(RED);
    table.play(Move::Formation(FormationMove::Assign {
        units: vec![two, four],
        to: Formation::whole(RED).inner("Left"),
    }));
    assert_eq!(order(&table), [one, two, four, three]);
    table.play(Move::Shift { unit: four, direction: Direction::Up });
    assert_eq!(order(&table), [one, four, two, three]);
    table.play(Move::Shift { unit: four, direction: Direction::Up });
    assert_eq!(order(&table), [four, two, one, three]);
    table.play(Move::Shift { unit: one, direction: Direction::Up });
    table.play(Move::Shift { unit: three, direction: Direction::Up });
    assert_eq!(order(&table), [one, three, four, two]);
    table.play(Move::Transfer { unit: three, side: BLUE });
    table.play(Move::Remove(one.into()));
    assert_eq!((order(&table), table.names(BLUE)), (vec![four, two], vec!["Foot 3"]));
}

#[test]
fn a_row_says_what_each_state_means_now() {
    let mut table = Table::new("kriegsspiel");
    let [unit] = table.add(RED, "battalion");
    let stands = |table: &Table| standing(&table.rules, &table.game.board().fields(&table.rules, unit), None);
    assert_eq!(stands(&table), []);
    table.change(unit, "turns_to_attack", 3);
    assert_eq!(
        stands(&table),
        [Standing::State { label: "Can't attack".into(), effects: Some("3 to go".into()) }]
    );
}

#[test]
fn a_fresh_unit_follows_a_corrected_rating_and_a_hurt_one_does_not() {
    let mut table = Table::new("strength-points");
    let [fresh, hurt] = table.add(RED, "six");
    table.change(hurt, "sp", 5);
    table.correct(fresh, "starting_sp", 8);
    table.correct(hurt, "starting_sp", 8);
    assert_eq!((table.get(fresh, "sp"), table.get(hurt, "sp")), (8.into(), 5.into()));
    table.play(Move::NextBattle);
    assert_eq!(table.get(hurt, "sp"), 8.into());
}
