//! The quick reference sheet.

use std::rc::Rc;

use yew::prelude::*;

use super::marks;
use super::parts::{all, group, plain, tag, text, text_if_any, with};
use crate::rules::Rules;
use crate::rules::sheet::{Block, Cell, Layout, Part};

#[derive(Clone, PartialEq, Properties)]
pub struct SheetProps {
    pub rules: Rc<Rules>,
    /// Whether it starts with the system's name, as the page's heading.
    #[prop_or(true)]
    pub titled: bool,
    /// Shows just the box of the action with this index.
    #[prop_or_default]
    pub only: Option<usize>,
}

/// A system's sheet. It works without scripts, so it can be drawn at build time.
pub struct SheetView;

impl Component for SheetView {
    type Message = ();
    type Properties = SheetProps;

    fn create(_: &Context<Self>) -> Self {
        SheetView
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let SheetProps { rules, titled, only } = context.props();
        if let Some(action) = only.and_then(|index| rules.actions.get(index)) {
            return tag("div", "sheet", block(&crate::rules::sheet::action_block(rules, action)));
        }
        let mut boxes: Vec<Html> = crate::rules::sheet::blocks(rules).iter().map(block).collect();
        boxes.push(scope(rules));
        group("div", "sheet", vec![heading(rules, *titled), group("div", "boxes", boxes), footnotes(rules)])
    }
}

fn heading(rules: &Rules, titled: bool) -> Html {
    let pack = &rules.pack;
    let likely = if pack.likely.is_empty() {
        String::new()
    } else {
        format!("Likely from {}", pack.likely.join(" or "))
    };
    let origin: Vec<&str> =
        [&*pack.period, &pack.credit, &likely].into_iter().filter(|part| !part.is_empty()).collect();
    let title = text_if_any("h1", "", if titled { &pack.name } else { "" });
    group("div", "sheet-head", vec![title, text_if_any("p", "origin", &origin.join(" · "))])
}

/// What the sheet covers, and what it doesn't.
fn scope(rules: &Rules) -> Html {
    let mut parts = vec![Part::Text(Cell::plain(&rules.pack.covers))];
    if !rules.pack.needs.is_empty() {
        let items = rules.pack.needs.iter().map(|need| Cell::plain(need)).collect();
        parts.push(Part::List { title: Cell::plain("Still needs the rulebook"), items });
    } else if rules.pack.covers.is_empty() {
        return Html::default();
    }
    block(&Block { title: Cell::plain("What this covers"), parts })
}

fn footnotes(rules: &Rules) -> Html {
    let notes = crate::rules::sheet::footnotes(rules);
    if notes.is_empty() {
        return Html::default();
    }
    let items =
        notes.iter().map(|mark| group("li", "", vec![marks::badge(mark), plain(" "), marks::note(mark)]));
    group("div", "footnotes", vec![text("h2", "", "Notes"), group("ul", "", items.collect())])
}

fn block(block: &Block) -> Html {
    group(
        "section",
        "box",
        vec![title("box-title", "h2", &block.title), all(block.parts.iter().map(part).collect())],
    )
}

fn title(class: &'static str, level: &'static str, cell: &Cell) -> Html {
    if cell.text.is_empty() {
        Html::default()
    } else {
        group("div", class, vec![text(level, "", &cell.text), marks::tags(&cell.marks)])
    }
}

fn part(part: &Part) -> Html {
    let (heading, body) = match part {
        Part::Text(words) => return cell("div", "part", words),
        Part::List { title, items } => {
            (title, group("ul", "", items.iter().map(|item| cell("li", "", item)).collect()))
        }
        Part::Table { title, layout, head, rows } => (title, table(*layout, head, rows)),
    };
    group("div", "part", vec![title("part-title", "h3", heading), body])
}

fn table(layout: Layout, head: &[String], rows: &[Vec<Cell>]) -> Html {
    let heading = |words: &String| {
        if words.is_empty() { text("td", "", "") } else { with(text("th", "", words), "scope", "col") }
    };
    let head = if head.is_empty() {
        Html::default()
    } else {
        tag("thead", "", group("tr", "", head.iter().map(heading).collect()))
    };
    let row = |cells: &Vec<Cell>| {
        let cells = cells.iter().enumerate().map(|(column, words)| match column {
            0 if !words.text.is_empty() => with(cell("th", "", words), "scope", "row"),
            _ => cell("td", "", words),
        });
        group("tr", "", cells.collect())
    };
    let content = vec![head, group("tbody", "", rows.iter().map(row).collect())];
    match layout {
        Layout::Modifiers => group("table", "modifiers", content),
        Layout::Results => group("table", "results", content),
        // A wide chart scrolls inside its box, so it must be able to take the keyboard's focus.
        Layout::Grid => with(tag("div", "grid", group("table", "", content)), "tabindex", "0"),
    }
}

fn cell(name: &'static str, class: &'static str, cell: &Cell) -> Html {
    let lead = if cell.lead.is_empty() || cell.text.is_empty() {
        cell.lead.clone()
    } else {
        format!("{}: ", cell.lead)
    };
    let words = text_if_any(if cell.off { "s" } else { "span" }, "", &cell.text);
    group(name, class, vec![text_if_any("b", "", &lead), words, marks::tags(&cell.marks)])
}
