//! The changes to the rules that hold in one game alone, over the player's house rules.

use std::rc::Rc;

use steady::data::{Data, Faults};
use steady::game::{Game, Move, NewUnit, ScenarioMove};
use steady::rules::editing::{Entry, Input};
use steady::rules::house::{ScenarioRules, Topic, TopicKind};
use steady::rules::{MarkKind, Odds, Rules, Var, describe_change, marks};
use steady::store::{Kept, Save, Store};

use crate::browser::{Browser, id, library, patch};
use crate::table::Table;

const SYSTEM: &str = "pike-and-shot";
const HARSH_HOUSE: &str =
    r#"{"lines.factors.unsupported.add":{"was":-1,"now":-2},"lines.factors.shaken.off":{"now":true}}"#;

/// A saved game of one unit, whose player fills in the forms for its modifiers.
struct Umpire {
    store: Store,
    save: Save,
}

impl Umpire {
    fn new(browser: &Browser, system: &str) -> Umpire {
        let store = browser.tab();
        let save = store.games().create(&store.systems().open(&id(system)).unwrap().rules).save;
        let mut umpire = Umpire { store, save };
        let side = umpire.save.game().board().first_side();
        umpire.play(Move::Add { side, units: vec![NewUnit::default()] });
        umpire
    }

    fn rules(&self) -> Rc<Rules> {
        self.store.systems().open_for(self.save.game()).unwrap().rules
    }

    fn play(&mut self, step: Move) {
        let rules = self.rules();
        assert_eq!(
            self.store.games().change(&mut self.save, |game| game.play(&rules, &step)),
            Ok(Kept::Saved)
        );
    }

    fn forms(&self) -> ScenarioRules {
        self.store.scenarios().rules(&self.save.game().heading.system, self.save.game().board()).unwrap()
    }

    fn topic(&self, label: &str) -> Topic {
        self.forms().topics().into_iter().find(|topic| topic.label == label).expect(label)
    }

    fn fill(&mut self, topic: &str, entries: &[(&str, &str)]) -> Result<(), Faults> {
        let (forms, topic) = (self.forms(), self.topic(topic));
        let mut copy = forms.house.working_copy(&topic);
        for (label, typed) in entries {
            let controls = forms.house.controls(&topic, &copy);
            let control = controls.iter().find(|control| control.label == *label).expect(label);
            let entry = match &control.input {
                Input::Choice(all) => {
                    Entry::Picked(all.iter().find(|one| one.label == *typed).unwrap().value.clone())
                }
                Input::Flag => Entry::Ticked(typed.parse().unwrap()),
                _ => Entry::Typed(typed.to_string()),
            };
            control.enter(&mut copy, &entry);
        }
        self.play(Move::Scenario(ScenarioMove::ChangeRules(forms.save(&topic, &copy)?)));
        Ok(())
    }

    fn add_mud(&mut self) {
        let entries = [("Name", "Mud"), ("Amount", "-1"), ("Applies", "Always")];
        self.fill("Add a modifier", &entries).unwrap();
    }

    fn told(&self) -> Vec<String> {
        let rules = self.rules();
        rules.scenario_changes.iter().map(|change| describe_change(&rules, change)).collect()
    }
}

/// What a morale test needs with these inputs.
fn need(rules: &Rules, inputs: &str) -> String {
    let morale = rules.action("morale").unwrap();
    let mut values = morale.defaults();
    values.read(&morale.vars, &Data::from_json(inputs).unwrap()).unwrap();
    Odds::of(morale, &values).unwrap().need.unwrap()
}

#[test]
fn a_modifier_holds_in_its_own_game_alone_and_follows_an_undo() {
    let browser = Browser::default();
    let (mut umpire, other) = (Umpire::new(&browser, SYSTEM), Umpire::new(&browser, SYSTEM));
    umpire.add_mud();
    assert_eq!(need(&umpire.rules(), "{}"), "8+");
    assert!(Rc::ptr_eq(&umpire.rules(), &umpire.rules()));
    assert!(umpire.save.game().undoable().unwrap().label.contains("Mud"));

    assert_eq!(need(&other.rules(), "{}"), "7+");
    assert_eq!(need(&umpire.store.systems().open(&id(SYSTEM)).unwrap().rules, "{}"), "7+");
    assert!(browser.contents().keys().all(|key| !key.starts_with("house:")));

    assert_eq!(umpire.store.games().change(&mut umpire.save, Game::undo), Ok(Kept::Saved));
    assert_eq!(need(&umpire.rules(), "{}"), "7+");
}

#[test]
fn it_is_marked_as_the_scenarios_on_the_form_and_in_the_working() {
    let browser = Browser::default();
    browser.put_house_rules(SYSTEM, HARSH_HOUSE);
    let mut umpire = Umpire::new(&browser, SYSTEM);
    umpire.add_mud();
    umpire.fill("The number needed", &[("The number needed", "6")]).unwrap();
    let mut table = Table { rules: umpire.rules(), game: Game::clone(umpire.save.game()) };

    let morale = table.action("morale");
    let caveats = marks::caveats(&table.rules, morale, None);
    let said = |kind| &caveats.iter().find(|mark| mark.kind == kind).unwrap().text;
    assert!(said(MarkKind::Scenario).contains("Mud") && !said(MarkKind::Scenario).contains("Unsupported"));
    assert!(said(MarkKind::House).contains("Unsupported") && !said(MarkKind::House).contains("Mud"));
    assert_eq!(&*morale.def.target_label, "the target (scenario)");

    table.take(table.game.board().units()[0], "morale", &[], &[3, 4]);
    assert!(table.last().contains("Mud (scenario) −1 = 6 against 6"), "{}", table.last());
}

