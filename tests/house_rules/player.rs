//! A player who fills in the house-rule forms.

use std::sync::LazyLock;

use steady::data::{Data, Faults};
use steady::rules::editing::{Control, Entry, Input};
use steady::rules::house::{House, Topic};
use steady::rules::{Library, Patch, Shared, api, describe_change, sheet};

thread_local! {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::from_dir("rules").unwrap());
}

/// A player with one system's house rules.
pub struct Player {
    pub pack: Data,
    pub patch: Patch,
    pub house: House,
}

impl Player {
    pub fn of(system: &str) -> Player {
        Player::with(LIBRARY.with(|library| library.pack(system).unwrap().clone()), Patch::default())
    }

    pub fn with(pack: Data, patch: Patch) -> Player {
        let house = LIBRARY.with(|library| House::new(library, &pack, &patch)).unwrap();
        Player { pack, patch, house }
    }

    /// Keeps a patch as a file would, so that everything is tested after a round trip.
    pub fn keep(&mut self, patch: Patch) {
        let file = Shared { system: "any".into(), patch, ..Shared::default() }.file();
        *self = Player::with(self.pack.clone(), Shared::read(&file).unwrap().patch);
    }

    pub fn topic(&self, label: &str) -> Topic {
        self.house.topics().into_iter().find(|topic| topic.label == label).expect(label)
    }

    /// Fills in a form: each control by its name, and each option by its label.
    pub fn fill(&mut self, topic: &str, entries: &[(&str, &str)]) -> Result<(), Faults> {
        let topic = self.topic(topic);
        let mut copy = self.house.working_copy(&topic);
        for (name, typed) in entries {
            let controls = self.house.controls(&topic, &copy);
            let names: Vec<String> = controls.iter().map(Control::name).collect();
            let place = names.iter().position(|known| known == name);
            let control = &controls[place.unwrap_or_else(|| panic!("no {name} among {names:?}"))];
            let entry = match &control.input {
                Input::Choice(alternatives) | Input::Chips(alternatives) => {
                    let picked = alternatives.iter().find(|alternative| alternative.label == *typed);
                    Entry::Picked(picked.expect(typed).value.clone())
                }
                Input::Button(value) => Entry::Picked(value.clone()),
                Input::Flag => Entry::Ticked(typed.parse().unwrap()),
                _ => Entry::Typed(typed.to_string()),
            };
            self.house.enter(&mut copy, control, &entry);
        }
        let patch = self.house.save(&topic, &copy)?;
        self.keep(patch);
        Ok(())
    }

    pub fn reset(&mut self, topic: &Topic) {
        self.keep(self.house.reset(topic).unwrap());
    }

    pub fn odds(&self, action: &str, inputs: &str) -> String {
        let test = Data::table(vec![("action", action.into()), ("inputs", Data::from_json(inputs).unwrap())]);
        api::odds(&self.house.rules, &test).unwrap().to_json()
    }

    pub fn sheet(&self) -> String {
        sheet::blocks(&self.house.rules).iter().map(ToString::to_string).collect()
    }

    /// The same player, with house rules as storage holds them.
    pub fn storing(self, changes: &str) -> Player {
        Player::with(self.pack, Patch::read(&Data::from_json(changes).unwrap()).unwrap())
    }

    /// The words at a path of the pack as it is played.
    pub fn words(&self, path: &str) -> &str {
        self.house.rules.data.at(path).text()
    }

    pub fn told(&self) -> Vec<String> {
        self.patch.0.iter().map(|change| describe_change(&self.house.rules, change)).collect()
    }
}

pub fn every_system() -> Vec<Player> {
    LIBRARY.with(|library| library.ids().map(Player::of).collect())
}

/// Working copies in which one control has a value that it did not have.
pub fn variations(house: &House, control: &Control, copy: &Data) -> Vec<Data> {
    let entries = match &control.input {
        Input::Number(_) => {
            let now: i32 = control.text(copy).replace('−', "-").parse().unwrap_or(1);
            [now + 1, now - 1].map(|number| Entry::Typed(number.to_string())).into()
        }
        Input::Choice(alternatives) | Input::Chips(alternatives) => {
            alternatives.iter().map(|alternative| Entry::Picked(alternative.value.clone())).collect()
        }
        Input::Flag => vec![Entry::Ticked(true), Entry::Ticked(false)],
        Input::Code => ["3d8", "2", "0"].map(|code| Entry::Typed(code.into())).into(),
        Input::Remark => Vec::new(),
        Input::Die => vec![Entry::Typed("d8".into())],
        Input::Words | Input::Paragraph => vec![Entry::Typed("Ours".into())],
        Input::Button(value) => vec![Entry::Picked(value.clone())],
    };
    let varied = entries.iter().map(|entry| {
        let mut varied = copy.clone();
        house.enter(&mut varied, control, entry);
        varied
    });
    varied.filter(|varied| varied != copy).collect()
}
