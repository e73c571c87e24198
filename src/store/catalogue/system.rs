//! What comes of opening a system.

use std::fmt;
use std::rc::Rc;

use crate::data::{Faults, Unknown};
use crate::rules::{Change, Rules};
use crate::store::records::Unreadable;

/// A system's rules with the player's house rules, and what the player must be told wherever they are used.
#[derive(Clone, PartialEq)]
pub struct System {
    pub rules: Rc<Rules>,
    pub warnings: Vec<Warning>,
}

/// A way in which the rules are not what the player set. It displays as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// None of the house rules is in force. A new change sets them aside.
    HouseRulesUnreadable(Unreadable),
    /// These house rules are kept, but don't fit the pack as it is.
    NotInForce(Vec<Change>),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Warning::HouseRulesUnreadable(cause) => {
                write!(f, "Your house rules are kept, but not in force: {cause}.")
            }
            Warning::NotInForce(changes) => match changes.len() {
                1 => f.write_str("One of your house rules is no longer in force."),
                count => write!(f, "{count} of your house rules are no longer in force."),
            },
        }
    }
}

/// Why a system can't be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Unknown(#[from] Unknown),
    /// It is built in, and opens once its pack has been fetched.
    #[error("this system has not been downloaded yet")]
    NotFetched,
    /// It is one of the player's own.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Faulty(#[from] Faults),
    /// It opens in a store that has a [`Checker`](crate::store::Checker).
    #[error("these rules need a part of Steady that has not been loaded")]
    NeedsChecker,
}

impl OpenError {
    /// The message without any list of every id, which helps a programmer but not a player.
    pub fn brief(&self) -> String {
        match self {
            OpenError::Unknown(unknown) => unknown.brief(),
            OpenError::Faulty(faults) => faults.brief(),
            _ => self.to_string(),
        }
    }
}
