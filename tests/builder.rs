//! Games made on the builder's forms.
#![cfg(not(target_arch = "wasm32"))]

use steady::data::{Data, TomlFile};
use steady::rules::builder::{Building, Flaw, Page, STARTERS, Step};
use steady::rules::editing::{Alternative, Control, Entry, Input};
use steady::rules::{Library, Odds, Patch, Rules, api, sheet};

/// A player at the builder, with the text of a draft.
#[derive(Clone)]
struct Author {
    text: String,
    page: Page,
}

impl Author {
    fn starting_from(name: &str) -> Author {
        let starter = STARTERS.iter().find(|starter| starter.name == name).unwrap();
        Author { text: starter.text("ours"), page: Page::default() }
    }

    fn building(&self) -> Building {
        Building::open(&self.text).unwrap()
    }

    fn controls(&self) -> Vec<Control> {
        self.building().form(&self.page, &[])
    }

    /// Fills in a step's form: the last control of each name, and each option by its label.
    fn fill(&mut self, step: Step, entries: &[(&str, &str)]) {
        self.page.step = step;
        for (name, typed) in entries {
            let controls = self.controls();
            let control = controls.iter().rfind(|control| control.label == *name || control.name() == *name);
            let control = control.unwrap_or_else(|| {
                panic!("no {name} among {:?}", Vec::from_iter(controls.iter().map(Control::name)))
            });
            let entry = match &control.input {
                Input::Choice(all) | Input::Chips(all) => {
                    let picked = all.iter().find(|one| one.label == *typed);
                    Entry::Picked(
                        picked
                            .unwrap_or_else(|| {
                                panic!(
                                    "no {typed} among {:?}",
                                    Vec::from_iter(all.iter().map(|one| &one.label))
                                )
                            })
                            .value
                            .clone(),
                    )
                }
                Input::Button(value) => Entry::Picked(value.clone()),
                Input::Flag => Entry::Ticked(typed.parse().unwrap()),
                _ => Entry::Typed(typed.to_string()),
            };
            self.text = self.building().after(control, &entry).unwrap();
        }
    }

    fn rules(&self) -> Rules {
        Library::default().parse(&self.text).unwrap_or_else(|faults| panic!("{faults}\n{}", self.text)).1
    }

    fn flaws(&self) -> Vec<Flaw> {
        Library::default()
            .parse(&self.text)
            .err()
            .map_or_else(Vec::new, |faults| self.building().flaws(&faults))
    }

    /// Names whatever the forms say needs a name.
    fn name_the_rest(&mut self) {
        for name in ["Alpha", "Beta", "Gamma"] {
            if let Some(Flaw { control: Some(control), .. }) =
                self.flaws().first().filter(|flaw| flaw.words == "Give it a name.")
            {
                self.text = self.building().after(control, &Entry::Typed(name.into())).unwrap();
            }
        }
    }

    /// The lists on the open form that can't say what is chosen in them. A special throw for other dice has a warning.
    fn lists_without_words(&self) -> Vec<String> {
        let pack = self.building().pack;
        let is_wordless = |control: &Control| match &control.input {
            Input::Choice(all) | Input::Chips(all) => all[0].label == "As the pack’s text has it",
            _ => false,
        };
        let wordless =
            self.controls().into_iter().filter(|control| control.label != "Throw").filter(is_wordless);
        wordless
            .map(|control| format!("{} has no words for {}", control.name(), control.value(&pack).to_json()))
            .collect()
    }

    fn odds(&self, inputs: &str) -> String {
        let rules = self.rules();
        let test = Data::table(vec![
            ("action", rules.actions[0].id().into()),
            ("inputs", Data::from_json(inputs).unwrap()),
        ]);
        api::odds(&rules, &test).unwrap().to_json()
    }

    fn assert_sheet_has(&self, phrases: &[&str]) {
        let sheet: String = sheet::blocks(&self.rules()).iter().map(ToString::to_string).collect();
        for words in phrases {
            assert!(sheet.contains(words), "no {words} in {sheet}");
        }
    }

