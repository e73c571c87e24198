//! What becomes of writes that storage refuses.

use steady::store::Kept;

use crate::browser::{Browser, club_pack, id, shared, texts};

#[test]
fn everything_works_in_blocked_storage_and_says_that_it_is_not_saved() {
    let store = Browser::default().blocked_tab();
    store.preferences().set_pinned(&id("fubar"), true);
    assert_eq!((store.preferences().pinned(), store.has_unsaved()), (vec![id("fubar")], false));
    let saved = store.drafts().save(&store.drafts().start_from_text(&club_pack(7)).draft).unwrap();
    assert_eq!([saved.kept, store.retry()], [Kept::InMemory; 2]);
    assert!(store.systems().open(&id("club")).is_ok() && store.has_unsaved());
    assert_eq!(texts(&store), [club_pack(7)]);
}

#[test]
fn a_removal_makes_room_for_what_was_refused() {
    let browser = Browser::default();
    let store = browser.tab();
    let large = store.drafts().start_from_template().draft;
    browser.leave_room(0);
    assert_eq!(store.drafts().start_from_text("small").kept, Kept::InMemory);
    assert_eq!(store.drafts().discard(&large).kept, Kept::Saved);
    assert!(!store.has_unsaved());
    assert_eq!(texts(&browser.tab()), ["small"]);
}

#[test]
fn house_rules_wait_for_their_unsaved_pack() {
    let browser = Browser::default();
    browser.leave_room(500);
    let store = browser.tab();
    let accept = |shared| store.sharing().accept(&store.sharing().preview(shared).unwrap()).unwrap().kept;
    assert_eq!(accept(shared("club", &club_pack(7), "{}")), Kept::InMemory);
    assert_eq!(accept(shared("club", "", r#"{"actions.morale.target":{"was":7,"now":6}}"#)), Kept::InMemory);
    assert!(browser.contents().is_empty());
}

#[test]
fn a_retry_never_overwrites_what_another_tab_has_stored_since() {
    let browser = Browser::default();
    let (first, second) = (browser.tab(), browser.tab());
    let draft = first.drafts().start_from_text("text").draft;
    browser.leave_room(0);
    assert_eq!(first.drafts().type_text(&draft, "the first tab’s").kept, Kept::InMemory);
    browser.lift_quota();
    assert_eq!(second.drafts().type_text(&draft, "the second tab’s").kept, Kept::Saved);
    assert_eq!(first.retry(), Kept::InMemory);
    assert_eq!(texts(&browser.tab()), ["the second tab’s"]);
}

#[test]
fn unsaved_writes_pass_to_the_store_that_takes_over() {
    let browser = Browser::default();
    let (first, second) = (browser.tab(), browser.tab());
    let draft = first.drafts().start_from_text(&club_pack(7)).draft;
    browser.leave_room(0);
    assert_eq!(first.drafts().save(&draft).unwrap().kept, Kept::InMemory);
    second.take_unsaved(&first.unsaved());
    assert!(second.has_unsaved() && second.systems().is_own(&id("club")));
    browser.lift_quota();
    assert_eq!(second.retry(), Kept::Saved);
    assert_eq!(browser.contents().into_keys().collect::<Vec<_>>(), ["pack:club"]);
}

#[test]
fn the_next_write_that_fits_stores_what_was_refused() {
    let browser = Browser::default();
    let store = browser.tab();
    browser.leave_room(0);
    assert_eq!(store.drafts().start_from_text("text").kept, Kept::InMemory);
    browser.lift_quota();
    store.preferences().set_pinned(&id("fubar"), true);
    assert_eq!(texts(&browser.tab()), ["text"]);
}
