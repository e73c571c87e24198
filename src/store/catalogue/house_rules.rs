//! Changing a system's house rules.

use super::merge::{merged, missing_from, without};
use super::system::{OpenError, System};
use super::systems::{Systems, var_at};
use crate::data::{Data, Faults};
use crate::rules::house::{Caution, House, Topic, cautions};
use crate::rules::{Change, MAX_CHANGES, Patch, SystemId, Var};
use crate::store::keys;
use crate::store::storage::{Batch, Kept};

/// A system after a change to its house rules.
#[must_use = "the player must be told when something is not saved"]
#[derive(Clone, PartialEq)]
pub struct Revised {
    pub system: System,
    pub kept: Kept,
    pub undo: HouseRulesUndo,
}

/// What [`HouseRules::undo`] needs to take one change back.
#[derive(Clone, Debug, PartialEq)]
pub struct HouseRulesUndo {
    id: SystemId,
    before: Patch,
    after: Patch,
}

/// Why house rules were left as they are.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum HouseRulesError {
    #[error(transparent)]
    Open(#[from] OpenError),
    /// The change would break the system. For a form, each fault's path is the name of its control.
    #[error(transparent)]
    Refused(#[from] Faults),
    #[error("a system can have {MAX_CHANGES} changes at most")]
    TooMany,
    #[error("that value does not fit the rules as they are now")]
    DoesNotFit,
}

impl HouseRulesError {
    /// The message without any list of allowed names, which helps a programmer but not a player.
    pub fn brief(&self) -> String {
        match self {
            HouseRulesError::Open(error) => error.brief(),
            HouseRulesError::Refused(faults) => faults.brief(),
            _ => self.to_string(),
        }
    }
}

/// The player's house rules. Each change is made to what is stored at that moment, so another tab's changes stay.
pub struct HouseRules<'a> {
    systems: &'a Systems,
}

