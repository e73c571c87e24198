//! Ids for what a form adds.

use super::known::id_in;
use super::removal::mentions;
use crate::data::{Data, Text};
use crate::rules::library::author::words_as_id;

/// Gives a new item, whose parts are at these paths, an id made from its name, so that two clubs' additions can stand
/// side by side.
pub fn name_by_label(copy: &mut Data, paths: &[Text]) {
    let (item, unnamed) = (copy.at(&paths[0]), id_in(&paths[0]));
    let name = words_as_id(
        [item.get("label"), item.get("text")]
            .map(Data::text)
            .iter()
            .find(|name| !name.is_empty())
            .unwrap_or(&""),
        "_",
    );
    let stem = format!("{unnamed}{name}");
    let is_taken = |id: &str| {
        paths.iter().any(|path| !copy.at(&format!("{}{id}", &path[..path.len() - unnamed.len()])).is_null())
    };
    let id = numbered(stem.trim_end_matches('_'), &is_taken);
    rename(copy, unnamed, &id.into());
}

/// Changes an id wherever it is a key, or is all of a text.
pub fn rename(data: &mut Data, old: &str, new: &Text) {
    match data {
        Data::Text(text) if **text == *old => *text = new.clone(),
        Data::Table(entries) => {
            for (key, value) in entries {
                if **key == *old {
                    *key = new.clone();
                }
                rename(value, old, new);
            }
        }
        _ => {}
    }
}

/// `stem`, with a number after it if the data has something there already.
pub fn free_path(data: &Data, stem: &str) -> String {
    numbered(stem, &|path| !data.at(path).is_null())
}

/// `stem`, with a number after it if the pack has that id anywhere.
pub fn free_id(pack: &Data, stem: &str) -> String {
    numbered(stem, &|id| has_key(pack, id) || mentions(pack, id))
}

fn has_key(data: &Data, id: &str) -> bool {
    data.entries().iter().any(|(key, value)| **key == *id || has_key(value, id))
}

fn numbered(stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut name = stem.to_string();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}_{number}");
    }
    name
}
