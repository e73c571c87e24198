//! Finding a system's topics.

use super::topic::{Topic, TopicKind};
use super::totals::{target_name, totals};
use crate::data::{Data, Text};
use crate::rules::editing::special::{new_special, own_outcome, special_throws};
use crate::rules::editing::state::{new_state, own_flag};
use crate::rules::format::dice::WrittenThrow;
use crate::rules::format::patch::is_within;
use crate::rules::library::pools::pool_sides;
use crate::rules::model::values::fill_in;
use crate::rules::words::amounts::{amount_text, band_range};
use crate::rules::{Action, Effect, Line, Owner, Rules, Table, marks, wording};

/// How the id of whatever a house rule adds begins. Until that is saved, it is all of the id.
pub const ADDED: &str = "house_";

/// The examples, then the optional rules, then each action's parts, the house's states, and the sheet's notes and tables.
pub fn topics(rules: &Rules, original: &Data) -> Vec<Topic> {
    let mut listing = Listing { rules, original, group: "From your rulebook", topics: Vec::new() };
    listing.add_examples();
    listing.group = "Optional rules";
    listing.add_optional_rules();
    for action in rules.actions.iter().filter(|action| !action.def.quiet || action.has_dice()) {
        listing.group = &action.def.label;
        listing.add_action(action);
    }
    listing.group = "States";
    listing.add_states();
    listing.group = "Notes and tables";
    listing.add_sections();
    listing.topics
}

/// What a scenario can change: each test's modifiers and target, and then the optional rules.
pub fn scenario_topics(rules: &Rules) -> Vec<Topic> {
    let mut listing = Listing { rules, original: &rules.data, group: "", topics: Vec::new() };
    for action in rules.actions.iter().filter(|action| action.has_dice()) {
        listing.group = &action.def.label;
        listing.add_new_modifier(action);
        listing.add_target(action, "This battle");
        for line in action.lines.iter().filter(|line| !line.is_throw()) {
            listing.add_rule(&line.label, &line.def.path, line_summary(action, line));
        }
    }
    listing.group = "Optional rules and other values";
    listing.add_optional_rules();
    listing.topics
}

struct Listing<'a> {
    rules: &'a Rules,
    /// The pack without house rules.
    original: &'a Data,
    /// The heading of the topics that are being added.
    group: &'a str,
    topics: Vec<Topic>,
}

