//! One game's changes to the rules. They are made on the house rules' forms, and lie over the house rules.

use std::rc::Rc;

use super::cautions::{Caution, cautions};
use super::listing;
use super::revising::House;
use super::topic::Topic;
use crate::data::{Data, Faults, PutInOrder, Text};
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::library::patching::patched;
use crate::rules::{Change, Library, MarkKind, Patch, Rules};

/// One system with its house rules, and a game's changes over them. Each change gives the patch for the game to keep.
/// As a house rule does, that holds differences from the pack, so it means the same under anyone's house rules.
#[derive(PartialEq)]
pub struct ScenarioRules {
    /// The forms, which open on the house rules and the game's changes together.
    pub house: Rc<House>,
    /// The rules that any other game has.
    usual: Rules,
    in_force: Vec<Change>,
    stale: Vec<Change>,
}

impl ScenarioRules {
    pub fn new(
        library: &Library,
        pack: &Data,
        house: &Patch,
        scenario: &Patch,
    ) -> Result<ScenarioRules, Faults> {
        let rules = library.load_with_scenario(pack, house, scenario)?;
        let (stale, in_force): (Vec<_>, Vec<_>) =
            scenario.0.iter().cloned().partition(|change| rules.stale_scenario_changes.contains(change));
        Ok(ScenarioRules {
            house: Rc::new(House::new(library, pack, &Patch([rules.changes, in_force.clone()].concat()))?),
            usual: library.load(pack, house)?,
            in_force,
            stale,
        })
    }

    /// Each test's modifiers and target, and then the optional rules.
    pub fn topics(&self) -> Vec<Topic> {
        let mut topics = listing::scenario_topics(&self.house.rules);
        for topic in topics.iter_mut().filter(|topic| self.is_changed(topic)) {
            topic.mark = Some(MarkKind::Scenario);
        }
        topics
    }

    /// What the game's changes do to its tests that the player may not have meant.
    pub fn cautions(&self) -> Vec<Caution> {
        cautions(&self.usual, &self.house.rules)
    }

    /// Whether the game changes anything that a topic covers.
    pub fn is_changed(&self, topic: &Topic) -> bool {
        self.in_force.iter().any(|change| concerns(change, topic))
    }

    /// Whether a topic is about a modifier that only this game has.
    pub fn is_addition(&self, topic: &Topic) -> bool {
        self.house.is_addition(topic) && !self.usual.changes.iter().any(|change| concerns(change, topic))
    }

    /// The game's changes once this form is saved. It is checked and refused as [`House::save`] does.
    pub fn save(&self, topic: &Topic, copy: &Data) -> Result<Patch, Faults> {
        Ok(self.beyond_house_rules(&self.house.save(topic, copy)?))
    }

    /// The game's changes once everything in a topic's form is as the house rules have it.
    pub fn reset(&self, topic: &Topic) -> Patch {
        let others = self.in_force.iter().filter(|change| !concerns(change, topic));
        Patch(others.chain(&self.stale).cloned().collect())
    }

    /// The game's changes once one that no longer fits is made to the pack as it now is.
    pub fn reapply(&self, change: &Change) -> Result<Patch, Faults> {
        let mut patch = self.beyond_house_rules(&self.house.reapply(change)?);
        patch.0.retain(|kept| kept != change);
        Ok(patch)
    }

    /// What the game must keep for its rules to be the pack with `all` these changes, and what it keeps though it
    /// does not fit. To go back to the published value from a house rule is a change too.
    fn beyond_house_rules(&self, all: &Patch) -> Patch {
        let original = &self.house.original;
        let usual = patched(original.clone(), &self.usual.changes);
        let wanted = patched(original.clone(), &all.0);
        let mut paths: Vec<&Text> = all
            .0
            .iter()
            .chain(&self.usual.changes)
            .chain(&self.in_force)
            .map(|change| &change.path)
            .collect();
        paths.put_in_order();
        paths.dedup();

        let mut changes: Vec<Change> = Vec::new();
        for path in paths {
            let change =
                Change { path: path.clone(), was: original.at(path).clone(), now: wanted.at(path).clone() };
            // One that a house rule has come to agree with stays, for the day that the house rule goes.
            let is_needed = change.now != *usual.at(path) || self.in_force.contains(&change);
            if is_needed && !changes.iter().any(|outer| is_within(path, &outer.path)) {
                changes.push(change);
            }
        }
        let is_superseded = |stale: &Change| changes.iter().any(|newer| newer.path == stale.path);
        let kept: Vec<Change> = self.stale.iter().filter(|stale| !is_superseded(stale)).cloned().collect();
        Patch([changes, kept].concat())
    }
}

fn concerns(change: &Change, topic: &Topic) -> bool {
    topic.paths.iter().any(|path| overlaps(path, &change.path))
}
