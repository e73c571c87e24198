//! What follows from a change to a working copy, so that a player need not say anything twice.

use super::conditions::{in_words, label_of, out_of_play};
use super::known::{id_in, in_scope, items_at};
use super::line::name_for;
use super::outcome::{effects_in_words, new_outcome};
use super::special::{own_outcome, special_throws};
use super::state::{own_flag, state_in_words};
use super::trigger::{WHOLE_TURN, occasion_in_words};
use crate::data::Data;

/// Brings a pack into line with what has changed since `before`. Words that were suggested, or are blank, follow what
/// they are about. Those that the player has written stay, and so do all at a path that `is_fixed`.
pub fn follow(before: &Data, pack: &mut Data, is_fixed: &dyn Fn(&str) -> bool) {
    for (path, part) in missing_parts(pack) {
        pack.set_at(&path, part);
    }
    follow_ranges(before, pack);
    let earlier = suggestions(before);
    // Twice over, since some words name a part whose own name follows another's, as a flag's does its state's.
    let mut previous = Vec::new();
    for _ in 0..2 {
        let suggested = suggestions(pack);
        for (path, words) in suggested.iter().filter(|(path, _)| !is_fixed(path)) {
            let Data::Text(written) = pack.at(path) else { continue };
            let was_suggested = |(at, words): &(String, String)| at == path && **words == **written;
            if written.is_empty() || earlier.iter().chain(&previous).any(was_suggested) {
                pack.set_at(path, words.as_str().into());
            }
        }
        previous = suggested;
    }
}

/// Blanks the words that were only suggested, so that they are suggested afresh in whatever pack these parts join.
pub fn forget_suggested_words(parts: &mut Data) {
    for (path, words) in suggestions(parts) {
        if !words.is_empty() && parts.at(&path).text() == words {
            parts.set_at(&path, "".into());
        }
    }
}

/// The path of the field that an input is filled in from, and whose that is.
fn source_of(input: &Data) -> Option<(String, &'static str)> {
    let sources = [("from_enemy", "Enemy’s"), ("from_friend", "Commander’s")].into_iter();
    let mut given = sources.filter(|(key, _)| !input.get(key).is_null());
    given.next().map(|(key, whose)| (format!("fields.{}", input.get(key).text()), whose))
}

/// An input that has another unit's rating keeps to that rating's range, or it would cut the rating short.
fn follow_ranges(before: &Data, pack: &mut Data) {
    let inputs = items_at(pack, "actions")
        .into_iter()
        .flat_map(|(action, _)| items_at(pack, &format!("{action}.inputs")));
    let sourced: Vec<_> = inputs.filter_map(|(path, input)| Some((path, source_of(input)?.0))).collect();
    for (input, field) in sourced {
        for key in ["min", "max", "default"] {
            let (own, source) = (format!("{input}.{key}"), format!("{field}.{key}"));
            let was_alike = before.at(&input).is_null() || before.at(&own) == before.at(&source);
            if was_alike && !pack.at(&source).is_null() {
                pack.set_at(&own, pack.at(&source).clone());
            }
        }
    }
}

/// The flag of a new state, a special throw's own result, and the phase that a trigger needs.
fn missing_parts(pack: &Data) -> Vec<(String, Data)> {
    let mut parts = Vec::new();
    for (path, _) in items_at(pack, "states") {
        let is_value = |flag: &String| !pack.at(&flag.replacen("fields", "values", 1)).is_null();
        parts.extend(
            own_flag(pack, &path)
                .filter(|flag| !is_value(flag))
                .map(|flag| (flag, Data::table(vec![("label", "".into())]))),
        );
    }
    for (action, _) in items_at(pack, "actions") {
        let specials = items_at(pack, &format!("{action}.after")).into_iter();
        parts.extend(
            specials
                .filter(|(_, case)| case.get("outcome").is_null())
                .map(|(path, _)| (own_outcome(&path), new_outcome("bad"))),
        );
        if items_at(pack, &format!("{action}.triggers"))
            .iter()
            .any(|(_, trigger)| trigger.get("phase").text() == WHOLE_TURN)
        {
            parts.push((format!("phases.{WHOLE_TURN}"), Data::table(vec![("label", "The turn".into())])));
        }
    }
    // Whatever the pack includes may have them.
    parts.retain(|(path, _)| pack.at(path).is_null() && pack.get("include").is_null());
    parts
}

/// The words that would suit each part, by their path.
fn suggestions(pack: &Data) -> Vec<(String, String)> {
    let mut all = Vec::new();
    let mut suggest = |path: &str, key: &str, words: Option<String>| {
        all.extend(words.map(|words| (format!("{path}.{key}"), words)))
    };
    for (path, state) in items_at(pack, "states") {
        suggest(&path, "text", Some(state_in_words(pack, &path).into()));
        if let Some(flag) = own_flag(pack, &path) {
            suggest(&flag, "label", Some(state.get("label").text().into()));
        }
    }
    for (path, action) in items_at(pack, "actions") {
        let known = in_scope(pack, &path);
        let parts = |table: &str| items_at(pack, &format!("{path}.{table}"));
        let rating = known.iter().find(|var| var.id == action.get("target").text()).map(|var| var.def);
        let rating = rating.map(|var| source_of(var).map_or(var, |(field, _)| pack.at(&field)));
        let named_target = rating.unwrap_or(action.at("lines.needed")).get("label");
        for (path, input) in parts("inputs") {
            let source = source_of(input).filter(|(field, _)| !pack.at(field).is_null());
            suggest(
                &path,
                "label",
                source.map(|(field, whose)| format!("{whose} {}", pack.at(&field).get("label").text())),
            );
        }
        suggest(&path, "target_label", Some(named_target.text().into()));
        for (path, line) in parts("lines") {
            if line.get("base").is_null() {
                suggest(&path, "label", name_for(line, &known));
            } else if line.get("to").text() == "pool" {
                suggest(&path, "label", name_for(line, &known).or(Some("Dice".into())));
            }
        }
        for (path, outcome) in parts("outcomes") {
            let has_band = !action.get("bands").get(id_in(&path)).is_null();
            suggest(&path, "text", Some(effects_in_words(pack, outcome, has_band)));
        }
        for (path, case) in parts("after") {
            suggest(&path, "text", label_of(special_throws(pack, action), case.get("when")));
        }
        for (path, case) in parts("second_chance") {
            suggest(&path, "text", in_words(&known, case.get("when").text()).or(Some("Always".into())));
        }
        for (path, trigger) in parts("triggers") {
            suggest(&path, "text", occasion_in_words(pack, trigger));
            suggest(&path, "counts", out_of_play(pack));
        }
    }
    all
}
