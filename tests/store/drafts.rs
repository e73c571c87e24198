//! The editor's drafts, and the player's own systems.

use steady::store::{DraftStatus, Kept, SaveError};

use crate::browser::{Browser, UNSUPPORTED, club_pack, id, patch, save_pack, texts};

#[test]
fn a_draft_is_kept_as_it_is_typed_and_goes_once_it_is_saved() {
    let browser = Browser::default();
    let store = browser.tab();
    let drafts = store.drafts();
    let faulty = drafts.type_text(&drafts.open(None), "id = ").draft;
    assert_eq!(browser.contents()["draft:my-game"], r#"{"format":1,"text":"id = ","base":""}"#);
    assert!(matches!(drafts.save(&faulty), Err(SaveError::Faulty(_))));
    let saved = drafts.save(&drafts.type_text(&faulty, &club_pack(7)).draft).unwrap().draft;
    assert_eq!(drafts.status(&saved), DraftStatus::System(Kept::Saved));
    assert_eq!(browser.contents().into_keys().collect::<Vec<_>>(), ["pack:club"]);

    let changed = drafts.type_text(&saved, &club_pack(8)).draft;
    assert_eq!(drafts.status(&changed), DraftStatus::Changed);
    assert_eq!(drafts.discard(&changed).draft, saved);
}

#[test]
fn a_built_in_id_is_refused() {
    let store = Browser::default().tab();
    let draft = store.drafts().start_from_text(&club_pack(7).replace("\"club\"", "\"fubar\"")).draft;
    assert!(store.drafts().save(&draft).unwrap_err().to_string().contains("comes with Steady"));
}

#[test]
fn replacing_a_system_needs_leave_and_keeps_its_text_and_its_draft() {
    let store = Browser::default().tab();
    let drafts = store.drafts();
    assert_eq!(drafts.type_text(&save_pack(&store, &club_pack(7)), "half typed").kept, Kept::Saved);
    let rival = drafts.start_from_text(&club_pack(8)).draft;
    assert_eq!(drafts.save(&rival), Err(SaveError::WouldReplace(id("club"))));
    assert_eq!(drafts.replace(&rival).unwrap().kept, Kept::Saved);
    assert_eq!(texts(&store), [club_pack(8), club_pack(7), "half typed".into()]);
}

#[test]
fn a_replacement_that_does_not_fit_leaves_the_old_text_stored() {
    let browser = Browser::default();
    let store = browser.tab();
    save_pack(&store, &club_pack(7));
    let rival = store.drafts().start_from_text(&club_pack(8)).draft;
    browser.leave_room(100);
    let before = browser.contents();
    let replaced = store.drafts().replace(&rival).unwrap().draft;
    assert_eq!(store.drafts().status(&replaced), DraftStatus::System(Kept::InMemory));
    // This would fit, but not with the old text that it depends on.
    let edited = store.drafts().type_text(&replaced, &club_pack(9)).draft;
    assert_eq!(store.drafts().save(&edited).unwrap().kept, Kept::InMemory);
    assert_eq!(browser.contents(), before);
    browser.lift_quota();
    assert_eq!(store.retry(), Kept::Saved);
    assert_eq!(texts(&browser.tab()), [club_pack(9), club_pack(7)]);
}

#[test]
fn what_another_tab_typed_becomes_a_draft_of_its_own() {
    let browser = Browser::default();
    let (first, second) = (browser.tab(), browser.tab());
    let draft = first.drafts().start_from_template().draft;
    assert_eq!(second.drafts().type_text(&draft, "second").other_tabs_text, None);
    assert_eq!(first.drafts().type_text(&draft, "first").other_tabs_text, Some(id("my-game-2")));
    assert_eq!(texts(&first), ["first", "second"]);
}

#[test]
fn saving_over_what_another_tab_saved_needs_leave() {
    let browser = Browser::default();
    let store = browser.tab();
    let drafts = store.drafts();
    let draft = save_pack(&store, &club_pack(7));
    assert_eq!(drafts.save(&drafts.type_text(&draft, &club_pack(8)).draft).unwrap().kept, Kept::Saved);
    let outdated = drafts.type_text(&draft, &club_pack(9)).draft;
    assert_eq!(drafts.save(&outdated), Err(SaveError::WouldReplace(id("club"))));
}

#[test]
fn a_system_leaves_full_storage_only_once_its_text_is_discarded() {
    let browser = Browser::default();
    let store = browser.tab();
    let draft = save_pack(&store, &club_pack(7));
    browser.leave_room(0);
    assert_eq!(store.drafts().remove_system(&draft).kept, Kept::InMemory);
    assert_eq!(store.drafts().status(&draft), DraftStatus::Draft);
    assert!(browser.tab().systems().is_own(&draft.id));
    assert_eq!(store.drafts().discard(&draft).kept, Kept::Saved);
    assert!(browser.contents().is_empty());
}

#[test]
fn a_copy_has_the_players_house_rules() {
    let browser = Browser::default();
    browser.put_house_rules("pike-and-shot", UNSUPPORTED);
    let store = browser.tab();
    let (copy, house_rules) = store.drafts().start_from_copy(&id("pike-and-shot")).unwrap();
    assert_eq!((&*copy.draft.id, house_rules.included), ("my-pike-and-shot", patch(UNSUPPORTED).0));
    let (pack, _) = store.drafts().check(&copy.draft.text).unwrap();
    assert_eq!(pack.at("lines.factors.unsupported.add").number(), Some(-2));
}

#[test]
fn an_unreadable_draft_opens_as_it_stands() {
    let browser = Browser::default();
    browser.put("draft:torn", "{\"format\":1,\"te");
    browser.put("editing", "torn");
    assert_eq!(&*browser.tab().drafts().open(Some(&id("gone"))).text, "{\"format\":1,\"te");
}

#[test]
fn a_copy_leaves_out_only_the_house_rules_that_a_pack_cannot_have() {
    let browser = Browser::default();
    let unused_die = r#""actions.control.lines.average.throw":{"was":"average","now":"1d6"}"#;
    let other_dice = r#""actions.control.lines.dice.throw":{"was":"1d6","now":"1d8"}"#;
    browser.put_house_rules("legion-control", &format!("{{{unused_die},{other_dice}}}"));
    let store = browser.tab();
    let (copy, house_rules) = store.drafts().start_from_copy(&id("legion-control")).unwrap();
    assert_eq!(house_rules.faulty, patch(&format!("{{{unused_die}}}")).0);
    let (pack, _) = store.drafts().check(&copy.draft.text).unwrap();
    assert_eq!(pack.at("actions.control.lines.dice.throw").text(), "1d8");
}

#[test]
fn a_copy_has_the_players_own_values_and_does_not_call_them_examples() {
    let browser = Browser::default();
    browser.put_house_rules("half-strength", r#"{"actions.morale.inputs.needed.default":{"was":4,"now":3}}"#);
    let store = browser.tab();
    let (copy, _) = store.drafts().start_from_copy(&id("half-strength")).unwrap();
    let (pack, _) = store.drafts().check(&copy.draft.text).unwrap();
    assert_eq!(pack.at("actions.morale.inputs.needed.default").number(), Some(3));
    assert!(pack.at("notes.check").is_null() && !pack.at("notes.die").is_null());
}

#[test]
fn saving_a_text_that_stops_house_rules_needs_leave() {
    let browser = Browser::default();
    let store = browser.tab();
    let drafts = store.drafts();
    let saved = save_pack(&store, &club_pack(7));
    let target = r#"{"actions.morale.target":{"was":7,"now":6}}"#;
    browser.put_house_rules("club", target);
    let changed = drafts.type_text(&saved, &club_pack(8)).draft;
    assert_eq!(drafts.save(&changed), Err(SaveError::WouldStopHouseRules));
    assert_eq!(drafts.house_rules_stopped_by(&changed).unwrap().changes, patch(target).0);
    let saved = drafts.replace(&changed).unwrap().draft;
    assert!(drafts.save(&drafts.type_text(&saved, &club_pack(9)).draft).is_ok());
}
