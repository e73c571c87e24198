//! The systems that the API and the embeds know: those built in, and those that a script has added. Neither reads
//! nor changes anything that a player has stored.

use std::cell::RefCell;
use std::rc::Rc;

use steady::data::{Data, Faults, PutInOrder, Unknown};
use steady::platform::bundle::Bundle;
use steady::rules::{Patch, Rules, SystemId};
use steady::store::{BuiltInPacks, OpenError, SystemSummary};

thread_local! {
    /// The packs that a script has added, in the order of their ids.
    static ADDED: RefCell<Vec<Data>> = const { RefCell::new(Vec::new()) };
    static COMPILED: RefCell<Vec<Rc<Rules>>> = const { RefCell::new(Vec::new()) };
}

/// Every system, those that were added last.
pub fn summaries() -> Vec<SystemSummary> {
    let mut summaries = Bundle.summaries();
    ADDED.with_borrow(|added| summaries.extend(added.iter().map(SystemSummary::of)));
    summaries
}

/// A system's pack as written.
pub fn pack(id: &SystemId) -> Result<Data, Unknown> {
    let added = ADDED.with_borrow(|added| added.iter().find(|pack| has_id(pack, id)).cloned());
    added
        .or_else(|| Bundle.fetched(id))
        .ok_or_else(|| Unknown::new("system", id, summaries().iter().map(|summary| summary.id.as_str())))
}

/// A system's rules. The same `Rc` comes back until its pack is replaced.
pub fn rules(id: &SystemId) -> Result<Rc<Rules>, OpenError> {
    if let Some(known) =
        COMPILED.with_borrow(|compiled| compiled.iter().find(|rules| rules.id() == id).cloned())
    {
        return Ok(known);
    }
    let rules = Rc::new(Bundle.library().compile(&pack(id)?, &Patch::default())?);
    COMPILED.with_borrow_mut(|compiled| compiled.push(rules.clone()));
    Ok(rules)
}

/// Adds a pack that has passed every check, in place of any that was added with its id.
pub fn add(pack: Data) -> Result<SystemId, Faults> {
    let id = SystemId::from(pack.get("id").text());
    if Bundle.contains(&id) {
        return Err(Faults::one("id", &format!("\"{id}\" is a built-in system. Give the pack another id")));
    }
    COMPILED.with_borrow_mut(|compiled| compiled.retain(|rules| *rules.id() != id));
    ADDED.with_borrow_mut(|added| {
        added.retain(|other| !has_id(other, &id));
        added.push(pack);
        added.put_in_order_by(|a, b| a.get("id").text().cmp(b.get("id").text()));
    });
    Ok(id)
}

fn has_id(pack: &Data, id: &SystemId) -> bool {
    pack.get("id").text() == id.as_str()
}