#[test]
fn it_overrules_a_house_rule_even_with_the_published_value() {
    let browser = Browser::default();
    browser.put_house_rules(SYSTEM, HARSH_HOUSE);
    let mut umpire = Umpire::new(&browser, SYSTEM);
    let inputs = r#"{"unsupported":true,"status":"shaken"}"#;
    umpire.add_mud();
    assert_eq!((umpire.told().len(), need(&umpire.rules(), inputs)), (1, "10+".into()));

    umpire.fill("Unsupported", &[("Amount", "-1")]).unwrap();
    assert_eq!(umpire.told()[1], "Unsupported: now −1, was −2.");
    umpire.fill("Shaken", &[("Switched off", "false")]).unwrap();
    umpire.fill("Unsupported", &[("Amount", "-3")]).unwrap();
    let store = browser.tab();
    let mut reloaded = Umpire { save: store.games().open(umpire.save.id()).unwrap(), store };
    assert_eq!(need(&reloaded.rules(), inputs), "12");

    let changes = reloaded.forms().reset(&reloaded.topic("Unsupported"));
    reloaded.play(Move::Scenario(ScenarioMove::ChangeRules(changes)));
    assert_eq!(need(&reloaded.rules(), inputs), "11+");
}

#[test]
fn it_stands_whatever_becomes_of_the_house_rules() {
    let browser = Browser::default();
    let mut umpire = Umpire::new(&browser, SYSTEM);
    umpire.fill("Unsupported", &[("Amount", "-2")]).unwrap();
    browser.put_house_rules(SYSTEM, HARSH_HOUSE);
    umpire.add_mud();
    browser.put_house_rules(SYSTEM, "{}");
    assert_eq!(need(&umpire.rules(), r#"{"unsupported":true,"status":"shaken"}"#), "11+");
}

#[test]
fn a_form_is_refused_as_a_house_rules_form_is() {
    let mut umpire = Umpire::new(&Browser::default(), SYSTEM);
    let refusal = umpire.fill("Add a modifier", &[("Name", "Mud"), ("Amount", "deep")]).unwrap_err();
    assert!(refusal.brief().contains("Amount"), "{refusal}");
    assert_eq!(umpire.told(), [""; 0]);
}

#[test]
fn one_that_does_not_fit_is_kept_and_costs_no_house_rule() {
    let browser = Browser::default();
    browser.put_house_rules(SYSTEM, HARSH_HOUSE);
    let mut umpire = Umpire::new(&browser, SYSTEM);
    let unfit = r#"{"lines.factors.unsupported.add":{"was":-5,"now":-4},"lines.factors.shaken.when":{"was":"status == 'shaken'","now":"nonsense"}}"#;
    umpire.play(Move::Scenario(ScenarioMove::ChangeRules(patch(unfit))));
    umpire.add_mud();
    let rules = umpire.rules();
    assert_eq!((rules.stale_scenario_changes.len(), rules.changes.len()), (2, 2));
    assert_eq!(need(&rules, r#"{"unsupported":true}"#), "10+");

    let reapplied = umpire.forms().reapply(&rules.stale_scenario_changes[0]).unwrap();
    umpire.play(Move::Scenario(ScenarioMove::ChangeRules(reapplied)));
    umpire.play(Move::Scenario(ScenarioMove::RemoveChange("lines.factors.shaken.when".into())));
    assert_eq!(umpire.rules().stale_scenario_changes, []);
    assert_eq!(need(&umpire.rules(), r#"{"unsupported":true}"#), "12");
}

#[test]
fn a_tap_on_a_value_that_the_game_sets_changes_the_game() {
    let mut umpire = Umpire::new(&Browser::default(), "divisional-reroll");
    let needed = |umpire: &Umpire| Var::find(&umpire.rules().actions[0].vars, "needed").unwrap().clone();
    assert_eq!(ScenarioMove::setting_value(umpire.save.game().board(), &needed(&umpire), 5), None);

    umpire.fill("Number needed", &[("Number needed", "4")]).unwrap();
    let step = ScenarioMove::setting_value(umpire.save.game().board(), &needed(&umpire), 5).unwrap();
    umpire.play(Move::Scenario(step));
    assert_eq!(needed(&umpire).default, 5);
}

#[test]
fn every_system_whose_test_has_a_total_takes_a_modifier() {
    let browser = Browser::default();
    for system in library().ids() {
        let mut umpire = Umpire::new(&browser, system);
        let is_new_modifier =
            |topic: &Topic| matches!(topic.kind, TopicKind::New(_)) && topic.label == "Add a modifier";
        if umpire.forms().topics().iter().any(is_new_modifier) {
            umpire.fill("Add a modifier", &[("Name", "Defending the guns")]).unwrap();
            assert!(matches!(&umpire.told()[..], [only] if only.contains("Defending the guns")), "{system}");
        }
    }
}
