//! The controls for a table of result bands, in the numbers that the sheet prints.

use crate::data::{Data, Text};
use crate::rules::editing::Control;
use crate::rules::editing::line::{case_label, picker_of};
use crate::rules::editing::list::ControlList;
use crate::rules::editing::{Alternative, Input, NumberBox};
use crate::rules::house::totals::target_name;
use crate::rules::words::amounts::band_base;
use crate::rules::{Action, Outcome, Table};

/// A band as a pack has it: its outcome's id, and its top.
type WrittenBand = (Text, Data);

pub fn add_bands(list: &mut ControlList, action: &Action, table: &Table) {
    let path = table.bands_path();
    let bands = list.copy.at(&path).entries();
    let movable = movable_outcomes(action, table);
    let by = picker_of(list.copy, &table.path);
    // A form for this table alone has its name for a title.
    let named_table = table.def.as_ref().filter(|def| !def.label.is_empty() && list.scope != Some(&path));
    let base = printed_base(list.copy, action);
    let number_box = base.map_or(NumberBox::SIGNED, |shift| NumberBox { shift, ..NumberBox::ANY });
    // Only the first box for a margin explains it.
    let mut hint = base.is_none().then(|| format!("0 is {}, and −1 is one under it.", target_name(action)));

    for (index, (id, top)) in bands.iter().enumerate() {
        let Some(outcome) = action.def.outcomes.find(id) else { continue };
        let is_highest = index + 1 == bands.len();
        if outcome.range.is_empty() && list.is_in_scope(&path) {
            let place = if is_highest { "Anything higher".into() } else { format!("Band {}", index + 1) };
            list.start_group(&named_table.map_or(place.clone(), |def| format!("{}: {place}", def.label)));
            list.add("Result", &path, Input::Choice(swaps(bands, index, &movable)));
        } else {
            list.start_group(&outcome.label);
        }

        let path = format!("{path}.{id}");
        match top {
            Data::Table(tops) => {
                for (case, _) in tops {
                    let label = format!("{}: up to", case_label(by, case));
                    list.add_amount(&label, &format!("{path}.{case}"), number_box);
                }
            }
            _ if is_highest => {}
            Data::Text(_) => list.push(Control::formula("Up to", &path)),
            _ => list.push(
                Control::new("Up to", &path, Input::Number(number_box))
                    .with_hint(&hint.take().unwrap_or_default()),
            ),
        }
        if !outcome.range.is_empty() {
            list.beyond_scope(|list| list.push(Control::printed_words(&format!("{}.range", outcome.path))));
        }
    }
    list.end_group();
    add_lowest_band_buttons(list, &path, &movable);
}

/// The outcomes that any band may have. Where the pack words a band's range itself, moving the band would make those
/// words wrong.
fn movable_outcomes<'a>(action: &'a Action, table: &Table) -> Vec<&'a Outcome> {
    let is_movable = |outcome: &&Outcome| {
        let is_banded = table.bands.iter().any(|band| band.outcome == outcome.index);
        let is_exemption = action.exempt.iter().any(|case| case.outcome == outcome.index);
        outcome.def.range.is_empty() && (is_banded || !is_exemption)
    };
    action.outcomes.iter().filter(is_movable).collect()
}

/// The table with each outcome in turn as the band at `index`. A band that had that outcome takes this one's.
fn swaps(bands: &[WrittenBand], index: usize, outcomes: &[&Outcome]) -> Vec<Alternative> {
    let swap = |outcome: &&Outcome| {
        let mut swapped = bands.to_vec();
        if let Some((id, _)) = swapped.iter_mut().find(|(id, _)| *id == outcome.def.id) {
            *id = bands[index].0.clone();
        }
        swapped[index].0 = outcome.def.id.clone();
        Alternative::new(Data::Table(swapped), &*outcome.def.label)
    };
    outcomes.iter().map(swap).collect()
}

fn add_lowest_band_buttons(list: &mut ControlList, path: &str, movable: &[&Outcome]) {
    let bands = list.copy.at(path).entries();
    let Some(((lowest, lowest_top), higher)) = bands.split_first() else { return };
    if higher.is_empty() || !movable.iter().any(|outcome| outcome.def.id == *lowest) {
        return;
    }
    if let Some(spare) = movable.iter().find(|outcome| bands.iter().all(|(id, _)| *id != outcome.def.id)) {
        let mut longer = vec![(spare.def.id.clone(), one_lower(lowest_top))];
        longer.extend_from_slice(bands);
        list.add("Add a lower band", path, Input::Button(Data::Table(longer)));
    }
    if higher.len() > 1 {
        list.add("Remove the lowest band", path, Input::Button(Data::Table(higher.to_vec())));
    }
}

/// What the sheet adds to each top, given the working copy's target, unless it prints margins.
fn printed_base(copy: &Data, action: &Action) -> Option<i32> {
    let mut values = action.defaults();
    for var in &action.vars {
        if let Ok(value) = var.read(copy.at(&var.def.path).get("default")) {
            values.set(var, value);
        }
    }
    let base = band_base(action, &values)?;
    Some(copy.at(&action.def.path).get("target").number().map_or(base, |target| target as i32))
}

fn one_lower(top: &Data) -> Data {
    match top {
        Data::Number(number) => Data::Number(number.saturating_sub(1)),
        Data::Table(tops) => Data::Table(tops.iter().map(|(id, top)| (id.clone(), one_lower(top))).collect()),
        other => other.clone(),
    }
}
