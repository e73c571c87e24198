//! Three to five phones play at random, and pass each other links that are partial, repeated and out of order.

use std::collections::HashSet;
use std::rc::Rc;

use steady::data::Data;
use steady::dice::fair_index;
use steady::game::{Deed, Event, EventId, Game, Move, RowKey, Ruling};
use steady::rules::Rules;
use steady::store::{GameImport, ParcelError};

use super::phone::Phone;
use crate::properties::step;
use crate::table::{BLUE, RED, entropy, every_pack, rules};

/// Between them they have opposed tests, cards, phases, sides that take turns, and counts of a side's losses.
const SYSTEMS: [&str; 3] = ["kriegsspiel", "courage-cards", "rules-with-no-name"];

#[derive(Default, Debug)]
struct Seen {
    conflicts: usize,
    missed_endings: usize,
    refusals: usize,
}

struct Club {
    phones: Vec<Phone>,
    /// Every event that any phone has made.
    made: HashSet<EventId>,
}

impl Club {
    fn new(rules: &Rc<Rules>, phones: usize) -> Club {
        let mut first = Phone::starting_under("Player 1", rules.clone());
        for side in [RED, BLUE] {
            first.play(|table| table.play(Move::Add { side, units: vec![Default::default(); 3] }));
        }
        // Their clocks disagree by up to an hour.
        let mut phones: Vec<Phone> = (1..phones as u64)
            .map(|place| first.joined_by(&format!("Player {}", place + 1), place * 1300 % 3600))
            .collect();
        phones.push(first);
        Club { phones, made: HashSet::new() }
    }

    /// A random move, which may be to catch up or to settle something.
    fn play(&mut self, place: usize, seed: u64) {
        let phone = &mut self.phones[place];
        phone.browser.wait(seed % 900);
        phone.play(|table| {
            let (missed, conflicts) = (table.game.missed_endings(), table.game.conflicts());
            let ruling = [Ruling::Standing, Ruling::Other, Ruling::Both][(seed >> 20) as usize % 3];
            let chosen = match (seed >> 8) % 8 {
                0 | 1 => missed.first().map(|missed| Move::CatchUp(missed.clone(), Vec::new())),
                2 => conflicts.last().map(|conflict| conflict.settled_by(ruling, table.game.board())),
                _ => None,
            };
            // A move that is refused changes nothing.
            let _tried = match chosen {
                Some(chosen) => table.game.play(&table.rules, &chosen).map_err(Into::into),
                None => step(&mut table.game, &table.rules, seed),
            };
        });
        self.check(place);
    }

    /// What a phone shows must be what it would show after a reload.
    fn check(&mut self, place: usize) {
        let phone = &self.phones[place];
        self.made.extend(phone.game().events().iter().map(|event| event.id));
        let reloaded = phone.reloaded();
        assert_eq!(shown(reloaded.game()), shown(phone.game()));
        assert_eq!(reloaded.game().undoable(), phone.game().undoable());
    }

    /// Passes whole games round by file until no phone gains anything.
    fn finish(&mut self) {
        while self.phones.iter().any(|phone| phone.game().events().len() < self.made.len()) {
            for place in 0..self.phones.len() {
                let next = (place + 1) % self.phones.len();
                let file = self.phones[place].store.games().export(&self.phones[place].save).text;
                let imported = self.phones[next].store.games().import(&file).unwrap();
                let [GameImport::Merged(added, _) | GameImport::AlreadyHere(added)] = &imported.games[..]
                else {
                    panic!("{imported:?}")
                };
                self.phones[next].save = added.save.clone();
                self.check(next);
            }
        }
    }
}

fn shown(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let log: Vec<_> = game.log().map(|entry| (entry.event.id, entry.is_undone)).collect();
    (game.board().clone(), game.board().units().to_vec(), game.conflicts(), game.missed_endings(), log)
}

/// Plays a game out, passing it by links, or else by exported files, which is quicker.
fn play_out(rules: &Rc<Rules>, seed: u64, steps: usize, by_links: bool, seen: &mut Seen) {
    let mut bytes = entropy(seed);
    let mut pick = |count: usize| fair_index(count, &mut bytes);
    let mut club = Club::new(rules, 3 + pick(3));
    let mut links: Vec<String> = Vec::new();
    for _ in 0..steps {
        let place = pick(club.phones.len());
        let phone = &mut club.phones[place];
        match pick(10) {
            0 if by_links => {
                let recipients = phone.store.games().recipients(&phone.save);
                links.push(phone.link(&recipients[pick(recipients.len())]));
            }
            1 | 2 if !links.is_empty() => {
                let before = phone.browser.contents();
                if let Err(error) = phone.merge(&links[links.len() - 1 - pick(links.len().min(4))]) {
                    assert!(matches!(error, ParcelError::EventsMissing { .. }), "{error}");
                    assert_eq!(phone.browser.contents(), before);
                    seen.refusals += 1;
                }
                club.check(place);
            }
            0 | 1 if !by_links => {
                let from = &club.phones[pick(club.phones.len())];
                let file = from.store.games().export(&from.save).text;
                let phone = &mut club.phones[place];
                let _imported = phone.store.games().import(&file).unwrap();
                phone.save = phone.store.games().open(phone.save.id()).unwrap();
                club.check(place);
            }
            _ => club.play(place, u64::from_le_bytes(std::array::from_fn(|_| pick(256) as u8))),
        }
    }
    club.check(0);
    club.finish();

    let game = club.phones[0].game();
    for phone in &club.phones {
        assert_eq!(phone.game().events().iter().map(|event| event.id).collect::<HashSet<_>>(), club.made);
        assert_eq!(shown(phone.game()), shown(game));
        assert_eq!(phone.store.games().list().len(), 1);
    }
    assert_eq!(&game.replay().last().unwrap().1, game.board());
    assert!(game.board().units().iter().all(|unit| game.board().exists(game.board().side_of(*unit))));
    check_conflicts(game);
    seen.conflicts += game.conflicts().len();
    seen.missed_endings += game.missed_endings().len();
}

