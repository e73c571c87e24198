//! The controls for a note or a table on the sheet.

use crate::data::Data;
use crate::rules::editing::Input;
use crate::rules::editing::list::ControlList;

pub fn add_section(list: &mut ControlList, path: &str) {
    let section = list.copy.at(path);
    list.end_group();
    list.add("Heading", &format!("{path}.label"), Input::Words);
    list.add("Text", &format!("{path}.text"), Input::Paragraph);
    for (number, (id, _)) in (1..).zip(section.get("facts").entries()) {
        list.add(&format!("Point {number}"), &format!("{path}.facts.{id}.text"), Input::Paragraph);
    }
    if !section.get("columns").items().is_empty() {
        add_cells(list, section, path);
        add_resizing(list, section, path);
    }
}

fn add_cells(list: &mut ControlList, section: &Data, path: &str) {
    let headings = section.get("columns").items();
    let numbered = |column: usize| format!("Column {}", column + 1);
    list.start_group("Column headings");
    for column in 0..headings.len() {
        list.add(&numbered(column), &format!("{path}.columns.{column}"), Input::Words);
    }
    for row in 0..section.get("rows").items().len() {
        list.start_group(&format!("Row {}", row + 1));
        for (column, heading) in headings.iter().map(Data::text).enumerate() {
            let label = if heading.is_empty() { numbered(column) } else { heading.into() };
            list.add(&label, &format!("{path}.rows.{row}.{column}"), Input::Words);
        }
    }
    list.end_group();
}

fn add_resizing(list: &mut ControlList, section: &Data, path: &str) {
    let width = section.get("columns").items().len();
    let height = section.get("rows").items().len();
    let mut add_button = |label, width: usize, height: usize| {
        if width > 0 && height > 0 {
            list.add(label, path, Input::Button(resized(section, width, height)));
        }
    };
    add_button("Add a row", width, height + 1);
    add_button("Add a column", width + 1, height);
    add_button("Remove the last row", width, height.saturating_sub(1));
    add_button("Remove the last column", width - 1, height);
}

/// The section with its table cut, or filled out with blank cells.
fn resized(section: &Data, width: usize, height: usize) -> Data {
    let fit = |row: &Data| {
        let mut cells = row.items().to_vec();
        cells.resize(width, "".into());
        Data::List(cells)
    };
    let mut rows = section.get("rows").items().to_vec();
    rows.resize(height, Data::Null);
    let mut resized = section.clone();
    resized.set("columns", fit(section.get("columns")));
    resized.set("rows", rows.iter().map(fit).collect());
    resized
}
