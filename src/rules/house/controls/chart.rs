//! The controls for a chart: its cells, and whatever heads its rows and columns, as a rulebook's may differ from ours.

use std::fmt;

use crate::data::{Data, Text};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::new_ids::free_path;
use crate::rules::editing::{Alternative, Input, NumberBox};
use crate::rules::{Axis, Chart, Var, wording};

/// It displays as the word that the pack and the player both use.
#[derive(Clone, Copy)]
enum Direction {
    Row,
    Column,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Direction::Row => "row",
            Direction::Column => "column",
        })
    }
}

/// A row or a column as the working copy has it.
struct Heading {
    id: Text,
    label: String,
    /// Where its name or its lowest value is.
    path: String,
}

pub fn add_chart(list: &mut ControlList, chart: &Chart) {
    let path = &*chart.def.path;
    let rows = add_axis(list, path, &chart.rows, Direction::Row);
    let columns = add_axis(list, path, &chart.columns, Direction::Column);
    let across = &chart.columns.var;
    let input = cell_input(&chart.supplies);
    for row in &rows {
        list.start_group(&format!("{}: {}", chart.rows.var.label(), row.label));
        for column in &columns {
            let label = if is_choice(across) {
                column.label.clone()
            } else {
                format!("{} {}", across.label(), column.label)
            };
            list.add(&label, &format!("{path}.cells.{}.{}", row.id, column.id), input.clone());
        }
    }
}

fn is_choice(var: &Var) -> bool {
    !var.def.options.is_empty()
}

/// What takes a value of this field or input, or a blank.
fn cell_input(var: &Var) -> Input {
    if let Input::Number(number_box) = Input::for_var(var) {
        return Input::Number(NumberBox { may_be_blank: true, ..number_box });
    }
    let blank = Alternative::new(Data::Null, "–");
    Input::Choice([blank].into_iter().chain(Alternative::all_of(var)).collect())
}

/// Adds the controls that head the rows or the columns of the chart at `path`, and gives those headings.
fn add_axis(list: &mut ControlList, path: &str, axis: &Axis, direction: Direction) -> Vec<Heading> {
    let var = &axis.var;
    list.start_group(&format!("The {direction}s: {}", var.label()));
    if is_choice(var) {
        let options = format!("{}.options", var.def.path);
        let headings = named_headings(list.copy, &options);
        for (number, heading) in (1..).zip(&headings) {
            list.add(&format!("{direction} {number}"), &heading.path, Input::Words);
        }
        let examples = list.in_force.get("notes").entries().iter().map(|(_, note)| note.get("values"));
        if examples
            .flat_map(|paths| paths.items().iter().chain([paths]))
            .any(|example| example.text() == options)
        {
            add_option_buttons(list, var, direction);
        }
        headings
    } else {
        let headings = range_headings(list.copy, &format!("{path}.{direction}_from"), var.max);
        for (number, heading) in (1..).zip(&headings) {
            list.add(&format!("{direction} {number} from"), &heading.path, Input::for_var(var));
        }
        add_range_buttons(list, path, direction);
        headings
    }
}

/// The headings for the options at `path`.
fn named_headings(copy: &Data, path: &str) -> Vec<Heading> {
    let options = copy.at(path).entries().iter();
    options
        .map(|(id, name)| Heading { id: id.clone(), label: name.text().into(), path: format!("{path}.{id}") })
        .collect()
}

/// The headings for the lowest values at `path`, of a number that goes up to `max`.
fn range_headings(copy: &Data, path: &str, max: i32) -> Vec<Heading> {
    let ranges = copy.at(path).entries();
    let lowest = |index: usize| Some(ranges.get(index)?.1.number()? as i32);
    let heading = |(index, (id, _)): (usize, &(Text, Data))| {
        let below_next = lowest(index + 1).map(|next| next.saturating_sub(1));
        let highest = below_next.or(lowest(index).filter(|lowest| *lowest == max));
        Heading {
            id: id.clone(),
            label: wording::range(lowest(index), highest),
            path: format!("{path}.{id}"),
        }
    };
    ranges.iter().enumerate().map(heading).collect()
}

/// Buttons that add a range to the chart at `path`, and remove the last with its cells.
fn add_range_buttons(list: &mut ControlList, path: &str, direction: Direction) {
    let chart = list.copy.at(path);
    let ranges = format!("{direction}_from");
    let [others @ .., (last, from)] = chart.get(&ranges).entries() else { return };

    let mut longer = chart.clone();
    let next = Data::Number(from.number().unwrap_or(0).saturating_add(1));
    longer.set_at(&free_path(chart, &format!("{ranges}.house")), next);
    list.add(&format!("Add a {direction}"), path, Input::Button(longer));

    if !others.is_empty() {
        let mut shorter = chart.clone();
        shorter.set_at(&format!("{ranges}.{last}"), Data::Null);
        match direction {
            Direction::Row => shorter.set_at(&format!("cells.{last}"), Data::Null),
            Direction::Column => {
                for (row, _) in chart.get("cells").entries() {
                    shorter.set_at(&format!("cells.{row}.{last}"), Data::Null);
                }
            }
        }
        list.add(&format!("Remove the last {direction}"), path, Input::Button(shorter));
    }
}

/// Where a choice's options are only examples, the rulebook may have more of them, or fewer.
fn add_option_buttons(list: &mut ControlList, var: &Var, direction: Direction) {
    let path = &format!("{}.options", var.def.path);
    let options = list.copy.at(path);
    let mut longer = options.clone();
    longer.set(&free_path(options, "house"), format!("New {direction}").as_str().into());
    list.add(&format!("Add a {direction}"), path, Input::Button(longer));

    let [others @ .., (last, _)] = options.entries() else { return };
    // Several charts may be headed by the one choice.
    let is_filled = list.copy.get("charts").entries().iter().any(|(_, chart)| {
        let cells = chart.get("cells");
        chart.get("rows").text() == var.id() && !cells.get(last).entries().is_empty()
            || chart.get("columns").text() == var.id()
                && cells.entries().iter().any(|(_, row)| !row.get(last).is_null())
    });
    if !is_filled && others.len() > 1 {
        list.add(&format!("Remove the last {direction}"), path, Input::Button(Data::Table(others.to_vec())));
    }
}