impl Listing<'_> {
    fn add_rule(&mut self, label: &str, path: &str, summary: Option<String>) {
        self.add_rule_over(label, vec![path.into()], summary);
    }

    fn add_rule_over(&mut self, label: &str, paths: Vec<Text>, summary: Option<String>) {
        let marks = paths.iter().flat_map(|path| marks::at(self.rules, path, &[]));
        self.topics.push(Topic {
            id: paths[0].clone(),
            kind: TopicKind::Rule,
            group: self.group.into(),
            label: wording::capital(label),
            summary,
            mark: marks.last().map(|mark| mark.kind),
            paths,
        });
    }

    /// Adds the way to put another `noun` in the table at `path`. It starts as `seed`.
    fn add_new(&mut self, label: &str, path: &str, noun: &str, seed: Vec<(&str, Data)>) {
        self.add_new_over(label, &[path], noun, Data::table(seed));
    }

    /// The same, for something that may have a part in each of these tables.
    fn add_new_over(&mut self, label: &str, tables: &[&str], noun: &str, seed: Data) {
        self.topics.push(Topic {
            id: format!("{}.new-{noun}", tables[0]).into(),
            kind: TopicKind::New(seed),
            group: self.group.into(),
            label: label.into(),
            summary: None,
            mark: None,
            paths: tables.iter().map(|table| format!("{table}.{ADDED}").into()).collect(),
        });
    }

    fn add_examples(&mut self) {
        for note in self.rules.pack.notes.iter().filter(|note| !note.values.is_empty()) {
            self.topics.push(Topic {
                id: note.path.clone(),
                kind: TopicKind::Example,
                group: self.group.into(),
                label: example_label(self.rules, &note.values),
                summary: Some(note.text.to_string()),
                mark: Some(marks::kind_of(self.rules, note)),
                paths: note.values.to_vec(),
            });
        }
    }

    fn add_optional_rules(&mut self) {
        let vars = self.rules.actions.iter().flat_map(|action| &action.vars);
        for var in vars.filter(|var| var.owner == Owner::House) {
            let path = format!("{}.default", var.def.path);
            if !self.topics.iter().any(|topic| topic.holds(&path)) {
                self.add_rule(var.label(), &path, Some(var.text(var.default)));
            }
        }
    }

    fn add_sections(&mut self) {
        for section in self.rules.pack.sections.iter() {
            self.add_rule(&section.label, &section.path, None);
        }
        self.add_new("Add a note", "sections", "note", vec![("label", "".into())]);
        let row = Data::List(vec!["".into(); 2]);
        let table = vec![("label", "".into()), ("columns", row.clone()), ("rows", Data::List(vec![row; 2]))];
        self.add_new("Add a table", "sections", "table", table);
    }

    fn add_action(&mut self, action: &Action) {
        self.add_target(action, "At our club");
        for line in action.lines.iter().filter(|line| line.face_names(&action.defaults()).is_none()) {
            let label = if line.label.is_empty() { "Dice" } else { &line.label };
            let paths = [line.def.path.clone()].into_iter().chain(die_paths(&self.rules.data, line));
            self.add_rule_over(label, paths.collect(), line_summary(action, line));
        }
        self.add_counted_faces(action);
        for table in action.tables.iter().filter(|table| table.bands.len() > 1) {
            let label = match table.def.as_ref().filter(|def| !def.label.is_empty()) {
                Some(def) => format!("Result bands: {}", def.label),
                None => "Result bands".into(),
            };
            self.add_rule(&label, &table.bands_path(), Some(bands_summary(action, table)));
        }
        for chart in &action.charts {
            self.add_rule(&chart.def.label, &chart.def.path, None);
        }
        if let Some(deck) = &action.deck {
            self.add_rule(&deck.def.label, &deck.def.path, None);
        }
        self.add_rule("What the results say", &format!("{}.outcomes", action.def.path), None);
        self.add_new_modifier(action);
        self.add_special_throws(action);
    }

    /// The house's own, and the way to another.
    fn add_special_throws(&mut self, action: &Action) {
        for case in action.after.iter().filter(|case| self.original.at(&case.def.path).is_null()) {
            let own_outcome =
                Some(own_outcome(&case.def.path)).filter(|path| self.original.at(path).is_null());
            let paths = [case.def.path.clone()].into_iter().chain(own_outcome.map(Text::from)).collect();
            self.add_rule_over(
                &case.def.text,
                paths,
                Some(action.outcomes[case.outcome].def.label.to_string()),
            );
        }
        let written = self.rules.data.at(&action.def.path);
        if let Some(first) = special_throws(&self.rules.data, written).into_iter().next() {
            let tables = ["after", "outcomes"].map(|table| format!("{}.{table}", action.def.path));
            self.add_new_over(
                "Add a special throw",
                &[&tables[0], &tables[1]],
                "special",
                new_special(written, first.value),
            );
        }
    }

    fn add_states(&mut self) {
        for state in self.rules.pack.states.iter().filter(|state| self.original.at(&state.path).is_null()) {
            let flag = own_flag(&self.rules.data, &state.path).map(Text::from);
            self.add_rule_over(
                &state.label,
                [state.path.clone()].into_iter().chain(flag).collect(),
                Some(state.text.to_string()),
            );
        }
        self.add_new_over("Add a state", &["states", "fields"], "state", new_state(ADDED));
    }

    /// A fixed target is changed in place, and one that each unit has is changed by a modifier, first named `reason`.
    fn add_target(&mut self, action: &Action, reason: &str) {
        let Some(target) = &action.target else { return };
        let name = target_name(action);
        let mut house_vars = action.vars.iter().filter(|var| var.owner == Owner::House);
        if let Some(number) = target.fixed() {
            self.add_rule(name, &format!("{}.target", action.def.path), Some(wording::number(number)));
        } else if !house_vars.any(|var| Some(var.slot) == target.named_slot()) {
            let seed = vec![("label", reason.into()), ("add", 1.into()), ("to", "target".into())];
            self.add_new(&format!("Raise or lower {name}"), &lines_path(action), "target", seed);
        }
    }

    fn add_counted_faces(&mut self, action: &Action) {
        for die in action.dice.iter().filter(|die| die.names.is_empty() && !die.worth.is_absent()) {
            let counted = if die.counts.is_empty() {
                "points".into()
            } else {
                fill_in(&die.counts, &action.vars, |var| format!("the {}", var.label().to_ascii_lowercase()))
            };
            self.add_rule(&format!("Which faces count as {counted}"), &format!("{}.worth", die.path), None);
        }
    }

    fn add_new_modifier(&mut self, action: &Action) {
        let Some(first_total) = totals(action).into_iter().next() else { return };
        // A new modifier most likely goes where the others do.
        let last = action.lines.iter().rfind(|line| !line.is_throw() && !line.def.base);
        let usual = last.map(|line| self.rules.data.at(&line.def.path).get("to").clone());
        let to = usual.filter(|to| to.text() != "nothing").unwrap_or(first_total.value);
        let seed = vec![("label", "".into()), ("add", 1.into()), ("ask", true.into()), ("to", to)];
        self.add_new("Add a modifier", &lines_path(action), "modifier", seed);
    }
}

