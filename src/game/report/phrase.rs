//! What an incident's unit did or suffered, as the end of a sentence.

use super::footing::Footing;
use super::incident::{Incident, Reason};
use crate::data::Text;
use crate::rules::{Lasts, Outcome, Rules, Tone};

/// A label that starts with one of these tells what a unit did, and not what was done to it.
const DEEDS: [&str; 7] = ["ducked", "failed", "fled", "quit", "routed", "surrendered", "yielded"];

/// Words that start with this many letters alike are taken for one: "Routs" and "routed".
const STEM_LENGTH: usize = 4;

/// How much a phrase matters, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Loss,
    Shaking,
    /// A test that left its unit's footing as it was.
    Result,
    Recovery,
    Movement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verb {
    /// "routed".
    Active(String),
    /// "shaken", which follows "was" or "were".
    Passive(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub weight: Weight,
    pub verb: Verb,
    /// The test that led to it.
    pub test: Option<String>,
}

impl Phrase {
    /// Nothing, if the incident did not matter.
    pub fn of(incident: &Incident, rules: Option<&Rules>) -> Option<Phrase> {
        let Some((weight, verb)) = change_of_footing(incident, rules) else {
            return result(incident.reason, rules?);
        };
        let test = rules.and_then(|rules| test_in_words(incident.reason, rules, &verb));
        Some(Phrase { weight, verb, test })
    }
}

fn change_of_footing(incident: &Incident, rules: Option<&Rules>) -> Option<(Weight, Verb)> {
    use Footing::{Absent, Gone, GoodOrder, InReserve, Shaken};
    let active = |words: &str| Verb::Active(words.into());
    let passive = |words: &str| Verb::Passive(words.into());
    let has_passed = || match (incident.reason, rules) {
        (Reason::OwnTest(result), Some(rules)) => {
            rules.actions[result.action].outcomes[result.outcome].is_good()
        }
        _ => false,
    };
    Some(match (&incident.was, &incident.now) {
        (was, now) if was == now || was.is_lost() && now.is_lost() => return None,
        (_, Absent) => (Weight::Loss, passive("taken off the table")),
        (_, Gone(None)) => (Weight::Loss, passive("put out of play")),
        (_, Gone(Some(state))) => {
            (Weight::Loss, as_verb(state).unwrap_or_else(|| passive(&format!("lost as “{state}”"))))
        }
        (Absent, InReserve) => (Weight::Movement, active("joined the reserve")),
        (_, InReserve) => (Weight::Movement, active("went into reserve")),
        (Absent, _) => (Weight::Movement, active("joined the battle")),
        (InReserve, _) => (Weight::Movement, active("came on from reserve")),
        (Gone(_), _) => (Weight::Recovery, active("returned to the battle")),
        (_, GoodOrder) if incident.reason == Reason::EndOfPhase => (Weight::Recovery, active("recovered")),
        (_, GoodOrder) => (Weight::Recovery, active("rallied")),
        (was, Shaken(states)) => {
            let is_new = |state: &&Text| !matches!(was, Shaken(earlier) if earlier.contains(state));
            let new: Vec<&Text> = states.iter().filter(is_new).collect();
            let quoted = new.iter().map(|state| format!("“{state}”")).collect::<Vec<_>>().join(" and ");
            if new.is_empty() {
                return None;
            } else if *was != GoodOrder && has_passed() {
                (Weight::Recovery, active(&format!("rallied to {quoted}")))
            } else {
                let verb = new.iter().rev().find_map(|state| as_verb(state));
                (Weight::Shaking, verb.unwrap_or_else(|| passive(&format!("marked {quoted}"))))
            }
        }
    })
}

/// A result that matters in itself: a bad one, a lost fight, or one that changes a rating.
fn result(reason: Reason, rules: &Rules) -> Option<Phrase> {
    let (Reason::OwnTest(result) | Reason::EnemyTest(result)) = reason else { return None };
    let action = &rules.actions[result.action];
    let outcome = &action.outcomes[result.outcome];
    let label = &outcome.def.label;
    let verb = if matches!(reason, Reason::EnemyTest(_)) {
        (outcome.is_good() && action.changes_enemy(result.outcome)).then(|| Verb::Passive("beaten".into()))?
    } else if changes_rating(rules, outcome) {
        as_verb(label).unwrap_or_else(|| Verb::Active(format!("got the result “{label}”")))
    } else if outcome.def.tone == Some(Tone::Bad) {
        Verb::Active("failed".into())
    } else {
        return None;
    };
    Some(Phrase { weight: Weight::Result, test: test_in_words(reason, rules, &verb), verb })
}

/// "Morale test", or "Morale test: Retreats" where a bad result says more than that it failed, and than the verb does.
fn test_in_words(reason: Reason, rules: &Rules, verb: &Verb) -> Option<String> {
    let action = &rules.actions[reason.action()?];
    let Reason::OwnTest(result) = reason else { return Some(action.def.label.to_string()) };
    let outcome = &action.outcomes[result.outcome].def;
    let (Verb::Active(words) | Verb::Passive(words)) = verb;
    let stem: String = outcome.label.to_ascii_lowercase().chars().take(STEM_LENGTH).collect();
    let says_more =
        outcome.tone == Some(Tone::Bad) && stem != "fail" && !words.to_ascii_lowercase().contains(&stem);
    Some(if says_more {
        format!("{}: {}", action.def.label, outcome.label)
    } else {
        action.def.label.to_string()
    })
}

fn changes_rating(rules: &Rules, outcome: &Outcome) -> bool {
    let mut ratings = rules.fields.iter().filter(|field| field.lasts == Lasts::Campaign);
    ratings.any(|rating| outcome.set.iter().any(|(slot, _)| *slot == rating.slot))
}

/// A pack's label as a verb, if it reads as one: "Shaken", "Wiped out" and "Quit the field" do, and "Coward" does not.
fn as_verb(label: &str) -> Option<Verb> {
    let words = label.to_ascii_lowercase();
    let (first, rest) = words.split_once(' ').unwrap_or((&words, ""));
    let is_participle = ["ed", "ken", "awn"].iter().any(|ending| first.ends_with(ending));
    if DEEDS.contains(&first) {
        Some(Verb::Active(words))
    } else {
        (is_participle && ["", "out", "down", "off"].contains(&rest)).then_some(Verb::Passive(words))
    }
}
