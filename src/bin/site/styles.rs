//! Joins and minifies the style sheets.

use std::path::Path;

use anyhow::Result;

use crate::{esbuild, files::list};

/// Returns the CSS files in these folders of `styles/`, each folder's in name order, as one sheet.
///
/// Only comments and spaces go. Rewriting the rules saves next to nothing after compression, and would bring in
/// syntax that is too new for some readers of the plain sheets.
pub fn join(folders: &[&str]) -> Result<String> {
    folders.iter().map(|name| folder(name)).collect()
}

fn folder(name: &str) -> Result<String> {
    list(&Path::new("styles").join(name))?
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "css"))
        .map(|path| esbuild::run(path, ["--minify-whitespace"]))
        .collect()
}
