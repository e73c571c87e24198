//! A sheet's units, a row each. A unit and the headings over it share a `<tbody>`, so that no page parts them.

use yew::prelude::*;

use super::entry::{in_line, label, labelled};
use crate::game::roster::printed::{Entry, Line, Sheet, Subject, UnitLine};
use crate::game::{Board, Formation};
use crate::rules::{Rules, wording};

pub fn table(board: &Board, rules: &Rules, sheet: &Sheet) -> Html {
    html! {
        <table>
            <thead>
                <tr>
                    <th scope="col" class="name">
                        { wording::capital(rules.unit_noun()) }
                        <small>{ " · " }<bdi>{ board.formation_name(&sheet.formation) }</bdi></small>
                    </th>
                    for subject in &sheet.columns {
                        <th scope="col">{ label(subject) }</th>
                    }
                    <th scope="col" class="notes">{ "Notes" }</th>
                </tr>
            </thead>
            for Line { headings, unit } in &sheet.lines {
                <tbody>
                    for formation in headings {
                        { heading(sheet, formation) }
                    }
                    { unit_rows(board, &sheet.columns, unit) }
                </tbody>
            }
        </table>
    }
}

/// It names what the formation is part of too, since that heading may be on the page before.
fn heading(sheet: &Sheet, formation: &Formation) -> Html {
    let between = formation.path[sheet.formation.depth()..].iter().rev().skip(1);
    html! {
        <tr class={classes!("formation", (between.len() > 0).then_some("inner"))}>
            <th scope="rowgroup" colspan={(sheet.columns.len() + 2).to_string()}>
                <bdi>{ formation.name() }</bdi>
                for name in between {
                    <small>{ " · " }<bdi>{ &**name }</bdi></small>
                }
            </th>
        </tr>
    }
}

fn unit_rows(board: &Board, columns: &[Subject], unit: &UnitLine) -> Html {
    let UnitLine { id, description, is_gone, cells, further } = unit;
    let has_second_row = cells.is_some() && !further.is_empty();
    let notes = html! { <div class="note" dir="auto">{ board.note(*id) }</div> };
    html! {
        <>
            <tr>
                <th scope="row" class={classes!("name", is_gone.then_some("gone"))} rowspan={has_second_row.then_some("2")}>
                    <bdi>{ board.name(*id) }</bdi>
                    <small>{ description.join(" · ") }</small>
                </th>
                if let Some(cells) = cells {
                    for (subject, entry) in columns.iter().zip(cells) {
                        { cell(subject, entry.as_ref()) }
                    }
                    <td class="notes">{ notes }</td>
                } else {
                    <td class="across" colspan={(columns.len() + 1).to_string()}>{ in_line(further) }{ notes }</td>
                }
            </tr>
            if has_second_row {
                <tr><td class="across" colspan={(columns.len() + 1).to_string()}>{ in_line(further) }</td></tr>
            }
        </>
    }
}

fn cell(subject: &Subject, entry: Option<&Entry>) -> Html {
    match entry {
        Some(entry @ (Entry::Rating(_) | Entry::Tick(_))) => {
            html! { <td class="cell narrow">{ labelled(subject, entry) }</td> }
        }
        Some(entry) => html! { <td class="cell">{ labelled(subject, entry) }</td> },
        None => html! { <td class="cell unused">{ "–" }</td> },
    }
}
