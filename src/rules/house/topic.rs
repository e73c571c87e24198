//! The things in a system that a player changes at one go.

use super::House;
use crate::data::{Data, Text};
use crate::rules::expr::Slot;
use crate::rules::format::patch::is_within;
use crate::rules::model::values::fill_in;
use crate::rules::words::amounts::{amount_text, band_range};
use crate::rules::{Action, Effect, Line, MarkKind, Owner, marks, wording};

#[derive(Clone, Debug, PartialEq)]
pub enum TopicKind {
    /// Values that we made up. Saving confirms them.
    Example,
    Rule,
    /// Something to add, and what it starts as.
    New(Data),
}

/// One form.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    /// Its part of the address.
    pub id: Text,
    pub kind: TopicKind,
    /// The heading that it is listed under.
    pub group: String,
    pub label: String,
    /// How it stands, in a few words. For an example, its note.
    pub value: String,
    pub mark: Option<MarkKind>,
    /// What it covers in the pack.
    pub paths: Vec<Text>,
}

impl Topic {
    pub(super) fn holds(&self, path: &str) -> bool {
        self.paths.iter().any(|own| is_within(path, own))
    }
}

struct Listing<'a> {
    house: &'a House,
    group: &'a str,
    topics: Vec<Topic>,
}

impl House {
    /// The examples, then the optional rules, then each action's parts, then the sheet's notes and tables.
    pub fn topics(&self) -> Vec<Topic> {
        let rules = &self.rules;
        let mut list = Listing { house: self, group: "", topics: Vec::new() };
        for note in rules.pack.notes.iter().filter(|note| !note.values.is_empty()) {
            list.topics.push(Topic {
                id: note.path.clone(),
                kind: TopicKind::Example,
                group: String::new(),
                label: self.title(&note.values),
                value: note.text.to_string(),
                mark: Some(marks::kind_of(rules, note)),
                paths: note.values.to_vec(),
            });
        }
        list.group = "Optional rules";
        for var in
            rules.actions.iter().flat_map(|action| &action.vars).filter(|var| var.owner == Owner::House)
        {
            let path = format!("{}.default", var.def.path);
            if !list.topics.iter().any(|topic| topic.holds(&path)) {
                list.rule(var.label(), &var.text(var.default), &path);
            }
        }
        for action in rules.actions.iter().filter(|action| !action.def.quiet || action.has_dice()) {
            list.group = &action.def.label;
            list.action(action);
        }
        list.group = "Notes and tables";
        for section in rules.pack.sections.iter() {
            list.rule(&section.label, "", &section.path);
        }
        let mut seed = Data::table(vec![("label", "".into())]);
        list.addition("Add a note", "sections", "note", &seed);
        let row = Data::List(vec!["".into(); 2]);
        seed.set("columns", row.clone());
        seed.set("rows", Data::List(vec![row; 2]));
        list.addition("Add a table", "sections", "table", &seed);
        list.topics
    }

    /// The action that an example belongs to, and the label of the innermost thing that holds all of it.
    fn title(&self, paths: &[Text]) -> String {
        let (mut place, mut outer, mut title) = (&self.rules.data, String::new(), "");
        for key in paths[0].split('.') {
            (place, outer) = (place.get(key), outer + key);
            let label = if key == "bands" && !outer.contains(".tables.") {
                "Result bands"
            } else {
                place.get("label").text()
            };
            if !label.is_empty() && (title.is_empty() || paths.iter().all(|path| is_within(path, &outer))) {
                title = label;
            }
            outer.push('.');
        }
        if paths.len() > 1 {
            // What follows a colon belongs to the first value alone.
            title = title.split(':').next().unwrap_or(title);
        }
        let uses = |action: &&Action| action.uses.iter().any(|part| is_within(&paths[0], &part.path));
        match self.rules.actions.iter().find(uses).map_or("", |action| &action.def.label) {
            action if title.is_empty() || title == action => action.into(),
            "" => title.into(),
            action => format!("{action}: {title}"),
        }
    }
}

