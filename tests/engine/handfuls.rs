//! Dice that are kept, exploded, thrown again and read by face.

use std::collections::BTreeMap;

use proptest::prelude::*;
use steady::data::Data;
use steady::dice::Chance;
use steady::rules::{Library, Odds, Progress, Reading, Rules, Thrown, api, outcome_chances, resolve, sheet};

use crate::sample::{config, pack, rules};

/// A test that passes on `target` or more, with these keys in its throw and these more in its action.
fn text_of(throw: &str, target: i32, more: &str) -> String {
    format!(
        r#"[actions.test]
        label = "Test"
        target = {target}
        bands = {{ fail = -1, pass = "up" }}
        lines.dice = {{ {throw} }}
        outcomes.fail = {{ label = "Fail", text = ".", tone = "bad" }}
        outcomes.pass = {{ label = "Pass", text = ".", tone = "good" }}
        {more}"#
    )
}

fn test_of(throw: &str, target: i32, more: &str) -> Rules {
    rules(&text_of(throw, target, more))
}

fn special(when: &str) -> String {
    format!(
        "after.special = {{ when = \"{when}\", text = \"Special\" }}\noutcomes.special = {{ label = \"Special\", text = \".\" }}"
    )
}

const SECOND_CHANCE: &str = r#"second_chance.inspired = { on = "fail", text = "Inspired" }"#;

fn call(more: &str) -> Data {
    Data::from_json(&format!(r#"{{ "action": "test" {more} }}"#)).unwrap()
}

#[test]
fn the_odds_are_those_that_icepool_gives() {
    for line in include_str!("../fixtures/mechanics.jsonl").lines() {
        let case = Data::from_json(line).unwrap();
        let (_, rules) = Library::default().parse(case.get("pack").text()).unwrap();
        let odds = api::odds(&rules, &call("")).unwrap();
        assert_eq!(odds.entries().len(), case.get("odds").entries().len(), "{line}");
        for (outcome, chance) in case.get("odds").entries() {
            assert_eq!(odds.get(outcome), chance, "{line}");
        }
    }
}

/// A throw as the oracle knows it. It shares nothing with the engine but fractions.
#[derive(Clone, Debug)]
struct Dice {
    count: usize,
    sides: i32,
    rethrown_up_to: i32,
    explodes: bool,
    /// Positive keeps the highest, negative the lowest, and 0 all.
    keep: i32,
}

impl Dice {
    fn written(&self) -> String {
        let keep = match self.keep {
            0 => String::new(),
            kept => format!("k{}{}", if kept > 0 { "h" } else { "l" }, kept.abs()),
        };
        let throw = format!("{}d{}{}{keep}", self.count, self.sides, if self.explodes { "!" } else { "" });
        match self.rethrown_up_to {
            0 => format!("throw = \"{throw}\""),
            top => format!("throw = \"{throw}\", rethrow = \"face <= {top}\""),
        }
    }

    /// Each total of one die, with its chance.
    fn one_die(&self) -> BTreeMap<i32, Chance> {
        let (face, mut totals) = (Chance::new(1, self.sides as u32), BTreeMap::new());
        for first in 1..=self.sides {
            for second in 1..=self.sides {
                let shows = if first <= self.rethrown_up_to { second } else { first };
                self.land(shows, shows, 0, &face.times(&face), &mut totals);
            }
        }
        totals
    }

    fn land(&self, shows: i32, total: i32, extra: u32, chance: &Chance, totals: &mut BTreeMap<i32, Chance>) {
        if self.explodes && shows == self.sides && extra < 9 {
            for next in 1..=self.sides {
                self.land(
                    next,
                    total + next,
                    extra + 1,
                    &chance.times(&Chance::new(1, self.sides as u32)),
                    totals,
                );
            }
        } else {
            totals.entry(total).or_insert_with(Chance::never).add(chance);
        }
    }

    /// The totals of the kept dice in every throw that there is, one by one.
    fn every_throw(&self) -> Vec<(Vec<i32>, Chance)> {
        let (die, mut throws) = (self.one_die(), vec![(Vec::new(), Chance::certain())]);
        for _ in 0..self.count {
            let with_each = |(dice, chance): &(Vec<i32>, Chance)| {
                Vec::from_iter(
                    die.iter().map(|(total, own)| ([dice, &[*total][..]].concat(), chance.times(own))),
                )
            };
            throws = throws.iter().flat_map(with_each).collect();
        }
        for (dice, _) in &mut throws {
            dice.sort_by_key(|total| total * -self.keep.signum());
            dice.truncate(if self.keep == 0 { self.count } else { self.keep.unsigned_abs() as usize });
        }
        throws
    }
}

fn any_dice() -> impl Strategy<Value = Dice> {
    (1..=4_usize, 2..=6_i32, 0..3, any::<bool>(), -3..=3).prop_map(
        |(count, sides, rethrown, explodes, keep)| {
            let (count, sides) = if explodes {
                (count.min(3), sides.min(if count > 2 { 2 } else { 6 }))
            } else {
                (count, sides)
            };
            let most_kept = count as i32 - 1;
            Dice {
                count,
                sides,
                rethrown_up_to: i32::min(rethrown, sides - 1),
                explodes,
                keep: i32::clamp(keep, -most_kept, most_kept),
            }
        },
    )
}

type Condition = (&'static str, fn(&[i32]) -> bool);

fn showing(faces: &[i32], face: i32) -> usize {
    faces.iter().filter(|shows| **shows == face).count()
}

const CONDITIONS: [Condition; 6] = [
    ("count(dice, 1) >= 1", |faces| faces.contains(&1)),
    ("count(dice, 2) > count(dice, 1)", |faces| showing(faces, 2) > showing(faces, 1)),
    ("matches(dice) == 2", |faces| faces.iter().map(|face| showing(faces, *face)).max() == Some(2)),
    ("highest(dice) == 2", |faces| faces.iter().max() == Some(&2)),
    ("highest(dice) - lowest(dice) > 1", |faces| {
        faces.iter().max().unwrap() - faces.iter().min().unwrap() > 1
    }),
    ("lowest(dice) == 2 and matches(dice) == 1", |faces| {
        faces.iter().min() == Some(&2) && faces.iter().all(|face| showing(faces, *face) == 1)
    }),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..config() })]

    #[test]
    fn the_odds_are_those_of_listing_every_throw(
        dice in any_dice(),
        target in 2..14,
        (when, holds) in prop::sample::select(&CONDITIONS[..]),
        has_second_chance: bool,
    ) {
        let [mut fail, mut pass, mut other] = [(); 3].map(|()| Chance::never());
        for (kept, chance) in dice.every_throw() {
            let faces: Vec<i32> = kept.iter().map(|total| *total.min(&dice.sides)).collect();
            let passes = kept.iter().sum::<i32>() >= target;
            (if holds(&faces) { &mut other } else if passes { &mut pass } else { &mut fail }).add(&chance);
        }
        if has_second_chance {
            pass.add(&fail.times(&pass));
            other.add(&fail.times(&other));
            fail = fail.times(&fail);
        }
        let more = format!("{}\n{}", special(when), if has_second_chance { SECOND_CHANCE } else { "" });
        let rules = test_of(&dice.written(), target, &more);
        let odds = outcome_chances(&rules.actions[0], &rules.unit()).unwrap();
        prop_assert_eq!(Vec::from_iter(odds.iter().cloned()), [fail, pass, other]);
    }
}

