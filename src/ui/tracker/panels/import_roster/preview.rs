//! What was read from a roster, what was inferred and what was not, before anything is added.

use yew::prelude::*;

use super::units_read::{marks_in_words, units_read};
use crate::game::roster::{Note, Problem, Roster};
use crate::game::{GameMarks, Marks};
use crate::rules::Rules;
use crate::rules::wording::{self, counted, isolated};

/// The most items of one list that are shown.
const MOST_LISTED: usize = 100;

/// "12 units and 3 commanders"
pub fn contents(Roster { units, commanders, .. }: &Roster) -> String {
    let units = counted(units.len(), "unit");
    if commanders.is_empty() {
        units
    } else {
        format!("{units} and {}", counted(commanders.len(), "commander"))
    }
}

pub fn summary(roster: &Roster) -> String {
    let advice = if roster.notes.is_empty() { "" } else { " Check how it was read, below." };
    format!("Read {}, with {}.{advice}", contents(roster), counted(roster.problems.len(), "problem"))
}

/// `overrule` is the controls that go with the notes.
pub fn preview(rules: &Rules, roster: &Roster, overrule: Html) -> Html {
    let Roster { units, marks, problems, notes, .. } = roster;
    let problem_lines = problems.iter().take(MOST_LISTED).map(problem_line).collect();
    let note_lines = notes.iter().take(MOST_LISTED).map(note_line).collect();
    let mark_lines = mark_lines(marks);
    html! {
        <>
            { list("notice problem", "Problems", problems.len(), problem_lines) }
            { list("notice", "How it was read", notes.len(), note_lines) }
            { overrule }
            { list("card", "Units read", units.len(), units_read(rules, roster, MOST_LISTED)) }
            { list("card", "For the sides and the game", mark_lines.len(), mark_lines.into_iter().take(MOST_LISTED).collect()) }
        </>
    }
}

/// The `first` of `count` items, and how many more there are.
fn list(class: &'static str, label: &'static str, count: usize, first: Html) -> Html {
    html! {
        if count > 0 {
            <ul {class} aria-label={label}>
                { first }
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

fn mark_lines(GameMarks { of_sides, of_game, .. }: &GameMarks) -> Vec<Html> {
    let sides = of_sides.iter().map(|it| (it.side.as_deref().unwrap_or("This side"), &it.marks));
    let marked = sides.chain([("The game", of_game)]).filter(|(_, marks)| **marks != Marks::default());
    let line = |(name, marks)| html! { <li><b>{ isolated(name) }</b><small>{ marks_in_words(marks).join(" · ") }</small></li> };
    marked.map(line).collect()
}
