//! Files held in memory until the whole site has been made.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// Contents by path. Paths are relative, with forward slashes.
#[derive(Default)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    /// Everything in a folder and the folders below it.
    pub fn from_dir(dir: &Path) -> Result<Files> {
        let mut files = Files::default();
        for path in list(dir)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if path.is_dir() {
                files.add_all(&format!("{name}/"), Files::from_dir(&path)?);
            } else if !name.starts_with('.') {
                files.add(&name, read(&path)?);
            }
        }
        Ok(files)
    }

    pub fn add(&mut self, path: &str, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.to_string(), contents.into());
    }

    /// Moves `files` into `folder`, which ends in a slash.
    pub fn add_all(&mut self, folder: &str, files: Files) {
        self.0.extend(files.0.into_iter().map(|(path, contents)| (format!("{folder}{path}"), contents)));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, contents)| (path.as_str(), contents.as_slice()))
    }

    /// Twelve hex digits that change with any path or byte.
    pub fn digest(&self) -> String {
        let mut hash = Sha256::new();
        for (path, contents) in self.iter() {
            hash.update(format!("{path} {}\n", contents.len()));
            hash.update(contents);
        }
        hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Makes these files the only contents of `dir`.
    pub fn replace_dir(&self, dir: &Path) -> Result<()> {
        fs::remove_dir_all(dir).with_context(|| format!("could not remove {}", dir.display()))?;
        self.iter().try_for_each(|(path, contents)| write(&dir.join(path), contents))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("could not read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("could not read {}", path.display()))
}

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if let Some(dir) = path.parent() {
        fs::create_dir_all(dir).with_context(|| format!("could not make {}", dir.display()))?;
    }
    fs::write(path, contents).with_context(|| format!("could not write {}", path.display()))
}

/// Returns a folder's entries in name order.
pub fn list(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(dir)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>())
        .with_context(|| format!("could not list {}", dir.display()))?;
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(files: &[(&str, &str)]) -> String {
        let mut all = Files::default();
        files.iter().for_each(|(path, text)| all.add(path, *text));
        all.digest()
    }

    #[test]
    fn the_digest_follows_paths_and_contents_but_not_order() {
        let original = digest(&[("a", "1"), ("b", "2")]);
        assert_eq!(original, digest(&[("b", "2"), ("a", "1")]));
        assert_ne!(original, digest(&[("a", "1"), ("b", "3")]));
        assert_ne!(original, digest(&[("a", "1"), ("c", "2")]));
    }
}
