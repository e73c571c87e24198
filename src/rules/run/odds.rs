//! What a player faces before the throw: the dice, the number needed, and each outcome's chance and range.

use super::error::RunError;
use super::form::Form;
use super::reading::Reading;
use super::stages::{Throw, Working};
use super::ways::{Budget, Walk, Way, by_outcome, ways_on_next_card};
use crate::data::Text;
use crate::dice::{Chance, RecentDistributions};
use crate::rules::expr::{Slot, Slots};
use crate::rules::{Action, Deck, Outcome, OutcomeIndex, Total, Values, wording};

/// The exact odds of an action with given values, and the words for them.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The first throw. There is none when the action is exempt, has no dice, or has lost them all.
    pub throw: Option<Throw>,
    /// What to throw and what is needed: "2D6, need 8+". Empty without a throw.
    pub headline: String,
    /// What the first throw must be for a good outcome, where it alone decides: "8+".
    pub need: Option<String>,
    /// The chance of a good outcome, where the action has any.
    pub good: Option<Chance>,
    /// The outcomes that can happen, in the pack's order.
    pub possible: Vec<Possibility>,
    /// Whether real dice must be entered as numbers, since the outcome alone would not be enough.
    pub needs_dice: bool,
    /// Whether there can be more than one throw.
    pub several_throws: bool,
    /// A sentence for each thing that real dice can show which is no outcome, but is thrown again.
    pub thrown_again: Vec<String>,
    /// Those that it was worked out from, for [`Odds::reusing`].
    pub distributions: RecentDistributions,
}

/// An outcome that can happen.
#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    pub outcome: OutcomeIndex,
    pub chance: Chance,
    /// The throws that give it, as "8+", where one throw decides.
    pub range: Option<String>,
    /// The first of the ways to it, which stands for them all where only the outcome is known.
    pub(super) way: Way,
}

impl Odds {
    /// The odds with these values.
    pub fn of(action: &Action, values: &Values) -> Result<Odds, RunError> {
        Odds::reusing(RecentDistributions::default(), action, values)
    }

    /// As [`Odds::of`], with less work where its throws are among those of some earlier odds.
    pub fn reusing(earlier: RecentDistributions, action: &Action, values: &Values) -> Result<Odds, RunError> {
        let mut budget = Budget::knowing(earlier);
        let Walk { ways, first_totals, void_cases } = Walk::through(action, values, &mut budget)?;
        let start = Working::start(action, values, &mut |_, _, _| {});
        let always_thrown = ways.iter().map(|way| way.throws).min().unwrap_or(0);
        let throws = opening_throws(action, start.clone(), always_thrown as usize)?;

        let mut odds = Odds { distributions: budget.distributions, ..Odds::without_throw(action, &ways) };
        if let [throw] = &throws[..] {
            let totals = || first_totals.into_iter().map(Reading::Total).collect();
            let readings = if throw.is_single() { Reading::all_of(throw) } else { totals() };
            let ranges = Ranges { throw, readings, ways: &ways };
            odds.need = ranges.giving(|outcome| action.outcomes[outcome].is_good(), &throw.counts);
            for possibility in &mut odds.possible {
                possibility.range = ranges.of(&action.outcomes[possibility.outcome]);
            }
        }
        odds.headline = odds.headline(action, &throws, &start.state);
        odds.needs_dice = Form::of(action).later_choices(values).next().is_some()
            || odds.possible.iter().any(|way| action.outcomes[way.outcome].needs_dice);
        odds.several_throws = ways.iter().any(|way| way.throws > 1);
        odds.thrown_again.extend(throws.iter().filter_map(Throw::blanks));
        odds.thrown_again.dedup();
        odds.thrown_again.extend(void_cases.iter().map(Text::to_string));
        odds.throw = throws.into_iter().next();
        Ok(odds)
    }

    /// The odds on the next card of the action's deck, with these cards already out.
    pub fn of_next_card(
        action: &Action,
        deck: &Deck,
        drawn: &[Text],
        values: &Values,
    ) -> Result<Odds, RunError> {
        let ways = ways_on_next_card(action, deck, drawn, values, &mut Budget::default())?;
        let headline = format!("1 card of {}", deck.left(drawn).iter().sum::<u32>());
        Ok(Odds { headline, ..Odds::without_throw(action, &ways) })
    }

