//! What a player faces before the throw: the dice, the number needed, and each outcome's chance and range.

use super::error::RunError;
use super::form::Form;
use super::ranges::Ranges;
use super::stages::Working;
use super::throw::Throw;
use super::ways::{Budget, Walk, Way, by_outcome, ways_on_next_card};
use crate::data::Text;
use crate::dice::{Chance, RecentDistributions};
use crate::rules::expr::{Slot, Slots};
use crate::rules::{Action, Deck, OutcomeIndex, Total, Values};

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
    /// Whether real dice can take more than one reading, so that a player may want help with them.
    pub several_readings: bool,
    /// A sentence for each thing that real dice can show which no range tells of: what is thrown again, and special throws.
    pub advice: Vec<String>,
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
        if let [throw] = &throws[..]
            && let Some(ranges) = Ranges::new(action, throw, &first_totals, &ways)
        {
            odds.need = ranges.giving(&|outcome| action.outcomes[outcome].is_good(), &throw.counts);
            for possibility in &mut odds.possible {
                possibility.range = ranges.of(&action.outcomes[possibility.outcome]);
            }
        }
        odds.headline = odds.headline(action, &throws, &start.state);
        odds.needs_dice = Form::of(action).later_choices(values).next().is_some()
            || odds.possible.iter().any(|way| action.outcomes[way.outcome].needs_dice);
        let has_second_chance = ways.iter().any(|way| way.ending.second_chance(action).is_some());
        if has_second_chance && !throws.is_empty() {
            odds.headline += ", with a second chance";
        }
        let is_die_by_die = |throw: &Throw| throw.is_read_by_face() && !throw.is_single();
        odds.several_readings = ways.iter().any(|way| way.throws > 1) || throws.iter().any(is_die_by_die);
        odds.advice = advice(action, &throws, &void_cases, &ways);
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
            several_readings: false,
            advice: Vec::new(),
            distributions: RecentDistributions::default(),
        }
    }

    /// `start` holds the totals before any throw.
    fn headline(&self, action: &Action, throws: &[Throw], start: &Values) -> String {
        let modified = |throw: &Throw, total| throw.modified_by(start.at(total));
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

fn advice(action: &Action, throws: &[Throw], void_cases: &[Text], ways: &[Way]) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut say = |sentence: String| {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    };
    throws.iter().filter_map(Throw::blanks).chain(void_cases.iter().map(Text::to_string)).for_each(&mut say);
    for Way { special, ending, .. } in ways {
        if let Some(case) = special {
            say(format!("{}: {}.", case.trim_end_matches('.'), action.outcomes[ending.outcome].def.label));
        }
        if let Some(case) = ending.second_chance(action).filter(|_| !ending.is_exempt) {
            say(case.in_words(&action.outcomes));
        }
    }
    sentences
}

/// Up to `count` throws that are made together: the first, and those that depend on no other.
fn opening_throws(action: &Action, mut working: Working, count: usize) -> Result<Vec<Throw>, RunError> {
    let known = action.vars.iter().map(|var| var.slot).chain([Slot::POOL, Slot::FACE]).collect::<Slots>();
    let mut throws = Vec::new();
    while throws.len() < count
        && let Some(throw) = working.next_throw(&mut |_, _, _| {})?
    {
        if throw.dice.count > 0 && (throws.is_empty() || action.lines[throw.line].reads.is_within(known)) {
            throws.push(throw);
        }
    }
    Ok(throws)
}
