//! The form for what a test throws or draws.

use super::needed::add_sources;
use crate::data::Data;
use crate::dice::Keep;
use crate::rules::editing::conditions::conditions;
use crate::rules::editing::deck::add_deck;
use crate::rules::editing::known::{in_scope, items_at};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::removal::mentions;
use crate::rules::editing::{Alternative, Input, NumberBox};
use crate::rules::format::dice::WrittenThrow;
use crate::rules::wording;

const MOST_DICE: i32 = 20;
/// The most that can be kept of a pool, whose size varies.
const MOST_KEPT_OF_POOL: i32 = 5;
const HIGHEST_CARD: NumberBox = NumberBox::between(1, 100);
const SIDES: [(i32, &str); 8] =
    [(3, "d3"), (4, "d4"), (6, "d6"), (8, "d8"), (10, "d10"), (12, "d12"), (20, "d20"), (100, "d100")];

pub fn add_dice(list: &mut ControlList, action: &str) {
    let pack = list.copy;
    for (path, line) in items_at(pack, &format!("{action}.lines")) {
        let whose = if line.get("to").text() == "target" { "The enemy’s dice" } else { "The dice" };
        if let Data::Text(_) = line.get("throw") {
            list.start_group(
                Some(line.get("label").text()).filter(|label| !label.is_empty()).unwrap_or(whose),
            );
            add_throw(list, &path);
        } else if line.get("to").text() == "pool" && !line.get("base").is_null() {
            list.start_group("How many dice");
            add_sources(list, &path);
        }
    }
    for (path, deck) in items_at(pack, "decks") {
        let card = deck.get("supplies").text();
        if mentions(pack.at(action), card) {
            let highest = format!("{action}.inputs.{card}.max");
            if pack.at(&highest).number().is_some() {
                list.end_group();
                list.add("The highest card", &highest, Input::Number(HIGHEST_CARD));
            }
            add_deck(list, &path);
        }
    }
}

fn add_throw(list: &mut ControlList, line: &str) {
    let path = format!("{line}.throw");
    let written = WrittenThrow::read(list.copy.at(&path).text());
    let as_written = list.copy.at(&path);
    let throw = |changed: WrittenThrow, label: String| {
        Alternative::new(
            if changed == written { as_written.clone() } else { changed.to_string().into() },
            label,
        )
    };
    let is_pool = !list.copy.at(line).get("count").is_null();
    if !is_pool {
        let counted = |count| {
            let keep =
                if written.keep != Keep::All && written.kept() < count { written.keep } else { Keep::All };
            throw(WrittenThrow { count, keep, ..written }, count.to_string())
        };
        list.choose("How many", &path, (1..=MOST_DICE).map(counted).collect());
    }
    let sides = match written.sides() {
        Some(sides) => {
            list.choose(
                "Die",
                &path,
                SIDES.map(|(sides, die)| throw(WrittenThrow { die, ..written }, format!("D{sides}"))).into(),
            );
            sides
        }
        None => add_own_die(list, &format!("dice.{}", written.die)),
    };

    let most_kept = if is_pool { MOST_KEPT_OF_POOL } else { written.count.min(MOST_DICE) - 1 };
    let keeps = (1..=most_kept.max(0) as u32).flat_map(|kept| [Keep::Highest(kept), Keep::Lowest(kept)]);
    let keeping = |keep| {
        let words = wording::handling(&[], None, keep);
        throw(
            WrittenThrow { keep, ..written },
            wording::capital(words.strip_prefix(", keep ").unwrap_or("all of them")),
        )
    };
    if most_kept > 0 {
        list.choose("Keep", &path, [Keep::All].into_iter().chain(keeps).map(keeping).collect());
    }
    let exploding =
        |(explodes, label): (bool, &str)| throw(WrittenThrow { explodes, ..written }, label.into());
    list.chips(
        "A die that shows its top face",
        &path,
        [(false, "Stands"), (true, "Adds another throw")].map(exploding).into(),
    );
    add_rethrow(list, &format!("{line}.rethrow"), sides);
}

/// The controls for a die whose faces count as successes, if that is what is at `path`. It gives the die's sides.
fn add_own_die(list: &mut ControlList, path: &str) -> i32 {
    let die = list.copy.at(path);
    let sides = die.get("sides").number().map_or(0, |sides| sides.min(100) as i32);
    if sides > 0 && !die.get("worth").is_null() {
        let all_sides = SIDES.map(|(sides, _)| Alternative::new(sides, format!("D{sides}")));
        list.add("Die", &format!("{path}.sides"), Input::Choice(all_sides.into()));
        // A smaller die may have been picked since the faces were.
        let face_named = die.get("worth").text().rsplit(' ').next().and_then(|face| face.parse().ok());
        let top = sides.max(face_named.unwrap_or(0)).min(100);
        let high =
            (2..=top).map(|face| Alternative::new(format!("face >= {face}"), format!("{face} or more")));
        let low =
            (1..sides).map(|face| Alternative::new(format!("face <= {face}"), format!("{face} or less")));
        list.choose("A success is", &format!("{path}.worth"), high.chain(low).collect());
    }
    sides
}

/// Which faces are thrown again, and then whether that has a condition.
fn add_rethrow(list: &mut ControlList, path: &str, sides: i32) {
    let written = list.copy.at(path).text();
    let (faces, condition) = written.split_once(" and ").unwrap_or((written, ""));
    let joined = |faces: &str, condition: &str| {
        if condition.is_empty() { faces.to_string() } else { format!("{faces} and {condition}") }
    };
    let mut choices = vec![Alternative::new(Data::Null, "Nothing")];
    for (sign, face) in (1..sides).map(|face| ("<=", face)).chain((2..=sides).rev().map(|face| (">=", face)))
    {
        let (low, high) = if sign == "<=" { (1, face) } else { (face, sides) };
        choices.push(Alternative::new(
            joined(&format!("face {sign} {face}"), condition),
            wording::range(Some(low), Some(high)),
        ));
    }
    let is_listed = choices.iter().any(|choice| choice.value.text() == written);
    list.choose("Re-throw, once", path, choices);
    if is_listed && !written.is_empty() {
        let mut whens = vec![Alternative::new(faces, "Always")];
        for Alternative { value, label } in conditions(&in_scope(list.copy, path), condition) {
            whens.push(Alternative::new(joined(faces, value.text()), label));
        }
        list.choose("Re-throw when", path, whens);
    }
}
