//! The ways that a game or a club's rules pass from phone to phone: as QR codes, a link or a file, and the scanner.

mod codes;
mod link_and_file;
mod player_name;
mod scan_page;

pub use codes::Codes;
pub use link_and_file::LinkAndFile;
pub use player_name::player_name_box;
pub use scan_page::ScanPage;

use crate::platform::host;
use crate::ui::Route;

/// The link that carries a token to this copy of the app.
pub fn link_to(token: &str) -> String {
    format!("{}{}", host::base(), Route::Shared(token.into()))
}
