//! Joins and minifies the style sheets.

use std::path::Path;

use anyhow::Result;

use crate::{esbuild, files::list};

/// Returns the CSS files in `styles/<name>/`, in name order, as one sheet.
///
/// Only comments and spaces go. Rewriting the rules saves next to nothing after compression, and would bring in
/// syntax that is too new for some readers of the plain sheets.
pub fn group(name: &str) -> Result<String> {
    list(&Path::new("styles").join(name))?
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "css"))
        .map(|path| esbuild::run(path, ["--minify-whitespace"]))
        .collect()
}
