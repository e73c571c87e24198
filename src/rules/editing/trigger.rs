//! The occasions for a test that a player picks from, each with its words.

use super::conditions::{conditions, label_of, out_of_play};
use super::input::Alternative;
use super::known::{Sort, fields};
use crate::data::Data;

/// The keys that say when a trigger fires.
const OCCASION_KEYS: [&str; 6] = ["rises", "falls", "becomes", "counts", "reaches", "phase"];
/// The shares of a formation or a side that can be lost, as a trigger's `reaches`.
const SHARES: [(&str, &str); 3] =
    [("(units + 2) / 3", "A third"), ("(units + 1) / 2", "Half"), ("units / 2 + 1", "More than half")];

/// The trigger as it would be for each occasion. With no phases, there is one that is the whole turn.
pub fn occasions(pack: &Data, trigger: &Data) -> Vec<Alternative> {
    let occasion = |keys: &[(&str, &str)], label: String| {
        let mut trigger = trigger.clone();
        for key in OCCASION_KEYS {
            trigger.set(key, Data::Null);
        }
        for (key, value) in keys {
            trigger.set(key, (*value).into());
        }
        Alternative::new(trigger, label)
    };
    let mut all = Vec::new();
    let mut fields = fields(pack);
    for field in fields.iter().filter(|field| field.sort() == Sort::Tally) {
        all.push(occasion(&[("rises", field.id)], format!("Whenever {} goes up", field.label())));
        all.push(occasion(&[("falls", field.id)], format!("Whenever {} goes down", field.label())));
    }
    fields.retain(|field| field.def.get("lasts").text() != "campaign");
    for Alternative { value, label } in conditions(&fields, trigger.get("becomes").text()) {
        all.push(occasion(&[("becomes", value.text())], format!("On becoming: {label}")));
    }
    if pack.get("phases").is_null() {
        all.push(occasion(&[("phase", WHOLE_TURN)], "As each turn begins".into()));
    }
    for (id, phase) in pack.get("phases").entries() {
        let name = if **id == *WHOLE_TURN { "each turn" } else { phase.get("label").text() };
        all.push(occasion(&[("phase", id)], format!("As {name} begins")));
    }
    if let Some(out) = out_of_play(pack) {
        for (whole, words) in [("formation", "its formation"), ("side", "its side")] {
            for (reaches, share) in SHARES {
                let keys = [("counts", &*out), ("reaches", reaches), ("tests", whole)];
                all.push(occasion(&keys, format!("{share} of {words} is lost")));
            }
        }
    }
    all.push(occasion(&[], "Something else, which the players watch for".into()));
    all
}

/// The id of the phase that a pack is given when a test is first due each turn.
pub const WHOLE_TURN: &str = "turn";

/// The words for a trigger, if a list offers its occasion.
pub fn occasion_in_words(pack: &Data, trigger: &Data) -> Option<String> {
    let has_occasion = OCCASION_KEYS.iter().any(|key| !trigger.get(key).is_null());
    label_of(occasions(pack, trigger), trigger).filter(|_| has_occasion)
}
