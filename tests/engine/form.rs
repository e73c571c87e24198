//! What a form shows: what its controls are worth, its buttons for real dice, and what a result changes.

use std::rc::Rc;

use steady::play::{Entry, Tap, Test, Who};
use steady::rules::{
    Action, Form, InputError, Lasts, Odds, Progress, Reading, Rules, Thrown, Values, Var, read_query, resolve,
};

use crate::sample::{LIBRARY, Sampler, system, systems};

/// Calls `check` with seeded samples of every action's form, and a name for each.
fn each_form(mut check: impl FnMut(&Rc<Rules>, &Action, &Values, &str)) {
    let mut sampler = Sampler::new();
    for rules in systems().into_iter().map(Rc::new) {
        for action in &rules.actions {
            for mut values in sampler.values(action, 12) {
                Form::of(action).settle(&mut values);
                check(
                    &rules,
                    action,
                    &values,
                    &format!("{}/{} {}", rules.id(), action.id(), values.data(&action.vars).to_json()),
                );
            }
        }
    }
}

/// What each value of a field or input shows, on a form opened with this query.
fn worths(system: &str, action: &str, query: &str, id: &str) -> Vec<String> {
    let rules = LIBRARY.with(|library| library.rules(system).unwrap());
    let action = rules.action(action).unwrap();
    let (values, var) = (read_query(action, query).0, Var::find(&action.vars, id).unwrap());
    (var.min..=var.max).map(|value| Form::of(action).worth(&values, var, value).text()).collect()
}

#[test]
fn a_better_leader_never_looks_worse() {
    // He takes 1 off the die, and lends his rating where it is above the unit's 4.
    let shown = worths("nhwc", "morale", "quality=4", "stacked_leader");
    assert_eq!(shown, ["", "−1", "−1", "−1", "−1", "−2", "−3"]);
}

#[test]
fn a_starting_number_is_not_shown_as_a_bonus() {
    assert_eq!(worths("stand-quality", "quality_check", "", "quality"), ["5", "4", "3"]);
    assert_eq!(worths("ship-surrender", "fight_on", "", "dismasted"), ["", ""]);
}

#[test]
fn a_line_that_reads_several_controls_is_shown_on_the_one_that_brings_it() {
    let nhwc = |id| worths("nhwc", "morale", "quality=3&stacked_leader=5", id);
    assert_eq!(nhwc("stacked_leader"), ["", "−1", "−1", "−1", "−2", "−3", "−4"]);
    assert_eq!(nhwc("adjacent_corps_leader"), ["", "−1", "−1", "−1", "−1", "−1", "−2"]);
    assert_eq!(nhwc("quality"), [""; 9]);
    assert_eq!(worths("nhwc", "morale", "adjacent_corps_leader=6", "night"), ["", "+2"]);

    let hoplites = |id| worths("hoplite-andreia", "andreia_check", "phobos=1&enemy_phobos=3", id);
    assert_eq!(hoplites("enemy_phobos")[..4], ["", "", "+1", "+2"]);
    assert_eq!([hoplites("phobos").concat(), hoplites("line").concat()], ["", ""]);
}

#[test]
fn in_no_system_does_a_rating_or_an_untouched_control_show_anothers_modifier() {
    each_form(|_, action, values, name| {
        let form = Form::of(action);
        let mut unit = action.defaults();
        for rating in action.vars.iter().filter(|var| var.lasts == Lasts::Campaign) {
            unit.set(rating, values.get(rating));
        }
        for var in form.offered(values) {
            let (shown, alone) =
                (form.worth(values, var, unit.get(var)), form.worth(&unit, var, unit.get(var)));
            assert_eq!(shown, alone, "{} in {name}", var.id());
        }
    });
}

#[test]
fn a_band_is_printed_as_its_range_and_an_exact_number_as_itself() {
    let rules = system("nhwc");
    let fatigue = Var::find(&rules.fields, "fatigue").unwrap();
    assert_eq!([0, 4, 5, 10].map(|value| fatigue.text(value)), ["0–3", "4–6", "5", "10"]);
}

