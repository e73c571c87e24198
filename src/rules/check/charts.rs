//! Charts, decks and the bag.

use super::findings::Findings;
use super::used::UsedParts;
use crate::data::Place;
use crate::rules::Action;
use crate::rules::pack::Pack;

/// The most kinds of card in a deck.
const MAX_KINDS: usize = 40;
/// The most cards of one kind.
const MAX_COPIES: i32 = 200;

pub fn check_charts(findings: &mut Findings, pack: &Pack, used: &UsedParts) {
    for def in used.among(&pack.charts) {
        findings.label(def.key("label"), &def.label);
        findings.notes(def, &def.note);
    }
}

/// Checks a deck as one action uses it, since what its `by` names can differ between actions.
pub fn check_deck(findings: &mut Findings, action: &Action) {
    let Some(deck) = &action.deck else { return };
    let def = &deck.def;
    findings.label(def.key("label"), &def.label);
    findings.notes(def, &def.note);
    if deck.by.as_ref().is_some_and(|by| by.def.options.is_empty()) {
        findings.add(def.key("by"), "must be a choice");
    }
    let counts_fit = def.cards.iter().all(|card| (0..=MAX_COPIES).contains(&card.count));
    let is_empty = def.cards.iter().all(|card| card.count == 0);
    if !counts_fit || is_empty || def.cards.len() > MAX_KINDS {
        let message = format!("a deck has 1 to {MAX_KINDS} kinds of card, and up to {MAX_COPIES} of each");
        findings.add(def.key("cards"), &message);
    }
}

pub fn check_bag(findings: &mut Findings, pack: &Pack) {
    let Some(bag) = &pack.bag else { return };
    let place = Place::of("bag");
    findings.label(place.key("label"), &bag.label);
    findings.optional_label(place.key("token"), &bag.token);
    findings.notes_at(place.key("note"), &bag.note);
    findings.at_most(place.key("extras"), bag.extras.len(), MAX_KINDS, "extras");
    for extra in bag.extras.iter() {
        findings.label(extra.key("label"), &extra.label);
        if extra.count.is_some_and(|count| !(0..=MAX_COPIES).contains(&count)) {
            findings.add(extra.key("count"), &format!("must be from 0 to {MAX_COPIES}"));
        }
    }
}
