//! What a game is kept under.

use std::fmt;

use crate::data::Text;
use crate::store::environment::Environment;

/// A game's id in this browser, which is also its address. A newer game's is greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(Text);

impl GameId {
    /// The time, so that ids sort by age, and some chance, so that no two tabs make the same one.
    pub(super) fn new(environment: &dyn Environment) -> GameId {
        let chance = (0..3).fold(0, |chance, _| chance * 256 + u32::from(environment.random_byte()));
        GameId(format!("{}{chance}", in_base_36(environment.now())).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// An id that no other browser will make, for a game's heading or for the browser itself.
pub fn random_id(environment: &dyn Environment) -> Text {
    in_base_36(u64::from_le_bytes(std::array::from_fn(|_| environment.random_byte()))).into()
}

fn in_base_36(number: u64) -> String {
    let places = 0..=number.checked_ilog(36).unwrap_or(0);
    places.rev().filter_map(|place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36)).collect()
}

impl From<&str> for GameId {
    fn from(id: &str) -> GameId {
        GameId(id.into())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
