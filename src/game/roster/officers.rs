//! Telling an officer's name from a unit's, and finding one in a formation's.

use super::cell::Spellings;
use super::formation::{REGIMENT_WORDS, Rank, is_among};
use crate::rules::search::fold;

/// What stands before an officer's name, or starts what does.
const TITLES: &str = "general gen genl marshal marechal maj major lt lieut lieutenant brig brigadier col colonel \
    capt captain admiral commodore oberst generalmajor generalleutnant fml gdd gdb sir lord";
/// The words that a list has for a commander who has no name: "Brigade Commander".
const POSTS: &str = "commander general leader cinc";
/// The small words within a name.
const PARTICLES: &str = "de du la le von van der zu di of the";
/// What else is put in brackets after a formation's name.
const DESCRIPTIONS: &str = "light heavy guard guards line elite veteran regular militia mixed provisional \
    attached detached independent optional reinforcements reinforced elements part left right north south east \
    west mounted dismounted armoured armored motorised motorized airborne infantry cavalry artillery foot horse \
    dragoons hussars cuirassiers grenadiers rifles landwehr highland old young allied british english scots \
    scottish irish french prussian austrian russian spanish portuguese dutch belgian hanoverian brunswick nassau \
    bavarian saxon polish italian swedish swiss german indian american union confederate royalist iron";
const MAX_NAME_WORDS: usize = 6;

/// Whether a word is one for a commander: "General", "Leader".
pub fn is_post(text: &str) -> bool {
    is_among(fold(text).trim(), POSTS)
}

/// Whether a name is that of an officer, as "General Picton" is and "Colonel Hampden’s Foot" is not.
pub fn is_officer(name: &str) -> bool {
    let ends_in_post = name.rsplit(' ').next().is_some_and(is_post);
    ends_in_post || is_titled(name)
}

fn is_titled(name: &str) -> bool {
    let folded = fold(name);
    let words: Vec<&str> = folded.split_whitespace().collect();
    matches!(words[..], [title, _, ..] if is_among(title, TITLES))
        && words.len() <= MAX_NAME_WORDS
        && !["'s", "’s"].iter().any(|ending| name.contains(ending))
        && !words.iter().any(|word| is_among(word, REGIMENT_WORDS) || is_among(word, DESCRIPTIONS))
        && words.last().is_some_and(|word| Rank::of_word(word).is_none())
}

/// The commander in a formation's name: "1st Division (Friant)", "I Corps – Marshal Davout" or "General Picton".
pub fn commander_in<'t>(spellings: &Spellings, formation: &'t str) -> Option<&'t str> {
    let bracketed = formation.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let in_brackets = bracketed.map(|(before, name)| (before, name.trim())).filter(|(before, name)| {
        is_titled(name) || Rank::named_in(before).is_some() && is_surname(spellings, name)
    });
    let after_dash = || {
        let splits = [" - ", " – ", " — ", ", ", ": "].iter().filter_map(|dash| formation.split_once(dash));
        splits.map(|(_, name)| name.trim()).find(|name| is_titled(name))
    };
    in_brackets.map(|(_, name)| name).or_else(after_dash).or(is_titled(formation).then_some(formation))
}

/// Whether words are written as a name is, and are none that a roster has another use for.
fn is_surname(spellings: &Spellings, text: &str) -> bool {
    let is_name = |word: &str| {
        let folded = fold(word);
        let is_used = |word| is_among(word, DESCRIPTIONS) || Rank::of_word(word).is_some();
        word.trim_start_matches("d'").trim_start_matches("d’").starts_with(char::is_uppercase)
            && (word.contains(char::is_lowercase) || word.ends_with('.'))
            && word.chars().all(|letter| letter.is_alphabetic() || ".-'’".contains(letter))
            && !folded.split_whitespace().any(is_used)
    };
    let words: Vec<&str> = text.split_whitespace().filter(|word| !is_among(word, PARTICLES)).collect();
    (1..=MAX_NAME_WORDS).contains(&words.len())
        && words.into_iter().all(is_name)
        && spellings.types.described(text).is_none()
        && spellings.choice(text).is_none()
}
