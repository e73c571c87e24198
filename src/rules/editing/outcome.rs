//! The controls for a result, and what it does.

use super::conditions::label_of;
use super::control::Control;
use super::input::{Alternative, Input};
use super::known::{Known, Sort, action_at, fields, name_of};
use super::list::ControlList;
use crate::data::Data;
use crate::rules::wording;

/// The key of a result's changes to each party, and who that is, unless it is the unit itself.
const PARTIES: [(&str, Option<&str>); 3] =
    [("set", None), ("enemy", Some("enemy")), ("commander", Some("commander"))];

/// A result that is yet to be named.
pub fn new_outcome(tone: &str) -> Data {
    Data::table(vec![("label", "".into()), ("text", "".into()), ("tone", tone.into())])
}

/// Its name, its effects and its words.
pub fn add_outcome(list: &mut ControlList, path: &str) {
    let at = |key: &str| format!("{path}.{key}");
    let (outcome, action) = (list.copy.at(path), action_at(list.copy, path));
    list.add("Name of the result", &at("label"), Input::Words);
    let tones = [("good".into(), "Good"), ("bad".into(), "Bad"), (Data::Null, "Neither")];
    list.chips("For the unit it is", &at("tone"), Alternative::each(tones));

    let fields = fields(list.copy);
    let mut further = Vec::new();
    for (key, party) in
        PARTIES.into_iter().filter(|(key, _)| has_party(action, key) || !outcome.get(key).is_null())
    {
        for field in &fields {
            let effects = effects_on(*field, party).into_iter();
            if outcome.get(key).get(field.id).is_null() {
                further.extend(effects.map(|Alternative { value, label }| {
                    let mut outcome = outcome.clone();
                    outcome.set_at(&format!("{key}.{}", field.id), value);
                    Alternative::new(outcome, label)
                }));
            } else {
                let effects = effects.chain([Alternative::new(Data::Null, "No change")]).collect();
                list.choose(
                    &format!("Effect on {}", name_for_party(*field, party)),
                    &format!("{path}.{key}.{}", field.id),
                    effects,
                );
            }
        }
    }
    list.menu("Add an effect", path, further);

    let actions = list.copy.get("actions").entries();
    if actions.len() > 1 {
        let tests = actions.iter().map(|(id, action)| Alternative::new(id, name_of(action)));
        list.choose(
            "Test that follows",
            &at("then"),
            [Alternative::new(Data::Null, "None")].into_iter().chain(tests).collect(),
        );
    }
    list.push(Control::new("What the unit must do", &at("text"), Input::Paragraph).implying(Data::Null));
}

/// Whether an action has someone for the changes under this key.
pub(super) fn has_party(action: &Data, key: &str) -> bool {
    let any_has = |table: &str, test: &dyn Fn(&Data) -> bool| {
        action.get(table).entries().iter().any(|(_, item)| test(item))
    };
    match key {
        "enemy" => {
            any_has("lines", &|line| !line.get("throw").is_null() && line.get("to").text() == "target")
        }
        "commander" => any_has("inputs", &|input| !input.get("from_friend").is_null()),
        _ => true,
    }
}

/// "Hits", or "the enemy’s Hits".
fn name_for_party(field: Known, party: Option<&str>) -> String {
    party.map_or_else(|| field.label(), |party| format!("the {party}’s {}", field.label()))
}

fn effects_on(field: Known, party: Option<&str>) -> Vec<Alternative> {
    let (id, label) = (field.id, wording::capital(&name_for_party(field, party)));
    match field.sort() {
        Sort::Flag => {
            let [begins, ends] = match party {
                None => ["Is now".into(), "No longer".into()],
                Some(party) => [format!("The {party} is now"), format!("The {party} is no longer")],
            };
            let state = field.label();
            vec![
                Alternative::new(true, format!("{begins} {state}")),
                Alternative::new(false, format!("{ends} {state}")),
            ]
        }
        Sort::Choice => field
            .options()
            .map(|(option, name)| Alternative::new(format!("'{option}'"), format!("{label} becomes {name}")))
            .collect(),
        Sort::Rating | Sort::Tally => {
            let step = |by: i32| {
                let formula = format!("{id} {} {}", if by < 0 { "-" } else { "+" }, by.abs());
                Alternative::new(formula, format!("{label} {}", wording::signed(by)))
            };
            let mut effects = Vec::from([1, 2, 3, -1, -2, -3].map(step));
            effects.push(Alternative::new(
                format!("{id} + max(margin, -margin)"),
                format!("{label} up by the margin"),
            ));
            effects.extend((field.range().0 <= 0).then(|| Alternative::new(0, format!("{label} back to 0"))));
            effects
        }
    }
}

/// What a result does, as sentences. The sheet names only a result that has a band, so another says its name.
pub fn effects_in_words(pack: &Data, outcome: &Data, has_band: bool) -> String {
    let mut sentences = Vec::new();
    for (key, party) in PARTIES {
        for field in fields(pack).into_iter().filter(|field| !outcome.get(key).get(field.id).is_null()) {
            sentences.extend(
                label_of(effects_on(field, party), outcome.get(key).get(field.id))
                    .map(|words| format!("{words}.")),
            );
        }
    }
    match outcome.get("label").text() {
        _ if !sentences.is_empty() => sentences.join(" "),
        label if !has_band && !label.is_empty() => format!("{label}."),
        _ => "Carries on.".into(),
    }
}
