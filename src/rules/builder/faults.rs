//! The checker's faults, at the controls that can mend them.

use super::building::{Building, Page};
use super::step::Step;
use crate::data::{Fault, Faults};
use crate::rules::editing::known::id_in;
use crate::rules::editing::{Control, Input};
use crate::rules::format::patch::is_within;
use crate::rules::wording::capital;

/// A fault, as a player is told of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// A whole sentence.
    pub words: String,
    /// There is none for a part that only the text editor can change.
    pub control: Option<Control>,
    pub page: Page,
}

pub fn flaws(building: &Building, faults: &Faults) -> Vec<Flaw> {
    let mut flaws: Vec<Flaw> = Vec::new();
    for flaw in faults.0.iter().map(|fault| locate(building, fault)) {
        if flaw.control.is_none() || flaws.iter().all(|earlier| earlier.control != flaw.control) {
            flaws.push(flaw);
        }
    }
    // A blank name leaves blank whatever is named after it.
    if flaws.iter().any(|flaw| flaw.control.is_some()) {
        flaws.retain(|flaw| flaw.control.is_some());
    }
    flaws
}

fn locate(building: &Building, fault: &Fault) -> Flaw {
    let test = fault.path.strip_prefix("actions.").and_then(|rest| rest.split('.').next()).map(Into::into);
    let pages = Step::ALL.map(|step| Page { step, test: test.clone() });
    let forms = pages.iter().map(|page| (page, building.form(page, &[])));
    let controls: Vec<(&Page, Control)> =
        forms.flat_map(|(page, form)| form.into_iter().map(move |control| (page, control))).collect();
    let boxes = || controls.iter().filter(|(_, control)| !control.is_button());
    let at_fault = boxes().find(|(_, control)| *control.path == *fault.path);
    match at_fault.or_else(|| boxes().find(|(_, control)| is_within(&control.path, &fault.path))) {
        Some((page, control)) => Flaw {
            words: in_words(building, control, fault),
            control: Some(control.clone()),
            page: (*page).clone(),
        },
        None => Flaw { words: capital(&fault.brief()), control: None, page: Page::default() },
    }
}

fn in_words(building: &Building, control: &Control, fault: &Fault) -> String {
    let is_blank = control.text(&building.pack).is_empty();
    match (&control.input, control.check(&building.pack)) {
        (Input::Words, _) if is_blank && matches!(id_in(&control.path), "label" | "name") => {
            "Give it a name.".into()
        }
        (Input::Words | Input::Paragraph, _) if is_blank => "This needs a few words.".into(),
        (Input::Words | Input::Paragraph, _) if *control.path == *fault.path => "This is too long.".into(),
        (_, Err(unfit)) => format!("This {unfit}."),
        (Input::Number(_), _) if control.path.contains(".bands.") => {
            "This can’t be lower than the result before it.".into()
        }
        (Input::Number(_), _) if control.path.ends_with(".max") => {
            "This can’t be lower than the lowest.".into()
        }
        (Input::Number(_), _) if control.path.ends_with(".count") => {
            "The deck needs at least one card.".into()
        }
        _ if fault.path.contains(".lines.")
            && building.pack.at(&fault.path).get("add").entries().is_empty()
            && !building.pack.at(&fault.path).get("by").is_null() =>
        {
            "Give at least one of these an amount.".into()
        }
        _ => format!("{}.", capital(fault.message.trim_end_matches('.'))),
    }
}
