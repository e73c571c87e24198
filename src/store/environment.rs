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

    /// The date where the player is, as `2026-01-31`.
    fn today(&self) -> String;

    fn random_byte(&self) -> u8;
}
