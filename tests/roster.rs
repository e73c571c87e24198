//! Rosters from and to spreadsheets.
#![cfg(not(target_arch = "wasm32"))]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use steady::data::{Data, TomlFile};
use steady::game::Marks;
use steady::game::roster::{
    MAX_BYTES, MAX_PROBLEMS, MAX_UNITS, Place, Roster, RosterUnit, Separator, export, template,
};
use steady::rules::{Library, Rules};

fn fixture_rules() -> Rules {
    Library::default().parse(include_str!("fixtures/rosters/pack.toml")).unwrap().1
}

fn brief(rules: &Rules, unit: &RosterUnit) -> String {
    let changed = rules.fields.iter().filter(|var| unit.fields.get(var) != var.default);
    let fields: Vec<String> = changed
        .map(|var| format!("{}={}", var.id(), var.data(unit.fields.get(var))).replace('"', ""))
        .collect();
    format!("{}|{}|{}", unit.name, unit.place.side.as_deref().unwrap_or(""), fields.join(" "))
}

#[test]
fn each_case_gives_its_units_and_problems() {
    let rules = fixture_rules();
    for (id, case) in TomlFile::parse(include_str!("fixtures/rosters/cases.toml")).unwrap().data.entries() {
        let list = |key: &str| case.get(key).items().iter().map(Data::text).collect::<Vec<_>>();
        for text in list("texts") {
            let roster = Roster::from_text(&rules, text).unwrap();
            let units: Vec<String> = roster.units.iter().map(|unit| brief(&rules, unit)).collect();
            assert_eq!(units, list("units"), "{id}: {text:?}");
            assert_eq!(roster.problems.len(), list("problems").len(), "{id}: {:#?}", roster.problems);
            for (problem, wanted) in roster.problems.iter().zip(list("problems")) {
                let (cell, words) = wanted.split_once(' ').unwrap();
                assert_eq!(format!("{}{}", problem.column, problem.row), cell, "{id}: {problem:?}");
                assert!(problem.message.contains(words), "{id}: {problem:?}");
            }
        }
    }
}

#[test]
fn every_encoding_gives_the_same_names() {
    let (rules, text) = (fixture_rules(), "name\r\nJäger ’s Œuvre €\r\n");
    let marked = format!("\u{feff}{text}");
    let mut files =
        vec![text.into(), marked.clone().into_bytes(), b"name\r\nJ\xe4ger \x92s \x8cuvre \x80".into()];
    for text in [text, &marked] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    files.push(marked.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect());
    let names = |file: &[u8]| -> Vec<String> {
        Roster::from_bytes(&rules, file).unwrap().units.into_iter().map(|unit| unit.name).collect()
    };
    for file in files {
        assert_eq!(names(&file), ["Jäger ’s Œuvre €"], "{file:?}");
    }
    assert_eq!(names(b"name\nJ\xe4ger\nJ\xc3\xa4ger"), ["Jäger", "Jäger"]);
    assert_eq!(names(&"name\n🐎".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), ["🐎"]);
}

#[test]
fn a_workbook_or_a_picture_is_named_as_no_text() {
    for file in [&b"PK\x03\x04name,side"[..], b"\xd0\xcf\x11\xe0name", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        let roster = Roster::from_bytes(&fixture_rules(), file).unwrap();
        assert!(roster.units.is_empty() && roster.problems[0].message.contains("Save the sheet as CSV"));
    }
}

#[test]
fn every_limit_is_stated_where_it_is_met() {
    let rules = fixture_rules();
    assert!(Roster::from_bytes(&rules, &vec![b'a'; MAX_BYTES + 1]).unwrap_err().to_string().contains("5 MB"));
    assert!(Roster::from_text(&rules, &"a".repeat(MAX_BYTES + 1)).is_err());

    let roster =
        Roster::from_text(&rules, &format!("name,shaken\n{}", "a,?\n".repeat(MAX_UNITS + 5))).unwrap();
    assert_eq!((roster.units.len(), roster.problems.len()), (MAX_UNITS, MAX_PROBLEMS + 2));
    assert!(roster.problems[MAX_PROBLEMS].message.contains("not listed"));
    assert_eq!(roster.problems[MAX_PROBLEMS + 1].row, MAX_UNITS + 2);
}

