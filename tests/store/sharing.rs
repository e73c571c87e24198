//! Making a share, and previewing, accepting and undoing an offer.

use steady::data::MAX_TOML_BYTES;
use steady::rules::Shared;
use steady::store::{Kept, OfferError, ShareError, Standing, Unreadable};

use crate::browser::{Browser, UNSUPPORTED, club_pack, id, patch, save_pack, shared, texts};

const TARGET: &str = r#"{"actions.morale.target":{"was":7,"now":6}}"#;
const LEADER: &str = r#"{"actions.morale.lines.leader.add":{"was":1,"now":2}}"#;

/// A browser with the system "club", and these house rules on it.
fn club_with(changes: &str) -> Browser {
    let browser = Browser::default();
    save_pack(&browser.tab(), &club_pack(7));
    browser.put_house_rules("club", changes);
    browser
}

#[test]
fn a_system_travels_with_its_house_rules() {
    let share = club_with(TARGET).tab().sharing().share(&id("club")).unwrap();
    assert_eq!(Shared::read(&share.file), Shared::read(&share.token));
    let store = Browser::default().tab();
    let preview = || store.sharing().preview(Shared::read(&share.token).unwrap()).unwrap();
    assert_eq!(preview().standing, Standing::NewSystem);
    assert_eq!(store.sharing().accept(&preview()).unwrap().kept, Kept::Saved);
    assert_eq!(store.systems().open(&id("club")).unwrap().rules.changes, patch(TARGET).0);
    assert_eq!(preview().standing, Standing::AlreadyHere);
}

#[test]
fn what_could_not_be_opened_is_not_shared() {
    let browser = Browser::default();
    let store = browser.tab();
    let padding = "#".repeat(MAX_TOML_BYTES - club_pack(7).len() - 10);
    save_pack(&store, &(club_pack(7) + &padding));
    browser.put_house_rules("club", TARGET);
    assert!(matches!(store.sharing().share(&id("club")), Err(ShareError::TooLarge { .. })));
    assert!(store.sharing().share_pack(&id("club")).is_ok());
    assert_eq!(store.sharing().share(&id("fubar")), Err(ShareError::NothingOfYours));
    browser.put("house:fubar", "{");
    assert_eq!(store.sharing().share(&id("fubar")), Err(ShareError::Unreadable(Unreadable::Damaged)));
}

#[test]
fn their_house_rules_join_or_replace_mine() {
    let store = club_with(TARGET).tab();
    let offer = store.sharing().preview(shared("club", "", LEADER)).unwrap();
    assert_eq!((offer.standing, offer.accepting.rules.changes.len()), (Standing::HouseRules, 2));
    assert_eq!(offer.accepting.replaced, []);
    assert_eq!(offer.replacing.as_ref().unwrap().replaced, patch(TARGET).0);
    assert_eq!(store.sharing().replace_mine(&offer).unwrap().kept, Kept::Saved);
    assert_eq!(store.systems().open(&id("club")).unwrap().rules.changes, patch(LEADER).0);
}

#[test]
fn their_chart_replaces_mine_whole() {
    let browser = Browser::default();
    let mine = r#"{"charts.matrix.row_from.f":{"was":6,"now":9}}"#;
    let theirs = r#"{"charts.matrix.row_from.e":{"was":5,"now":5}}"#;
    browser.put_house_rules("hoplite-andreia", mine);
    let offer = browser.tab().sharing().preview(shared("hoplite-andreia", "", theirs)).unwrap();
    assert_eq!(offer.accepting.replaced, patch(mine).0);
}

#[test]
fn their_deck_replaces_mine_whole() {
    let browser = Browser::default();
    let mine = r#"{"decks.resolution.cards.all_fail.count":{"was":12,"now":9}}"#;
    let theirs = r#"{"decks.resolution.cards.one_fails.count":{"was":6,"now":5}}"#;
    browser.put_house_rules("courage-cards", mine);
    let offer = browser.tab().sharing().preview(shared("courage-cards", "", theirs)).unwrap();
    assert_eq!(offer.accepting.replaced, patch(mine).0);
}

#[test]
fn replacing_my_version_lists_the_house_rules_that_it_stops_and_can_be_undone() {
    let browser = club_with(TARGET);
    let (store, before) = (browser.tab(), browser.contents());
    let offer = store.sharing().preview(shared("club", &club_pack(8), "{}")).unwrap();
    let replacing = offer.replacing.as_ref().unwrap();
    assert_eq!((offer.standing, &replacing.stopped), (Standing::RivalOfOwn, &patch(TARGET).0));
    assert_eq!(replacing.pack_differences, patch(&TARGET.replace('6', "8")).0);
    let accepted = store.sharing().replace_mine(&offer).unwrap();
    assert_eq!(
        (accepted.replaced_text, texts(&store)),
        (Some(id("club-2")), vec![club_pack(8), club_pack(7)])
    );
    assert_eq!(store.sharing().undo(&accepted.undo), Ok(Kept::Saved));
    assert_eq!(browser.contents(), before);
    assert_eq!(store.sharing().undo(&accepted.undo), Err(OfferError::ChangedMeanwhile));
}

#[test]
fn replacing_my_version_is_stored_whole_or_not_at_all() {
    let mut answers = Vec::new();
    for room in (0..1500).step_by(50) {
        let browser = club_with(TARGET);
        browser.leave_room(room);
        let (store, before) = (browser.tab(), browser.contents());
        let offer = store.sharing().preview(shared("club", &club_pack(8), LEADER)).unwrap();
        let kept = store.sharing().replace_mine(&offer).unwrap().kept;
        assert_eq!(texts(&store), [club_pack(8), club_pack(7)]);
        match kept {
            Kept::Saved => assert_eq!(texts(&browser.tab()), texts(&store)),
            Kept::InMemory => assert_eq!(browser.contents(), before),
        }
        answers.push(kept);
    }
    answers.dedup();
    assert_eq!(answers, [Kept::InMemory, Kept::Saved]);
}

#[test]
fn a_rival_is_added_as_a_copy() {
    let store = club_with(TARGET).tab();
    for (system, standing) in [("club", Standing::RivalOfOwn), ("fubar", Standing::RivalOfBuiltIn)] {
        let pack = club_pack(8).replace("\"club\"", &format!("\"{system}\""));
        let offer = store.sharing().preview(shared(system, &pack, LEADER)).unwrap();
        let copy = store.sharing().accept(&offer).unwrap().system;
        assert_eq!((offer.standing, &copy), (standing, &id(&format!("{system}-2"))));
        let rules = store.systems().open(&copy).unwrap().rules;
        assert_eq!((&*rules.pack.name, &rules.changes), ("My game (shared)", &patch(LEADER).0));
    }
}

#[test]
fn an_offer_that_another_tab_has_outdated_is_not_accepted() {
    let browser = Browser::default();
    let store = browser.tab();
    let offer = store.sharing().preview(shared("pike-and-shot", "", UNSUPPORTED)).unwrap();
    browser.put_house_rules("pike-and-shot", &UNSUPPORTED.replace("-2", "-3"));
    assert_eq!(store.sharing().accept(&offer), Err(OfferError::ChangedMeanwhile));
}
