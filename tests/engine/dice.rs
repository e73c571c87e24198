//! Fair throws and draws, proved by feeding in every byte, and fractions too large for a machine word.

use steady::data::Text;
use steady::dice::{Chance, Die, Distribution, Handful, fair_index};
use steady::rules::{Effect, Progress, Thrown, outcome_chances, resolve, roll};

use crate::sample::{Sampler, rules, systems};

/// Asserts that of all the draws of `width` bytes that are kept, `shares[i]` in their sum give `i`.
/// A draw is discarded when `pick` asks for more, and fewer than half may be.
fn assert_fair(shares: &[u32], width: usize, pick: &dyn Fn(&mut dyn FnMut() -> u8) -> usize) {
    let (draws, mut counts) = (1_u32 << (8 * width), vec![0_u32; shares.len()]);
    for draw in 0..draws {
        let mut asked = 0;
        let index = pick(&mut || {
            asked += 1;
            if asked <= width { draw.to_le_bytes()[asked - 1] } else { 0 }
        });
        counts[index] += u32::from(asked == width);
    }
    let (kept, whole) = (counts.iter().sum::<u32>(), shares.iter().sum::<u32>());
    assert!(kept > draws / 2 && kept % whole == 0, "{counts:?}");
    assert_eq!(counts, shares.iter().map(|share| share * (kept / whole)).collect::<Vec<_>>());
}

#[test]
fn every_die_that_a_pack_may_have_is_unbiased() {
    for sides in 2..=100 {
        let die = Die::numbered(sides);
        assert_fair(&vec![1; sides as usize], 1, &|bytes| die.throw(bytes).shows as usize - 1);
    }
    for count in [257, 1000, 8000] {
        assert_fair(&vec![1; count], 2, &|bytes| fair_index(count, bytes));
    }
}

#[test]
fn every_die_of_every_pack_is_unbiased() {
    for rules in systems() {
        for line in rules.actions.iter().flat_map(|action| &action.lines) {
            let Effect::Throw { dice, .. } = &line.effect else { continue };
            for dice in dice.cases.iter().map(|case| &case.item) {
                let face = |&shows| steady::dice::Face { shows, points: Some(0) };
                let die = Die { faces: dice.faces.iter().map(face).collect() };
                assert_fair(&shares(&die), 1, &|bytes| place(&die, die.throw(bytes).shows));
            }
        }
    }
}

/// How many faces show each face's number, counted at the first of them.
fn shares(die: &Die) -> Vec<u32> {
    let mut shares = vec![0; die.faces.len()];
    die.faces.iter().for_each(|face| shares[place(die, face.shows)] += 1);
    shares
}

fn place(die: &Die, shows: i32) -> usize {
    die.faces.iter().position(|face| face.shows == shows).unwrap()
}

#[test]
fn a_roll_takes_each_die_from_its_own_bytes() {
    let mut sampler = Sampler::new();
    for rules in systems() {
        for action in &rules.actions {
            let (values, bytes) = (action.preset(), (0..400).map(|_| sampler.byte()).collect::<Vec<_>>());
            let (mut supply, mut readings) = (bytes.iter().copied(), Vec::new());
            let rolled = roll(action, &values, &mut readings, &mut || supply.next().unwrap()).unwrap();
            let mut supply = bytes.iter().copied();
            for (index, die) in rolled.dice.iter().enumerate() {
                let so_far = resolve(action, &values, &Thrown::Dice(readings[..index].into()));
                let Ok(Progress::Needs(throw)) = so_far else { panic!("{} took a die too many", rules.id()) };
                assert_eq!(throw.dice.die.throw(&mut || supply.next().unwrap()).shows, die.face);
            }
        }
    }
}

#[test]
fn every_card_left_in_a_deck_is_as_likely_as_any_other() {
    let (mut sampler, mut decks) = (Sampler::new(), 0);
    for rules in systems() {
        for (action, deck) in rules.actions.iter().filter_map(|action| Some((action, action.deck.as_ref()?)))
        {
            let kind = |id: &Text| deck.def.cards.ids().position(|known| known == &**id).unwrap();
            let (mut drawn, mut left) = (Vec::new(), Vec::new());
            // Through the whole deck, and on past the reshuffle.
            for _ in 0..deck.size() + 2 {
                if left.iter().sum::<u32>() == 0 {
                    left = deck.def.cards.iter().map(|card| card.count as u32).collect();
                }
                assert_fair(&left, 1, &|bytes| {
                    let mut drawn = drawn.clone();
                    deck.draw(&mut drawn, &mut action.preset(), bytes);
                    kind(drawn.last().unwrap())
                });
                deck.draw(&mut drawn, &mut action.preset(), &mut || sampler.byte());
                left[kind(drawn.last().unwrap())] -= 1;
            }
            decks += 1;
        }
    }
    assert!(decks > 0);
}

#[test]
fn odds_stay_exact_beyond_a_machine_word() {
    // By inclusion and exclusion, 20D10 total 110 in 3,081,918,923,741,896,840 of 10^20 ways.
    let twenty = Distribution::of(&Handful::of(Die::numbered(10), 20), u64::MAX).unwrap();
    let middle = twenty.falls().find(|(fall, _)| fall.total == 110).unwrap().1;
    assert_eq!(middle.to_string(), "77047973093547421/2500000000000000000");

    let rules = rules(
        r#"[actions.big]
        label = "Big"
        lines.dice.throw = "20d10"
        bands = { least = 20, rest = "up" }
        outcomes = { least = { label = "Least", text = "." }, rest = { label = "Rest", text = "." } }"#,
    );
    let odds = outcome_chances(&rules.actions[0], &rules.unit()).unwrap();
    let told: Vec<String> = odds.iter().map(|chance| format!("{chance} {}", chance.percent())).collect();
    assert_eq!(told, ["1/100000000000000000000 <1%", "99999999999999999999/100000000000000000000 >99%"]);
}

#[test]
fn fractions_are_in_lowest_terms() {
    let mut sum = Chance::new(1, 6);
    sum.add(&Chance::new(1, 10));
    assert_eq!(sum.to_string(), "4/15");
    assert_eq!(sum.times(&Chance::new(5, 8)).to_string(), "1/6");
    assert_eq!(sum.given(&Chance::new(2, 5)).to_string(), "2/3");
    assert_eq!([Chance::never().percent(), Chance::new(36, 36).percent()], ["0%", "100%"]);
}
