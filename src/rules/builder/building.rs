//! A pack that is being built, and the one way to change it.

use super::faults::{Flaw, flaws};
use super::step::Step;
use crate::data::{Data, Faults, Text, TomlFile};
use crate::rules::editing::known::name_of;
use crate::rules::editing::removal::drop_unused;
use crate::rules::editing::{Control, Entry, Input, follow};
use crate::rules::library::author::to_text;

/// One of the builder's forms.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub step: Step,
    /// The id of the test that it is for. Without one that the pack has, it is the first.
    pub test: Option<Text>,
}

/// A pack as the builder's forms see it, faulty or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Building {
    pub pack: Data,
    /// Whether its text has comments, which any change would lose.
    pub has_comments: bool,
}

impl Building {
    /// Refuses only a text that is not TOML.
    pub fn open(text: &str) -> Result<Building, Faults> {
        let file = TomlFile::parse(text)?;
        Ok(Building { has_comments: file.has_comments(), pack: file.data })
    }

    /// Each test's id and name.
    pub fn tests(&self) -> Vec<(Text, String)> {
        self.pack.get("actions").entries().iter().map(|(id, action)| (id.clone(), name_of(action))).collect()
    }

    /// The id of the test that a page is for.
    pub fn test_of(&self, page: &Page) -> Option<Text> {
        let tests = self.pack.get("actions").entries();
        tests
            .iter()
            .find(|(id, _)| Some(id) == page.test.as_ref())
            .or(tests.first())
            .map(|(id, _)| id.clone())
    }

    /// A page's controls, each with any of the `flaws` that is its own.
    pub fn form(&self, page: &Page, flaws: &[Flaw]) -> Vec<Control> {
        let test = self.test_of(page).unwrap_or_else(|| "test".into());
        let mut controls = page.step.controls(&self.pack, &format!("actions.{test}"));
        for control in &mut controls {
            let flaw =
                flaws.iter().find(|flaw| flaw.control.as_ref().is_some_and(|own| own.is_same_as(control)));
            control.fault = flaw.map(|flaw| flaw.words.clone());
        }
        controls
    }

    /// The checker's faults in this pack, each at its control and in a player's words.
    pub fn flaws(&self, faults: &Faults) -> Vec<Flaw> {
        flaws(self, faults)
    }

    /// The pack's text after an entry. What is no number is refused, in words for the player, and changes nothing.
    pub fn after(&self, control: &Control, entry: &Entry) -> Result<String, String> {
        let mut pack = self.pack.clone();
        control.enter(&mut pack, entry);
        if matches!(control.input, Input::Number(_) | Input::Die) {
            control.check(&pack).map_err(|unfit| format!("This {unfit}."))?;
        }
        if let Entry::Picked(_) = entry {
            drop_unused(&self.pack, &mut pack);
        }
        follow(&self.pack, &mut pack, &|path| *path == *control.path);
        Ok(to_text(pack))
    }
}
