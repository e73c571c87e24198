//! What the store needs from its platform, beside storage.

use crate::data::Data;

/// JSON, the time and chance.
pub trait Environment {
    /// The value of a JSON text, if it is valid.
    fn parse_json(&self, text: &str) -> Option<Data>;

    /// A value as JSON on one line.
    fn print_json(&self, data: &Data) -> String;

    /// The milliseconds since 1970 began.
    fn now(&self) -> u64;

    /// The date of a time where the player is, as `2026-01-31`.
    fn day_of(&self, milliseconds: u64) -> String;

    fn today(&self) -> String {
        self.day_of(self.now())
    }

    fn random_byte(&self) -> u8;
}
