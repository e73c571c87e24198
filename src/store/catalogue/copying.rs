//! Starting a draft from a system as the player plays it.

use std::rc::Rc;

use super::drafts::{Draft, Drafts, Edited};
use super::merge::{by_thing, missing_from};
use super::system::{OpenError, System, Warning};
use crate::data::{Data, Faults};
use crate::rules::author::forget_note;
use crate::rules::{Change, Library, MarkKind, Patch, Rules, SystemId, marks};
use crate::store::storage::Batch;

/// What became of the player's house rules in a copy of a system.
#[derive(Clone, PartialEq)]
pub struct CopiedHouseRules {
    /// The system that was copied, whose words describe the changes.
    pub rules: Rc<Rules>,
    /// Those that are written into the copy.
    pub included: Vec<Change>,
    /// Those that are left out, as they are not in force.
    pub not_in_force: Vec<Change>,
    /// Those that are left out, as a pack may not have a result or a part that nothing uses.
    pub faulty: Vec<Change>,
    /// Whether they are all left out, as they can't be read.
    pub are_unreadable: bool,
}

impl Drafts<'_> {
    /// Starts a draft from a system, with as many of the player's house rules as make a sound pack.
    pub fn start_from_copy(&self, source: &SystemId) -> Result<(Edited, CopiedHouseRules), OpenError> {
        let id = self.free_id(&format!("my-{}", source.trim_start_matches("my-")), &Batch::default());
        let System { rules, warnings } = self.systems.open(source)?;
        let original =
            Original { library: self.systems.library(), pack: self.systems.pack(source)?, id: &id };
        let included = original.sound_among(&rules.changes);
        let text = original.copy_with(&included)?;
        let house_rules = CopiedHouseRules {
            faulty: missing_from(&included, &rules.changes),
            not_in_force: rules.stale.clone(),
            are_unreadable: warnings
                .iter()
                .any(|warning| matches!(warning, Warning::HouseRulesUnreadable(_))),
            included,
            rules,
        };
        Ok((self.start(Draft { id, text: text.into(), base: None }), house_rules))
    }
}

/// A pack that is to be copied under a new id.
struct Original<'a> {
    library: Library,
    pack: Data,
    id: &'a SystemId,
}

impl Original<'_> {
    /// All the changes if they make a sound copy, and else each that does with those before it.
    fn sound_among(&self, changes: &[Change]) -> Vec<Change> {
        let is_sound =
            |changes: &[Change]| self.copy_with(changes).is_ok_and(|text| self.library.parse(&text).is_ok());
        if changes.is_empty() || is_sound(changes) {
            return changes.to_vec();
        }
        by_thing(changes).into_iter().fold(Vec::new(), |sound, thing| {
            let more = [&sound[..], &thing].concat();
            if is_sound(&more) { more } else { sound }
        })
    }

    /// The copy's TOML. An example that the player has replaced is theirs, so it loses its note.
    fn copy_with(&self, changes: &[Change]) -> Result<String, Faults> {
        let rules = self.library.load_strictly(&self.pack, &Patch(changes.to_vec()))?;
        let mut pack = rules.data.clone();
        pack.set("include", Data::Null);
        for note in rules.pack.notes.iter().filter(|note| marks::kind_of(&rules, note) == MarkKind::Yours) {
            pack.set_at(&note.path, Data::Null);
            forget_note(&mut pack, &note.id);
        }
        self.library.copy(&pack, self.id)
    }
}
