//! The words that follow a change of dice, of the faces that count, or of the number needed.

use super::rewording::{Rewording, Term, actions, lines};
use crate::data::Data;
use crate::rules::expr::Slot;
use crate::rules::{Action, Case, Dice, Line, Rules, wording};

pub fn follow(words: &mut Rewording, published: &Rules, ruled: &Rules) {
    for (old_action, action) in actions(published, ruled) {
        let mut terms = Vec::from_iter(number_needed(old_action, action));
        for (old_line, line) in lines(old_action, action) {
            let Some((old, new)) = old_line.only_dice().zip(line.only_dice()) else { continue };
            let mut own_terms = Vec::from_iter(Term::between(&old.text(), &new.text()));
            own_terms.extend(Term::between(&old.name, &new.name).filter(|_| old.count == new.count));
            words.replace(&format!("{}.shown", line.def.path), &own_terms);
            if counted_faces(old_action, old) != counted_faces(action, new) {
                follow_counted_faces(words, action, line, new);
            }
            // Where there are several throws, the action's own words could mean any of them.
            if action.lines.iter().filter(|line| line.is_throw()).count() == 1 {
                terms.extend(own_terms);
            }
        }
        for key in ["text", "facts"] {
            words.replace(&format!("{}.{key}", action.def.path), &terms);
        }
        for (case, dice) in cases_for_other_dice(old_action, action) {
            let path = format!("{}.text", case.def.path);
            let text = format!("{} (house rule: that same total on {dice})", words.text(&path));
            words.set(&path, &*text);
        }
    }
}

/// The cases that go by one exact throw, such as a natural 6, of dice that have been changed. Each has the new dice.
pub fn cases_for_other_dice<'a>(published: &'a Action, ruled: &'a Action) -> Vec<(&'a Case, String)> {
    let changed = lines(published, ruled).filter_map(|(old, line)| {
        let (old, new) = (old.only_dice()?.text(), line.only_dice()?.text());
        (old != new).then_some((line, new))
    });
    let cases = changed.flat_map(|(line, dice)| {
        let exact_throw = format!("{} == ", line.def.id);
        let cases = ruled.after.iter().chain(&ruled.again);
        cases
            .filter(move |case| case.def.when.0.contains(&exact_throw) && names_a_number(case))
            .map(move |case| (case, dice.clone()))
    });
    cases.collect()
}

fn names_a_number(case: &Case) -> bool {
    case.def.text.contains(|letter: char| letter.is_ascii_digit())
}

fn number_needed(published: &Action, ruled: &Action) -> Option<Term> {
    let printed = |action: &Action| Some(wording::range(Some(action.target.as_ref()?.fixed()?), None));
    Term::between(&printed(published)?, &printed(ruled)?)
}

/// The faces that are worth anything, where that goes by the face alone.
fn counted_faces(action: &Action, dice: &Dice) -> Option<Vec<i32>> {
    let worth = dice.worth.as_ref().filter(|worth| worth.reads.is_within(Slot::FACE.into()))?;
    let mut values = action.defaults();
    let counts = |face: &i32| {
        values.put(Slot::FACE, *face);
        worth.value(&values) > 0
    };
    Some(dice.faces.iter().copied().filter(counts).collect())
}

/// "Sixes" and "Any 6" are wrong once other faces count, so the pool counts successes, and says which they are.
fn follow_counted_faces(words: &mut Rewording, action: &Action, line: &Line, dice: &Dice) {
    let (Some(def), Some(faces)) = (&dice.def, counted_faces(action, dice)) else { return };
    let terms = Vec::from_iter(Term::between(&def.counts, "successes"));
    words.replace(&format!("{}.counts", def.path), &terms);
    words.replace(&format!("{}.shown", line.def.path), &terms);
    let counted = if faces.is_empty() { "none".into() } else { wording::list(&faces) };
    words.set(&format!("{}.text", def.path), &*format!("Faces that count as successes: {counted}."));

    // The sheet can print any range whose tops are plain numbers.
    for table in &action.tables {
        let mut tops = table.bands.iter().flat_map(|band| &band.top).flat_map(|top| &top.cases);
        if tops.all(|top| top.item.fixed().is_some()) {
            for band in &table.bands {
                words.set(&format!("{}.range", action.outcomes[band.outcome].def.path), Data::Null);
            }
        }
    }
}
