//! Which units count as in good order, shaken or gone, in every system.

use std::collections::BTreeSet;

use steady::data::Data;
use steady::game::{Condition, Formation, Posting, Strength, fresh_unit};
use steady::rules::{Rules, Values};

use crate::formations::formation;
use crate::table::{BLUE, RED, Table, entropy, every_pack};

/// The states in which a unit can still be in good order. Any other that leaves it in play makes it shaken.
const IN_GOOD_ORDER: &str = "almogavar-charge.charged_before column-reserves.throws column-reserves.delayed \
    fleet-manoeuvre.freed fubar.on_guard hits-and-break.worn hits-and-break-v44.worn horse-and-musket.counters \
    kriegsspiel.under_canister legion-control.halted liberal-move.no_initiative mahdist-reaction.reacting \
    micro-armour.cannot_fire nhwc.unit nhwc.leader ravenfeast.wounded siege-raid.level spoken-orders.reformed \
    tercios.steady";

/// Units with values from all over their fields' ranges.
fn assorted_units(rules: &Rules) -> impl Iterator<Item = Values> {
    let mut byte = entropy(3);
    (0..600).map(move |_| {
        let mut unit = rules.unit();
        for field in &rules.fields {
            if byte() < 128 {
                unit.set(field, field.min + i32::from(byte()) % (field.max - field.min + 1).min(25));
            }
        }
        unit
    })
}

#[test]
fn every_state_of_every_pack_gives_the_condition_that_it_should() {
    let mut in_good_order = BTreeSet::new();
    for rules in every_pack() {
        let mut seen = BTreeSet::new();
        for unit in assorted_units(&rules) {
            assert_eq!(Condition::of(&rules, &unit) == Condition::Gone, rules.is_out(&unit));
            for state in rules.states_of(&unit) {
                seen.insert(state.def.id.clone());
                if Condition::given_by(state, &unit) == Condition::GoodOrder {
                    in_good_order.insert(format!("{}.{}", rules.id(), state.def.id));
                }
            }
        }
        assert_eq!(
            seen.len(),
            rules.states.iter().filter(|state| state.when.is_some()).count(),
            "{}",
            rules.id()
        );
    }
    assert_eq!(in_good_order, IN_GOOD_ORDER.split_whitespace().map(String::from).collect());
}

#[test]
fn every_type_of_unit_starts_in_good_order() {
    for rules in every_pack() {
        for kind in &rules.types {
            let unit = fresh_unit(&rules, Some(kind), &Data::Null).unwrap();
            assert_eq!(Condition::of(&rules, &unit), Condition::GoodOrder, "{} {}", rules.id(), kind.def.id);
        }
    }
}

#[test]
fn one_state_can_be_good_order_or_not_by_its_value() {
    let mut table = Table::new("mahdist-reaction");
    let [unit] = table.add(RED, "foot");
    for (reaction, condition) in [("faster", Condition::GoodOrder), ("run_away", Condition::Shaken)] {
        table.change(unit, "reaction", reaction);
        assert_eq!(table.game.board().condition(&table.rules, unit), condition);
    }
}

#[test]
fn a_strength_counts_reserves_and_those_put_out_of_play_but_no_commander() {
    for (system, kind, field, value) in [
        ("nhwc", "infantry", "disordered", Data::from(true)),
        ("pike-and-shot", "foot", "status", Data::from("shaken")),
    ] {
        let mut table = Table::new(system);
        let [shaken, out] = table.add_to(&["Div", "A"], kind);
        let [reserve, _] = table.add_to(&["Div", "B"], kind);
        table.add_commander(&["Div"], "Picton");
        table.change(shaken, field, value);
        table.post(out, Posting::OutOfPlay);
        table.post(reserve, Posting::InReserve);
        let (board, rules) = (table.game.board(), &table.rules);
        let strengths = board.strengths(rules, RED);
        assert_eq!(strengths[&Formation::whole(RED)].to_string(), "2 in good order, 1 shaken, 1 gone");
        assert_eq!(
            strengths[&formation(RED, &["Div", "A"])],
            Strength { in_good_order: 0, shaken: 1, gone: 1 }
        );
        for (formation, strength) in &strengths {
            assert_eq!(board.strength(rules, &board.units_in(formation)), *strength);
        }
    }
}

#[test]
fn no_rule_counts_a_command_figure_or_calls_on_him_to_test() {
    let mut table = Table::new("ravenfeast");
    let warriors = table.add::<3>(RED, "warrior");
    let jarl = table.add_commander(&[], "Jarl");
    let [enemy] = table.add(BLUE, "warrior");
    table.change(warriors[0], "wounded", true);
    table.change(warriors[1], "wounded", true);
    // Two of three are over half the warband, as two of four would not be.
    assert_eq!(table.due_tests(warriors[2]), ["morale_test"]);
    let (board, rules) = (table.game.board(), &table.rules);
    assert!(
        table.due_tests(jarl).is_empty()
            && board.menu(rules, jarl).is_empty()
            && board.other_tests(rules, jarl).is_empty()
    );
    assert_eq!(board.enemies(rules, enemy), warriors);
}
