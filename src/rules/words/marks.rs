//! The marks that tell a player where a fact comes from.

use crate::data::{Named, Text};
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::pack::Note;
use crate::rules::{Action, Rules, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Sourced,
    Reading,
    Example,
    /// An example that the player has replaced or confirmed.
    Yours,
    House,
}

impl MarkKind {
    pub fn label(self) -> &'static str {
        match self {
            MarkKind::Sourced => "Sourced",
            MarkKind::Reading => "Reading",
            MarkKind::Example => "Example",
            MarkKind::Yours => "Yours",
            MarkKind::House => "House rule",
        }
    }
}

/// A tag, and the note that it opens.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub kind: MarkKind,
    /// The note's place among the pack's notes, from 1. A house rule has 0.
    pub number: usize,
    pub text: Text,
    /// Who is credited, and where.
    pub source: Text,
    pub url: Text,
}

impl Rules {
    /// Whether a house rule changes anything at, above or below this path.
    pub fn is_changed(&self, path: &str) -> bool {
        self.changes.iter().any(|change| overlaps(&change.path, path))
    }

    /// The mark of one of the pack's notes.
    pub fn mark(&self, note: &Named<Note>) -> Mark {
        let notes = &self.pack.notes;
        let marks = self.note_marks.get_or_init(|| notes.iter().map(|note| self.new_mark(note)).collect());
        let place = notes.iter().position(|known| std::rc::Rc::ptr_eq(known, note));
        place.map_or_else(|| self.new_mark(note), |place| marks[place].clone())
    }

    fn new_mark(&self, note: &Named<Note>) -> Mark {
        let kind = match &*note.kind {
            "sourced" => MarkKind::Sourced,
            "reading" => MarkKind::Reading,
            _ if note.values.iter().all(|path| self.is_changed(path)) => MarkKind::Yours,
            _ => MarkKind::Example,
        };
        let text = match kind {
            MarkKind::Yours => format!("You have replaced or confirmed this example: {}", note.text).into(),
            _ => note.text.clone(),
        };
        let number = self.pack.notes.ids().position(|id| *id == *note.id).map_or(0, |place| place + 1);
        Mark { kind, number, text, source: note.source.clone(), url: note.url.clone() }
    }

    /// The marks of the item at `path`: the notes that it names, the examples among its values, and any
    /// house rules on it.
    pub fn marks(&self, path: &str, named: &[Text]) -> Vec<Mark> {
        let has_example = |note: &Note| note.values.iter().any(|value| overlaps(value, path));
        let notes = self.pack.notes.iter().filter(|note| named.contains(&note.id) || has_example(note));
        let mut marks: Vec<Mark> = notes.map(|note| self.mark(note)).collect();
        let is_example = |path: &str| {
            self.pack.notes.iter().flat_map(|note| note.values.iter()).any(|value| is_within(path, value))
        };
        let changes = self.changes.iter().filter(|change| {
            overlaps(&change.path, path) && change.was != change.now && !is_example(&change.path)
        });
        let told: Vec<String> = changes.map(|change| self.tell(change)).collect();
        if !told.is_empty() {
            let text = told.join(" ").into();
            marks.push(Mark {
                kind: MarkKind::House,
                number: 0,
                text,
                source: Text::default(),
                url: Text::default(),
            });
        }
        marks
    }

    /// The examples and house rules that an action's roll and odds rest on. Given a form's values, it leaves out
    /// the inputs that the form does not offer just then, and their charts.
    pub fn caveats(&self, action: &Action, values: Option<&Values>) -> Vec<Mark> {
        let mut caveats: Vec<Mark> = Vec::new();
        if self.changes.is_empty() && self.pack.notes.iter().all(|note| note.values.is_empty()) {
            return caveats;
        }
        let is_idle = |path: &Text| {
            let chart = action.charts.iter().find(|chart| chart.def.path == *path);
            let path = chart.map_or(path, |chart| &chart.supplies.def.path);
            let input = action.inputs().iter().find(|var| var.def.path == *path && !var.off);
            input.zip(values).is_some_and(|(input, values)| !action.allows(input, values))
        };
        let uses = action.uses.iter().filter(|(path, _)| !is_idle(path));
        for mark in uses.flat_map(|(path, notes)| self.marks(path, notes)) {
            match (mark.kind, caveats.iter_mut().find(|known| known.number == mark.number)) {
                (MarkKind::Sourced | MarkKind::Reading, _) => {}
                (_, None) => caveats.push(mark),
                (_, Some(known)) if known.text.contains(&*mark.text) => {}
                (_, Some(known)) => known.text = format!("{} {}", known.text, mark.text).into(),
            }
        }
        caveats
    }
}