fn lines_path(action: &Action) -> String {
    format!("{}.lines", action.def.path)
}

/// What a player can change in the pack's own die that a line throws: a pool's sides, or each face's points.
fn die_paths(pack: &Data, line: &Line) -> Vec<Text> {
    if let Some(sides) = pool_sides(pack, pack.at(&line.def.path)) {
        return vec![sides.into()];
    }
    let die = format!("dice.{}", WrittenThrow::read(&line.def.throw.one.0).die);
    let keys = if pack.at(&die).get("points").is_null() { &[][..] } else { &["points", "text"] };
    keys.iter()
        .map(|key| format!("{die}.{key}").into())
        .filter(|path: &Text| !pack.at(path).is_null())
        .collect()
}

/// The action that an example's values belong to, and what holds them.
fn example_label(rules: &Rules, paths: &[Text]) -> String {
    let uses = |action: &&Action| action.uses.iter().any(|part| is_within(&paths[0], &part.path));
    let action = rules.actions.iter().find(uses).map(|action| &*action.def.label);
    let mut parts: Vec<&str> = action.into_iter().chain(holder_label(&rules.data, paths)).collect();
    parts.dedup();
    parts.join(": ")
}

/// The label of the innermost thing that holds all of these paths, or else of the outermost that holds the first.
fn holder_label<'a>(pack: &'a Data, paths: &[Text]) -> Option<&'a str> {
    let first = &*paths[0];
    let ends = first.match_indices('.').map(|(end, _)| end).chain([first.len()]);
    let mut found = None;
    for outer in ends.map(|end| &first[..end]) {
        let is_main_bands = outer.ends_with(".bands") && !outer.contains(".tables.");
        let label = if is_main_bands { "Result bands" } else { pack.at(outer).get("label").text() };
        if !label.is_empty() && (found.is_none() || paths.iter().all(|path| is_within(path, outer))) {
            found = Some(label);
        }
    }
    // What follows a colon belongs to the first value alone.
    if paths.len() > 1 { found?.split(':').next() } else { found }
}

/// A line's amounts or dice, as the sheet prints them.
fn line_summary(action: &Action, line: &Line) -> Option<String> {
    let parts: Vec<String> = match &line.effect {
        _ if line.def.off => return Some("Off".into()),
        Effect::Add { amount, .. } => {
            let cases = amount.cases.iter();
            cases.map(|case| format!("{} {}", case.label, amount_text(action, line, &case.item))).collect()
        }
        Effect::Throw { dice, count: None, .. } if dice.by.is_none() => {
            dice.cases.iter().map(|case| case.item.text()).collect()
        }
        Effect::Throw { dice, .. } if dice.by.is_none() => {
            dice.cases.iter().map(|case| format!("{}s", case.item.name)).collect()
        }
        Effect::Throw { .. } => return None,
    };
    Some(parts.join(" · ").trim_ascii().into())
}

/// A table's results, each with its range unless that varies.
fn bands_summary(action: &Action, table: &Table) -> String {
    let varies = table.def.as_ref().is_some_and(|def| !def.by.is_empty());
    let bands = table.bands.iter().enumerate().map(|(index, band)| {
        let result = &action.outcomes[band.outcome].def.label;
        if varies { result.to_string() } else { format!("{} {result}", band_range(action, table, index, 0)) }
    });
    bands.collect::<Vec<_>>().join(" · ")
}
