//! Bringing a pack's words into line with its house rules.
//!
//! A pack says many things twice: a state's brief quotes a modifier, a ready-made unit is named for its troop type. A
//! house rule changes only one of the two. The other is reworded each time that the rules are loaded, and is never
//! stored. Words that the player has written stay as they are.

mod dice;
mod modifiers;
mod renaming;
mod rewording;
mod scenario;

use crate::data::Data;
use crate::rules::{Change, Rules};
pub use dice::cases_for_other_dice;
use rewording::Rewording;
pub use scenario::name_scenario_lines;

/// The data of the `ruled` pack, which the house's and the scenario's changes made of the `published` one, with
/// words that follow them.
pub fn reworded(published: &Rules, ruled: &Rules, house: &[Change], scenario: &[Change]) -> Data {
    let mut words = Rewording::new(&ruled.data, house, scenario);
    renaming::follow_options(&mut words, published, ruled);
    renaming::follow_outcomes(&mut words, published, ruled);
    modifiers::follow_names(&mut words, published, ruled);
    modifiers::follow_amounts(&mut words, published, ruled);
    dice::follow(&mut words, published, ruled);
    scenario::name_targets(&mut words, ruled, scenario);
    words.finish()
}
