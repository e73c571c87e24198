//! Which tests a unit is offered, which one Test all opens and for whom, and which leaders a test offers.

use steady::data::Data;
use steady::game::{GameTest, NobodyToTest, Posting, UnitId, fresh_unit};
use steady::play::Who;
use steady::rules::expr::holds;
use steady::rules::{ActionIndex, Var};

use crate::formations::formation;
use crate::table::{BLUE, RED, Table, every_pack};

/// For each type of unit as it starts, the tests of its system that it is not offered.
const WITHHELD: &str = include_str!("../fixtures/tests-withheld.txt");

impl Table {
    fn ids(&self, actions: Vec<ActionIndex>) -> Vec<&str> {
        actions.into_iter().map(|action| self.rules.actions[action].id()).collect()
    }

    fn test_all(&self, path: &[&str]) -> Result<GameTest, NobodyToTest> {
        let board = self.game.board();
        GameTest::together(board, &self.rules, RED, &board.units_in(&formation(RED, path)), None)
    }

    /// The id of the test that Test all opens, and whom it picks.
    fn tested(&self, path: &[&str]) -> (String, Vec<UnitId>) {
        let test = self.test_all(path).unwrap();
        (test.test().action().id().into(), test.picked_units())
    }
}

#[test]
fn each_type_in_every_pack_is_offered_the_tests_that_it_can_take() {
    let mut lines = Vec::new();
    for rules in every_pack() {
        for kind in &rules.types {
            let unit = fresh_unit(&rules, Some(kind), &Data::Null).unwrap();
            let withheld = rules.actions.iter().filter(|action| !holds(&action.offer, &unit));
            let ids: Vec<&str> = withheld.map(|action| action.id()).collect();
            if !ids.is_empty() {
                lines.push(format!("{} {}: {}", rules.id(), kind.def.id, ids.join(" ")));
            }
        }
    }
    lines.sort();
    assert_eq!(lines.join("\n"), WITHHELD.trim_end());
}

#[test]
fn a_test_that_is_not_offered_is_left_for_the_umpire_until_it_is_due() {
    let mut table = Table::new("nhwc");
    let [infantry] = table.add(RED, "infantry");
    let (board, rules) = (table.game.board(), &table.rules);
    assert_eq!(table.ids(board.menu(rules, infantry)), ["morale", "promotion", "demotion"]);
    assert_eq!(table.ids(board.other_tests(rules, infantry)), ["leader_improvement", "command_improvement"]);

    let mut table = Table::new("fleet-manoeuvre");
    let [fleet] = table.add(RED, "french");
    assert_eq!(table.due_tests(fleet), ["manoeuvre_phase"]);
    assert_eq!(table.ids(table.game.board().menu(&table.rules, fleet)), ["manoeuvre_phase"]);
}

#[test]
fn test_all_opens_the_troops_test_however_many_leaders_come_first() {
    let mut table = Table::new("nhwc");
    let [fit, reserve, out] = table.add_to(&["Div", "A"], "infantry");
    let leaders = [table.add_commander(&["Div"], "Picton"), table.add_commander(&["Div", "A"], "Kempt")];
    table.add_to::<1>(&["Other"], "infantry");
    table.post(reserve, Posting::InReserve);
    table.post(out, Posting::OutOfPlay);
    assert_eq!(table.tested(&["Div"]), ("morale".into(), vec![fit]));

    let asked_for = table.test_all(&["Div"]).unwrap().asked_for();
    let improvement = Some(table.index("leader_improvement"));
    let next = GameTest::together(table.game.board(), &table.rules, RED, &asked_for, improvement).unwrap();
    assert_eq!((next.picked_units(), next.parties().len()), (leaders.into(), 2));
    assert_eq!(next.within(), Some(&formation(RED, &["Div"])));
}

#[test]
fn test_all_opens_what_is_due_for_those_who_owe_it() {
    let mut table = Table::new("tercios");
    let units = table.add_to::<3>(&["A"], "foot");
    assert_eq!(table.tested(&["A"]), ("order_check".into(), units.into()));
    table.change(units[1], "wear", 9);
    assert_eq!(table.tested(&["A"]), ("break_check".into(), vec![units[1]]));
}

#[test]
fn test_all_passes_over_those_who_cannot_take_the_test_or_have_had_their_one_go() {
    let mut table = Table::new("two-by-two");
    let [_, pinned] = table.add_to(&["A"], "line");
    assert_eq!(table.test_all(&["A"]).err(), Some(NobodyToTest::NoneOffered));
    table.change(pinned, "status", "pinned");
    assert_eq!(table.tested(&["A"]), ("rally".into(), vec![pinned]));

    let mut table = Table::new("column-reserves");
    let [first, second, third] = table.add_to(&["A"], "column");
    table.change(first, "markers", 18);
    table.take(first, "reserves", &[], &[6]);
    assert_eq!(table.tested(&["A"]), ("reserves".into(), vec![second, third]));
}

#[test]
fn a_units_own_leaders_come_nearest_first_and_none_is_assumed_to_be_stacked_with_it() {
    let mut table = Table::new("nhwc");
    let [unit] = table.add_to(&["Corps", "Div", "A"], "infantry");
    let corps = table.add_commander(&["Corps"], "Reille");
    let stranger = table.add_commander(&["Corps", "Div", "B"], "Soye");
    let brigade = table.add_commander(&["Corps", "Div", "A"], "Bauduin");
    let [attached] = table.add_to(&["Corps", "Div"], "leader");
    let stacked = Var::find(&table.action("morale").vars, "stacked_leader").unwrap().clone();
    assert_eq!(table.game.board().own_leaders(&table.rules, unit, &stacked), [brigade, attached, corps]);
    assert!(table.game.board().friends(&table.rules, unit, &stacked).contains(&stranger));
    assert_eq!(table.open(unit, "morale").parties()[0].friend(stacked.slot), None);

    table.post(brigade, Posting::OutOfPlay);
    table.post(corps, Posting::InReserve);
    assert_eq!(table.game.board().own_leaders(&table.rules, unit, &stacked), [attached]);
}

#[test]
fn a_soldiers_own_officer_or_nco_is_picked_for_him() {
    let mut table = Table::new("skirmish-courage");
    let [soldier] = table.add_to(&["Platoon", "Section"], "raw");
    let officer = table.add_commander(&["Platoon"], "Lieutenant");
    let nco = table.add_commander(&["Platoon", "Section"], "Sergeant");
    let failed = Var::find(&table.action("courage").vars, "leader_failed").unwrap().clone();
    let leader = |table: &Table| {
        let test = table.open(soldier, "courage");
        (test.parties()[0].friend(failed.slot), test.test().values(Who::Everyone).get(&failed))
    };
    assert_eq!(leader(&table), (Some(nco), 0));
    table.change(officer, "courage_failed", true);
    assert_eq!(leader(&table), (Some(officer), 1));
}

#[test]
fn a_unit_in_reserve_is_nobodys_enemy() {
    let mut table = Table::new("kriegsspiel");
    let [ours] = table.add(RED, "battalion");
    let [reserve, line] = table.add(BLUE, "battalion");
    table.post(reserve, Posting::InReserve);
    assert_eq!(table.game.board().enemies(&table.rules, ours), [line]);
}
