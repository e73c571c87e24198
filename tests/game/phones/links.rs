//! What a link holds, how long it is, and what becomes of one that can't be used.

use steady::data::Data;
use steady::dice::fair_index;
use steady::game::roster::Roster;
use steady::game::{Move, RowId};
use steady::store::{Caught, GameImport, Gathering, Kept, ParcelError, Recipient, SharingState, code_texts};

use steady::ui::components::qr_version;

use super::phone::{Phone, ann_and_bob};
use crate::browser::{Browser, UNSUPPORTED, club_pack, save_pack};
use crate::likely_play::next_move;
use crate::table::{BLUE, RED, entropy};

const ADDRESS: &str = "https://wargames-club.example.org/steady/#/share/";

fn rename(phone: &mut Phone, name: &str) {
    phone.play(|table| table.play(Move::Rename { row: RowId::Game, name: name.into() }));
}

fn with_48_units(system: &str) -> Phone {
    let mut ann = Phone::starting("Ann", system);
    ann.play(|table| {
        if system == "nhwc" {
            let roster =
                Roster::from_text(&table.rules, include_str!("../../fixtures/rosters/nhwc-48.csv")).unwrap();
            return table.play(roster.import(&table.rules, RED));
        }
        for side in [RED, BLUE] {
            table.play(Move::Add { side, units: vec![Default::default(); 24] });
        }
    });
    ann
}

fn play_a_turn(phone: &mut Phone, chance: &mut impl FnMut() -> u8) {
    let wanted = phone.game().events().len() + 50;
    while phone.game().events().len() < wanted {
        phone.browser.wait(u64::from(chance() / 4) + 2);
        if let Some(step) = next_move(phone.game().board(), &phone.rules, chance) {
            // A move that is refused is simply followed by another.
            let _tried = phone.play(|table| table.game.play(&table.rules, &step));
        }
    }
}

#[test]
fn a_turn_of_50_events_in_a_48_unit_game_takes_four_codes_or_a_link_of_2000_characters() {
    for system in ["nhwc", "pike-and-shot", "kriegsspiel"] {
        let (mut ann, mut chance) = (with_48_units(system), entropy(3));
        let mut bob = ann.joined_by("Bob", 5);
        for turn in 1..=2 {
            ann.merge(&bob.usual_link()).unwrap();
            play_a_turn(&mut ann, &mut chance);
            let token = ann.usual_link();
            let codes = code_texts(ADDRESS, &token).unwrap();
            println!(
                "{system}, turn {turn}: {} characters, {} codes",
                ADDRESS.len() + token.len(),
                codes.len()
            );
            assert!(ADDRESS.len() + token.len() <= 2000 && codes.len() <= 4, "{system}: {}", token.len());
            assert_eq!(bob.merge(&token).unwrap().news[0].actions, 50);
            assert_eq!(bob.game().board(), ann.game().board());
        }
    }
}

#[test]
fn a_merge_says_what_arrived_and_from_whom_and_a_repeat_brings_nothing() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    let mut cat = ann.joined_by("Cat", 9);
    cat.play(|table| table.change(foot, "status", "shaken"));
    bob.merge(&cat.usual_link()).unwrap();
    rename(&mut bob, "Edgehill");
    bob.undo();
    let token = bob.link(&Recipient::Newcomer);
    let arrival = ann.merge(&token).unwrap();
    let news: Vec<_> =
        arrival.news.iter().map(|news| (news.player.as_deref(), news.actions, &*news.latest[0])).collect();
    assert_eq!(
        news,
        [
            (Some("Bob"), 2, "Undo “Rename Pike and shot morale as Edgehill”"),
            (Some("Cat"), 1, "Foot 1 (Red), Status: Shaken")
        ]
    );
    let events = ann.game().events().len();
    assert_eq!((ann.merge(&token).unwrap().news.len(), ann.game().events().len()), (0, events));
}

#[test]
fn a_game_says_whether_this_player_has_changed_it_since_sharing() {
    let mut ann = Phone::starting("Ann", "pike-and-shot");
    let state = |phone: &Phone| phone.store.games().list()[0].sharing;
    assert_eq!(state(&ann), SharingState::NeverShared);
    let mut bob = ann.joined_by("Bob", 5);
    assert_eq!([state(&ann), state(&bob)], [SharingState::Unchanged; 2]);
    rename(&mut bob, "Edgehill");
    assert_eq!(state(&bob), SharingState::Changed);
    ann.merge(&bob.usual_link()).unwrap();
    assert_eq!([state(&ann), state(&bob)], [SharingState::Unchanged; 2]);
}

#[test]
fn a_part_that_depends_on_what_the_receiver_lacks_says_so_and_changes_nothing() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    let [first, second] = ["Edgehill", "Naseby"].map(|name| {
        rename(&mut ann, name);
        ann.link(&Recipient::UpToLastShare)
    });
    let before = bob.browser.contents();
    assert_eq!(bob.merge(&second), Err(ParcelError::EventsMissing { title: "Naseby".into() }));
    assert_eq!(bob.browser.contents(), before);
    assert_eq!(
        Browser::default().tab().games().preview(&first),
        Err(ParcelError::GameMissing { title: "Edgehill".into() })
    );
    for token in [first, second] {
        bob.merge(&token).unwrap();
    }
    assert_eq!(bob.game().title(), "Naseby");
}

