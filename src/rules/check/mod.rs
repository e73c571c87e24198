//! From a pack as written to [`Rules`], listing every fault on the way.

mod action;
mod chart;
mod line;
mod scope;
mod size;
mod trigger;
mod var;

pub use self::size::MAX_PACK_VALUES;

use self::scope::{Scope, Stage};
use self::size::Size;
use crate::data::{Data, Faults, Keyed, Reader, Text};
use crate::rules::expr::{Slot, Type};
use crate::rules::pack::{self, FORMAT, Pack};
use crate::rules::{Action, ActionIndex, NoteKind, Paste, Phase, Preset, Rules, State, Values};

/// The most actions in a pack.
const MAX_ACTIONS: usize = 40;
/// The most notes in a pack.
const MAX_NOTES: usize = 60;
/// The most examples in a pack, and the most paths in all of them.
const MAX_EXAMPLES: (usize, usize) = (12, 200);

/// Checks a pack whose shared definitions are in place. Only a pack `as_published` is faulted for parts
/// that nothing uses, since a house rule may well leave some.
pub fn check(data: Data, as_published: bool) -> Result<Rules, Faults> {
    if data.get("format").number() > Some(FORMAT.into()) {
        return Err(Faults::one("format", "this pack is for a newer version of Steady. Update the app"));
    }
    let size = Size::of(&data)?;
    let (pack, faults) = Reader::lenient::<Pack>(&data);
    let mut scope = Scope::new(&pack, &data, faults);
    scope.grow("", size.bytes());
    check_heading(&mut scope, &data);
    check_notes(&mut scope, &data);

    for field in pack.fields.iter() {
        scope.declare(field, true);
    }
    scope.finish_vars(0);
    let fields = scope.vars.clone();

    let mut states = Vec::new();
    for def in pack.states.iter() {
        scope.describe(&def.path, &def.note, &[("label", &def.label), ("text", &def.text)]);
        if def.out && def.when.is_absent() {
            scope.fault(&def.path, "when", "a state that takes a unit out of play needs a condition");
        }
        states.push(State {
            def: def.clone(),
            when: scope.condition(&def.path, "when", &def.when, Stage::Unit),
        });
    }
    scope.check_weight("states", "the expressions of the fields and states");
    let types = scope.presets(&pack.types);
    let paste = pack.paste.iter().map(|def| check_paste(&mut scope, def)).collect();

    if pack.actions.is_empty() || pack.actions.len() > MAX_ACTIONS {
        scope.fault("", "actions", &format!("a pack needs from 1 to {MAX_ACTIONS} actions"));
    }
    let actions =
        action::check_all(&mut scope, &pack.actions[..pack.actions.len().min(MAX_ACTIONS)], as_published);
    let phases = pack.phases.iter().map(|def| check_phase(&mut scope, def, &actions)).collect();
    check_sections(&mut scope);
    if as_published {
        check_all_used(&mut scope);
    }

    let faults = scope.faults;
    if !faults.is_empty() {
        return Err(faults);
    }
    Ok(Rules {
        pack,
        data,
        fields,
        states,
        actions,
        types,
        phases,
        paste,
        changes: Vec::new(),
        stale: Vec::new(),
    })
}

fn check_heading(scope: &mut Scope, data: &Data) {
    let pack = scope.pack;
    if pack.format != FORMAT {
        scope.fault("", "format", &format!("must be {FORMAT}"));
    }
    let in_id = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if !(1..=60).contains(&pack.id.len()) || !pack.id.bytes().all(in_id) {
        scope.fault("", "id", "must be 1 to 60 lower-case letters, digits and hyphens, such as \"my-game\"");
    }
    scope.describe("", &[], &[("name", &pack.name)]);
    check_keys(scope, "", data);
}

/// Keys become ids in URLs and paths, so they are kept plain.
fn check_keys(scope: &mut Scope, path: &str, data: &Data) {
    for (key, value) in data.entries() {
        let digits = key.strip_prefix('-').unwrap_or(key);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let by_number =
            [".add", ".throw", ".steps"].iter().any(|end| path.ends_with(end)) || path.contains(".bands.");
        let is_id = key.starts_with(|first: char| first.is_ascii_lowercase())
            && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_');
        if !(is_id || is_number && by_number) {
            scope.fault(
                path,
                key,
                "an id is up to 60 lower-case letters, digits and underscores, starting with a letter",
            );
        }
        if !value.entries().is_empty() {
            check_keys(scope, &scope::join(path, key), value);
        }
    }
}

