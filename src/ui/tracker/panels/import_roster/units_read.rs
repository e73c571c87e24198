//! The units that were read from a roster, within their formations.

use yew::prelude::*;

use crate::game::roster::{Place, Roster, RosterUnit};
use crate::game::{Marks, Posting};
use crate::rules::expr::holds;
use crate::rules::wording::isolated;
use crate::rules::{Rules, Var};

/// The items of a list of the roster's first `most` units. Each formation is an item with a list of its own.
pub fn units_read(rules: &Rules, roster: &Roster, most: usize) -> Html {
    let listed =
        roster.units.iter().filter(|unit| unit.commands).map(|unit| (&unit.place, unit.name.as_str()));
    let named = roster.commanders.iter().map(|commander| (&commander.place, &*commander.name));
    let tree = Tree { rules, commanders: listed.chain(named).collect() };
    let over_sides = roster.commanders.iter().filter(|commander| commander.place.formation.is_empty());
    html! {
        <>
            for commander in over_sides.take(most) {
                <li>{ name_and_side(&commander.name, &commander.place, 0) }<small>{ "Commands the side" }</small></li>
            }
            { tree.items(Vec::from_iter(roster.units.iter().take(most)), 0) }
        </>
    }
}

struct Tree<'a> {
    rules: &'a Rules,
    /// Where a formation has several, the last commands it.
    commanders: Vec<(&'a Place, &'a str)>,
}

impl Tree<'_> {
    /// These units share their formations down to `depth`. A formation stands where its first unit does.
    fn items(&self, mut units: Vec<&RosterUnit>, depth: usize) -> Html {
        let mut items = Vec::new();
        while let Some(first) = units.first() {
            if first.place.formation.len() == depth {
                items.push(self.unit(units.remove(0), depth));
            } else {
                let place = first.place.at_depth(depth + 1);
                let members =
                    units.extract_if(.., |unit| unit.place.depth_shared_with(&place) > depth).collect();
                items.push(self.formation(&place, members, depth));
            }
        }
        Html::from_iter(items)
    }

    fn formation(&self, place: &Place, members: Vec<&RosterUnit>, depth: usize) -> Html {
        html! {
            <li class="formation-read">
                { name_and_side(place.name(), place, depth) }
                if let Some((_, commander)) = self.commanders.iter().rfind(|(commanded, _)| *commanded == place) {
                    <small>{ format!("Commander: {}", isolated(commander)) }</small>
                }
                <ul aria-label={place.name().to_string()}>{ self.items(members, depth + 1) }</ul>
            </li>
        }
    }

    fn unit(&self, unit: &RosterUnit, depth: usize) -> Html {
        let role = (unit.commands && depth == 0).then(|| "Commands the side".into());
        let details: Vec<String> =
            role.into_iter().chain(values(self.rules, unit)).chain(marks_in_words(&unit.marks)).collect();
        html! {
            <li>
                { name_and_side(&unit.name, &unit.place, depth) }
                if !details.is_empty() {
                    <small>{ details.join(" · ") }</small>
                }
            </li>
        }
    }
}

/// What is within a formation needs no side.
fn name_and_side(name: &str, place: &Place, depth: usize) -> Html {
    html! {
        <>
            <b>{ isolated(name) }</b>
            if let Some(side) = place.side.as_ref().filter(|_| depth == 0) {
                <i>{ isolated(side) }</i>
            }
        </>
    }
}

/// A unit's type, its choices and ratings, and whatever else is not at its default.
fn values(rules: &Rules, RosterUnit { kind, fields, is_command_figure, .. }: &RosterUnit) -> Vec<String> {
    if *is_command_figure {
        return vec!["Command figure".into()];
    }
    let is_telling = |field: &&Var| {
        let is_rating = field.default != 0 || !field.def.options.is_empty();
        fields.get(field) != field.default || is_rating && holds(&field.when, fields)
    };
    let kind = rules.types.iter().find(|known| Some(&known.def.id) == kind.as_ref());
    let values = rules.fields.iter().filter(is_telling);
    let values = values.map(|field| format!("{}: {}", field.label(), field.text(fields.get(field))));
    kind.map(|kind| format!("Type: {}", kind.def.label)).into_iter().chain(values).collect()
}

pub fn marks_in_words(Marks { note, markers, tallies, posting }: &Marks) -> Vec<String> {
    let mut words = Vec::from_iter((*posting != Posting::OnTable).then(|| posting.label().to_string()));
    words.extend(tallies.iter().map(|tally| format!("{}: {}", isolated(&tally.name), tally.count)));
    words.extend(markers.iter().map(|marker| isolated(marker)));
    words.extend(note.iter().map(|note| format!("Note: {}", isolated(note))));
    words
}
