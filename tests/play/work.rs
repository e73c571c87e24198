//! Work is done once. It is counted in allocations, of which exact odds make one for each step of their arithmetic.

use allocation_counter::measure;
use steady::dice::{Die, Distribution, Handful};
use steady::play::{Effect, Entrant, Entry, Tap, Test, Who};
use steady::rules::explore::Question;
use steady::rules::{Odds, read_query};

use crate::player::{entropy, own_rules, rules, set};

const PACK: &str = include_str!("../fixtures/packs/100d12.toml");

fn work(job: impl FnOnce()) -> u64 {
    measure(job).count_total
}

/// Units that each throw a D12 for every one of so many figures, with their odds on show.
fn units(figures: &[u32]) -> Test {
    let rules = own_rules(&PACK.replace("[fields]", "[fields]\nbanner = { label = \"Banner\" }"));
    let action = &rules.actions[0];
    let entrant = |figures| Entrant::new("Unit".into(), read_query(action, &format!("figures={figures}")).0);
    let test =
        Test::together(rules.clone(), action.index, figures.iter().map(entrant).collect(), action.preset());
    draw(&test);
    test
}

/// Asks what the panel asks.
fn draw(test: &Test) {
    for who in (0..test.entrants().len()).map(Who::One) {
        assert!(test.odds(who).is_ok() && test.prompt(who).is_ok());
    }
}

fn work_of_tap(test: &mut Test, tap: Tap) -> u64 {
    work(|| {
        assert!(test.apply(tap, &mut entropy(1)).is_ok());
        draw(test);
    })
}

/// The work of the first unit's odds.
fn one_units_odds(test: &Test) -> u64 {
    work(|| drop(Odds::of(test.action(), test.values(Who::One(0)))))
}

#[test]
fn a_distribution_takes_one_pass_and_not_one_for_each_die() {
    let totals = 100 * 11;
    assert!(work(|| drop(Distribution::of(&Handful::of(Die::numbered(12), 100), u64::MAX))) < totals * 40);
}

#[test]
fn a_tap_works_out_only_the_odds_that_it_changes() {
    let mut test = units(&[61, 62, 63, 64, 65, 66]);
    let one = one_units_odds(&test);
    let changing_none = [
        Tap::Pick { entrants: vec![1], picked: false },
        Tap::Enter(Who::One(2), Entry::Outcome(test.action().outcomes[1].index)),
        set(&test, Who::Everyone, "banner", true),
        // This makes it the twin of a later unit, whose odds are known.
        set(&test, Who::One(0), "figures", 66),
    ];
    for tap in changing_none {
        assert!(work_of_tap(&mut test, tap.clone()) < one / 20, "{tap:?}");
    }
    let cover = set(&test, Who::One(2), "cover", true);
    assert!(work_of_tap(&mut test, cover) < one * 3 / 2);
}

#[test]
fn a_modifier_for_unlike_units_sums_none_of_their_dice_again() {
    let figures = [97, 98, 99, 100];
    let mut test = units(&figures);
    let cover = set(&test, Who::Everyone, "cover", true);
    let summing = work(|| {
        drop(figures.map(|count| Distribution::of(&Handful::of(Die::numbered(12), count), u64::MAX)))
    });
    assert!(work_of_tap(&mut test, cover) < summing / 2);
    assert_eq!(test.odds(Who::One(3)).unwrap().headline, "100D12, need 649+");
}

#[test]
fn units_that_differ_only_in_what_the_test_ignores_share_their_odds_and_keep_their_own_fields() {
    let mut test = units(&[100; 40]);
    let banner = set(&test, Who::One(7), "banner", true);
    work_of_tap(&mut test, banner);
    let cover = set(&test, Who::Everyone, "cover", true);
    assert!(work_of_tap(&mut test, cover) < one_units_odds(&test) * 3 / 2);

    assert_eq!(test.apply(Tap::Record, &mut entropy(1)), Ok(Effect::Taken));
    let banners = test.results().iter().map(|result| result.resolution.unit.get(&test.action().fields()[0]));
    assert_eq!(banners.enumerate().filter(|(_, banner)| *banner == 1).collect::<Vec<_>>(), [(7, 1)]);
}

#[test]
fn recording_real_dice_uses_the_odds_that_are_on_show() {
    let mut test = units(&[98, 99, 100]);
    assert!(work_of_tap(&mut test, Tap::Record) < one_units_odds(&test) / 20);
    assert_eq!(test.results()[0].resolution.thrown_for.as_deref(), Some("98D12, need 650+"));
}

#[test]
fn the_explorer_makes_one_forecast_to_find_a_field_that_moves() {
    let rules = rules("nhwc");
    let action = rules.action("promotion").unwrap();
    let question = Question { rules: &rules, original: &rules, action, values: &action.preset() };
    let (field, figure) = question.whatever_moves().unwrap();
    assert_eq!((field.unwrap().id(), &figure), ("quality", &question.test_after_test(field).unwrap()));
    let each_afresh = work(|| drop([None, field].map(|field| question.test_after_test(field))));
    assert!(work(|| drop(question.whatever_moves())) < each_afresh);
}
