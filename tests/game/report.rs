//! Every value reads whole: on the roster, in the log and at the end of the battle report.

use std::collections::BTreeMap;

use steady::game::{Game, Move, NewUnit, RowId, UnitId, standing};
use steady::rules::expr::{Type, holds};
use steady::rules::{Lasts, Owner, Var};

use crate::table::{RED, Table, every_pack};

/// The most values of one field that are tried.
const MOST_VALUES: usize = 12;

fn closing_line(table: &Table, unit: UnitId) -> String {
    let start = format!("  {}", table.game.board().name(unit));
    table
        .game
        .report(Some(&table.rules))
        .lines()
        .rfind(|line| line.starts_with(&start))
        .unwrap()
        .trim()
        .into()
}

#[test]
fn the_closing_list_has_the_values_that_states_print() {
    let line = |system, kind, field, value: i32| {
        let mut table = Table::new(system);
        let [unit] = table.add(RED, kind);
        table.correct(unit, field, value);
        closing_line(&table, unit)
    };
    assert_eq!(line("nhwc", "infantry", "promotions", 1), "Infantry 1: Q: 4; Promotions: 1");
    assert_eq!(line("kriegsspiel", "battalion", "turns_to_defend", 3), "Battalion 1: Can't defend: 3 to go");
    assert!(line("loose-files", "", "dp", 2).contains("DPs: 2"));
}

#[test]
fn the_closing_list_has_what_the_game_keeps() {
    let mut table = Table::new("nhwc");
    table.play(Move::Correct { row: RowId::Game, path: "actions.morale.inputs.night".into(), value: 1 });
    assert!(table.game.report(Some(&table.rules)).ends_with("\nGame: Night\n\nRed\n\nBlue\n"));
}

#[test]
fn no_two_values_of_any_field_in_any_pack_read_alike() {
    for rules in every_pack() {
        let kinds = rules.types.iter().map(|kind| Some(kind.def.id.clone())).chain([None]);
        for kind in kinds {
            let mut table = Table { game: Game::new(&rules, "2026-01-31"), rules: rules.clone() };
            table.play(Move::Add { side: RED, units: vec![NewUnit { kind, ..NewUnit::default() }] });
            let unit = table.game.board().units()[0];
            let fields = table.game.board().fields(&rules, unit);
            for field in
                rules.fields.iter().filter(|field| field.owner == Owner::Unit && holds(&field.when, &fields))
            {
                assert_values_read_apart(&mut table, unit, field);
            }
        }
    }
}

fn assert_values_read_apart(table: &mut Table, unit: UnitId, field: &Var) {
    let (fresh, rules) = (table.game.clone(), table.rules.clone());
    let place = format!("{}, {}", rules.id(), field.id());
    let (mut in_report, mut on_roster) = (BTreeMap::new(), BTreeMap::new());
    for value in (field.min..=field.max).take(MOST_VALUES) {
        table.correct(unit, field.id(), field.data(value));
        let text = field.text(value);
        if fresh.board().value(unit, field) != value {
            let change =
                if field.kind == Type::Flag { field.label().to_string() } else { format!("→ {text}") };
            assert!(table.last().contains(&change), "{place}: {}", table.last());
        }
        let line = closing_line(table, unit);
        assert_eq!(*in_report.entry(line.clone()).or_insert(text.clone()), text, "{place}: {line}");
        if field.lasts != Lasts::Campaign {
            let row = format!("{:?}", standing(&rules, &table.game.board().fields(&rules, unit), None));
            assert_eq!(*on_roster.entry(row.clone()).or_insert(text.clone()), text, "{place}: {row}");
        }
        table.game = fresh.clone();
    }
}