    fn without_throw(action: &Action, ways: &[Way]) -> Odds {
        let mut good = action.outcomes.iter().any(|outcome| outcome.is_good()).then(Chance::never);
        let mut possible = Vec::new();
        for (outcome, chance) in action.outcomes.iter().zip(by_outcome(action, ways)) {
            if let Some(good) = good.as_mut().filter(|_| outcome.is_good()) {
                good.add(&chance);
            }
            if let Some(way) = ways.iter().find(|way| way.ending.outcome == outcome.index) {
                possible.push(Possibility { outcome: outcome.index, chance, range: None, way: way.clone() });
            }
        }
        Odds {
            throw: None,
            headline: String::new(),
            need: None,
            good,
            possible,
            needs_dice: false,
            several_throws: false,
            thrown_again: Vec::new(),
            distributions: RecentDistributions::default(),
        }
    }

    /// `start` holds the totals before any throw.
    fn headline(&self, action: &Action, throws: &[Throw], start: &Values) -> String {
        let modified = |throw: &Throw, total| match start.at(total) {
            0 => throw.text(),
            modifier => throw.text() + &wording::signed(modifier),
        };
        match (throws, &self.good, &self.need) {
            ([own, enemy, ..], ..) if action.lines[enemy.line].to == Total::Target => {
                format!("{} against {}", modified(own, Slot::SCORE), modified(enemy, Slot::TARGET))
            }
            ([throw], Some(good), _) if good.is_certain() => format!("{}, can’t fail", throw.text()),
            ([throw], Some(good), _) if good.is_never() => format!("{}, no throw will do", throw.text()),
            ([throw], Some(_), Some(need)) => format!("{}, need {need}", throw.text()),
            _ => throws.iter().map(Throw::text).collect::<Vec<_>>().join(" and "),
        }
    }
}

/// Up to `count` throws that are made together: the first, and those that depend on no other.
fn opening_throws(action: &Action, mut working: Working, count: usize) -> Result<Vec<Throw>, RunError> {
    let known = action.vars.iter().map(|var| var.slot).chain([Slot::POOL, Slot::FACE]).collect::<Slots>();
    let mut throws = Vec::new();
    while throws.len() < count
        && let Some(throw) = working.next_throw(&mut |_, _, _| {})?
    {
        if throw.count > 0 && (throws.is_empty() || action.lines[throw.line].reads.is_within(known)) {
            throws.push(throw);
        }
    }
    Ok(throws)
}

/// Which readings of an action's only throw lead where.
struct Ranges<'a> {
    throw: &'a Throw,
    readings: Vec<Reading>,
    /// By the rising total of that throw.
    ways: &'a [Way],
}

impl Ranges<'_> {
    /// The readings that give an outcome, for its button. That has room to say in one word what a pool counts. Where
    /// it takes more, a bare number could be misread, so the button has the sheet's own words if there are any.
    fn of(&self, outcome: &Outcome) -> Option<String> {
        let (counts, on_sheet) = (&self.throw.counts, &outcome.def.range);
        let has_room = !counts.contains(' ');
        let range = self.giving(|index| index == outcome.index, if has_room { counts } else { "" })?;
        Some(if has_room || on_sheet.is_empty() { range } else { on_sheet.to_string() })
    }

    /// The readings that are sure to give a `wanted` outcome, in words, as so many `counts`.
    fn giving(&self, wanted: impl Fn(OutcomeIndex) -> bool, counts: &str) -> Option<String> {
        let is_sure = |reading: &&Reading| {
            let points = reading.points(self.throw);
            let from = self.ways.partition_point(|way| Some(way.first_total) < points);
            let mut ways =
                self.ways[from..].iter().take_while(|way| Some(way.first_total) == points).peekable();
            ways.peek().is_some() && ways.all(|way| wanted(way.ending.outcome))
        };
        let all: Vec<i32> = self.readings.iter().map(|reading| reading.number()).collect();
        let sure: Vec<i32> = self.readings.iter().filter(is_sure).map(|reading| reading.number()).collect();
        Some(match sure[..] {
            [] => return None,
            _ if counts.is_empty() || sure.len() == all.len() => wording::among(&sure, &all),
            [0] => format!("no {counts}"),
            [1] => format!("{counts} ×1"),
            _ => format!("{} {counts}", wording::among(&sure, &all)),
        })
    }
}
