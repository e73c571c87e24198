//! Listing and opening systems, with and without the checker.

use std::rc::Rc;

use steady::data::Data;
use steady::rules::{Owner, SystemId};
use steady::store::{
    BuiltInPacks, Dice, HouseRulesError, OpenError, Parts, Storage, Store, SystemSummary, Unreadable, Warning,
};

use crate::browser::{Browser, UNSUPPORTED, club_pack, id, library, patch, save_pack};

#[test]
fn own_systems_are_listed_last() {
    let store = Browser::default().tab();
    save_pack(&store, &club_pack(7));
    let summaries = store.systems().summaries();
    assert_eq!(summaries.len(), library().packs.len() + 1);
    let own = summaries.last().unwrap();
    assert_eq!([&*own.id, &own.name, &own.period], ["club", "My game", "Any period"]);
}

#[test]
fn the_same_rules_come_back_until_any_tab_changes_them() {
    let browser = Browser::default();
    let store = browser.tab();
    let open = || store.systems().open(&id("pike-and-shot")).unwrap().rules;
    let first = open();
    assert!(Rc::ptr_eq(&first, &open()));
    browser.put_house_rules("pike-and-shot", UNSUPPORTED);
    assert_eq!(open().changes, patch(UNSUPPORTED).0);
    assert!(Rc::ptr_eq(&first, &store.systems().original(&id("pike-and-shot")).unwrap()));
}

#[test]
fn house_rules_that_are_not_in_force_come_with_a_warning() {
    let browser = Browser::default();
    let warnings = || browser.tab().systems().open(&id("fubar")).unwrap().warnings;
    assert_eq!(warnings(), []);
    browser.put_house_rules("fubar", UNSUPPORTED);
    assert_eq!(warnings(), [Warning::NotInForce(patch(UNSUPPORTED).0)]);
    browser.put("house:fubar", "{");
    assert_eq!(warnings(), [Warning::HouseRulesUnreadable(Unreadable::Damaged)]);
    browser.put("house:fubar", r#"{"format":2}"#);
    assert_eq!(warnings(), [Warning::HouseRulesUnreadable(Unreadable::Newer)]);
}

struct OnlyHeadings;

impl BuiltInPacks for OnlyHeadings {
    fn summaries(&self) -> Vec<SystemSummary> {
        library().summaries()
    }

    fn contains(&self, id: &SystemId) -> bool {
        library().contains(id)
    }

    fn fetched(&self, _: &SystemId) -> Option<Data> {
        None
    }

    fn shared(&self) -> Data {
        Data::Null
    }
}

#[test]
fn a_system_that_does_not_open_says_why() {
    let browser = Browser::default();
    browser.put("pack:torn", "{");
    browser.put("pack:empty", r#"{"format":1,"pack":{"id":"empty"}}"#);
    let store = Store::new(Parts { built_in: Rc::new(OnlyHeadings), ..browser.parts() });
    let error = |system| store.systems().open(&id(system)).err().unwrap();
    assert_eq!(error("fubar"), OpenError::NotFetched);
    assert_eq!(error("torn"), OpenError::Unreadable(Unreadable::Damaged));
    assert!(matches!(error("empty"), OpenError::Faulty(_)));
    assert!(error("fubat").to_string().starts_with("unknown system \"fubat\". Did you mean \"fubar\"?"));
}

#[test]
fn anything_but_a_new_default_needs_the_checker() {
    let browser = Browser::default();
    save_pack(&browser.tab(), &club_pack(7));
    let store = browser.tab_without_checker();
    assert_eq!(store.systems().open(&id("club")).err(), Some(OpenError::NeedsChecker));
    for changes in [
        UNSUPPORTED,
        r#"{"fields.casualty_markers.default":{"now":-5}}"#,
        r#"{"fields.casualty_markers.default":{"was":3,"now":2}}"#,
        r#"{"fields.nothing.default":{"now":1}}"#,
        r#"{"lines.factors.unsupported.default":{"now":true}}"#,
    ] {
        browser.put_house_rules("pike-and-shot", changes);
        let error = store.systems().open(&id("pike-and-shot")).err();
        assert_eq!(error, Some(OpenError::NeedsChecker), "{changes}");
    }
}

#[test]
fn the_checker_agrees_with_every_default_that_is_set_without_it() {
    for system in library().ids().map(id) {
        let browser = Browser::default();
        let (small, full) = (browser.tab_without_checker(), browser.tab());
        let original = small.systems().original(&system).unwrap();
        let mut vars: Vec<_> = original.actions.iter().flat_map(|action| &action.vars).collect();
        vars.sort_by_key(|var| var.def.path.clone());
        vars.dedup_by_key(|var| var.def.path.clone());
        for var in vars {
            for value in [var.min, var.max] {
                let case = format!("{system} {} = {value}", var.def.path);
                match small.house_rules().set_value(&system, var, value) {
                    Ok(revised) => {
                        let checked = full.systems().open(&system).unwrap();
                        assert_eq!(checked.warnings, [], "{case}");
                        assert_eq!(checked.rules.changes, revised.system.rules.changes, "{case}");
                        assert!(checked.rules.data == revised.system.rules.data, "{case}");
                    }
                    Err(error) => {
                        let is_toggle = var.def.path.contains("lines.") && var.owner != Owner::House;
                        let is_refusal = matches!(
                            error,
                            HouseRulesError::Open(OpenError::NeedsChecker) | HouseRulesError::DoesNotFit
                        );
                        assert!(is_toggle && is_refusal, "{case}: {error}");
                    }
                }
            }
        }
    }
}

#[test]
fn preferences_keep_their_stored_form() {
    let browser = Browser::default();
    let store = browser.tab();
    let preferences = store.preferences();
    for system in ["a", "b", "c", "d", "e", "c"] {
        preferences.note_opened(&id(system));
        preferences.set_pinned(&id(system), true);
    }
    preferences.set_pinned(&id("d"), false);
    preferences.set_dice(Dice::Own);
    let stored = ["recent", "pinned", "own-dice"].map(|key| browser.storage.get(key).unwrap());
    assert_eq!(stored, ["c e d b", "c e b a", "1"]);
    assert_eq!(browser.tab().preferences().recent(), ["c", "e", "d", "b"].map(id));
    assert_eq!(browser.tab().preferences().dice(), Dice::Own);
}

#[test]
fn a_quick_roll_outlasts_a_reload_in_its_own_tab_alone() {
    let browser = Browser::default();
    let parts = browser.parts();
    let reloaded = Store::new(Parts { tab_storage: parts.tab_storage.clone(), ..browser.parts() });
    let state = Data::table(vec![("night", true.into())]);
    Store::new(parts).forms().set(&id("nhwc"), &state);
    assert_eq!(reloaded.forms().get(&id("nhwc")), Some(state));
    assert_eq!(browser.tab().forms().get(&id("nhwc")), None);
}