/// What the result lists as changed, for a player who throws this face.
fn changes(id: &str, action: &str, query: &str, reading: Reading) -> Vec<String> {
    let rules = Rc::new(system(id));
    let action = rules.action(action).unwrap();
    let mut test = Test::alone(rules.clone(), action.index, read_query(action, query).0);
    assert!(test.apply(Tap::Enter(Who::Everyone, Entry::Reading(reading)), &mut || 0).is_ok());
    test.changes(&test.results()[0]).map(|change| change.to_string()).collect()
}

#[test]
fn a_change_starts_from_what_the_player_gave() {
    let improved = |query| changes("nhwc", "leader_improvement", query, Reading::Face(6)).remove(0);
    assert!(improved("factor=1").ends_with(": F (1) → E (2)"));
    assert!(improved("factor=2").ends_with(": E (2) → D (3)"));
    assert_eq!(changes("two-lowest-dice", "morale", "", Reading::Total(1)), ["Status: Shaken"]);
    assert_eq!(
        changes("pike-and-shot", "morale", "status=shaken", Reading::Total(2)),
        ["Status: Shaken → Routed"]
    );
}

#[test]
fn in_no_system_does_a_result_quote_a_field_that_its_form_hides() {
    each_form(|rules, action, values, name| {
        let form = Form::of(action);
        let listed = |values: Values| {
            let mut test = Test::alone(rules.clone(), action.index, values).called_for();
            let mut sampler = Sampler::new();
            assert!(test.apply(Tap::Roll, &mut || sampler.byte()).is_ok(), "{name}");
            test.changes(&test.results()[0]).map(|change| change.to_string()).collect::<Vec<_>>()
        };
        let is_hidden = |field: &&Var| !form.offered(values).any(|offered| offered == *field);
        for field in action.fields().iter().filter(is_hidden).filter(|field| field.is_in(action.writes)) {
            let [lowest, highest] =
                [field.min, field.max].map(|value| listed(form.choose(values, field, value)));
            assert_eq!(lowest, highest, "{} in {name}", field.id());
        }
    });
}

fn opening_odds(id: &str, action: &str, query: &str) -> Odds {
    let rules = system(id);
    let action = rules.action(action).unwrap();
    Odds::of(action, &read_query(action, query).0).unwrap()
}

#[test]
fn real_dice_are_told_what_is_thrown_again() {
    assert_eq!(opening_odds("kriegsspiel", "close_combat", "die=4").advice, ["Blank on 5–6: throw again."]);
    assert_eq!(opening_odds("kriegsspiel", "close_combat", "die=3").advice, [""; 0]);
    assert_eq!(opening_odds("liberal-move", "morale_throw", "ties=again").advice.len(), 1);
    assert_eq!(opening_odds("liberal-move", "morale_throw", "ties=attacker").advice, [""; 0]);
}

#[test]
fn in_every_system_each_throw_has_a_button_that_says_what_it_counts() {
    each_form(|_, action, values, name| {
        let odds = Odds::of(action, values).unwrap();
        let Some(throw) = odds.throw.as_ref().filter(|_| !odds.several_readings) else { return };
        for reading in Reading::all_of(throw) {
            let Progress::Done(result) = resolve(action, values, &Thrown::Dice(vec![reading])).unwrap()
            else {
                assert!(!odds.advice.is_empty(), "{name}");
                continue;
            };
            let button = odds.possible.iter().find(|button| button.outcome == result.outcome).unwrap();
            let range = button.range.as_deref().unwrap();
            let on_sheet = &*action.outcomes[result.outcome].def.range;
            assert!(
                range.contains(&*throw.counts) || ["any", on_sheet].contains(&range),
                "{range} in {name}"
            );
        }
    });
}

#[test]
fn an_address_with_a_house_rule_that_has_gone_opens_without_it() {
    let rules = system("pike-and-shot");
    let action = rules.action("morale").unwrap();
    let (values, errors) = read_query(action, "house_in_mud=true&grade=house_2&unsupported=true");
    assert_eq!((values, errors), (read_query(action, "unsupported=true").0, vec![InputError::HouseRuleGone]));
    assert!(matches!(read_query(action, "unsuported=true").1[..], [InputError::Unknown(_)]));
}