fn check_notes(scope: &mut Scope, data: &Data) {
    let notes = &scope.pack.notes;
    let examples = || notes.iter().map(|note| note.values.len()).filter(|paths| *paths > 0);
    scope.at_most("notes", "", notes.len(), MAX_NOTES, "notes");
    scope.at_most("notes", "", examples().count(), MAX_EXAMPLES.0, "examples");
    scope.at_most("notes", "", examples().sum(), MAX_EXAMPLES.1, "example values");
    for note in notes.iter() {
        scope.describe(&note.path, &[], &[("text", &note.text)]);
        match note.kind {
            None => scope.fault(&note.path, "kind", "this is required"),
            Some(NoteKind::Sourced) if note.source.is_empty() => {
                scope.fault(&note.path, "source", "a sourced fact needs its source")
            }
            Some(NoteKind::Example) if note.values.is_empty() => {
                scope.fault(
                    &note.path,
                    "values",
                    "an example needs the paths of the values that the player replaces",
                );
            }
            Some(NoteKind::Reading | NoteKind::Sourced) if !note.values.is_empty() => {
                scope.fault(&note.path, "values", "only an example has values")
            }
            _ => {}
        }
        if !(note.url.is_empty() || note.url.starts_with("https://") || note.url.starts_with("http://")) {
            scope.fault(&note.path, "url", "a link must start with https:// or http://");
        }
        for path in note.values.iter().filter(|path| data.at(path).is_null()) {
            scope.fault(&note.path, "values", &format!("the pack has nothing at \"{path}\""));
        }
    }
}

fn check_sections(scope: &mut Scope) {
    for section in scope.pack.sections.iter() {
        scope.describe(&section.path, &section.note, &[("label", &section.label)]);
        scope.facts(&section.facts);
        if section.rows.iter().any(|row| row.len() != section.columns.len()) {
            scope.fault(&section.path, "rows", "every row needs one cell for each of the columns");
        }
    }
}

fn check_phase(scope: &mut Scope, def: &crate::data::Named<pack::Phase>, actions: &[Action]) -> Phase {
    scope.describe(&def.path, &[], &[("label", &def.label)]);
    let mut run = Vec::new();
    for id in def.run.iter() {
        run.extend(
            scope.place(&def.path, "run", "action", id, &mut actions.iter().map(Action::id)).map(ActionIndex),
        );
    }
    if run.iter().any(|index| actions[index.0].has_dice()) {
        scope.fault(
            &def.path,
            "run",
            "a phase runs only actions without dice. Give a test a trigger with this phase",
        );
    }
    Phase { def: def.clone(), run, units: def.units }
}

fn check_paste(scope: &mut Scope, def: &crate::data::Named<pack::Paste>) -> Paste {
    scope.describe(
        &def.path,
        &[],
        &[("label", &def.label), ("pattern", &def.pattern), ("example", &def.example)],
    );
    let places = def.pattern.split(' ').filter_map(|word| word.strip_prefix('{')?.strip_suffix('}'));
    for id in places.filter(|id| !matches!(*id, "_" | "name")) {
        scope.place(&def.path, "pattern", "field", id, &mut scope.pack.fields.ids());
    }
    Paste { def: def.clone(), unit: Values::defaults(&scope.vars).with(&scope.settings(&def.values)) }
}

fn check_all_used(scope: &mut Scope) {
    let pack = scope.pack;
    let mut paths: Vec<&Text> = pack.inputs.iter().map(|def| &def.path).collect();
    paths.extend(pack.values.iter().map(|def| &def.path));
    paths.extend(pack.actions.iter().flat_map(|action| action.values.iter().map(|def| &def.path)));
    paths.extend(pack.dice.iter().map(|def| &def.path));
    paths.extend(pack.lines.iter().map(|def| &def.path));
    paths.extend(pack.charts.iter().map(|def| &def.path));
    paths.extend(pack.decks.iter().map(|def| &def.path));
    // After another fault, a part may only seem unused.
    if scope.faults.is_empty() {
        for path in paths {
            if !scope.ever_used.contains(path) {
                scope.fault(path, "", "nothing uses this");
            }
        }
    }
}

impl Scope<'_> {
    /// The slots and values that a table of fields and inputs sets.
    fn settings(&mut self, table: &Keyed<Data>) -> Vec<(Slot, i32)> {
        let mut settings = Vec::new();
        for entry in table.iter() {
            if self.gave_up {
                break;
            }
            match crate::rules::Var::find(&self.vars, &entry.id)
                .map_err(crate::rules::InputError::from)
                .and_then(|var| Ok((var.slot, var.read(&entry.item)?)))
            {
                Ok(setting) => settings.push(setting),
                Err(message) => self.fault(&entry.path, "", &message.to_string()),
            }
        }
        settings
    }

    fn presets(&mut self, table: &Keyed<pack::UnitType>) -> Vec<Preset> {
        let mut presets = Vec::new();
        for def in table.iter() {
            self.describe(&def.path, &[], &[("label", &def.label)]);
            presets.push(Preset { def: def.clone(), values: self.settings(&def.values) });
        }
        presets
    }

    fn facts(&mut self, facts: &Keyed<pack::Fact>) {
        for fact in facts.iter() {
            self.describe(&fact.path, &fact.note, &[("text", &fact.text)]);
        }
    }

    fn condition(
        &mut self,
        path: &str,
        key: &str,
        formula: &pack::Formula,
        stage: Stage,
    ) -> Option<crate::rules::expr::Expr> {
        self.compile(path, key, formula, &Type::Flag, stage)
    }

    fn number(
        &mut self,
        path: &str,
        key: &str,
        formula: &pack::Formula,
        stage: Stage,
    ) -> Option<crate::rules::expr::Expr> {
        self.compile(path, key, formula, &Type::Number, stage)
    }
}
