//! Sentences that more than one screen says.

use crate::rules::Var;
use crate::store::{HouseRulesError, Kept, Revised};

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
