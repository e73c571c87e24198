//! Finding systems.

use steady::rules::search::{Index, Rank};

use crate::sample::LIBRARY;

fn found(query: &str) -> Vec<(String, Rank)> {
    LIBRARY.with(|library| {
        let ranked =
            library.packs.iter().map(|pack| (pack.get("id").text().into(), Index::new(pack).find(query)));
        ranked.filter_map(|(id, found)| Some((id, found?.rank))).collect()
    })
}

#[test]
fn a_word_of_the_rules_finds_its_system_whatever_its_case_and_accents() {
    for (query, id) in [
        ("Lily Livered", "ruthless"),
        ("lily-liv", "ruthless"),
        ("canister", "kriegsspiel"),
        ("zuge", "kriegsspiel"),
        (" ZÜGE ", "kriegsspiel"),
        ("Zu\u{308}ge", "kriegsspiel"),
    ] {
        let found = found(query);
        assert!(found.iter().any(|(found, _)| found == id) && found.len() < 5, "{query}: {found:?}");
    }
}

#[test]
fn a_heading_ranks_above_a_phrase_and_that_above_scattered_words() {
    for (query, rank) in [
        ("kriegs", Rank::Heading),
        ("napoleonic", Rank::Heading),
        ("close combat", Rank::Phrase),
        ("umpire squadron", Rank::Scattered),
    ] {
        assert!(found(query).contains(&("kriegsspiel".into(), rank)), "{query}");
    }
}

#[test]
fn nothing_finds_everything_and_nonsense_nothing() {
    assert_eq!(found(" ?! ").len(), LIBRARY.with(|library| library.packs.len()));
    assert_eq!(found("canister zzzz"), []);
}
