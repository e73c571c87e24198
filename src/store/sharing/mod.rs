//! Rules that pass between players: making a link or a file, and taking in what others send.

mod accept;
mod codes;
mod offer;
mod share;

pub use accept::{Accepted, Answered, OfferUndo};
pub use codes::{Caught, Gathering, PIECE_TOKEN_START, code_texts};
pub use offer::{Consequences, Offer, OfferError, Standing};
pub use share::{Share, ShareError, Sharing};
