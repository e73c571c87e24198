//! Handing the player a file of games.

use crate::platform::files;
use crate::store::ExportedFile;

/// Offers an exported file to save.
pub fn download(file: &ExportedFile) {
    files::download(&file.name, file.media_type, &file.text);
}