/// The plain definition, tried on every pair of moves: of two that clash, one must be flagged or have been settled.
fn check_conflicts(game: &Game) {
    let is_ending =
        |event: &Event| matches!(event.deed, Some(Deed::EndOfPhase | Deed::EndOfBattle | Deed::CatchUp(_)));
    let was_ever_undone = |event: &Event| game.events().iter().any(|other| other.undo == Some(event.id));
    let moves: Vec<_> =
        game.log().filter(|entry| !is_ending(entry.event) && !was_ever_undone(entry.event)).collect();
    let conflicts = game.conflicts();
    let flagged: Vec<EventId> =
        conflicts.iter().flat_map(|conflict| &conflict.other).map(|record| record.event()).collect();
    let words: Vec<String> = game
        .events()
        .iter()
        .flat_map(|event| &event.changes)
        .flat_map(|change| change.now.entries())
        .map(|(key, _)| key.to_string())
        .collect();
    let is_accounted_for = |event: &Event| {
        flagged.contains(&event.id)
            || words.iter().any(|key| key.starts_with(&format!("settled.{}.", event.id)))
    };
    for later in &moves {
        let saw = game.held_with(&[later.event.id]);
        for earlier in moves.iter().filter(|earlier| earlier.index < later.index && !saw[earlier.index]) {
            // A phone may have gone on to agree with the later move.
            let between = || game.events().iter().take(later.index).skip(earlier.index + 1);
            let is_agreed = |row: RowKey, key: &str, value: &Data| {
                between()
                    .flat_map(|event| &event.changes)
                    .any(|change| change.row == row && change.now.get(key) == value)
            };
            if clash(later.event, earlier.event, &is_agreed)
                || clash(earlier.event, later.event, &|_, _, _| true)
            {
                assert!(
                    is_accounted_for(earlier.event) || is_accounted_for(later.event),
                    "{:?}\n{:?}",
                    earlier.event.label,
                    later.event.label
                );
            }
        }
    }
}

fn clash(one: &Event, other: &Event, is_agreed: &dyn Fn(RowKey, &str, &Data) -> bool) -> bool {
    let is_same_test = match (&one.deed, &other.deed, &one.stamp, &other.stamp) {
        (Some(Deed::Test(ours)), Some(Deed::Test(theirs)), Some(our_stamp), Some(their_stamp)) => {
            let changed = |event: &Event, row: &RowKey| event.changes.iter().any(|change| change.row == *row);
            ours.action == theirs.action
                && our_stamp.moment == their_stamp.moment
                && ours.takers.iter().any(|taker| {
                    theirs.takers.contains(taker) && changed(one, taker) && changed(other, taker)
                })
        }
        _ => false,
    };
    let is_correction = |event: &Event| matches!(event.deed, Some(Deed::Correction | Deed::Settlement));
    let pairs = one.changes.iter().flat_map(|ours| other.changes.iter().map(move |theirs| (ours, theirs)));
    is_same_test
        || pairs.filter(|(ours, theirs)| ours.row == theirs.row).any(|(ours, theirs)| {
            let is_value = |key: &str| key.starts_with("fields.") || ["name", "group", "side"].contains(&key);
            ours.now.entries().iter().filter(|(key, _)| is_value(key)).any(|(key, value)| {
                let is_tally = key.starts_with("fields.")
                    && value.number().is_some()
                    && !(is_correction(one) && is_correction(other));
                let is_removed = !theirs.now.get("removed").is_null() && ours.now.get("removed").is_null();
                is_removed
                    || *theirs.now.get(key) != Data::Null
                        && (is_tally && !is_correction(one) && !is_correction(other)
                            || (is_tally || theirs.now.get(key) != value) && !is_agreed(ours.row, key, value))
            })
        })
}

fn first_seed() -> u64 {
    std::env::var("STEADY_SEED").map_or(1815, |seed| seed.parse().unwrap())
}

#[test]
fn phones_that_pass_links_in_any_order_end_with_one_game() {
    let mut seen = Seen::default();
    for (system, seed) in SYSTEMS.into_iter().zip(first_seed()..) {
        play_out(&Rc::new(rules(system)), seed, 60, true, &mut seen);
    }
    assert!(seen.conflicts > 5 && seen.refusals > 0, "{seen:?}");
}

#[test]
fn phones_that_pass_files_end_with_one_game_in_every_system() {
    let mut seen = Seen::default();
    for (rules, seed) in every_pack().iter().zip(first_seed()..) {
        play_out(rules, seed, 45, false, &mut seen);
    }
    assert!(seen.conflicts > 50 && seen.missed_endings > 5, "{seen:?}");
}