impl<'a> HouseRules<'a> {
    pub(in crate::store) fn new(systems: &'a Systems) -> HouseRules<'a> {
        HouseRules { systems }
    }

    /// Makes `value` the default of a field or input, as a tap on one of the house's values in a form does. The
    /// published value removes the house rule. This needs no checker.
    ///
    /// Another tab may have changed the system too, so carry a form's values over to the new rules by id.
    pub fn set_value(&self, id: &SystemId, var: &Var, value: i32) -> Result<Revised, HouseRulesError> {
        let original = self.systems.original(id)?;
        let path = format!("{}.default", var.def.path);
        let default = var.data(value);
        let mut patch = self.readable_patch(id);
        if var_at(&original, &var.def.path)
            .is_some_and(|published| published.data(published.default) == default)
        {
            patch.reset(&path);
        } else {
            patch.set(&original.data, &path, default.clone());
        }
        let rules = self.systems.with_patch(id, patch.clone())?;
        if var_at(&rules, &var.def.path).is_none_or(|revised| revised.data(revised.default) != default) {
            return Err(HouseRulesError::DoesNotFit);
        }
        self.store(id, patch, Batch::default())
    }

    /// A system's topics and forms, with its house rules as they are stored. Show [`System::warnings`] beside them.
    pub fn house(&self, id: &SystemId) -> Result<House, OpenError> {
        Ok(House::new(&self.systems.library(), &self.systems.pack(id)?, &self.readable_patch(id))?)
    }

    /// Whether a system's house rules are stored as they stand.
    pub fn kept(&self, id: &SystemId) -> Kept {
        let key = keys::HOUSE_RULES.key(id);
        self.systems.records.storage.kept(|waiting| waiting == key)
    }

    /// What a system's house rules do to its tests that the player may not have meant.
    pub fn cautions(&self, system: &System) -> Result<Vec<Caution>, OpenError> {
        Ok(cautions(&*self.systems.original(system.rules.id())?, &system.rules))
    }

    /// The working copy that a topic's form opens on, with whatever was entered there and not yet saved or cancelled.
    pub fn form(&self, house: &House, topic: &Topic) -> Data {
        house.with_entered(topic, &self.entered(&house.rules.pack.id, topic))
    }

    /// Whether a topic's form holds anything that is not yet saved or cancelled.
    pub fn has_entered(&self, id: &SystemId, topic: &Topic) -> bool {
        !self.entered(id, topic).0.is_empty()
    }

    /// Whether what has been entered in a topic's form is stored.
    pub fn form_kept(&self, id: &SystemId, topic: &Topic) -> Kept {
        let key = keys::house_form(id, &topic.id);
        self.systems.records.storage.kept(|waiting| waiting == key)
    }

    /// Keeps what has been entered in a form. `house` is the one that the form was opened with.
    pub fn keep_form(&self, house: &House, topic: &Topic, copy: &Data) -> Kept {
        let entered = house.entered(topic, copy);
        let key = keys::house_form(&house.rules.pack.id, &topic.id);
        self.systems.records.storage.put(&key, self.systems.print_patch(&entered))
    }

    /// Forgets what has been entered in a form.
    pub fn cancel_form(&self, id: &SystemId, topic: &Topic) -> Kept {
        self.systems.records.storage.put(&keys::house_form(id, &topic.id), None)
    }

    /// Makes house rules of what has been entered in a form. `house` is the one that the form was opened with.
    pub fn save_form(&self, house: &House, topic: &Topic, copy: &Data) -> Result<Revised, HouseRulesError> {
        let id = &house.rules.pack.id;
        let entered = house.entered(topic, copy);
        let current = self.house(id)?;
        let patch = current.save(topic, &current.with_entered(topic, &entered))?;
        self.store(id, patch, closing_form(id, topic))
    }

    /// Puts everything in a topic's form back as the pack has it.
    pub fn reset_topic(&self, id: &SystemId, topic: &Topic) -> Result<Revised, HouseRulesError> {
        self.store(id, self.house(id)?.reset(topic)?, closing_form(id, topic))
    }

    /// Makes a change that is no longer in force to the pack as it now is.
    pub fn reapply(&self, id: &SystemId, change: &Change) -> Result<Revised, HouseRulesError> {
        self.store(id, self.house(id)?.reapply(change)?, Batch::default())
    }

    /// Removes a change, and with it any others to the same chart, deck or table of bands.
    pub fn remove(&self, id: &SystemId, change: &Change) -> Result<Revised, HouseRulesError> {
        // The changes that the player is shown may be in another form than they were stored in.
        let rules = self.systems.open(id)?.rules;
        let shown = Patch([&rules.changes[..], &rules.stale].concat());
        self.store(id, without(&shown, &change.path), Batch::default())
    }

    /// Removes all of a system's house rules.
    pub fn reset_all(&self, id: &SystemId) -> Result<Revised, HouseRulesError> {
        self.store(id, Patch::default(), Batch::default())
    }

    /// Takes one change back. Whatever has been changed since, in any tab, stays.
    pub fn undo(&self, undo: &HouseRulesUndo) -> Result<Revised, HouseRulesError> {
        let current = self.readable_patch(&undo.id);
        let added_since = Patch(missing_from(&undo.after.0, &current.0));
        let removed_since = missing_from(&current.0, &undo.after.0);
        let restored = Patch(missing_from(&removed_since, &undo.before.0));
        self.store(&undo.id, merged(&restored, &added_since), Batch::default())
    }

    /// The house rules that a change builds on. Unreadable ones count as none, and storing sets them aside.
    fn readable_patch(&self, id: &SystemId) -> Patch {
        self.systems.patch(id).unwrap_or_default()
    }

    /// What has been entered in a form. If that can't be read, the form starts afresh.
    fn entered(&self, id: &SystemId, topic: &Topic) -> Patch {
        let record = self.systems.records.get(&keys::house_form(id, &topic.id)).ok().flatten();
        record.and_then(|record| Patch::read(record.get("changes")).ok()).unwrap_or_default()
    }

    fn store(&self, id: &SystemId, after: Patch, mut batch: Batch) -> Result<Revised, HouseRulesError> {
        if after.0.len() > MAX_CHANGES {
            return Err(HouseRulesError::TooMany);
        }
        // Nothing is stored for a system that would not then open.
        self.systems.with_patch(id, after.clone())?;
        let before = self.readable_patch(id);
        self.systems.put_patch(&mut batch, id, &after);
        let kept = self.systems.records.storage.write(batch);
        Ok(Revised {
            system: self.systems.open(id)?,
            kept,
            undo: HouseRulesUndo { id: id.clone(), before, after },
        })
    }
}

/// A batch that forgets what was entered in a form.
fn closing_form(id: &SystemId, topic: &Topic) -> Batch {
    let mut batch = Batch::default();
    batch.remove(&keys::house_form(id, &topic.id));
    batch
}
