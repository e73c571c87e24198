//! What the app remembers of a player's habits. Losing any of it loses no game.

use super::storage;

const PINNED: &str = "pinned";
const RECENT: &str = "recent";
const OWN_DICE: &str = "own-dice";
const MOST_RECENT: usize = 4;

fn ids(key: &str) -> Vec<String> {
    storage::get(key).unwrap_or_default().split_terminator(' ').map(String::from).collect()
}

/// Puts `id` first in a stored list, or takes it out.
fn place(key: &str, id: &str, wanted: bool, most: usize) {
    let mut ids = ids(key);
    ids.retain(|known| known != id);
    if wanted {
        ids.insert(0, id.into());
    }
    ids.truncate(most);
    storage::set(key, &ids.join(" "));
}

/// The ids of the pinned systems.
pub fn pinned() -> Vec<String> {
    ids(PINNED)
}

pub fn set_pinned(id: &str, pinned: bool) {
    place(PINNED, id, pinned, usize::MAX);
}

/// The ids of the systems last opened, the latest first.
pub fn recent() -> Vec<String> {
    ids(RECENT)
}

pub fn opened(id: &str) {
    place(RECENT, id, true, MOST_RECENT);
}

/// Whether the buttons for real dice lead, rather than Roll.
pub fn own_dice() -> bool {
    storage::get(OWN_DICE).is_some_and(|value| value == "1")
}

pub fn set_own_dice(own: bool) {
    storage::set(OWN_DICE, if own { "1" } else { "0" });
}
