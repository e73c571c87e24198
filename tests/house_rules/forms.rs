//! What each kind of form changes.

use steady::data::Data;
use steady::rules::editing::Entry;
use steady::rules::house::TopicKind;
use steady::rules::{Library, MarkKind, Patch, marks, read_query, sheet};

use crate::player::{Player, every_system, variations};

#[test]
fn every_example_value_can_be_replaced_and_then_reads_yours() {
    let mut replaced = 0;
    for player in every_system() {
        let house = &player.house;
        for topic in house.topics().iter().filter(|topic| topic.kind == TopicKind::Example) {
            let copy = house.working_copy(topic);
            assert_eq!(topic.mark, Some(MarkKind::Example));
            for path in &topic.paths {
                let place = format!("{}: {path}", house.rules.id());
                let controls = house.controls(topic, &copy);
                let within = controls.iter().filter(|control| control.path.starts_with(&**path));
                let mut saved = within
                    .flat_map(|control| variations(house, control, &copy))
                    .filter_map(|varied| Some((house.save(topic, &varied).ok()?, varied)));
                let (patch, varied) = saved.next().unwrap_or_else(|| panic!("{place} can't be replaced"));
                let mut after = Player::with(player.pack.clone(), Patch::default());
                after.keep(patch);
                let rules = &after.house.rules;
                assert_eq!((rules.data.at(path), &rules.stale[..]), (varied.at(path), &[][..]), "{place}");
                assert_ne!(rules.data.at(path), copy.at(path), "{place}");
                let now = after.house.topics().into_iter().find(|now| now.paths == topic.paths).unwrap();
                assert_eq!(now.mark, Some(MarkKind::Yours), "{place}");
                assert!(sheet::footnotes(rules).iter().all(|mark| mark.kind != MarkKind::House), "{place}");
                after.reset(&now);
                assert_eq!(after.patch, Patch::default(), "{place}");
                replaced += 1;
            }
        }
    }
    assert!(replaced >= 15, "only {replaced} examples were found");
}

#[test]
fn confirming_the_examples_changes_only_their_marks() {
    for mut player in every_system() {
        let before = player.house.rules.data.clone();
        for topic in player.house.topics().iter().filter(|topic| topic.kind == TopicKind::Example) {
            player.keep(player.house.save(topic, &player.house.working_copy(topic)).unwrap());
        }
        assert_eq!(player.house.rules.data, before);
        assert!(sheet::footnotes(&player.house.rules).iter().all(|mark| mark.kind != MarkKind::Example));
    }
}

#[test]
fn every_form_of_every_system_takes_a_change_and_resets() {
    for player in every_system() {
        let house = &player.house;
        for topic in house.topics() {
            let (copy, place) =
                (house.working_copy(&topic), format!("{}: {}", house.rules.id(), topic.label));
            let controls = house.controls(&topic, &copy);
            let mut copies = controls.iter().flat_map(|control| variations(house, control, &copy));
            let patch = copies.find_map(|varied| house.save(&topic, &varied).ok());
            let mut after = Player::with(player.pack.clone(), patch.expect(&place));
            assert_ne!(after.house.rules.data, house.rules.data, "{place}");
            if !matches!(topic.kind, TopicKind::New(_)) {
                after.reset(&topic);
                assert_eq!(after.patch, Patch::default(), "{place}");
            }
        }
    }
}

