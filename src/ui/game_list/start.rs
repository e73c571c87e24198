//! Starting a game, with nothing in it or from a scenario. Its page shows the system's warnings, and whether it is saved.

use crate::platform::{browser_storage, location};
use crate::rules::SystemId;
use crate::store::{GameId, OpenError, OpenGameError, Save, Store};
use crate::ui::Route;

/// Why no game was started from a scenario.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum StartError {
    #[error("The scenario can’t be opened: {0}.")]
    Scenario(#[from] OpenGameError),
    #[error("This scenario’s rules are not here, so it can’t be started until their pack is added.")]
    Rules(#[from] OpenError),
}

/// Starts a game with no units, and goes to its page in place of this one.
pub fn start_empty(store: &Store, system: &SystemId) -> Result<(), OpenError> {
    let system = store.systems().open(system)?;
    let added = store.games().create(&system.rules);
    browser_storage::ask_to_persist();
    location::redirect(Route::Game(added.save.id().clone()));
    Ok(())
}

/// Starts a game of a scenario, and goes to its page.
pub fn start_from(store: &Store, scenario: &Save) -> Result<(), OpenError> {
    let added = store.scenarios().start(scenario)?;
    browser_storage::ask_to_persist();
    location::go(Route::Game(added.save.id().clone()));
    Ok(())
}

/// As [`start_from`], for a scenario in a list.
pub fn start_from_listed(store: &Store, scenario: &GameId) -> Result<(), StartError> {
    Ok(start_from(store, &store.games().open(scenario)?)?)
}