#[test]
fn an_export_has_no_cell_that_runs() {
    let rules = fixture_rules();
    let unit = |name: &str| RosterUnit {
        name: name.into(),
        place: Place { side: Some("@x".into()), formation: vec!["=x".into(), "+y".into()] },
        fields: rules.unit(),
        marks: Marks { note: Some(name.into()), ..Marks::default() },
        ..RosterUnit::default()
    };
    let units = ["=1+1", "+1", "-1", "'=1", "a;=1", "a,=1", "a\t=1", "\"=1", "a\r=1"].map(unit);
    let roster = Roster { units: units.into(), ..Roster::default() };
    for csv in [Separator::Comma, Separator::Semicolon].map(|separator| export(&rules, &roster, separator)) {
        for cell in csv.split([',', ';', '\t', '\n', '\r']) {
            assert!(!cell.trim_start_matches('"').starts_with(['=', '+', '-', '@']), "{cell:?} in {csv:?}");
        }
    }
}

#[test]
fn every_system_reads_its_template_its_labels_and_its_example_lines() {
    let library = Library::from_dir("rules").unwrap();
    for id in library.ids() {
        let rules = library.rules(id).unwrap();
        let read = |text: &str| {
            let roster = Roster::from_text(&rules, text).unwrap();
            assert_eq!(roster.problems, [], "{id}: {text}");
            roster
        };
        for separator in [Separator::Comma, Separator::Semicolon] {
            let template = template(&rules, separator);
            assert_eq!(export(&rules, &read(&template), separator), template);
        }
        for var in &rules.fields {
            for value in var.min..=var.max.min(var.min + 40) {
                let units = read(&format!("Name\t{}\na\t{}", var.label(), var.text(value))).units;
                assert_eq!(units[0].fields.get(var), value, "{id}: {}", var.id());
            }
        }
        rules.paste.iter().for_each(|line| assert_eq!(read(&line.def.example).units.len(), 1));
    }
}

const PLACES: &[Option<&str>] =
    &[None, Some("b"), Some("None"), Some("-"), Some("'=c, \"d\""), Some("1st Brigade")];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_export_reads_back_the_same(
        rows in prop::collection::vec(("[a=+@'\",;|\t\n é🐎-]{0,8}", prop::sample::select(PLACES), prop::sample::select(PLACES), any::<[u16; 7]>()), 1..6),
        separator in prop::sample::select(&[Separator::Comma, Separator::Semicolon][..]),
    ) {
        let rules = fixture_rules();
        let units: Vec<RosterUnit> = rows.iter().map(|(name, side, formation, numbers)| {
            let mut fields = rules.unit();
            for (var, number) in rules.fields.iter().zip(numbers) {
                fields.set(var, var.min + i32::from(*number) % (var.max - var.min + 1));
            }
            let place = Place { side: side.map(Into::into), formation: formation.iter().copied().map(Into::into).collect() };
            let kind = (numbers[0] % 3 == 0).then(|| "guard".into());
            RosterUnit { name: format!("{name}.").trim().into(), place, kind, fields, ..RosterUnit::default() }
        }).collect();
        let roster = Roster { units, ..Roster::default() };
        prop_assert_eq!(Roster::from_bytes(&rules, export(&rules, &roster, separator).as_bytes()).unwrap(), roster);
    }

    #[test]
    fn anything_gives_units_or_a_problem(start in "(name[,;\t](grade|commander|notes)\n)?([a4Lx×é\",;:()\\[\\]*\t\r\n -]|Guard|Brigade| pts){0,30}", end: Vec<u8>) {
        for file in [start.as_bytes(), &end, &[start.as_bytes(), &end].concat()] {
            let roster = Roster::from_bytes(&fixture_rules(), file).unwrap();
            prop_assert!(!roster.units.is_empty() || !roster.problems.is_empty());
        }
    }
}
