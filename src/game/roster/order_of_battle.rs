//! Lines in a game's own notation, as a pack's `[paste]` patterns describe them.

use super::Roster;
use super::cell::Spellings;
use super::rows::{Row, is_blank};
use super::unit_being_read::{UnitBeingRead, slots_in};
use crate::rules::Paste;

/// Adds the unit in a row, if that fits a pattern. A word counts as a column.
pub fn read(spellings: &Spellings, row: &Row, roster: &mut Roster) -> bool {
    let words = row.cells.iter().flat_map(|(_, text)| text.split(is_blank)).filter(|word| !word.is_empty());
    let mut best: Option<(UnitBeingRead, Vec<(usize, String)>)> = None;
    for paste in &spellings.rules.paste {
        if let Some(found) = fit(spellings, paste, &mut words.clone())
            && best.as_ref().is_none_or(|best| found.1.len() < best.1.len())
        {
            best = Some(found);
        }
    }
    let Some((mut draft, problems)) = best else { return false };
    for (place, message) in problems {
        roster.report(row.number, place, &message);
    }
    if draft.unit.name.is_empty() {
        draft.name_by_number(roster);
    }
    roster.units.push(draft.finish());
    true
}

/// The unit and its unfit figures. The words fit where the pattern's own are there, and one of its figures.
fn fit<'a>(
    spellings: &'a Spellings,
    paste: &Paste,
    words: &mut dyn Iterator<Item = &str>,
) -> Option<(UnitBeingRead<'a>, Vec<(usize, String)>)> {
    let rules = spellings.rules;
    let (mut draft, mut problems) = (UnitBeingRead::new(spellings, paste.unit.clone()), Vec::new());
    for (place, wanted) in paste.def.pattern.split(' ').filter(|word| !word.is_empty()).enumerate() {
        let word = words.next()?;
        match wanted.strip_prefix('{').and_then(|id| id.strip_suffix('}')) {
            None if word.eq_ignore_ascii_case(wanted) => {}
            None => return None,
            Some("_") => {}
            Some("name") => {
                draft.unit.name = (&mut *words).fold(word.into(), |name: String, word| name + " " + word)
            }
            Some(id) => {
                let field = rules.fields.iter().position(|var| var.id() == id)?;
                problems.extend(draft.set(field, word).err().map(|message| (place, message)));
            }
        }
    }
    let fits = words.next().is_none() && (problems.is_empty() || !draft.given.is_empty());
    draft.given |= slots_in(rules, &paste.def.values);
    fits.then_some((draft, problems))
}
