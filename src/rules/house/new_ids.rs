//! Ids for what a house rule adds.

use crate::data::Data;

const MAX_WORDS: usize = 4;
const MAX_LETTERS: usize = 10;

/// Gives a new item an id made from its label, so that two clubs' additions can stand side by side.
pub fn name_by_label(copy: &mut Data, path: &str) {
    let item = copy.at(path).clone();
    let mut stem = String::from(path.trim_end_matches('_'));
    let words = item.get("label").text().split(|letter: char| !letter.is_ascii_alphanumeric());
    for word in words.filter(|word| !word.is_empty()).take(MAX_WORDS) {
        stem.push('_');
        stem.extend(word.to_ascii_lowercase().chars().take(MAX_LETTERS));
    }
    copy.set_at(path, Data::Null);
    copy.set_at(&free_path(copy, &stem), item);
}

/// `stem`, with a number after it if the data has something there already.
pub fn free_path(data: &Data, stem: &str) -> String {
    let mut path = stem.to_string();
    let mut number = 1;
    while !data.at(&path).is_null() {
        number += 1;
        path = format!("{stem}_{number}");
    }
    path
}
