//! Every check on a pack, fed a pack that fails it.

use steady::data::Fault;
use steady::rules::Library;

const SOUND: &str = include_str!("../fixtures/packs/sound.toml");

/// Whether the fault has these words after its line and path.
fn says(fault: &Fault, words: &str) -> bool {
    Fault { path: String::new(), line: None, ..fault.clone() }.to_string().contains(words)
}

#[test]
fn each_slip_is_reported_with_its_path_line_and_cause() {
    Library::default().parse(SOUND).unwrap();
    let mut failures = Vec::new();
    let cases = include_str!("../fixtures/packs/slips.txt").lines();
    for case in cases.filter(|case| !case.is_empty() && !case.starts_with('#')) {
        let parts: Vec<String> = case.split(" | ").map(|part| part.trim().replace("\\n", "\n")).collect();
        let [old, new, path, words, rest @ ..] = &parts[..] else { panic!("{case}") };
        assert!(SOUND.contains(old), "{case}");
        let text = SOUND.replacen(old, new, 1);
        let place = rest.first().map_or_else(|| SOUND.find(old), |start| text.find(start)).unwrap();
        let line = Some(text[..place].matches('\n').count() + 1);
        let faults = Library::default().parse(&text).err().unwrap_or_default();
        if !faults.0.iter().any(|fault| fault.path == *path && fault.line == line && says(fault, words)) {
            failures.push(format!("{case}\nwanted at line {line:?}, and found:\n{faults}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn all_faults_are_listed_at_once() {
    let text =
        SOUND.replace("target = 7", "targt = 7").replace("max = 9", "max = \"9\"").replace("2d6", "2d1");
    let faults = Library::default().parse(&text).err().unwrap();
    for path in ["actions.test.targt", "fields.hits.max", "actions.test.lines.dice.throw"] {
        assert!(faults.0.iter().any(|fault| fault.path == path), "{faults}");
    }
}

#[test]
fn a_player_is_spared_the_lists_of_allowed_names() {
    let text = SOUND.replace("hits == 9", "hit == 9").replace("\"example\"", "\"exmple\"");
    let faults = Library::default().parse(&text).err().unwrap();
    assert_eq!(faults.to_string().matches(" Allowed: ").count(), 2, "{faults}");
    assert_eq!(faults.brief().matches("Did you mean").count(), 2, "{faults}");
    assert!(!faults.brief().contains("Allowed"), "{faults}");
}

#[test]
fn a_pack_survives_a_trip_through_a_forum_or_another_system() {
    let sound = Library::default().parse(SOUND).unwrap().0;
    for text in [
        format!("\u{feff}{}", SOUND.replace('\n', "\r\n")),
        SOUND.replace('\n', "\r"),
        SOUND.replace(" = ", "\u{a0}=\u{a0}"),
        format!("```toml\n{SOUND}```\n"),
    ] {
        assert_eq!(Library::default().parse(&text).map(|(data, _)| data).as_ref(), Ok(&sound));
    }
}