    fn headline(&self) -> String {
        let rules = self.rules();
        Odds::of(&rules.actions[0], &rules.actions[0].preset()).unwrap().headline
    }
}

/// Whatever a player can do with a control without typing a name.
fn entries(control: &Control) -> Vec<Entry> {
    match &control.input {
        Input::Choice(all) | Input::Chips(all) => {
            all.iter().map(|Alternative { value, .. }| Entry::Picked(value.clone())).collect()
        }
        Input::Button(value) => vec![Entry::Picked(value.clone())],
        Input::Flag => vec![Entry::Ticked(true), Entry::Ticked(false)],
        Input::Number(_) => vec![Entry::Stepped(1), Entry::Stepped(-1)],
        _ => Vec::new(),
    }
}

#[test]
fn a_table_of_results_becomes_a_test_at_or_under_morale() {
    let mut author = Author::starting_from("A table of results");
    author.fill(
        Step::Units,
        &[
            ("State 1, Name of the state", "Down"),
            ("State 1, Lasts at most", "The turn"),
            ("Add grades, such as Raw to Veteran", ""),
            ("Add a tally, such as Hits", ""),
            ("Tally 1, Name", "Pins"),
        ],
    );
    author.fill(Step::Results, &[("Result 1, Remove it", ""), ("Add an effect", "Pins −1")]);
    author.fill(
        Step::Needed,
        &[
            ("The number needed is", "By Grade"),
            ("Raw", "8"),
            ("Regular", "9"),
            ("Veteran", "10"),
            ("To pass, throw", "At or under it"),
        ],
    );
    author.fill(
        Step::Modifiers,
        &[("Add a modifier", "For each: Pins"), ("Add a modifier", "When ticked"), ("Name", "Officer near")],
    );
    author.fill(
        Step::Specials,
        &[
            ("Add a special throw", "A double 6"),
            ("Result", "A result of its own"),
            ("Name of the result", "Routs"),
            ("Add an effect", "Is now Routed"),
        ],
    );
    assert!(author.headline().starts_with("2D6, need 9 or less"), "{}", author.headline());
    assert_eq!(
        author.odds(r#"{"grade":"first","tally":2,"modifier_2":true}"#),
        r#"{"fail":"7/18","pass":"7/12","special":"1/36"}"#
    );
    author.assert_sheet_has(&["Is now Down.", "Pins −1.", "A double 6", "Lasts until the turn ends."]);
}

#[test]
fn a_pools_sheet_says_how_many_dice_are_thrown_and_which_count() {
    let mut author = Author::starting_from("Count the successes");
    author.assert_sheet_has(&["A die counts if it shows 4–6."]);
    author.fill(Step::Units, &[("Rating 1, Name", "Grit")]);
    author.fill(Step::Dice, &[("Die", "D10"), ("A success is", "3 or less")]);
    author.assert_sheet_has(&["Grit", "A die counts if it shows 1–3."]);
    author.text = author.text.replace("face <= 3", "(face >= 8) + (face == 10)");
    author.assert_sheet_has(&["A die counts if it shows 8–9. A die counts as 2 if it shows 10."]);
}

#[test]
fn margins_are_worded_as_under_and_over() {
    let mut author = Author::starting_from("Orders by margin");
    author.assert_sheet_has(&["3+ under", "2 under", "0–1 under", "Over Leadership"]);
    author.fill(Step::Results, &[("Result 3, A margin of up to", "2")]);
    author.assert_sheet_has(&["1 under to 2 over", "3+ over"]);
}

#[test]
fn a_formations_losses_are_an_occasion_with_words_of_its_own() {
    let mut author = Author::starting_from("A table of results");
    author.fill(Step::Due, &[("Add an occasion", "Half of its formation is lost")]);
    author.assert_sheet_has(&["Half of its formation is lost"]);
}

#[test]
fn the_enemys_rating_has_the_name_and_the_range_of_the_units_own() {
    let mut author = Author::starting_from("Opposed throw");
    author.fill(Step::Units, &[("Rating 1, Name", "Fight"), ("Rating 1, Highest", "10")]);
    author.assert_sheet_has(&["Enemy’s Fight |", "The enemy’s Hits +1."]);
    assert_eq!(author.odds(r#"{"fight":2,"enemy_fight":9}"#), r#"{"lose":"1/1"}"#);
}

#[test]
fn an_added_test_has_dice_of_its_own_and_the_games_words() {
    let mut author = Author::starting_from("Count the successes");
    author.fill(Step::Units, &[("State 1, Name of the state", "Wavering")]);
    author.fill(Step::Tests, &[("Add a test", "Count the successes")]);
    let odds = author.odds("{}");
    author.page.test = Some(author.building().tests()[1].0.clone());
    author.fill(Step::Dice, &[("A success is", "6 or more")]);
    assert_eq!(author.odds("{}"), odds);
    assert!(!author.text.contains("Shaken"), "{}", author.text);
}

#[test]
fn a_double_one_starts_as_the_lowest_result_and_other_dice_bring_a_warning() {
    let mut author = Author::starting_from("2D6 against a rating");
    author.fill(Step::Specials, &[("Add a special throw", "A double 1")]);
    author.assert_sheet_has(&["A double 1: Passes"]);
    author.fill(Step::Dice, &[("How many", "1")]);
    author.page.step = Step::Specials;
    assert!(author.controls().iter().any(|control| control.label.starts_with("This may never happen")));
}

#[test]
fn a_second_chance_starts_on_every_bad_result_and_outlasts_the_removal_of_one() {
    let mut author = Author::starting_from("A table of results");
    author.fill(Step::Specials, &[("Add a second chance", "Always")]);
    assert_eq!(author.odds("{}"), r#"{"rout":"5/144","fail":"5/36","pass":"119/144"}"#);
    author.fill(Step::Results, &[("Result 1, Remove it", "")]);
    assert_eq!(author.odds("{}"), r#"{"fail":"25/144","pass":"119/144"}"#);
}

#[test]
fn a_card_that_is_yet_to_be_drawn_is_no_modifier() {
    let rules = Author::starting_from("Draw a card").rules();
    let action = &rules.actions[0];
    assert_eq!(steady::rules::Step::before_throwing(action, &action.preset()), []);
}

#[test]
fn the_dice_are_picked_from_lists() {
    let mut author = Author::starting_from("2D6 against a rating");
    author.fill(Step::Dice, &[("How many", "3"), ("Keep", "The lowest two")]);
    assert!(
        author.headline().starts_with("3D6, keep the lowest two, need 8 or less"),
        "{}",
        author.headline()
    );
    author.fill(
        Step::Dice,
        &[("How many", "1"), ("Die", "D10"), ("Re-throw, once", "9–10"), ("Re-throw when", "Not Shaken")],
    );
    assert_eq!(author.odds("{}"), r#"{"pass":"24/25","fail":"1/25"}"#);
    assert_eq!(author.odds(r#"{"shaken":true}"#), r#"{"pass":"4/5","fail":"1/5"}"#);
}

#[test]
fn no_one_tap_breaks_a_starter_except_at_a_control_that_says_so() {
    let mut broken = Vec::new();
    for starter in &STARTERS {
        for step in Step::ALL {
            let author = Author { page: Page { step, test: None }, ..Author::starting_from(starter.name) };
            assert!(author.rules().actions[0].has_chance());
            let building = author.building();
            for control in author.controls() {
                for entry in entries(&control) {
                    let mut after =
                        Author { text: building.after(&control, &entry).unwrap(), ..author.clone() };
                    after.name_the_rest();
                    broken.extend(after.lists_without_words());
                    let is_pick = matches!(entry, Entry::Picked(_));
                    let is_fair = |flaw: &Flaw| {
                        flaw.control.as_ref().is_some_and(|at| !is_pick || at.input == Input::Words)
                    };
                    broken.extend(
                        after
                            .flaws()
                            .iter()
                            .filter(|flaw| !is_fair(flaw))
                            .map(|flaw| format!("{}, {}: {}", starter.name, control.name(), flaw.words)),
                    );
                }
            }
        }
    }
    broken.dedup();
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn whatever_a_long_run_of_taps_breaks_can_be_mended_on_a_form() {
    let (mut seed, mut stranded) = (1_u64, Vec::new());
    let mut below = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % count
    };
    for starter in STARTERS.iter().cycle().take(21) {
        let mut author = Author::starting_from(starter.name);
        for _ in 0..40 {
            let tests = author.building().tests();
            author.page = Page {
                step: Step::ALL[below(Step::ALL.len())],
                test: Some(tests[below(tests.len())].0.clone()),
            };
            let controls = author.controls();
            let control = &controls[below(controls.len())];
            let entries = entries(control);
            let Some(entry) = entries.get(below(entries.len().max(1))) else { continue };
            let mut after =
                Author { text: author.building().after(control, entry).unwrap(), ..author.clone() };
            after.name_the_rest();
            match after.flaws().first() {
                None => {
                    stranded.extend(after.lists_without_words());
                    author = after;
                }
                Some(Flaw { control: None, words, .. }) => {
                    stranded.push(format!("{}: {words}", control.name()))
                }
                Some(_) => {}
            }
        }
    }
    assert!(stranded.is_empty(), "{stranded:#?}");
}

#[test]
fn a_fault_is_shown_at_its_box_in_a_players_words() {
    for (step, entries, told) in [
        (Step::Game, &[("Name of the game", "")][..], "Name of the game: Give it a name."),
        (Step::Units, &[("Add a state, such as Shaken", "")], "State 3, Name of the state: Give it a name."),
        (
            Step::Results,
            &[("Result 2, A total of up to", "1")],
            "Result 2, A total of up to: This can’t be lower than the result before it.",
        ),
    ] {
        let mut author = Author::starting_from("A table of results");
        author.fill(step, entries);
        let shown = author.building().form(&author.page, &author.flaws());
        let faults = shown
            .iter()
            .filter_map(|control| Some(format!("{}: {}", control.name(), control.fault.as_ref()?)));
        assert_eq!(Vec::from_iter(faults), [told]);
    }
}

#[test]
fn what_is_no_number_is_refused() {
    let author = Author {
        page: Page { step: Step::Results, test: None },
        ..Author::starting_from("A table of results")
    };
    let refusal = author.building().after(&author.controls()[0], &Entry::Typed("lots".into()));
    assert!(refusal.unwrap_err().starts_with("This must be a whole number"));
}

#[test]
fn every_pack_opens_on_every_form_and_keeps_all_that_is_not_changed() {
    let library = Library::from_dir("rules").unwrap();
    for id in library.ids() {
        let text = std::fs::read_to_string(format!("rules/{id}.toml")).unwrap();
        let mut author = Author { text: text.clone(), page: Page::default() };
        let building = author.building();
        assert_eq!(building.has_comments, text.lines().any(|line| line.starts_with('#')), "{id}");
        for (test, _) in building.tests() {
            for step in Step::ALL {
                assert!(
                    !building.form(&Page { step, test: Some(test.clone()) }, &[]).is_empty(),
                    "{id}, {test}, {step:?}"
                );
            }
        }
        author.fill(Step::Game, &[("Name of the game", "Ours")]);
        let changes = Patch::between(&building.pack, &TomlFile::parse(&author.text).unwrap().data);
        assert_eq!(Vec::from_iter(changes.0.iter().map(|change| &*change.path)), ["name"], "{id}");
    }
}
