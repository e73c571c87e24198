//! The quick reference sheet. It works without scripts, so it can be drawn at build time.

mod paper;

use std::rc::Rc;

use yew::prelude::*;

use super::components::{mark_badge, mark_note, mark_tags};
use crate::rules::sheet::{self, Block, Cell, Layout, Part};
use crate::rules::wording::isolated;
use crate::rules::{ActionIndex, Rules};

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub rules: Rc<Rules>,
    /// Whether it starts with the system's name, as the page's heading.
    #[prop_or_default]
    pub titled: bool,
}

/// A system's whole sheet.
#[component]
pub fn Sheet(SheetProps { rules, titled }: &SheetProps) -> Html {
    let origin = sheet::origin(rules);
    let footnotes = sheet::footnotes(rules);
    let mut blocks = sheet::blocks(rules);
    blocks.extend(sheet::coverage(rules));
    html! {
        <div class={classes!("sheet", paper::setting(&blocks, &footnotes))}>
            <div class="sheet-head">
                if *titled {
                    <h1>{ &*rules.pack.name }</h1>
                }
                if !origin.is_empty() {
                    <p class="origin">{ origin }</p>
                }
            </div>
            <div class="boxes">{ for blocks.iter().map(block) }</div>
            if !footnotes.is_empty() {
                <div class="footnotes">
                    <h2>{ "Notes" }</h2>
                    <ul>
                        for mark in footnotes {
                            <li>
                                { mark_badge(mark.kind, mark.number.as_slice()) }
                                { " " }
                                { mark_note(&mark) }
                            </li>
                        }
                    </ul>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ActionRuleProps {
    pub rules: Rc<Rules>,
    pub action: ActionIndex,
}

/// One action's box of the sheet.
#[component]
pub fn ActionRule(ActionRuleProps { rules, action }: &ActionRuleProps) -> Html {
    html! { <div class="sheet">{ block(&sheet::action_block(rules, &rules.actions[*action])) }</div> }
}

fn block(Block { title, parts }: &Block) -> Html {
    html! {
        <section class="box">
            <div class="box-title"><h2>{ &title.text }</h2>{ tags(title) }</div>
            { for parts.iter().map(part) }
        </section>
    }
}

fn part(part: &Part) -> Html {
    let (title, body) = match part {
        Part::Text(text) => (None, cell(text)),
        Part::List { title, items } => {
            (Some(title), html! { <ul>for item in items { <li>{ cell(item) }</li> }</ul> })
        }
        Part::Table { title, layout, head, rows } => (Some(title), table(title, *layout, head, rows)),
    };
    html! {
        <div class="part">
            if let Some(title) = title.filter(|title| !title.text.is_empty()) {
                <div class="part-title"><h3>{ &title.text }</h3>{ tags(title) }</div>
            }
            { body }
        </div>
    }
}

fn table(title: &Cell, layout: Layout, head: &[String], rows: &[Vec<Cell>]) -> Html {
    let class = match layout {
        Layout::Modifiers => Some("modifiers"),
        Layout::Results => Some("results"),
        Layout::Grid => None,
    };
    let table = html! {
        <table {class}>
            if !head.is_empty() {
                <thead>
                    <tr>
                        for heading in head {
                            if heading.is_empty() { <td /> } else { <th scope="col">{ heading }</th> }
                        }
                    </tr>
                </thead>
            }
            <tbody>{ for rows.iter().map(|cells| row(head, cells)) }</tbody>
        </table>
    };
    if layout != Layout::Grid {
        return table;
    }
    let class = if paper::is_too_broad(head, rows) { "grid broad" } else { "grid" };
    let name = if title.text.is_empty() { "Chart" } else { &title.text };
    // A wide chart scrolls inside its box, so it must be able to take the keyboard's focus.
    html! { <div {class} role="group" aria-label={name.to_string()} tabindex="0">{ table }</div> }
}

/// Each cell names its column, for a box that is too narrow to keep the columns in line.
fn row(head: &[String], cells: &[Cell]) -> Html {
    let cells = cells.iter().enumerate().map(|(column, words)| {
        let heading = head.get(column).filter(|heading| !heading.is_empty()).cloned();
        html! {
            if column == 0 && !words.text.is_empty() {
                <th scope="row" data-column={heading}>{ cell(words) }</th>
            } else {
                <td data-column={heading}>{ cell(words) }</td>
            }
        }
    });
    html! { <tr>{ for cells }</tr> }
}

fn cell(cell: &Cell) -> Html {
    let (lead, text) = (isolated(&cell.lead), &cell.text);
    html! {
        <>
            if !lead.is_empty() {
                <b>{ if text.is_empty() { lead } else { lead + ": " } }</b>
            }
            if cell.off {
                <s>{ text }</s>
            } else if !text.is_empty() {
                <span>{ text }</span>
            }
            { tags(cell) }
        </>
    }
}

fn tags(cell: &Cell) -> Html {
    mark_tags(&cell.marks)
}
