//! The marks that tell a player where a fact comes from.

use crate::data::{Named, Text};
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::pack::Note;
use crate::rules::{Action, Form, NoteKind, Owner, Rules, Values};

/// What a tag says of a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Sourced,
    Reading,
    Example,
    /// An example that the player has replaced or confirmed.
    Yours,
    House,
    /// A change that holds in one game alone.
    Scenario,
}

impl MarkKind {
    pub fn label(self) -> &'static str {
        match self {
            MarkKind::Sourced => "Sourced",
            MarkKind::Reading => "Reading",
            MarkKind::Example => "Example",
            MarkKind::Yours => "Yours",
            MarkKind::House => "House rule",
            MarkKind::Scenario => "Scenario",
        }
    }
}

/// A tag, and the note that it opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: MarkKind,
    /// The note's place among the pack's notes, from 1. A change has none.
    pub number: Option<usize>,
    pub text: Text,
    /// Who is credited, and where.
    pub source: Text,
    pub url: Text,
}

/// The mark of each of the pack's notes that is `wanted`.
pub fn of_notes(rules: &Rules, wanted: impl Fn(&Named<Note>) -> bool) -> Vec<Mark> {
    let notes = rules.pack.notes.iter().zip(1..).filter(|(note, _)| wanted(note));
    let mark = |(note, number): (&Named<Note>, usize)| {
        let kind = kind_of(rules, note);
        let text = match kind {
            MarkKind::Yours => format!("You have replaced or confirmed this example: {}", note.text).into(),
            _ => note.text.clone(),
        };
        Mark { kind, number: Some(number), text, source: note.source.clone(), url: note.url.clone() }
    };
    notes.map(mark).collect()
}

/// How a note is tagged, with the house rules as they are.
pub fn kind_of(rules: &Rules, note: &Note) -> MarkKind {
    match note.kind.unwrap_or_default() {
        NoteKind::Sourced => MarkKind::Sourced,
        NoteKind::Reading => MarkKind::Reading,
        NoteKind::Example if note.values.iter().all(|path| rules.is_changed(path)) => MarkKind::Yours,
        NoteKind::Example => MarkKind::Example,
    }
}

/// One mark for all the house rules on the item at `path`, other than replaced examples, and one for all the
/// scenario's changes to it.
pub fn of_changes(rules: &Rules, path: &str) -> Vec<Mark> {
    let examples = || rules.pack.notes.iter().flat_map(|note| note.values.iter());
    let mut marks = Vec::new();
    for (kind, changes) in [(MarkKind::House, &rules.changes), (MarkKind::Scenario, &rules.scenario_changes)]
    {
        let changes = changes.iter().filter(|change| {
            overlaps(&change.path, path)
                && (kind == MarkKind::Scenario
                    || change.was != change.now
                        && !examples().any(|example| is_within(&change.path, example)))
        });
        let sentences: Vec<String> = changes.map(|change| (rules.describe)(rules, change)).collect();
        if !sentences.is_empty() {
            let text = sentences.join(" ").into();
            marks.push(Mark { kind, number: None, text, source: Text::default(), url: Text::default() });
        }
    }
    marks
}

impl Mark {
    /// Adds it to these. One that would show the same tag takes its words instead.
    pub(super) fn join(self, marks: &mut Vec<Mark>) {
        match marks.iter_mut().find(|known| known.number == self.number && known.kind == self.kind) {
            None => marks.push(self),
            Some(known) if known.text.contains(&*self.text) => {}
            Some(known) => known.text = format!("{} {}", known.text, self.text).into(),
        }
    }
}

/// The marks of the item at `path`: the notes that it names, the examples among its values, and any changes to it.
pub fn at(rules: &Rules, path: &str, named: &[Text]) -> Vec<Mark> {
    let has_example = |note: &Note| note.values.iter().any(|value| overlaps(value, path));
    let mut marks = of_notes(rules, |note| named.contains(&note.id) || has_example(note));
    marks.extend(of_changes(rules, path));
    marks
}

/// The examples and changes that an action's roll and odds rest on. Given a form's values, it leaves out
/// those that make no difference just then.
pub fn caveats(rules: &Rules, action: &Action, values: Option<&Values>) -> Vec<Mark> {
    let mut caveats: Vec<Mark> = Vec::new();
    if rules.changes.is_empty()
        && rules.scenario_changes.is_empty()
        && rules.pack.notes.iter().all(|note| note.values.is_empty())
    {
        return caveats;
    }
    let parts =
        action.uses.iter().filter(|part| values.is_none_or(|values| !is_idle(action, &part.path, values)));
    let marks = parts.flat_map(|part| {
        let replaced =
            values.map(|values| replaced_openings(rules, action, &part.path, values)).unwrap_or_default();
        at(rules, &part.path, &part.notes).into_iter().filter(move |mark| !replaced.contains(mark))
    });
    for mark in marks.filter(|mark| !matches!(mark.kind, MarkKind::Sourced | MarkKind::Reading)) {
        mark.join(&mut caveats);
    }
    caveats
}

/// Whether the part at `path` is an input that the form does not offer just now, or a chart that is not consulted.
fn is_idle(action: &Action, path: &str, values: &Values) -> bool {
    if let Some(chart) = action.charts.iter().find(|chart| *chart.def.path == *path) {
        let giving = action.chart_giving(&chart.supplies, values);
        let is_consulted = giving.map_or(chart.applies(values), |giving| giving.def.path == chart.def.path);
        return !is_consulted || is_idle(action, &chart.supplies.def.path, values);
    }
    let input = action.inputs().iter().find(|input| *input.def.path == *path && !input.off);
    input.is_some_and(|input| !Form::of(action).allows(input, values))
}

/// The examples that give the opening value of the field or input at `path`, if the form has another in its place.
fn replaced_openings(rules: &Rules, action: &Action, path: &str, values: &Values) -> Vec<Mark> {
    let var = action.vars.iter().find(|var| *var.def.path == *path && var.owner != Owner::House);
    let is_replaced = var.is_some_and(|var| values.get(var) != var.default);
    of_notes(rules, |note| {
        is_replaced && note.values.iter().any(|value| value.strip_suffix(".default") == Some(path))
    })
}
