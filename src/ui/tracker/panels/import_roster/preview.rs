//! What was read from a roster, what was inferred and what was not, before anything is added.

use yew::prelude::*;

use crate::game::roster::{Note, Problem, Roster, RosterUnit};
use crate::rules::expr::holds;
use crate::rules::wording::{self, counted, isolated};
use crate::rules::{Rules, Var};

/// The most items of one list that are shown.
const MOST_LISTED: usize = 100;

pub fn summary(Roster { units, problems, notes }: &Roster) -> String {
    let advice = if notes.is_empty() { "" } else { " Check how it was read, below." };
    format!("Read {}, with {}.{advice}", counted(units.len(), "unit"), counted(problems.len(), "problem"))
}

/// `overrule` is the control that goes with the notes.
pub fn preview(rules: &Rules, Roster { units, problems, notes }: &Roster, overrule: Html) -> Html {
    html! {
        <>
            { list("notice problem", "Problems", problems.iter().map(problem_line)) }
            { list("notice", "How it was read", notes.iter().map(note_line)) }
            { overrule }
            { list("card", "Units read", units.iter().map(|unit| unit_line(rules, unit))) }
        </>
    }
}

/// The first of some items, and how many more there are.
fn list(class: &'static str, label: &'static str, items: impl ExactSizeIterator<Item = Html>) -> Html {
    let count = items.len();
    html! {
        if count > 0 {
            <ul {class} aria-label={label}>
                { for items.take(MOST_LISTED) }
                if count > MOST_LISTED {
                    <li>{ format!("And {} more.", count - MOST_LISTED) }</li>
                }
            </ul>
        }
    }
}

fn problem_line(Problem { row, column, message }: &Problem) -> Html {
    html! { <li><b>{ format!("Row {row}, column {column}: ") }</b>{ message }</li> }
}

fn note_line(Note { rows, inference }: &Note) -> Html {
    let numbers: Vec<i32> = rows.iter().filter_map(|row| i32::try_from(*row).ok()).collect();
    let noun = if rows.len() == 1 { "Row" } else { "Rows" };
    html! { <li><b>{ format!("{noun} {}: ", wording::list(&numbers)) }</b>{ inference.to_string() }</li> }
}

/// A unit with its type, its choices and ratings, and whatever else is not at its default.
fn unit_line(rules: &Rules, RosterUnit { name, side, formation, kind, fields }: &RosterUnit) -> Html {
    let is_telling = |field: &&Var| {
        let is_rating = field.default != 0 || !field.def.options.is_empty();
        fields.get(field) != field.default || is_rating && holds(&field.when, fields)
    };
    let kind = rules.types.iter().find(|known| Some(&known.def.id) == kind.as_ref());
    let values = rules.fields.iter().filter(is_telling);
    let values = values.map(|field| format!("{}: {}", field.label(), field.text(fields.get(field))));
    let details: Vec<String> =
        kind.map(|kind| format!("Type: {}", kind.def.label)).into_iter().chain(values).collect();
    let place: Vec<String> = side.iter().chain(formation).map(|name| isolated(name)).collect();
    html! {
        <li>
            <b>{ isolated(name) }</b>
            if !place.is_empty() {
                <i>{ place.join(" · ") }</i>
            }
            if !details.is_empty() {
                <small>{ details.join(" · ") }</small>
            }
        </li>
    }
}
