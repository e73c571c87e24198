//! Finding systems.

use steady::data::Data;
use steady::rules::search::{Index, Query, Rank, search};
use steady::store::SystemSummary;

use crate::sample::LIBRARY;

thread_local! {
    static SYSTEMS: Vec<(String, Index)> = LIBRARY.with(|library| {
        let indexed = |pack: &Data| (pack.get("id").text().into(), Index::new(&library.complete(pack).unwrap()));
        library.packs.iter().map(indexed).collect()
    });
}

/// The systems that are found, the best first.
fn ranked(query: &str) -> Vec<(String, Rank)> {
    SYSTEMS.with(|systems| {
        search(systems, &Query::new(query)).into_iter().map(|(id, found)| (id.clone(), found.rank)).collect()
    })
}

/// Asserts that each of the queries, which are set apart by commas, finds these systems and no others.
#[track_caller]
fn assert_finds(queries: &str, wanted: &[&str]) {
    for query in queries.split(',') {
        let mut found: Vec<String> = ranked(query).into_iter().map(|(id, _)| id).collect();
        found.sort();
        assert_eq!(found, wanted, "{query}");
    }
}

#[test]
fn a_word_of_the_rules_finds_its_system_whatever_its_case_accents_and_apostrophes() {
    assert_finds("Lily Livered, lily-liv", &["ruthless"]);
    assert_finds("canister, zuge, ZÜGE , Zu\u{308}ge, Reißwitz", &["kriegsspiel"]);
    assert_finds(
        "Captain's Points, captain’s points, captain‘s points, captains points",
        &["captains-morale"],
    );
    assert_finds("fleet manœuvre, Fleet Manoeuvre", &["fleet-manoeuvre"]);
}

#[test]
fn plurals_and_other_endings_find_the_same_systems() {
    assert_finds("viking, vikings, Norse, dark age, Saxon", &["ravenfeast"]);
    assert_finds("roman, romans, Rome", &["galley-squadrons", "gladiators", "legion-control"]);
    assert_finds("galley, galleys, trireme", &["galley-squadrons"]);
    assert_finds("western, westerns, cowboy, gunfights, wild west", &["rules-with-no-name", "ruthless"]);
    assert_finds(
        "suppressed, suppression, suppressing",
        &["fubar", "micro-armour", "stand-quality", "star-frontiers"],
    );
    for (query, other) in [("ancients", "ancient"), ("napoleonics", "napoleonic"), ("rallies", "rallied")] {
        assert!(ranked(query).len() > 5, "{query}");
        assert_eq!(ranked(query), ranked(other));
    }
}

#[test]
fn a_name_is_found_however_it_is_spaced_or_spelt() {
    assert_finds("scifi, sci-fi, sci fi, Sci–Fi, SF", &["fubar", "star-frontiers"]);
    assert_finds("shieldwall, shield wall, shield-walls, raven feast", &["ravenfeast"]);
    assert_finds("reroll, re-rolls, re roll", &["divisional-reroll"]);
    assert_finds("kriegspiel, kriegs spiel, cannister", &["kriegsspiel"]);
    assert_finds("pike & shot, pike and shotte, pikemen", &["pike-and-shot", "tercios"]);
}

#[test]
fn a_war_or_a_century_is_found_by_each_of_its_names() {
    assert_finds(
        "ww2, WW 2, wwii, WW II, world war ii, world war 2, world war two, the second world war",
        &["fubar", "half-strength", "micro-armour", "stand-quality"],
    );
    assert_finds(
        "18th century, 18th-century, eighteenth century, 1700s",
        &["fleet-manoeuvre", "horse-and-musket", "loose-files", "siege-raid"],
    );
    assert_finds("thirty years’ war, 30 years war, TYW, 17th century", &["pike-and-shot", "tercios"]);
    assert_finds("seven years war, SYW, Marlburian", &["horse-and-musket"]);
    assert_finds("english civil war, ECW, roundheads", &["pike-and-shot"]);
    assert_finds("american civil war, ACW, ironclads", &["ship-surrender"]);
    assert_finds("wars of the roses, war of the roses, WotR", &["courage-cards"]);
    assert_finds("AWI, american revolution", &["loose-files", "siege-raid"]);
    assert_finds("colonials, Sudan, dervish", &["mahdist-reaction"]);
    assert_finds("lord of the rings, middle-earth, orcs", &["dragon-attack"]);
}

#[test]
fn a_subject_that_no_system_covers_finds_nothing() {
    assert_finds("first world war, world war 1, world war one, ww1, great war", &[]);
    assert_finds("hundred years war, spanish civil war, 12th century, samurai, canister zzzz", &[]);
}

#[test]
fn more_words_narrow_a_search_unless_they_are_true_of_every_system() {
    assert_finds("ancient naval, roman ships", &["galley-squadrons"]);
    assert_finds("ww2 suppressed", &["fubar", "micro-armour", "stand-quality"]);
    assert_finds("viking rules, wargames for the Viking period", &["ravenfeast"]);
}

#[test]
fn a_title_leaves_out_the_systems_that_only_use_its_words() {
    assert_finds("hits and break", &["hits-and-break", "hits-and-break-v44"]);
    assert_finds("The Rules With No Name", &["rules-with-no-name"]);
}

#[test]
fn a_heading_ranks_above_a_keyword_that_above_a_phrase_and_that_above_scattered_words() {
    for (query, rank) in [
        ("kriegs", Rank::Heading),
        ("napoleonic", Rank::Heading),
        ("prussian", Rank::Subject),
        ("close combat", Rank::Phrase),
        ("umpire squadron", Rank::Scattered),
    ] {
        assert!(ranked(query).contains(&("kriegsspiel".into(), rank)), "{query}");
        assert!(ranked(query).is_sorted_by_key(|(_, rank)| *rank), "{query}");
    }
    let lion_rampant =
        [("lion-rampant-galatians".into(), Rank::Heading), ("almogavar-charge".into(), Rank::Subject)];
    assert_eq!(ranked("lion rampant"), lion_rampant);
}

#[test]
fn nothing_finds_everything() {
    assert_eq!(ranked(" ?! ").len(), SYSTEMS.with(Vec::len));
}

/// What the best system for a query says has matched.
fn matched(query: &str) -> Vec<String> {
    SYSTEMS.with(|systems| {
        let found = search(systems, &Query::new(query));
        found[0]
            .1
            .passages
            .iter()
            .map(|passage| format!("{}: {}", passage.source.label(), passage.written))
            .collect()
    })
}

#[test]
fn a_result_says_what_matched_and_where() {
    assert_eq!(matched("ravenf"), ["Its name: Ravenfeast"]);
    assert_eq!(matched("halden"), ["Its title and author: Ravenfeast, Al Halden"]);
    assert_eq!(matched("without quarter"), ["Its likely title: Victory Without Quarter"]);
    assert_eq!(matched("callan scramble").len(), 1);
    assert_eq!(
        matched("halden medieval"),
        ["Its title and author: Ravenfeast, Al Halden", "Its period: Medieval"]
    );
    assert!(matched("canister")[0].starts_with("In its rules: "));
}

#[test]
fn a_packs_heading_has_the_same_summary_as_the_pack() {
    LIBRARY.with(|library| {
        for pack in &library.packs {
            let summary = SystemSummary::of(pack);
            assert_eq!(SystemSummary::of(&SystemSummary::heading(pack)), summary);
            assert_eq!(SystemSummary::of(&library.complete(pack).unwrap()).examples, summary.examples);
        }
    });
}
