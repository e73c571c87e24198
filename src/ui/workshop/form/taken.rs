//! An action that has been taken, with all that went into it.

use crate::data::Text;
use crate::platform::entropy;
use crate::rules::{Action, Progress, Reading, Resolution, Thrown, Values, resolve, roll};

#[derive(Clone, Debug, PartialEq)]
pub struct Taken {
    /// The values that it was taken with, including any card and any choice after the roll.
    pub values: Values,
    pub thrown: Thrown,
    pub resolution: Resolution,
    /// Whether the dice or the card were the player's own.
    pub real: bool,
    /// The cards now out of the deck, if one was drawn in the app.
    pub drawn: Option<Vec<Text>>,
}

impl Taken {
    /// Throws whatever dice are still needed after `readings`.
    pub fn roll(action: &Action, values: &Values, mut readings: Vec<Reading>) -> Result<Taken, String> {
        let resolution =
            roll(action, values, &mut readings, &mut entropy::byte).map_err(|error| error.to_string())?;
        Ok(Taken {
            values: values.clone(),
            thrown: Thrown::Dice(readings),
            resolution,
            real: false,
            drawn: None,
        })
    }

    /// Records the player's own dice, or gives `None` while more are needed.
    pub fn record(action: &Action, values: &Values, thrown: Thrown) -> Result<Option<Taken>, String> {
        Ok(match resolve(action, values, &thrown).map_err(|error| error.to_string())? {
            Progress::Needs(_) => None,
            Progress::Done(resolution) => Some(Taken {
                values: values.clone(),
                thrown,
                resolution: *resolution,
                real: true,
                drawn: None,
            }),
        })
    }
}
