//! Saving, removing and undoing house rules.

use steady::data::Data;
use steady::rules::house::{House, Topic};
use steady::rules::{Owner, SystemId};
use steady::store::{HouseRulesError, Kept, Revised, Storage, Store};

use crate::browser::{Browser, UNSUPPORTED, club_pack, id, patch, save_pack};

const LEADER: &str = "actions.morale.lines.leader.add";
const HITS: &str = "actions.morale.lines.hits.add";

fn club() -> SystemId {
    id("club")
}

fn browser_with_club() -> Browser {
    let browser = Browser::default();
    save_pack(&browser.tab(), &club_pack(7));
    browser
}

/// Opens the form of the modifier at `path`, and enters a value for it.
fn enter(store: &Store, path: &str, value: Data) -> (House, Topic, Data) {
    let house = store.house_rules().house(&club()).unwrap();
    let is_wanted = |topic: &Topic| path.strip_suffix(".add") == topic.paths.first().map(|path| &**path);
    let topic = house.topics().into_iter().find(is_wanted).unwrap();
    let mut copy = store.house_rules().form(&house, &topic);
    copy.set_at(path, value);
    (house, topic, copy)
}

fn save(store: &Store, path: &str, value: i32) -> Revised {
    let (house, topic, copy) = enter(store, path, value.into());
    store.house_rules().save_form(&house, &topic, &copy).unwrap()
}

fn changed_paths(revised: &Revised) -> Vec<&str> {
    revised.system.rules.changes.iter().map(|change| &*change.path).collect()
}

