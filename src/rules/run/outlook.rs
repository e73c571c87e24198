//! What a player faces before the throw: the dice, the number needed, and each outcome's chance and range.

use crate::data::Text;
use crate::dice::{Chance, Distribution};
use crate::rules::model::var::{SCORE, TARGET};
use crate::rules::run::odds::{Budget, Leaf};
use crate::rules::{Action, Deck, Reading, Throw, Total, Values, wording};

/// The outlook of an action with given values.
pub struct Prospect {
    /// The first throw. There is none when the action is exempt, has no dice, or has lost them all.
    pub throw: Option<Throw>,
    /// What to throw and what is needed: "2D6, need 8+". Empty without a throw.
    pub headline: String,
    /// What the first throw must be for a good outcome, where it alone decides: "8+".
    pub need: String,
    /// The chance of a good outcome, where the action has any.
    pub good: Option<Chance>,
    /// The outcomes that can happen, in the pack's order.
    pub possible: Vec<Possibility>,
    /// Whether real dice must be entered as numbers, since the outcome alone would not be enough.
    pub needs_dice: bool,
    /// Whether there can be more than one throw.
    pub several_throws: bool,
}

pub struct Possibility {
    /// The index of the outcome.
    pub outcome: usize,
    pub chance: Chance,
    /// The throws that give it, as "8+", or empty where no one throw decides.
    pub range: String,
}

impl Throw {
    /// What a player can read off it, rising: each face of a single die, or else each total. With each
    /// come the number read and its points, which a blank lacks.
    pub fn readings(&self) -> Vec<(Reading, i32, Option<i32>)> {
        if self.is_single() {
            let mut faces = self.die.faces.clone();
            faces.dedup();
            faces.iter().map(|face| (Reading::Face(face.shows), face.shows, face.points)).collect()
        } else if Budget::default().spend(Distribution::cost(&self.die, self.count)).is_ok() {
            let totals = Distribution::of(&self.die, self.count);
            totals.totals().map(|(total, _)| (Reading::Total(total), total, Some(total))).collect()
        } else {
            Vec::new()
        }
    }

    /// The readings after which `wanted` is sure to hold, in words, as so many `counts`. Empty if there are none.
    fn sure_of(
        &self,
        readings: &[(Reading, i32, Option<i32>)],
        leaves: &[Leaf],
        wanted: &dyn Fn(usize) -> bool,
        counts: &str,
    ) -> String {
        let (mut all, mut sure) = (Vec::new(), Vec::new());
        for (_, number, points) in readings {
            let from = leaves.partition_point(|leaf| Some(leaf.first) < *points);
            let mut ways = leaves[from..].iter().take_while(|leaf| Some(leaf.first) == *points).peekable();
            all.push(*number);
            if ways.peek().is_some() && ways.all(|leaf| wanted(leaf.outcome)) {
                sure.push(*number);
            }
        }
        let range = wording::among(&sure, &all);
        match counts {
            _ if sure.is_empty() => String::new(),
            counts if counts.is_empty() || sure.len() == all.len() => range,
            counts if sure == [0] => format!("no {counts}"),
            counts if sure == [1] => format!("{counts} ×1"),
            counts => format!("{range} {counts}"),
        }
    }
}

impl Action {
    /// The outlook with these values.
    pub fn prospect(&self, values: &Values) -> Result<Prospect, String> {
        let leaves = self.leaves(values, &mut Budget::default())?;
        let start = self.start(values, &mut |_, _, _| {});
        let throws = self.first_throws(&start, leaves.iter().map(|leaf| leaf.throws).min().unwrap_or(0))?;
        let readings = throws.first().map(Throw::readings).unwrap_or_default();
        let counts = throws.first().map_or("", |throw| &throw.counts);
        let range = |wanted: &dyn Fn(usize) -> bool, counts| match &throws[..] {
            [throw] => throw.sure_of(&readings, &leaves, wanted, counts),
            _ => String::new(),
        };

        // An outcome's range goes on a button, which has room for one word. The headline says what is counted.
        let briefly = if counts.contains(' ') { "" } else { counts };
        let (good, possible) =
            self.possibilities(self.tally(&leaves), &|outcome| range(&|other| other == outcome, briefly));
        let need = range(&|outcome| self.outcomes[outcome].is_good(), counts);
        let headline = match (&throws[..], &good) {
            ([], _) => String::new(),
            ([own, foe, ..], _) if self.lines[foe.line].to == Total::Target => {
                format!(
                    "{} against {}",
                    with_modifier(own, start.at(SCORE)),
                    with_modifier(foe, start.at(TARGET))
                )
            }
            ([throw], Some(good)) if good.is_certain() => format!("{}, can’t fail", throw.text()),
            ([throw], Some(good)) if good.is_never() => format!("{}, no throw will do", throw.text()),
            ([throw], Some(_)) if !need.is_empty() => format!("{}, need {need}", throw.text()),
            _ => throws.iter().map(Throw::text).collect::<Vec<_>>().join(" and "),
        };
        let later_choice = self.later_choices(values).next().is_some();
        Ok(Prospect {
            needs_dice: later_choice || possible.iter().any(|way| self.outcomes[way.outcome].needs_dice),
            several_throws: leaves.iter().any(|leaf| leaf.throws > 1),
            throw: throws.into_iter().next(),
            headline,
            need,
            good,
            possible,
        })
    }

    /// The outlook on the next card of the action's deck, with these cards already out.
    pub fn deck_prospect(&self, deck: &Deck, drawn: &[Text], values: &Values) -> Result<Prospect, String> {
        let (good, possible) = self.possibilities(self.deck_odds(deck, drawn, values)?, &|_| String::new());
        let headline = format!("1 card of {}", deck.left(drawn).iter().sum::<u32>());
        Ok(Prospect {
            throw: None,
            headline,
            need: String::new(),
            good,
            possible,
            needs_dice: false,
            several_throws: false,
        })
    }

    fn possibilities(
        &self,
        odds: Vec<Chance>,
        range: &dyn Fn(usize) -> String,
    ) -> (Option<Chance>, Vec<Possibility>) {
        let mut good = self.outcomes.iter().any(|outcome| outcome.is_good()).then(Chance::never);
        let mut possible = Vec::new();
        for (outcome, chance) in odds.into_iter().enumerate().filter(|(_, chance)| !chance.is_never()) {
            if let Some(good) = good.as_mut().filter(|_| self.outcomes[outcome].is_good()) {
                good.add(&chance);
            }
            possible.push(Possibility { outcome, chance, range: range(outcome) });
        }
        (good, possible)
    }

    /// The `count` throws that are always made: those that depend on no other, or else the first.
    fn first_throws(&self, start: &Values, count: u32) -> Result<Vec<Throw>, String> {
        let (mut state, mut from, mut throws) = (start.clone(), 0, Vec::new());
        while throws.len() < count as usize
            && let Some(throw) = self.advance(from, &mut state, &mut |_, _, _| {})?
        {
            from = throw.line + 1;
            let known = self.vars.iter().fold(
                1 << crate::rules::model::var::POOL | 1 << crate::rules::model::var::FACE,
                |known, var| known | 1 << var.slot,
            );
            if throw.count > 0 && (throws.is_empty() || self.lines[throw.line].reads & !known == 0) {
                throws.push(throw);
            }
        }
        Ok(throws)
    }
}

fn with_modifier(throw: &Throw, modifier: i32) -> String {
    format!("{}{}", throw.text(), if modifier == 0 { String::new() } else { wording::signed(modifier) })
}
