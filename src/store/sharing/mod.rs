//! Rules that pass between players: making a link or a file, and taking in what others send.

mod accept;
mod offer;
mod share;

pub use accept::{Accepted, Answered, OfferUndo};
pub use offer::{Consequences, Offer, OfferError, Standing};
pub use share::{Share, ShareError, Sharing};
