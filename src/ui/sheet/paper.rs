//! Judges how much paper a sheet takes, which a style sheet can't. Sizes are for US Letter, in a wide typeface.

use crate::rules::Mark;
use crate::rules::sheet::{Block, Cell, Part};

/// About how many letters of running text go on a line of a box.
const LETTERS_IN_A_LINE: usize = 45;

/// About how many letters go across a chart, whose type is smaller.
const LETTERS_ACROSS_A_CHART: usize = 56;

/// The classes that set a sheet so that its last page is not nearly empty.
pub fn setting(blocks: &[Block], footnotes: &[Mark]) -> Option<&'static str> {
    let in_boxes: usize =
        blocks.iter().map(|block| 2 + block.parts.iter().map(lines_in).sum::<usize>()).sum();
    let in_notes: usize = footnotes.iter().map(|mark| lines_for(letters(&mark.text))).sum();
    match in_boxes + in_notes {
        0..=85 => None,
        86..=105 => Some("full-page"),
        106..=140 => Some("full-page small-type"),
        _ => Some("large-type"),
    }
}

/// Whether a chart is too wide for its box, even with each column no wider than its longest word.
pub fn is_too_broad(head: &[String], rows: &[Vec<Cell>]) -> bool {
    let width = |(column, heading): (usize, &String)| {
        let texts = rows.iter().filter_map(|cells| cells.get(column)).map(|cell| &cell.text).chain([heading]);
        texts.flat_map(|text| text.split_ascii_whitespace()).map(letters).max().unwrap_or(0) + 1
    };
    head.iter().enumerate().map(width).sum::<usize>() > LETTERS_ACROSS_A_CHART
}

/// A part's lines, and one for its title or the space above it.
fn lines_in(part: &Part) -> usize {
    let in_row =
        |cells: &[Cell]| lines_for(cells.iter().map(|cell| letters(&cell.lead) + letters(&cell.text)).sum());
    1 + match part {
        Part::Text(cell) => in_row(std::slice::from_ref(cell)),
        Part::List { items, .. } => items.chunks(1).map(in_row).sum(),
        Part::Table { rows, .. } => rows.iter().map(|cells| in_row(cells)).sum(),
    }
}

fn lines_for(letters: usize) -> usize {
    letters / LETTERS_IN_A_LINE + 1
}

fn letters(text: &str) -> usize {
    text.chars().count()
}
