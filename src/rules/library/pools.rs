//! Keeping a pool's way of counting when a house rule gives it other dice.

use crate::data::Data;
use crate::rules::format::dice::WrittenThrow;
use crate::rules::{Change, Patch};

/// The patch, where a change from dice that count successes to plain dice has become a change to the sides of those
/// dice. Plain dice would be added up, and no test that counts successes could then be failed.
pub fn still_counting(patch: &Patch, pack: &Data) -> Patch {
    let mut counting = patch.clone();
    for change in patch.0.iter().filter(|change| change.fits(pack)) {
        let Some(Resized { throw, sides }) = resized(change, pack) else { continue };
        counting.reset(&change.path);
        let line = pack.at(change.path.trim_end_matches(".throw"));
        let was = WrittenThrow::read(change.was.text());
        let throw =
            if line.get("count").is_null() { throw } else { WrittenThrow { count: was.count, ..throw } };
        if throw != was {
            counting.set(pack, &change.path, throw.to_string().as_str().into());
        }
        let path = format!("dice.{}.sides", throw.die);
        counting.reset(&path);
        if pack.at(&path).number() != Some(sides.into()) {
            counting.set(pack, &path, sides.into());
        }
    }
    counting
}

/// The path of the sides of the dice in a line's pool, if it throws one whose dice can have any number.
pub fn pool_sides(pack: &Data, line: &Data) -> Option<String> {
    let die = WrittenThrow::read(line.get("throw").text()).die;
    (!line.get("count").is_null() && can_be_resized(pack.get("dice").get(die)))
        .then(|| format!("dice.{die}.sides"))
}

/// Whether one of a pack's own dice could have any number of sides: what its faces are worth is worked out.
pub fn can_be_resized(die: &Data) -> bool {
    let is_listed = ["faces", "points", "names", "again"].iter().any(|key| !die.get(key).is_null());
    !is_listed && !die.get("worth").is_null()
}

/// What a change of throw asks of one of the pack's own dice.
struct Resized<'a> {
    /// The new throw, of that die.
    throw: WrittenThrow<'a>,
    sides: i32,
}

fn resized<'a>(change: &'a Change, pack: &Data) -> Option<Resized<'a>> {
    let die = WrittenThrow::read(change.was.text()).die;
    let plain = WrittenThrow::read(change.now.text());
    let is_counted = change.path.ends_with(".throw") && can_be_resized(pack.get("dice").get(die));
    Some(Resized { throw: WrittenThrow { die, ..plain }, sides: plain.sides().filter(|_| is_counted)? })
}