#[test]
fn a_link_that_is_cut_or_damaged_is_refused_and_one_that_runs_into_other_words_is_not() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    rename(&mut ann, "Edgehill");
    let (token, before) = (ann.link(&Recipient::UpToLastShare), bob.browser.contents());
    // The last few letters only close the code.
    for place in (0..token.len() - 8).step_by(7) {
        let other = if &token[place..=place] == "A" { "w" } else { "A" };
        let damaged = format!("{}{other}{}", &token[..place], &token[place + 1..]);
        for bad in [&token[..place], &damaged] {
            assert_eq!(bob.merge(bad).map(drop), Err(ParcelError::Garbled), "{bad}");
        }
    }
    assert_eq!(bob.browser.contents(), before);
    assert_eq!(bob.merge(&format!("{token}SeeyouonTuesday")).unwrap().game.title(), "Edgehill");
    assert!(matches!(bob.merge(&format!("2G{}", "A".repeat(2_000_000))), Err(ParcelError::TooLarge(_))));
}

#[test]
fn a_long_game_is_deflated_and_arrives_whole() {
    let mut ann = Phone::starting("Ann", "pike-and-shot");
    ann.play(|table| {
        (0..900).for_each(|number| {
            table.play(Move::Rename { row: RowId::Game, name: format!("Battle number {number}").into() })
        })
    });
    let bob = ann.joined_by("Bob", 5);
    assert_eq!(bob.reloaded().game(), ann.save.game());
}

#[test]
fn a_game_carries_its_house_rules_and_leaves_the_receivers_own_alone() {
    let mut ann = Phone::starting("Ann", "pike-and-shot");
    ann.browser.put_house_rules("pike-and-shot", UNSUPPORTED);
    let mut bob = ann.joined_by("Bob", 5);
    bob.browser.put_house_rules("pike-and-shot", &UNSUPPORTED.replace("-2", "-3"));
    let amount = |rules: &steady::rules::Rules| rules.data.at("lines.factors.unsupported.add").clone();
    let in_game = |phone: &Phone| amount(&phone.store.systems().open_for(phone.game()).unwrap().rules);
    assert_eq!(in_game(&bob), Data::from(-2));
    assert_eq!(amount(&bob.store.systems().open(bob.rules.id()).unwrap().rules), Data::from(-3));
    assert_eq!(ann.store.systems().rules_other_than_carried(ann.game()), None);

    let own = bob.store.systems().rules_other_than_carried(bob.game()).unwrap();
    bob.play(|table| table.play(Move::UseRules(own)));
    ann.swap(&mut bob);
    assert_eq!(in_game(&ann), Data::from(-3));
    assert_eq!(amount(&ann.store.systems().open(ann.rules.id()).unwrap().rules), Data::from(-2));
}

#[test]
fn a_game_carries_a_pack_that_is_not_built_in() {
    let browser = Browser::default();
    let store = browser.tab();
    save_pack(&store, &club_pack(9));
    let rules = store.systems().open(&"club".into()).unwrap().rules;
    let mut ann = Phone { save: store.games().create(&rules).save, browser, store, rules };
    let bob = ann.joined_by("Bob", 5);
    assert_eq!(bob.store.systems().open_for(bob.game()).unwrap().rules.data, ann.rules.data);
    assert!(bob.store.systems().open(&"club".into()).is_err());
}

#[test]
fn a_merge_warns_if_the_two_apps_have_different_built_in_packs() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    assert!(!ann.merge(&bob.usual_link()).unwrap().is_pack_different);
    let mut library = steady::rules::Library::clone(&crate::browser::library());
    for pack in &mut library.packs {
        pack.set("covers", "Something else.".into());
    }
    let parts = steady::store::Parts { built_in: std::rc::Rc::new(library), ..ann.browser.parts() };
    assert!(steady::store::Store::new(parts).games().preview(&bob.usual_link()).unwrap().is_pack_different);
}

#[test]
fn a_file_that_is_opened_twice_or_after_more_play_stays_one_game() {
    let (mut ann, mut bob, [foot, _], _) = ann_and_bob("pike-and-shot", "foot");
    rename(&mut ann, "Edgehill");
    bob.play(|table| table.change(foot, "status", "shaken"));
    let file = ann.store.games().export(&ann.save).text;
    let [first, second] = [(); 2].map(|()| bob.store.games().import(&file).unwrap().games.remove(0));
    assert_eq!(first.to_string(), "Edgehill was here already, and has gained 1 action from the file.");
    let GameImport::AlreadyHere(same) = second else { panic!("{second:?}") };
    bob.save = same.save;
    assert_eq!((bob.store.games().list().len(), bob.get(foot, "status")), (1, "shaken".into()));
}

