//! A collection of packs and the definitions that they share, and the way from a pack to its [`Rules`].

use crate::data::{Data, Fault, Faults, MAX_TOML_BYTES, Reader, TomlFile, Unknown, Words, tidy};
use crate::rules::check::check;
use crate::rules::format::patch::is_within;
use crate::rules::run::ways::{Budget, ways};
use crate::rules::{Change, Patch, Rules};

/// Packs as plain data. A pack is checked when its rules are asked for.
#[derive(Clone, Default)]
pub struct Library {
    pub packs: Vec<Data>,
    /// A table of the definitions that packs take in with `include`.
    pub shared: Data,
}

impl Library {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.packs.iter().map(|pack| pack.get("id").text())
    }

    /// The pack with this id.
    pub fn pack(&self, id: &str) -> Result<&Data, Unknown> {
        let found = self.packs.iter().find(|pack| pack.get("id").text() == id);
        found.ok_or_else(|| Unknown::new("system", id, self.ids()))
    }

    /// The rules of one of its packs, without house rules.
    pub fn rules(&self, id: &str) -> Result<Rules, Faults> {
        self.load(self.pack(id)?, &Patch::default())
    }

    /// Everything as one value: `{ packs, shared }`.
    pub fn bundle(&self) -> Data {
        Data::table(vec![("packs", Data::List(self.packs.clone())), ("shared", self.shared.clone())])
    }

    /// A pack with what it includes filled in. This is what the paths of house rules refer to.
    pub fn complete(&self, pack: &Data) -> Result<Data, Faults> {
        let mut whole = pack.clone();
        for id in Reader::lenient::<Words>(pack.get("include")).0.iter().take(20) {
            if self.shared.get(id).is_null() {
                let known = self.shared.entries().iter().map(|(id, _)| &**id);
                return Err(Fault::unknown("include", &Unknown::new("shared definition", id, known)).into());
            }
            whole.fill_from(self.shared.get(id));
        }
        Ok(whole)
    }

    /// Checks any pack and applies house rules to it. A change that does not fit, or that would break the
    /// pack, is left out and listed in [`Rules::stale`].
    pub fn load(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (mut changes, mut stale): (Vec<Change>, Vec<Change>) =
            patch.0.iter().cloned().partition(|change| change.fits(&original));
        // Each round drops the changes nearest to a fault: first in its item, last anywhere.
        for depth in [4, 4, 3, 2, 0] {
            if changes.is_empty() {
                break;
            }
            match patched(&original, &changes) {
                Ok(rules) => return Ok(Rules { changes, stale, ..rules }),
                Err(faults) => {
                    let near = |change: &Change| {
                        faults.0.iter().any(|fault| {
                            let mut parts = fault.path.split('.').zip(change.path.split('.')).take(depth);
                            parts.all(|(a, b)| a == b) || is_within(&fault.path, &change.path)
                        })
                    };
                    stale.extend(changes.extract_if(.., |change| near(change)));
                }
            }
        }
        Ok(Rules { stale, ..patched(&original, &[])? })
    }

    /// Makes a pack runnable without checking it. The pack must have passed every check with these changes in place.
    pub fn compile(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        self.load(pack, patch)
    }

    /// As [`Library::load`], but a change that would break the pack is an error.
    pub fn load_strictly(&self, pack: &Data, patch: &Patch) -> Result<Rules, Faults> {
        let original = self.complete(pack)?;
        let (changes, stale): (Vec<Change>, Vec<Change>) =
            patch.0.iter().cloned().partition(|change| change.fits(&original));
        let rules = patched(&original, &changes)?;
        Ok(Rules { changes, stale, ..rules })
    }

    /// Parses and checks a pack's TOML, and tries each action's odds. Every fault has its line.
    pub fn parse(&self, text: &str) -> Result<(Data, Rules), Faults> {
        // A text over the limit is refused as it is, without the work of tidying it.
        let text = if text.len() > MAX_TOML_BYTES { text } else { &tidy(text) };
        // Web pages turn spaces into no-break ones, which TOML has no use for outside quotes.
        let respaced;
        let file = match TomlFile::parse(text) {
            Err(_) if text.len() <= MAX_TOML_BYTES && text.contains('\u{a0}') => {
                respaced = text
                    .chars()
                    .map(|letter| if letter == '\u{a0}' { ' ' } else { letter })
                    .collect::<String>();
                TomlFile::parse(&respaced)?
            }
            file => file?,
        };
        let rules =
            self.load(&file.data, &Patch::default()).and_then(|rules| try_odds(&rules).map(|()| rules));
        let rules = rules.map_err(|faults| file.locate(faults))?;
        Ok((file.data, rules))
    }
}

/// Refuses rules whose odds, on all their forms as they open, are together too much work.
pub(in crate::rules) fn try_odds(rules: &Rules) -> Result<(), Faults> {
    let mut budget = Budget::default();
    for action in &rules.actions {
        ways(action, &action.preset(), &mut budget)
            .map_err(|error| Faults::one(&action.def.path, &error.to_string()))?;
    }
    Ok(())
}

fn patched(original: &Data, changes: &[Change]) -> Result<Rules, Faults> {
    let mut data = original.clone();
    for change in changes {
        data.set_at(&change.path, change.now.clone());
    }
    check(data, changes.is_empty())
}

#[cfg(not(target_arch = "wasm32"))]
mod folder {
    use std::fs;
    use std::path::Path;

    use super::{Library, TomlFile};

    impl Library {
        /// Reads and checks every pack in a folder, with the shared definitions in its `shared` folder.
        /// The error lists every fault, by file and line.
        pub fn from_dir(folder: impl AsRef<Path>) -> Result<Library, String> {
            let (library, errors) = Library::survey(folder)?;
            if errors.is_empty() { Ok(library) } else { Err(errors.join("\n")) }
        }

        /// As [`Library::from_dir`], but gives the sound packs beside the faults of the others.
        pub fn survey(folder: impl AsRef<Path>) -> Result<(Library, Vec<String>), String> {
            let (mut library, mut errors) = (Library::default(), Vec::new());
            for (id, text) in toml_files(&folder.as_ref().join("shared"))? {
                match TomlFile::parse(&text) {
                    Ok(file) => library.shared.set(&id, file.data),
                    Err(faults) => {
                        errors.extend(faults.0.iter().map(|fault| format!("shared/{id}.toml: {fault}")))
                    }
                }
            }
            for (id, text) in toml_files(folder.as_ref())? {
                match library.parse(&text) {
                    Ok((data, rules)) if **rules.id() == *id => library.packs.push(data),
                    Ok(_) => errors.push(format!("{id}.toml: the pack's id must be the file's name")),
                    Err(faults) => errors.extend(faults.0.iter().map(|fault| format!("{id}.toml: {fault}"))),
                }
            }
            Ok((library, errors))
        }
    }

    /// The name and text of each TOML file, in order of name.
    fn toml_files(folder: &Path) -> Result<Vec<(String, String)>, String> {
        let failed = |path: &Path, error: std::io::Error| format!("{}: {error}", path.display());
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).map_err(|error| failed(folder, error))? {
            let path = entry.map_err(|error| failed(folder, error))?.path();
            if path.extension().is_some_and(|extension| extension == "toml") {
                let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                files.push((id, fs::read_to_string(&path).map_err(|error| failed(&path, error))?));
            }
        }
        files.sort();
        Ok(files)
    }
}