#[test]
fn a_form_keeps_what_is_entered_until_it_is_saved() {
    let browser = browser_with_club();
    let (house, topic, copy) = enter(&browser.tab(), LEADER, 2.into());
    assert_eq!(browser.tab().house_rules().keep_form(&house, &topic, &copy), Kept::Saved);
    let store = browser.tab();
    assert_eq!(store.house_rules().form(&house, &topic), copy);
    assert_eq!(store.house_rules().save_form(&house, &topic, &copy).unwrap().kept, Kept::Saved);
    assert!(!store.house_rules().has_entered(&club(), &topic));
    let stored = format!(r#"{{"format":1,"changes":{{"{LEADER}":{{"was":1,"now":2}}}}}}"#);
    assert_eq!(browser.storage.get("house:club"), Some(stored));
}

#[test]
fn a_form_that_does_not_fit_in_storage_is_still_entered_after_a_reload() {
    let browser = browser_with_club();
    let store = browser.tab();
    let (house, topic, copy) = enter(&store, LEADER, 2.into());
    assert_eq!(store.house_rules().keep_form(&house, &topic, &copy), Kept::Saved);
    browser.leave_room(0);
    assert_eq!(store.house_rules().save_form(&house, &topic, &copy).unwrap().kept, Kept::InMemory);
    assert_eq!(browser.tab().house_rules().form(&house, &topic), copy);
}

#[test]
fn a_form_that_would_break_the_system_changes_nothing() {
    let browser = browser_with_club();
    let before = browser.contents();
    let (house, topic, copy) = enter(&browser.tab(), LEADER, "no_such_thing".into());
    let refusal = browser.tab().house_rules().save_form(&house, &topic, &copy);
    assert!(matches!(refusal, Err(HouseRulesError::Refused(_))));
    assert_eq!(browser.contents(), before);
}

#[test]
fn saving_and_undoing_keep_what_another_tab_changed() {
    let browser = browser_with_club();
    let store = browser.tab();
    let (house, topic, copy) = enter(&store, LEADER, 2.into());
    assert_eq!(save(&browser.tab(), HITS, -2).kept, Kept::Saved);
    let saved = store.house_rules().save_form(&house, &topic, &copy).unwrap();
    assert_eq!(changed_paths(&saved), [LEADER, HITS]);

    let reset = store.house_rules().reset_all(&club()).unwrap();
    assert_eq!(save(&browser.tab(), HITS, -3).kept, Kept::Saved);
    let undone = store.house_rules().undo(&reset.undo).unwrap();
    assert_eq!([LEADER, HITS].map(|path| undone.system.rules.data.at(path).number()), [Some(2), Some(-3)]);
    assert_eq!(changed_paths(&store.house_rules().undo(&saved.undo).unwrap()), [HITS]);
}

#[test]
fn unreadable_house_rules_are_set_aside_before_they_are_replaced() {
    let browser = browser_with_club();
    let unreadable = format!(r#"{{"format":2,"rules":"{}"}}"#, "x".repeat(500));
    browser.put("house:club", &unreadable);
    browser.leave_room(100);
    let store = browser.tab();
    assert_eq!(save(&store, LEADER, 2).kept, Kept::InMemory);
    assert_eq!(browser.storage.get("house:club").as_ref(), Some(&unreadable));
    browser.lift_quota();
    assert_eq!(store.retry(), Kept::Saved);
    let contents = browser.contents();
    assert!(contents.iter().any(|(key, text)| key.starts_with("unread:house:club:") && *text == unreadable));
}

#[test]
fn the_published_value_is_no_house_rule() {
    let browser = Browser::default();
    let (store, system) = (browser.tab_without_checker(), id("galley-squadrons"));
    let rules = store.systems().original(&system).unwrap();
    let mut vars = rules.actions.iter().flat_map(|action| &action.vars);
    let var = vars.find(|var| var.owner == Owner::House && var.default != var.max).unwrap();
    let raised = store.house_rules().set_value(&system, var, var.max).unwrap();
    assert_eq!(
        (changed_paths(&raised), raised.kept),
        (vec![&*format!("{}.default", var.def.path)], Kept::Saved)
    );
    let restored = store.house_rules().set_value(&system, var, var.default).unwrap();
    assert!(restored.system.rules == rules);
    assert!(browser.contents().is_empty());
}

#[test]
fn a_table_of_bands_is_removed_whole() {
    let browser = browser_with_club();
    let bands = r#"{"actions.morale.bands.fail":{"was":-1,"now":0},"actions.morale.bands.pass":{"was":"up","now":"up"},
        "actions.morale.target":{"was":7,"now":8}}"#;
    browser.put_house_rules("club", bands);
    let removed = browser.tab().house_rules().remove(&club(), &patch(bands).0[0]).unwrap();
    assert_eq!(changed_paths(&removed), ["actions.morale.target"]);
}

#[test]
fn a_chart_a_deck_and_a_new_state_are_each_removed_whole() {
    let chart =
        r#"{"charts.matrix.row_from.e":{"was":5,"now":5},"charts.matrix.row_from.f":{"was":6,"now":9}}"#;
    let deck = r#"{"decks.resolution.cards.all_fail.count":{"was":12,"now":9},
        "decks.resolution.cards.one_fails.count":{"was":6,"now":5}}"#;
    let state = r#"{"fields.house_blown":{"now":{"label":"Blown"}},
        "states.house_blown":{"now":{"label":"Blown","when":"house_blown","text":"Puffed."}},
        "actions.morale.outcomes.shaken.set.house_blown":{"now":true}}"#;
    for (system, changes) in [("hoplite-andreia", chart), ("courage-cards", deck), ("pike-and-shot", state)] {
        let browser = Browser::default();
        browser.put_house_rules(system, changes);
        assert_eq!(
            browser.tab().systems().open(&id(system)).unwrap().rules.changes.len(),
            patch(changes).0.len()
        );
        let removed = browser.tab().house_rules().remove(&id(system), &patch(changes).0[0]).unwrap();
        assert_eq!(removed.system.rules.changes, []);
    }
}

#[test]
fn a_change_that_no_longer_fits_can_be_applied_anyway() {
    let browser = Browser::default();
    let outdated = UNSUPPORTED.replace("-1", "-3");
    browser.put_house_rules("pike-and-shot", &outdated);
    let applied = browser.tab().house_rules().reapply(&id("pike-and-shot"), &patch(&outdated).0[0]).unwrap();
    assert_eq!(applied.system.rules.changes, patch(UNSUPPORTED).0);
    assert_eq!(applied.system.warnings, []);
}
