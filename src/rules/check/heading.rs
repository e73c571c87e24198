//! A pack's version, id and name, and the ids of all its parts.

use super::findings::Findings;
use crate::data::{Data, Faults, Place};
use crate::rules::pack::{FORMAT, Pack};

/// Refuses a pack in a later format, of which no other check could make sense.
pub fn refuse_newer_format(data: &Data) -> Result<(), Faults> {
    if data.get("format").number() > Some(FORMAT.into()) {
        return Err(Faults::one("format", "this pack is for a newer version of Steady. Update the app"));
    }
    Ok(())
}

pub fn check(findings: &mut Findings, pack: &Pack, data: &Data) {
    if pack.format != FORMAT {
        findings.add(Place::of("format"), &format!("must be {FORMAT}"));
    }
    let fits_id = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if !(1..=60).contains(&pack.id.len()) || !pack.id.bytes().all(fits_id) {
        let message = "must be 1 to 60 lower-case letters, digits and hyphens, such as \"my-game\"";
        findings.add(Place::of("id"), message);
    }
    findings.label(Place::of("name"), &pack.name);
    check_keys(findings, "", data);
}

/// Keys become ids in URLs and paths, so they are kept plain.
fn check_keys(findings: &mut Findings, path: &str, table: &Data) {
    for (key, value) in table.entries() {
        let place = Place::of(path).key(key);
        if !(is_id(key) || is_number(key) && is_keyed_by_number(path)) {
            let message =
                "an id is up to 60 lower-case letters, digits and underscores, starting with a letter";
            findings.add(place, message);
        }
        if !value.entries().is_empty() {
            check_keys(findings, &place.path(), value);
        }
    }
}

fn is_id(key: &str) -> bool {
    key.starts_with(|first: char| first.is_ascii_lowercase())
        && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_')
}

fn is_number(key: &str) -> bool {
    let digits = key.strip_prefix('-').unwrap_or(key);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the table at `path` is one that a number can pick from.
fn is_keyed_by_number(path: &str) -> bool {
    [".add", ".throw", ".steps"].iter().any(|end| path.ends_with(end)) || path.contains(".bands.")
}
