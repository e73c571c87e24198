//! Packs that have been through a word processor, a phone's keyboard or a web page.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::{Data, TomlFile};
use steady::rules::{Library, Odds, Shared, read_query};

const PACK: &str = r#"format = 1
id = "watch"
name = "Watch"

[fields]
nerve = { label = "Nerve – or “pluck”", options = { calm = "Calm", rattled = "Rattled" } }
lamps = { label = "Lamps", min = 0, max = 6, default = 3 }

[actions.rally]
label = "Rally"
target = 4
lines.dice = { throw = "1d6" }
lines.lamps = { when = "nerve == 'calm' and lamps >= 2", add = "lamps * 2 - 6", shown = "−2 to +6", label = "Lamps" }
bands = { fails = -1, rallies = "up" }
outcomes.rallies = { label = "Rallies", text = "It’s calm." }
outcomes.fails = { label = "Fails", text = "Back 6”, facing the enemy." }
"#;

fn data(text: &str) -> Data {
    TomlFile::parse(text).unwrap_or_else(|faults| panic!("{faults}\n{text}")).data
}

fn faults(text: &str) -> String {
    Library::default().parse(text).err().unwrap().to_string()
}

/// As a word processor would have it: every quote curls away from the space before it.
fn curled(text: &str) -> String {
    let before = " ".chars().chain(text.chars());
    let curl = |(letter, before): (char, char)| match (letter, " \n[{\"".contains(before)) {
        ('"', true) => '“',
        ('"', false) => '”',
        _ => letter,
    };
    text.chars().zip(before).map(curl).collect()
}

#[test]
fn typography_in_the_syntax_is_read_and_the_words_are_kept() {
    for text in [
        curled(PACK),
        PACK.replace("\"Watch\"", "„Watch“").replace("\"Rally\"", "\"Rally”"),
        PACK.replace("\"It’s calm.\"", "‘It’s calm.’").replace("\"Calm\"", "«Calm»"),
        PACK.replace("\"Rally\"", "“““\nRally”””"),
        PACK.replace("-1", "–1"),
        PACK.replace("-1", "−1").replace(" = ", "\u{a0}=\u{202f}"),
        PACK.replace("target = 4", "\u{200b}target ＝ ４ # it’s “four"),
    ] {
        assert_eq!(data(&text), data(PACK), "{text}");
    }
    assert_eq!(data("a\u{a0}= \"6\u{a0}cm\"").get("a").text(), "6\u{a0}cm");
    assert_eq!(data("a = “Back 6\" at once”").get("a").text(), "Back 6\" at once");
}

#[test]
fn every_built_in_pack_reads_the_same_beside_a_curly_line() {
    for file in
        std::fs::read_dir("rules").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
    {
        let text = std::fs::read_to_string(file).unwrap();
        assert_eq!(data(&format!("a = “b”\n{text}")), data(&format!("a = \"b\"\n{text}")));
    }
}

#[test]
fn typography_in_an_expression_means_what_it_shows() {
    let text = PACK
        .replace("nerve == 'calm' and lamps >= 2", "nerve ≠ ‘rattled’ and\u{a0}lamps\u{2009}≥ 2")
        .replace("lamps * 2 - 6", "lamps×4 ÷ 2−3 – 3");
    let chances = |text: &str| {
        let (_, rules) = Library::default().parse(text).unwrap();
        let action = &rules.actions[0];
        let odds = |query| Odds::of(action, &read_query(action, query).0).unwrap();
        ["lamps=1", "lamps=2", "lamps=4", "lamps=4&nerve=rattled"].map(odds)
    };
    assert!(chances(&text) == chances(PACK));
}

#[test]
fn any_other_stray_character_is_named_with_its_line() {
    for (text, line, named) in [
        (PACK.replace("= 4", "= ±4"), "line 11:", "\"±\" (U+00B1)"),
        (PACK.replace("target", "tar\u{ad}get"), "line 11:", "(U+00AD)"),
        (PACK.replace("lamps * 2", "lamps · 2"), "line 13:", "\"·\" (U+00B7)"),
        (PACK.replace("'calm'", "“calm”"), "line 13:", "(U+201C). Put an option in single quotes"),
    ] {
        assert!(faults(&text).starts_with(line) && faults(&text).contains(named), "{}", faults(&text));
    }
}

#[test]
fn a_fault_in_a_curly_pack_keeps_its_line() {
    assert!(faults(&curled(PACK).replace("lamps * 2", "lamp * 2")).starts_with("line 13:"));
    assert!(faults(&curled(PACK).replace("Rally”", "Rally")).starts_with("line 10:"));
}

#[test]
fn what_is_no_pack_gets_no_lesson_in_toml() {
    for text in ["See you on Tuesday", "<!doctype html>\n<title>Not found</title>", "name,side\nPikes,King"] {
        assert!(Shared::read(text).unwrap_err().to_string().starts_with("this is neither"));
    }
}