impl Listing<'_> {
    fn rule(&mut self, label: &str, value: &str, path: &str) {
        let marks = marks::at(&self.house.rules, path, &[]);
        self.topics.push(Topic {
            id: path.into(),
            kind: TopicKind::Rule,
            group: self.group.into(),
            label: wording::capital(label),
            value: value.into(),
            mark: marks.last().map(|mark| mark.kind),
            paths: vec![path.into()],
        });
    }

    fn addition(&mut self, label: &str, table: &str, noun: &str, seed: &Data) {
        self.rule(label, "", &format!("{table}.house_"));
        if let Some(topic) = self.topics.last_mut() {
            topic.id = format!("{table}.new-{noun}").into();
            (topic.kind, topic.mark) = (TopicKind::New(seed.clone()), None);
        }
    }

    fn action(&mut self, action: &Action) {
        let path = &action.def.path;
        let is_house =
            |slot| action.vars.iter().any(|var| var.owner == Owner::House && Some(var.slot) == slot);
        let lines = format!("{path}.lines");
        match action.target.as_ref().map(|target| (target.fixed(), target.named_slot())) {
            Some((Some(target), _)) => {
                self.rule(target_name(action), &wording::number(target), &format!("{path}.target"))
            }
            Some((_, slot)) if !is_house(slot) => {
                let seed = Data::table(vec![
                    ("label", "At our club".into()),
                    ("add", 1.into()),
                    ("to", "target".into()),
                ]);
                self.addition(&format!("Raise or lower {}", target_name(action)), &lines, "target", &seed);
            }
            _ => {}
        }
        for line in &action.lines {
            self.rule(
                if line.label.is_empty() { "Dice" } else { &line.label },
                &amounts(action, line),
                &line.def.path,
            );
        }
        for die in action.dice.iter().filter(|die| die.names.is_empty() && !die.worth.is_absent()) {
            self.rule(
                &format!(
                    "Which faces count as {}",
                    if die.counts.is_empty() {
                        "points".into()
                    } else {
                        fill_in(&die.counts, &action.vars, |var| {
                            format!("the {}", var.label().to_ascii_lowercase())
                        })
                    }
                ),
                "",
                &format!("{}.worth", die.path),
            );
        }
        for table in action.tables.iter().filter(|table| table.bands.len() > 1) {
            let label = table.def.as_ref().map_or("", |def| &def.label);
            let mut bands = Vec::new();
            for (index, band) in table.bands.iter().enumerate() {
                let varies = table.def.as_ref().is_some_and(|def| !def.by.is_empty());
                let range = if varies { String::new() } else { band_range(action, table, index, 0) + " " };
                bands.push(range + &action.outcomes[band.outcome].def.label);
            }
            let gap = if label.is_empty() { "" } else { ": " };
            self.rule(&format!("Result bands{gap}{label}"), &bands.join(" · "), &table.bands_path());
        }
        for chart in &action.charts {
            self.rule(&chart.def.label, "", &chart.def.path);
        }
        if let Some(deck) = &action.deck {
            self.rule(&deck.def.label, "", &deck.def.path);
        }
        self.rule("What the results say", "", &format!("{path}.outcomes"));
        if let Some((first, _)) = totals(action).first() {
            // A new modifier most likely goes where the others do.
            let last = action.lines.iter().rfind(|line| !line.is_throw() && !line.def.base);
            let usual = last.map(|line| self.house.rules.data.at(&line.def.path).get("to").clone());
            let to = usual.filter(|to| to.text() != "nothing").unwrap_or_else(|| first.clone());
            let seed =
                Data::table(vec![("label", "".into()), ("add", 1.into()), ("ask", true.into()), ("to", to)]);
            self.addition("Add a modifier", &lines, "modifier", &seed);
        }
    }
}

pub(super) fn target_name(action: &Action) -> &str {
    if action.def.target_label.is_empty() { "the number needed" } else { &action.def.target_label }
}

/// What a modifier could be added to with some effect: each total's value for `to`, and its name.
pub(super) fn totals(action: &Action) -> Vec<(Data, String)> {
    let reads = |slot| action.reads.contains(slot);
    let compares = !action.tables.is_empty() || reads(Slot::MARGIN);
    let mut totals = Vec::new();
    if compares || reads(Slot::SCORE) {
        totals.push(("score".into(), "The total thrown".into()));
    }
    if action.has_target() {
        totals.push(("target".into(), wording::capital(target_name(action))));
    }
    if reads(Slot::POOL) {
        totals.push(("pool".into(), "The number of dice".into()));
    }
    totals
}

/// A line's amounts or dice, as the sheet prints them.
fn amounts(action: &Action, line: &Line) -> String {
    let mut parts = Vec::new();
    match &line.effect {
        _ if line.def.off => return "Off".into(),
        Effect::Add { amount, .. } => {
            amount.cases.iter().for_each(|case| {
                parts.push(format!("{} {}", case.label, amount_text(action, line, &case.item)))
            });
        }
        Effect::Throw { dice, count: None, .. } if dice.by.is_none() => {
            dice.cases.iter().for_each(|case| parts.push(wording::dice(case.item.count, &case.item.name)));
        }
        Effect::Throw { .. } => {}
    }
    parts.join(" · ").trim_ascii().into()
}
