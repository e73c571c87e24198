//! Rosters as clubs' spreadsheets and army lists have them.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::{Data, TomlFile, decode};
use steady::game::roster::{self, LoneNames, Place, Roster, RosterUnit, Separator};
use steady::game::{Game, Posting, fresh_unit};
use steady::rules::{Library, Rules};

fn rules_of(system: &str) -> Rules {
    Library::from_dir("rules").unwrap().rules(system).unwrap()
}

fn brief(rules: &Rules, unit: &RosterUnit) -> String {
    let RosterUnit { name, place, kind, fields, .. } = unit;
    let preset = rules.types.iter().find(|preset| Some(&preset.def.id) == kind.as_ref());
    let typical = fresh_unit(rules, preset, &Data::Null).unwrap();
    let changed = rules.fields.iter().filter(|var| fields.get(var) != typical.get(var));
    let changed: String = changed.map(|var| format!(" {}={}", var.id(), var.data(fields.get(var)))).collect();
    let kind = kind.as_deref().unwrap_or_default();
    format!("{}|{kind}{}{}", placed(name, place), changed.replace('"', ""), remarks(unit))
}

fn placed(name: &str, Place { side, formation }: &Place) -> String {
    format!("{name}|{}|{}", side.as_deref().unwrap_or_default(), formation.join(" > "))
}

fn remarks(RosterUnit { commands, is_command_figure, marks, .. }: &RosterUnit) -> String {
    let mut words = Vec::from_iter(commands.then(|| " commands".to_string()));
    words.extend(is_command_figure.then(|| " figure".into()));
    words.extend(marks.note.iter().map(|note| format!(" note={note}")));
    words.extend(marks.markers.iter().map(|marker| format!(" +{marker}")));
    words.extend(marks.tallies.iter().map(|tally| format!(" {}={}", tally.name, tally.count)));
    words.extend((marks.posting != Posting::OnTable).then(|| format!(" {:?}", marks.posting)));
    words.concat()
}

/// Whether the messages, each with its row, are those that a case lists. It may leave out a row.
fn are_as_listed(messages: &[(usize, String)], listed: &Data) -> bool {
    let is_said = |wanted: &Data| {
        let (row, words) = wanted.text().split_once(' ').unwrap();
        let is_in_row = |at: &usize| row.parse().is_ok_and(|row: usize| row == *at);
        messages
            .iter()
            .any(|(at, said)| is_in_row(at) && said.contains(words) || said.contains(wanted.text()))
    };
    messages.len() == listed.items().len() && listed.items().iter().all(is_said)
}