#[test]
fn kept_dice_stay_exact_beyond_a_machine_word() {
    // The best of 30 D10 is under 10 in 9^30 of 10^30 throws.
    let odds = api::odds(&test_of(r#"throw = "30d10kh1""#, 10, ""), &call("")).unwrap();
    assert_eq!(odds.get("fail").text(), format!("{}/{}", 9_u128.pow(30), 10_u128.pow(30)));
}

#[test]
fn real_dice_are_taken_in_the_order_that_they_are_thrown() {
    for (throw, more, faces, told) in [
        (r#"throw = "3d6kl2""#, "", "6, 2, 5", "7 fail dropped kept kept"),
        (r#"throw = "4d6kh3""#, "", "3, 3, 3, 3", "9 pass kept kept kept dropped"),
        (r#"throw = "2d6!""#, "", "6, 1, 6, 2", "15 pass kept kept added added"),
        (r#"throw = "2d6", rethrow = "face <= 2""#, "", "2, 5, 1", "6 fail rethrown kept kept"),
        (
            r#"throw = "2d6!kl1", rethrow = "face == 1""#,
            "",
            "1, 4, 6, 3",
            "4 fail rethrown kept dropped dropped",
        ),
        (r#"throw = "2d6""#, SECOND_CHANCE, "1, 2, 3, 4", "7 fail rethrown rethrown kept kept"),
        (r#"throw = "2d6""#, SECOND_CHANCE, "6, 2", "8 pass kept kept"),
    ] {
        let test = call(&format!(r#", "dice": [{faces}]"#));
        let result = api::resolve(&test_of(throw, 8, more), &test, &mut || 0).unwrap();
        let total = result.get("steps").items().last().unwrap().get("value");
        let fates = Vec::from_iter(result.get("fates").items().iter().map(Data::text)).join(" ");
        assert_eq!(format!("{} {} {fates}", total, result.get("outcome").text()), told, "{throw}");
    }
}

#[test]
fn a_die_explodes_nine_times_at_most() {
    let rules = test_of(r#"throw = "1d6!""#, 8, "");
    let after =
        |sixes| resolve(&rules.actions[0], &rules.unit(), &Thrown::Dice(vec![Reading::Face(6); sixes]));
    assert!(matches!(after(9), Ok(Progress::Needs(throw)) if &*throw.why_again == "Throw again and add"));
    assert!(matches!(after(10), Ok(Progress::Done(result)) if result.dice.len() == 10));
}

#[test]
fn a_total_will_not_do_where_the_faces_matter() {
    let rules = test_of(r#"throw = "2d6""#, 8, &special("matches(dice) == 2"));
    let refusal =
        resolve(&rules.actions[0], &rules.unit(), &Thrown::Dice(vec![Reading::Total(8)])).unwrap_err();
    assert!(refusal.to_string().contains("face"), "{refusal}");
}

#[test]
fn the_headline_and_the_sheet_say_what_is_done_with_the_dice() {
    for (throw, more, words) in [
        (r#"throw = "3d6kl2""#, "", "3D6, keep the lowest two"),
        (r#"throw = "2d6kh1""#, "", "2D6, keep the highest"),
        (r#"throw = "2d6!""#, "", "2D6, each 6 adds another throw"),
        (r#"throw = "2d6", rethrow = "face <= 2""#, "", "2D6, re-throw each 1–2 once"),
        (r#"throw = "2d6""#, SECOND_CHANCE, "2D6"),
    ] {
        let rules = test_of(throw, 5, more);
        let headline = Odds::of(&rules.actions[0], &rules.unit()).unwrap().headline;
        assert!(headline.starts_with(&format!("{words}, need 5+")), "{headline}");
        let sheet: String = sheet::blocks(&rules).iter().map(ToString::to_string).collect();
        assert!(sheet.contains(words), "{sheet}");
        assert_eq!([headline.contains("second chance"), sheet.contains("Inspired")], [!more.is_empty(); 2]);
    }
}

#[test]
fn exploding_dice_can_be_opposed() {
    let opposed = |dice: &str, more: &str| {
        let throw = format!(r#"throw = "{dice}""#);
        test_of(&throw, 0, &format!("lines.enemy = {{ {throw}, to = 'target' }}\n{more}"))
    };
    let rules = opposed("3d6!", "");
    let headline = Odds::of(&rules.actions[0], &rules.unit()).unwrap().headline;
    assert_eq!(headline, "3D6 (each 6 adds another throw) against 3D6 (each 6 adds another throw)");

    let rules =
        opposed("2d6!", "set.hits = 'hits + 1'\n[fields]\nhits = { label = 'Hits', min = 0, max = 12 }");
    let spreads = steady::rules::forecast(&rules, &rules.actions[0], &rules.unit(), 10).unwrap();
    assert_eq!(Vec::from_iter(spreads[9].iter().map(|(unit, _)| unit.get(&rules.fields[0]))), [10]);
}

#[test]
fn a_rethrow_can_depend_on_an_input() {
    let input = r#"inputs.veteran = { label = "Veteran" }"#;
    let rules = test_of(r#"throw = "1d6", rethrow = "veteran and face == 1""#, 2, input);
    let pass = |inputs: &str| api::odds(&rules, &call(inputs)).unwrap().get("pass").text().to_string();
    assert_eq!([pass(""), pass(r#", "inputs": { "veteran": true }"#)], ["5/6", "35/36"]);
}

#[test]
fn the_functions_names_are_still_good_as_ids() {
    let input = r#"inputs.count = { label = "Count", min = 0, max = 3, default = 2 }"#;
    let rules = test_of(r#"throw = "2d6""#, 8, &format!("{input}\n{}", special("count(dice, 6) == count")));
    assert_eq!(api::odds(&rules, &call("")).unwrap().get("special").text(), "1/36");
}

#[test]
fn dice_that_make_no_sense_are_refused_with_the_cause() {
    for (throw, more, cause) in [
        (r#"throw = "2d6kl3""#, String::new(), "keep"),
        (r#"throw = "2d6kh0""#, String::new(), "keep"),
        (r#"throw = "2d6""#, special("highest(nothing) == 1"), "the id of an earlier throw"),
        (r#"throw = "2d6""#, SECOND_CHANCE.replace("fail", "flee"), "flee"),
    ] {
        let faults = Library::default().parse(&pack(&text_of(throw, 8, &more))).err();
        assert!(
            faults.as_ref().is_some_and(|faults| faults.to_string().contains(cause)),
            "{throw} {more}: {faults:?}"
        );
    }
}
