//! Ticking again what was ticked for a unit's last test.

use steady::game::{Game, GameTap, GameTest, Move, NewUnit, value_in_words};
use steady::play::{Effect, Tap, Who};
use steady::rules::Var;

use crate::table::{RED, Table, entropy, every_pack};

/// What the button would say.
fn offered(table: &Table, test: &GameTest) -> Option<Vec<String>> {
    let ticks = test.last_situation(table.game.board())?.ticks;
    Some(ticks.into_iter().map(|(input, value)| value_in_words(input, value)).collect())
}

fn value(test: &GameTest, id: &str) -> i32 {
    test.test().values(Who::Everyone).get(Var::find(&test.test().action().vars, id).unwrap())
}

#[test]
fn the_last_ticks_are_offered_and_never_carried_over() {
    let mut table = Table::new("pike-and-shot");
    let [unit, other] = table.add(RED, "foot");
    table.take(unit, "morale", &[("brigadier_attached", 1), ("unsupported", 1)], &[6, 6]);
    table.advance();
    assert_eq!(offered(&table, &table.open(other, "morale")), None);
    assert_eq!(offered(&table, &table.open(unit, "pursuit")), None);

    let mut test = table.open(unit, "morale");
    let ticks =
        |test: &GameTest| ["brigadier_attached", "general_near", "unsupported"].map(|id| value(test, id));
    assert_eq!(ticks(&test), [0, 0, 0]);
    assert_eq!(offered(&table, &test).unwrap(), ["Brigadier attached", "Unsupported"]);
    let slot = Var::find(&table.action("morale").vars, "general_near").unwrap().slot;
    assert_eq!(
        table.tap(&mut test, GameTap::Test(Tap::Set { who: Who::Everyone, slot, value: 1 })),
        Effect::None
    );
    assert!(!test.last_situation(table.game.board()).unwrap().is_set);
    assert_eq!(table.tap(&mut test, GameTap::AsLastTime), Effect::None);
    assert_eq!(ticks(&test), [1, 0, 1]);
    assert!(test.last_situation(table.game.board()).unwrap().is_set);

    table.take(unit, "morale", &[], &[6, 6]);
    assert_eq!(offered(&table, &table.open(unit, "morale")), None);
}

#[test]
fn what_a_flag_settles_and_the_units_own_values_stay() {
    let mut table = Table::new("macedonian-siege");
    let [unit] = table.add(RED, "persian");
    table.take(unit, "morale", &[("trigger", 1), ("friends_routing", 2)], &[1, 1]);
    table.change(unit, "figures_lost", table.game.board().value(unit, table.field("figures")) - 1);

    let mut test = table.open(unit, "morale");
    let settled = ["trigger", "figures_lost"].map(|id| value(&test, id));
    assert_eq!(table.tap(&mut test, GameTap::AsLastTime), Effect::None);
    assert_eq!(["trigger", "figures_lost"].map(|id| value(&test, id)), settled);
    assert_eq!((settled[0], value(&test, "friends_routing")), (3, 2));
}

/// Every input is moved from its default, and the test is taken and opened again.
#[test]
fn in_every_system_the_button_sets_what_it_says_and_no_field() {
    let mut repeated = 0;
    for rules in every_pack() {
        let mut start = Table { game: Game::new(&rules, "2026-01-31"), rules: rules.clone() };
        start.play(Move::Add { side: RED, units: vec![NewUnit::default()] });
        let unit = start.game.board().units()[0];
        for action in rules.actions.iter().filter(|action| !action.is_for_sides()) {
            let mut table = Table { game: start.game.clone(), rules: rules.clone() };
            let mut test = table.open(unit, action.id());
            for input in action.inputs().iter().filter(|input| !action.is_house_value(input)) {
                let value = (input.default + 1).min(input.max);
                assert_eq!(
                    table.tap(
                        &mut test,
                        GameTap::Test(Tap::Set { who: Who::Everyone, slot: input.slot, value })
                    ),
                    Effect::None
                );
            }
            if test.apply(table.game.board(), GameTap::Test(Tap::Roll), &mut entropy(1)) != Ok(Effect::Taken)
            {
                continue;
            }
            table.play(Move::TakeTest(test.finished()));

            let fresh = table.open(unit, action.id());
            let Some(last) = fresh.last_situation(table.game.board()) else { continue };
            let mut again = fresh.clone();
            assert_eq!(table.tap(&mut again, GameTap::AsLastTime), Effect::None);
            for (input, said) in last.ticks {
                let found = (value(&again, input.id()), value(&test, input.id()));
                assert_eq!(found, (said, said), "{}: {}", rules.id(), input.id());
            }
            for field in action.fields() {
                assert_eq!(value(&again, field.id()), value(&fresh, field.id()), "{}", rules.id());
            }
            repeated += 1;
        }
    }
    assert!(repeated > 40, "{repeated}");
}
