//! Sentences that more than one screen says.

use crate::data::Text;
use crate::rules::Var;
use crate::rules::wording::{counted, isolated};
use crate::store::{Contribution, HouseRulesError, Kept, Revised};

/// What to say of rules that are [`Kept::InMemory`], on a page that offers them as a file.
pub const RULES_NOT_STORED: &str = "This browser won’t store that, so it lasts only until the page is closed, \
    which a phone may do without asking. Download the file to keep it.";

/// What became of one of the house's values that the player has tapped on a form.
pub fn house_value_kept(var: &Var, value: i32, revised: &Result<Revised, HouseRulesError>) -> String {
    let what = format!("{}: {}.", var.label(), var.text(value));
    match revised.as_ref().map(|revised| revised.kept) {
        Ok(Kept::Saved) => format!("{what} This is kept with your house rules."),
        Ok(Kept::InMemory) => {
            format!("{what} This browser won’t store that, so it lasts only until the page is closed.")
        }
        Err(error) => format!("{what} This is not kept with your house rules: {error}."),
    }
}

pub const WHOLE_GAME_ON_EVERY_PHONE: &str =
    "Every phone holds the whole game, both armies included. Nothing in it is hidden from any player.";

pub const CHANGED_SINCE_SHARED: &str = "Changed since you last shared";

pub const PACKS_DIFFER: &str = "The other phone has another version of this system’s rules, so the two may not play \
    alike. Update Steady on both when there is a signal.";

pub fn player_name(name: Option<&Text>) -> String {
    name.map_or("an unnamed player".into(), |name| isolated(name))
}

/// "12 actions from Ann".
pub fn actions_from(contribution: &Contribution) -> String {
    format!("{} from {}", counted(contribution.actions, "action"), player_name(contribution.player.as_ref()))
}