#[test]
fn each_case_gives_its_units_and_says_what_was_inferred() {
    let library = Library::from_dir("rules").unwrap();
    let mut misread = Vec::new();
    for (id, case) in TomlFile::parse(include_str!("fixtures/rosters/clubs.toml")).unwrap().data.entries() {
        let rules = library.rules(case.get("system").text()).unwrap();
        for text in case.get("texts").items().iter().map(Data::text) {
            let roster = Roster::from_text(&rules, text).unwrap();
            let units: Vec<_> = roster.units.iter().map(|unit| brief(&rules, unit)).collect();
            let commanders: Vec<_> = roster.commanders.iter().map(|it| placed(&it.name, &it.place)).collect();
            let notes: Vec<_> =
                roster.notes.iter().map(|note| (note.rows[0], note.inference.to_string())).collect();
            let problems: Vec<_> =
                roster.problems.into_iter().map(|problem| (problem.row, problem.message)).collect();
            if !units.iter().eq(case.get("units").items().iter().map(Data::text))
                || !commanders.iter().eq(case.get("commanders").items().iter().map(Data::text))
                || case.get("any_notes").is_null() && !are_as_listed(&notes, case.get("notes"))
                || !are_as_listed(&problems, case.get("problems"))
            {
                misread.push(format!(
                    "{id}: {text:?}\n  {units:?}\n  {commanders:?}\n  {notes:?}\n  {problems:?}"
                ));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn the_headings_can_be_overruled() {
    let rules = rules_of("pike-and-shot");
    for text in ["Name,Arm\nLight Brigade,\nBluecoats,foot", "Light Brigade\nBluecoats"] {
        let roster = Roster::read(&rules, text, LoneNames::AreUnits);
        assert_eq!(
            Vec::from_iter(roster.units.iter().map(|unit| brief(&rules, unit))),
            ["Light Brigade|||", "Bluecoats|||"]
        );
    }
}

fn add(rules: &Rules, game: &mut Game, text: &str) {
    let mut roster = Roster::from_text(rules, text).unwrap();
    roster.spell_as_on(game.board());
    game.play(rules, &roster.import(rules, game.board().first_side())).unwrap();
}

#[test]
fn a_games_roster_reads_back_whole_in_every_system() {
    let library = Library::from_dir("rules").unwrap();
    for rules in library.ids().map(|id| library.rules(id).unwrap()) {
        let rows = rules.types.iter().map(|kind| format!("King,Left wing,{},2,\n", kind.def.id));
        let text = format!(
            "side,formation,type,quantity,name\n{},none,,,Scouts\nScots,,,,Clan",
            String::from_iter(rows)
        );
        let mut game = Game::new(&rules, "2027-01-15");
        add(&rules, &mut game, &text);
        let listed = Roster::of_game(game.board(), &rules);
        assert_eq!(
            listed
                .units
                .iter()
                .filter(|unit| !unit.place.formation.is_empty() && unit.kind.is_some())
                .count(),
            rules.types.len() * 2
        );
        for separator in [Separator::Comma, Separator::Semicolon] {
            let mut other = Game::new(&rules, "2027-01-15");
            add(&rules, &mut other, &roster::export(&rules, &listed, separator));
            assert_eq!(Roster::of_game(other.board(), &rules), listed, "{}", rules.id());
        }
    }
}

#[test]
fn a_second_roster_joins_the_sides_and_formations_of_the_first() {
    let rules = rules_of("pike-and-shot");
    let mut game = Game::new(&rules, "2027-01-15");
    add(&rules, &mut game, "side,brigade,name\nÖsterreich,1st Bde,a");
    add(&rules, &mut game, "side,brigade,name\nOSTERREICH,1ST BDE.,b");
    let units = Roster::of_game(game.board(), &rules).units;
    assert_eq!(
        Vec::from_iter(units.iter().map(|unit| brief(&rules, unit))),
        ["a|Österreich|1st Bde|", "b|Österreich|1st Bde|"]
    );
}

#[test]
fn excels_plain_csv_is_read_from_windows_and_from_a_mac() {
    for (name, windows, mac) in [
        ("Züge", &b"Z\xfcge"[..], &b"Z\x9fge"[..]),
        ("Jäger", b"J\xe4ger", b"J\x8ager"),
        ("Österreich", b"\xd6sterreich", b"\x85sterreich"),
        ("Légère", b"L\xe9g\xe8re", b"L\x8eg\x8fre"),
        ("Élite", b"\xc9lite", b"\x83lite"),
        ("Grande Armée", b"Grande Arm\xe9e", b"Grande Arm\x8ee"),
        ("Preußen", b"Preu\xdfen", b"Preu\xa7en"),
        ("Rupert’s", b"Rupert\x92s", b"Rupert\xd5s"),
        ("d’Erlon", b"d\x92Erlon", b"d\xd5Erlon"),
        ("García", b"Garc\xeda", b"Garc\x92a"),
        ("España", b"Espa\xf1a", b"Espa\x96a"),
        ("Göta", b"G\xf6ta", b"G\x9ata"),
        ("Chasseurs à pied", b"Chasseurs \xe0 pied", b"Chasseurs \x88 pied"),
        ("“Old” Guard", b"\x93Old\x94 Guard", b"\xd2Old\xd3 Guard"),
        ("Foot – 1st", b"Foot \x96 1st", b"Foot \xd0 1st"),
        ("Cœur", b"C\x9cur", b"C\xcfur"),
        ("Södermanland", b"S\xf6dermanland", b"S\x9adermanland"),
        ("Århus", b"\xc5rhus", b"\x81rhus"),
        ("São João", b"S\xe3o Jo\xe3o", b"S\x8bo Jo\x8bo"),
        ("Français", b"Fran\xe7ais", b"Fran\x8dais"),
        ("1º Tercio", b"1\xba Tercio", b"1\xbc Tercio"),
        ("Würzburg", b"W\xfcrzburg", b"W\x9frzburg"),
    ] {
        assert_eq!([decode(windows).unwrap(), decode(mac).unwrap()], [name, name]);
    }
}

#[test]
fn a_file_that_is_cut_within_a_letter_is_still_utf_8() {
    assert_eq!(decode(b"J\xc3\xa4ger, Z\xc3").unwrap(), "Jäger, Z\u{fffd}");
}
