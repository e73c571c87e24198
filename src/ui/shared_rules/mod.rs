//! Rules that pass between players: the panel that sends them, and the page that offers them to whoever receives them.

mod offer;
mod page;
mod share_panel;
mod undo;

pub use page::OfferPage;
pub use share_panel::{SHARE_PANEL, SharePanel};
pub use undo::UndoAccepting;
