//! A library read from a folder of TOML files, as the build and the tests do.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::packs::Library;
use crate::data::{Fault, Faults, PutInOrder, TomlFile};

/// A fault in one file of a folder.
#[derive(Debug)]
pub struct FileFault {
    /// The file's path within the folder.
    pub file: String,
    pub fault: Fault,
}

impl fmt::Display for FileFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.file, self.fault)
    }
}

/// Why a folder does not make a library.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("{}: {error}", .path.display())]
    Unreadable { path: PathBuf, error: io::Error },
    #[error("{}", .0.iter().map(FileFault::to_string).collect::<Vec<_>>().join("\n"))]
    Faulty(Vec<FileFault>),
}

impl Library {
    /// Reads and checks every pack in a folder, with the shared definitions in its `shared` folder.
    /// The error lists every fault, by file and line.
    pub fn from_dir(folder: impl AsRef<Path>) -> Result<Library, FolderError> {
        let (library, faults) = Library::survey(folder)?;
        if faults.is_empty() { Ok(library) } else { Err(FolderError::Faulty(faults)) }
    }

    /// As [`Library::from_dir`], but gives the sound packs beside the faults of the others.
    pub fn survey(folder: impl AsRef<Path>) -> Result<(Library, Vec<FileFault>), FolderError> {
        let mut library = Library::default();
        let mut found = Vec::new();
        let mut report = |file: String, faults: Faults| {
            found.extend(faults.0.into_iter().map(|fault| FileFault { file: file.clone(), fault }));
        };
        for Source { id, text } in toml_files(&folder.as_ref().join("shared"))? {
            match TomlFile::parse(&text) {
                Ok(file) => library.shared.set(&id, file.data),
                Err(faults) => report(format!("shared/{id}.toml"), faults),
            }
        }
        for Source { id, text } in toml_files(folder.as_ref())? {
            let file = format!("{id}.toml");
            match library.parse(&text) {
                Ok((data, rules)) if rules.id().as_str() == id => library.packs.push(data),
                Ok(_) => report(file, Faults::one("", "the pack's id must be the file's name")),
                Err(faults) => report(file, faults),
            }
        }
        Ok((library, found))
    }
}

/// A TOML file.
struct Source {
    /// Its name without the extension.
    id: String,
    text: String,
}

/// The TOML files in a folder, in order of name.
fn toml_files(folder: &Path) -> Result<Vec<Source>, FolderError> {
    let unreadable = |path: &Path, error| FolderError::Unreadable { path: path.into(), error };
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let path = entry.map_err(|error| unreadable(folder, error))?.path();
        if let Some(stem) = path.file_stem()
            && path.extension().is_some_and(|extension| extension == "toml")
        {
            let text = fs::read_to_string(&path).map_err(|error| unreadable(&path, error))?;
            files.push(Source { id: stem.to_string_lossy().into_owned(), text });
        }
    }
    files.put_in_order_by(|a, b| a.id.cmp(&b.id));
    Ok(files)
}