#[test]
fn a_modifier_can_be_changed_and_switched_off() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Unsupported", &[("Amount", "−2")]).unwrap();
    player.fill("Grade", &[("Trained", "+1"), ("Veteran", "2")]).unwrap();
    assert_eq!(player.odds("morale", r#"{"unsupported":true}"#), r#"{"pass":"5/12","shaken":"7/12"}"#);
    player.fill("Brigadier attached", &[("Switched off", "true")]).unwrap();
    assert_eq!(player.odds("morale", r#"{"brigadier_attached":true}"#), player.odds("morale", "{}"));
    let told = [
        "Grade, Veteran: now +2, was +1.",
        "Grade, Trained: now +1, was 0.",
        "Brigadier attached: switched off.",
        "Unsupported: now −2, was −1.",
    ];
    assert_eq!(player.told(), told);

    player.fill("Brigadier attached", &[("Switched off", "false")]).unwrap();
    player.fill("Grade", &[("Trained", "0"), ("Veteran", "1")]).unwrap();
    assert_eq!(player.told(), told[3..]);
}

#[test]
fn a_step_moves_the_number_that_is_shown_and_stops_at_the_end_of_its_range() {
    let player = Player::of("pike-and-shot");
    let topic = player.topic("Result bands");
    let mut copy = player.house.working_copy(&topic);
    let controls = player.house.controls(&topic, &copy);
    let top = controls.iter().find(|control| control.label == "Up to").unwrap();
    for (entry, shown) in [
        (Entry::Stepped(1), "7"),
        (Entry::Typed("9999".into()), "9999"),
        (Entry::Stepped(1), "9999"),
        (Entry::Typed("lots".into()), "lots"),
        (Entry::Stepped(-1), "0"),
    ] {
        top.enter(&mut copy, &entry);
        assert_eq!(top.text(&copy), shown, "{entry:?}");
    }
}

#[test]
fn a_modifier_can_be_added_and_removed() {
    let mut player = Player::of("pike-and-shot");
    for _ in 0..2 {
        player.fill("Add a modifier", &[("Name", "Colours lost!"), ("Amount", "-1")]).unwrap();
    }
    let inputs = r#"{"house_colours_lost":true,"house_colours_lost_2":true}"#;
    assert_eq!(player.odds("morale", inputs), r#"{"pass":"5/18","shaken":"13/18"}"#);
    assert!(player.sheet().contains("Colours lost! [House rule 0] | −1"));
    player.reset(&player.topic("Colours lost!"));
    assert_eq!(player.told(), ["Morale test, Colours lost!: added, −1 to the total thrown, when ticked."]);
}

#[test]
fn bands_are_edited_in_the_numbers_that_the_sheet_prints() {
    let mut player = Player::of("pike-and-shot");
    assert_eq!(player.topic("Result bands").summary.unwrap(), "6 or less Shaken · 7+ Passes");
    player.fill("Result bands", &[("Band 1, Up to", "7")]).unwrap();
    assert_eq!(player.told(), ["Morale test, Shaken: now up to 7, was up to 6."]);
    player.fill("The number needed", &[("The number needed", "6")]).unwrap();
    player.fill("Result bands", &[("Add a lower band", ""), ("Band 1, Up to", "3")]).unwrap();
    assert_eq!(player.topic("Result bands").summary.unwrap(), "3 or less Routs · 4–6 Shaken · 7+ Passes");
    assert_eq!(player.odds("morale", "{}"), r#"{"pass":"7/12","shaken":"1/3","rout":"1/12"}"#);
    let told =
        "Morale test: now Routs up to 3, Shaken up to 6, then Passes; was Shaken up to 5, then Passes.";
    assert!(player.told().iter().any(|sentence| sentence == told), "{:?}", player.told());
    player.fill("Result bands", &[("Band 1, Result", "Passes")]).unwrap();
    assert_eq!(player.topic("Result bands").summary.unwrap(), "3 or less Passes · 4–6 Shaken · 7+ Routs");
}

#[test]
fn a_chart_takes_the_rulebooks_own_rows_and_columns() {
    let mut player = Player::of("two-lowest-dice");
    let entries = [
        ("The rows: Troop type, Remove the last row", ""),
        ("The rows: Troop type, Add a row", ""),
        ("The rows: Troop type, Row 6", "Guard"),
        ("Troop type: Guard, Hits 7+", "1"),
        ("The columns: Hits, Remove the last column", ""),
        ("The columns: Hits, Column 7 from", "9"),
        ("Troop type: Guard, Hits 5–8", "9"),
    ];
    player.fill("Morale test: Morale numbers", &entries).unwrap();
    assert_eq!(player.topic("Morale test: Morale numbers").mark, Some(MarkKind::Yours));
    assert_eq!(
        player.odds("morale", r#"{"troop_type":"house","hits":8}"#),
        player.odds("morale", r#"{"morale_number":9}"#)
    );
    assert_eq!(player.odds("morale", r#"{"troop_type":"house","hits":9}"#), player.odds("morale", "{}"));
}

#[test]
fn notes_and_tables_go_on_the_sheet() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Add a note", &[("Heading", "Rain"), ("Text", "No matchlock fires.")]).unwrap();
    let table = [
        ("Heading", "Rally"),
        ("Add a column", ""),
        ("Remove the last row", ""),
        ("Column headings, Column 3", "Horse"),
        ("Row 1, Horse", "5+"),
    ];
    player.fill("Add a table", &table).unwrap();
    let printed = "== Rain [House rule 0]\nNo matchlock fires.\n== Rally [House rule 0]\n--    |  | Horse\n   |  | 5+\n";
    assert!(player.sheet().ends_with(printed), "{}", player.sheet());
    assert_eq!(player.patch.0.len(), 2);
}

#[test]
fn a_change_that_would_break_the_pack_is_refused_by_its_control() {
    let mut player = Player::of("pike-and-shot");
    for (topic, entries, cause) in [
        ("Unsupported", &[("Amount", "lots")][..], "Amount: must be a whole number"),
        ("Unsupported", &[("Amount", "")], "Amount: must be a whole number"),
        ("Add a modifier", &[], "Name: can't be empty"),
        ("Dice", &[("Dice", "2d1")], "Dice: a die has from 2 to 100 sides"),
        ("Result bands", &[("Add a lower band", ""), ("Band 1, Up to", "9")], "Band 2, Up to: a band's top"),
    ] {
        let refusal = player.fill(topic, entries).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    assert_eq!(player.patch, Patch::default());
}

#[test]
fn a_change_that_no_longer_fits_is_kept_through_other_edits() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Unsupported", &[("Amount", "-2")]).unwrap();
    player.fill("Shaken", &[("Switched off", "true")]).unwrap();
    player.fill("Brigadier attached", &[("Amount", "2")]).unwrap();
    let mut updated = player.pack.clone();
    updated.set_at("lines.factors.unsupported.add", (-3).into());
    updated.set_at("lines.factors.shaken", Data::Null);

    let mut player = Player::with(updated, player.patch);
    player.fill("Casualty marker", &[("Amount for each", "-2")]).unwrap();
    let (rules, unsupported) = (&player.house.rules, "lines.factors.unsupported.add");
    assert_eq!((rules.changes.len(), rules.stale.len(), rules.data.at(unsupported)), (2, 2, &(-3).into()));
    assert!(player.house.reapply(&rules.stale[1]).is_err());
    player.keep(player.house.reapply(&rules.stale[0]).unwrap());
    assert_eq!((player.house.rules.stale.len(), player.house.rules.data.at(unsupported)), (1, &(-2).into()));
}

#[test]
fn the_players_words_stand_when_the_pack_rewords_its_own() {
    let mut player = Player::of("pike-and-shot");
    player.fill("Unsupported", &[("Name", "Alone")]).unwrap();
    let mut updated = player.pack.clone();
    updated.set_at("lines.factors.unsupported.label", "Without support".into());
    assert!(Player::with(updated, player.patch).sheet().contains("Alone [House rule 0] | −1"));
}

#[test]
fn a_roll_is_marked_only_with_the_examples_that_it_rests_on() {
    let rules = Library::from_dir("rules").unwrap().rules("ship-surrender").unwrap();
    let action = rules.action("fight_on").unwrap();
    let notes = |query| {
        let caveats = marks::caveats(&rules, action, Some(&read_query(action, query).0));
        let mut ids: Vec<&str> =
            caveats.iter().map(|mark| &*rules.pack.notes[mark.number.unwrap() - 1].id).collect();
        ids.sort_unstable();
        ids
    };
    assert_eq!(notes("dismasted=true"), [""; 0]);
    assert_eq!(notes("guns_or_engines_lost=true"), ["guns"]);
    assert_eq!(notes("dismasted=true&waterline_over_half=true"), ["several", "waterline"]);
}