#[test]
fn a_merge_that_storage_has_no_room_for_says_so_and_is_stored_later() {
    let (mut ann, bob, ..) = ann_and_bob("pike-and-shot", "foot");
    rename(&mut ann, "Edgehill");
    bob.browser.leave_room(0);
    let arrival = bob.store.games().preview(&ann.usual_link()).unwrap();
    assert_eq!(bob.store.games().take_in(&arrival).unwrap().kept, Kept::InMemory);
    assert_eq!(bob.reloaded().game(), bob.save.game());
    bob.browser.lift_quota();
    assert_eq!((bob.store.retry(), bob.reloaded().game().title()), (Kept::Saved, "Edgehill".into()));
}

#[test]
fn a_preview_that_another_tab_has_outdated_is_not_taken_in() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    let other_tab = bob.browser.tab();
    let arrival = other_tab.games().preview(&ann.usual_link()).unwrap();
    rename(&mut bob, "Edgehill");
    assert_eq!(other_tab.games().take_in(&arrival), Err(ParcelError::Outdated));

    let newcomer = Browser::default().tab();
    let arrival = newcomer.games().preview(&ann.link(&Recipient::Newcomer)).unwrap();
    assert_eq!([(); 2].map(|()| newcomer.games().take_in(&arrival).is_ok()), [true, false]);
}

#[test]
fn codes_fit_version_15_and_are_caught_in_any_order_among_another_tables() {
    let mut chance = entropy(15);
    for length in [1, 471, 472, 900, 5000, 40_000] {
        for address in [ADDRESS.into(), format!("https://{}.example/#/share/", "a".repeat(600))] {
            let token: String =
                (0..length).map(|_| char::from(b"ab-_Z9"[fair_index(6, &mut chance)])).collect();
            let codes = code_texts(&address, &token).unwrap();
            assert!(codes.iter().all(|code| qr_version(code).unwrap() <= 15));
            let (others, mut gathering) =
                (code_texts(ADDRESS, &"x".repeat(2000)).unwrap(), Gathering::default());
            let caught = loop {
                assert_eq!(gathering.catch(&others[fair_index(2, &mut chance)]), Caught::Piece);
                match gathering.catch(&codes[fair_index(codes.len(), &mut chance)]) {
                    Caught::Piece => assert_eq!(gathering.progress().len(), codes.len()),
                    caught => break caught,
                }
            };
            let is_single = codes == [format!("{address}{token}")];
            assert_eq!(caught, if is_single { Caught::Single } else { Caught::Whole(token) });
        }
    }
    assert_eq!(code_texts(ADDRESS, &"x".repeat(100_000)), None);
}

#[test]
fn a_code_that_is_not_as_the_app_draws_them_is_damaged() {
    for rest in ["", "1-0-2-a", "1-3-2-a", "1-1-9999999999-a", "1-x-2-a", "1-1-2-123", "1-1-1-4242"] {
        assert_eq!(Gathering::default().catch(&format!("{ADDRESS}2P{rest}")), Caught::Damaged, "{rest}");
    }
}

#[test]
fn a_game_of_format_1_can_be_shared_and_only_its_own_phone_could_undo_its_old_moves() {
    let browser = Browser::default();
    let store = browser.tab();
    let file = std::fs::read_to_string("tests/fixtures/saves/1-file.json").unwrap();
    let GameImport::Added(added) = store.games().import(&file).unwrap().games.remove(0) else { panic!() };
    let rules = store.systems().open_for(added.save.game()).unwrap().rules;
    let mut ann = Phone { save: added.save, browser, store, rules };
    let mut bob = ann.joined_by("Bob", 5);
    assert!(ann.game().undoable().is_some() && bob.game().undoable().or(bob.game().redoable()).is_none());
    rename(&mut bob, "Edgehill");
    ann.swap(&mut bob);
    assert_eq!(ann.game().title(), "Edgehill");
}

/// The first link holds a whole game, and the second follows on from it. They are never rewritten.
#[test]
fn links_that_have_been_sent_still_open() {
    let store = Browser::default().tab();
    let take_in = |token| store.games().take_in(&store.games().preview(token).unwrap()).unwrap().save;
    let saves: Vec<_> = include_str!("../../fixtures/saves/2-links.txt").lines().map(take_in).collect();
    assert_eq!((saves[1].game().board().units().len(), saves[1].game().events().len()), (48, 53));
}

#[test]
fn a_file_that_has_other_contents_under_one_id_is_refused() {
    let (mut ann, mut bob, ..) = ann_and_bob("pike-and-shot", "foot");
    rename(&mut ann, "Edgehill");
    ann.swap(&mut bob);
    let (file, before) =
        (ann.store.games().export(&ann.save).text.replace("Edgehill", "Naseby"), bob.browser.contents());
    let said = bob.store.games().import(&file).unwrap().games[0].to_string();
    assert!(said.contains("could not be merged") && said.contains("another event has the same id"), "{said}");
    assert_eq!(bob.browser.contents(), before);
}
