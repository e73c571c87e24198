//! The controls for a part of a pack.

use super::topic::{target_name, totals};
use super::{Control, House, Input, Topic};
use crate::data::Data;
use crate::rules::expr::Type;
use crate::rules::format::patch::{is_within, overlaps};
use crate::rules::{Action, Var, wording};

pub(super) const FORMULA_HINT: &str = "A number, or a formula as in a pack.";

/// A form that is being put together.
pub(super) struct Form<'a> {
    pub house: &'a House,
    pub draft: &'a Data,
    /// Controls outside this path are left out. Empty lets all through.
    pub scope: &'a str,
    pub group: String,
    controls: Vec<Control>,
}

impl House {
    /// A topic's form, as it stands with this draft.
    pub fn controls(&self, topic: &Topic, draft: &Data) -> Vec<Control> {
        let mut form = Form { house: self, draft, scope: "", group: String::new(), controls: Vec::new() };
        for path in &topic.paths {
            form.part(path);
        }
        let mut controls = form.controls;
        if controls.iter().all(|control| control.group == controls[0].group) {
            controls.iter_mut().for_each(|control| control.group.clear());
        }
        controls
    }
}

impl<'a> Form<'a> {
    /// Adds a control, unless it is out of scope or there already.
    pub fn add(&mut self, label: &str, path: &str, input: Input) -> Option<&mut Control> {
        let mut control = Control {
            group: self.group.clone(),
            label: wording::capital(label),
            hint: String::new(),
            path: path.into(),
            input,
            implied: Data::Null,
        };
        // Only buttons, and the choices of which band is which, share a path.
        let shares = !control.is_value() || path.ends_with(".bands");
        let is_repeat = |known: &Control| *known.path == *path && (!shares || known.name() == control.name());
        if !(self.scope.is_empty() || is_within(path, self.scope)) || self.controls.iter().any(is_repeat) {
            return None;
        }
        if (control.input == Input::Paragraph || path.ends_with(".shown")) && !self.house.is_original(path) {
            control.implied = "".into();
        }
        self.controls.push(control);
        self.controls.last_mut()
    }

    pub fn hinted(&mut self, label: &str, path: &str, input: Input, hint: &str) {
        if let Some(control) = self.add(label, path, input) {
            control.hint = hint.into();
        }
    }

    /// Adds a control for the words that the sheet prints in place of what is worked out.
    pub fn printed(&mut self, path: &str) {
        self.hinted("Printed on the sheet as", path, Input::Words, "Keep these words true to your change.");
    }

    /// Adds a control for a key that means `implied` when it is left out.
    fn optional(&mut self, label: &str, path: &str, input: Input, implied: Data) {
        let is_written = self.house.is_original(path);
        if let Some(control) = self.add(label, path, input).filter(|_| !is_written) {
            control.implied = implied;
        }
    }

    /// Adds a number's control where the pack has a number, and a formula's where it has text.
    pub fn amount(&mut self, label: &str, path: &str, number: Input) {
        match self.house.rules.data.at(path) {
            Data::Text(_) => self.hinted(label, path, Input::Code, FORMULA_HINT),
            _ => _ = self.add(label, path, number),
        }
    }

    fn part(&mut self, path: &'a str) {
        let (rules, before) = (&self.house.rules, self.controls.len());
        for action in &rules.actions {
            self.scope = path;
            self.action(action, path);
        }
        self.scope = path;
        if path.starts_with("sections.") {
            self.section(path);
        }
        if self.controls.len() == before
            && !self.controls.iter().any(|control| is_within(&control.path, path))
        {
            let (outer, key) = path.rsplit_once('.').unwrap_or(("", path));
            self.group = self.draft.at(outer).get("label").text().into();
            // A named value has only its id for a name.
            let key = if key == "is" { outer.rsplit('.').next().unwrap_or(key) } else { key };
            self.leaves(path, self.draft.at(path), key);
            if let Some(first) = self.controls.get_mut(before).filter(|first| first.hint.is_empty()) {
                first.hint = self.draft.at(outer).get("text").text().into();
            }
        }
    }

    fn action(&mut self, action: &Action, path: &str) {
        let own = &*action.def.path;
        self.group = action.def.label.to_string();
        for var in
            action.vars.iter().filter(|var| !action.lines.iter().any(|line| line.def.path == var.def.path))
        {
            self.var(var);
        }
        if action.target.is_some() {
            self.amount(target_name(action), &format!("{own}.target"), Input::number(0, false));
        }
        for line in action.lines.iter().filter(|line| overlaps(&line.def.path, path)) {
            self.group = if line.label.is_empty() { &action.def.label } else { &line.label }.to_string();
            self.line(action, &line.def.path);
        }
        if is_within(path, &format!("{own}.lines")) && self.house.rules.data.at(path).is_null() {
            self.line(action, path);
        }
        for outcome in action.outcomes.iter().filter(|outcome| overlaps(&outcome.def.path, path)) {
            self.group = outcome.def.label.to_string();
            self.add("Name", &format!("{}.label", outcome.def.path), Input::Words);
            self.add("What the unit must do", &format!("{}.text", outcome.def.path), Input::Paragraph);
        }
        for table in action.tables.iter().filter(|table| overlaps(&table.bands_path(), path)) {
            self.bands(action, table);
        }
        if let Some(deck) = action.deck.as_ref().filter(|deck| overlaps(&deck.def.path, path)) {
            self.deck(deck);
        }
        for chart in action.charts.iter().filter(|chart| overlaps(&chart.def.path, path)) {
            self.chart(chart);
        }
    }

    fn var(&mut self, var: &Var) {
        let path = format!("{}.default", var.def.path);
        self.optional(var.label(), &path, input_for(var), var.data(var.default));
        if let Some(control) = self.controls.last_mut().filter(|control| *control.path == path) {
            control.hint = var.def.text.to_string();
        }
        for (index, option) in var.def.options.iter().enumerate() {
            self.add(&format!("{} {}", var.label(), index + 1), &option.path, Input::Words);
        }
    }

    fn line(&mut self, action: &Action, path: &str) {
        let (line, is_added) = (self.draft.at(path), !self.house.is_original(path));
        let at = |key: &str| format!("{path}.{key}");
        let is_throw = !line.get("throw").is_null();
        if !line.get("label").is_null() && (is_added || !is_throw) {
            self.add("Name", &at("label"), Input::Words);
        }
        let key = if is_throw { "throw" } else { "add" };
        let number = Input::number(0, line.get("base") != &Data::Flag(true));
        let by = Var::find(&action.vars, line.get("by").text()).ok();
        let mut cases = Vec::new();
        match by {
            Some(var) if !is_throw && !var.def.options.is_empty() => {
                var.def
                    .options
                    .iter()
                    .for_each(|option| cases.push((option.id.clone(), option.item.to_string())));
            }
            _ => line.get(key).entries().iter().for_each(|(id, _)| {
                let label = by.and_then(|var| Some(var.text(var.parse(id).ok()?)));
                cases.push((id.clone(), label.unwrap_or_else(|| id.to_string())));
            }),
        }
        if cases.is_empty() {
            let label = if line.get("per").is_null() { "Amount" } else { "Amount for each" };
            cases.push(("".into(), if is_throw { "Dice" } else { label }.into()));
        }
        for (id, label) in &cases {
            let path = if id.is_empty() { at(key) } else { format!("{path}.{key}.{id}") };
            if is_throw {
                let is_pool = !line.get("count").is_null();
                self.hinted(
                    label,
                    &path,
                    Input::Code,
                    if is_pool { "Such as d6 or d10." } else { "Such as 2d6 or 1d10." },
                );
            } else if id.is_empty() || !self.house.original.at(&path).is_null() {
                self.amount(label, &path, number.clone());
            } else {
                self.optional(label, &path, number.clone(), 0.into());
            }
        }
        if !line.get("shown").is_null() || matches!(line.get("add"), Data::Text(_)) {
            self.printed(&at("shown"));
        }
        if is_added {
            if totals(action).len() > 1 {
                self.optional("Added to", &at("to"), Input::Choice(totals(action)), "score".into());
            }
            self.optional("Applies only when ticked", &at("ask"), Input::Flag, false.into());
        }
        if !is_throw && !self.house.rules.data.at(path).is_null() {
            self.optional("Switched off", &at("off"), Input::Flag, false.into());
        }
    }

    fn section(&mut self, path: &str) {
        let section = self.draft.at(path);
        self.group.clear();
        self.add("Heading", &format!("{path}.label"), Input::Words);
        self.add("Text", &format!("{path}.text"), Input::Paragraph);
        for (index, (id, _)) in section.get("facts").entries().iter().enumerate() {
            self.add(&format!("Point {}", index + 1), &format!("{path}.facts.{id}.text"), Input::Paragraph);
        }
        let (width, height) = (section.get("columns").items().len(), section.get("rows").items().len());
        if width == 0 {
            return;
        }
        for row in 0..=height {
            let (group, place) = match row {
                0 => ("Column headings".into(), format!("{path}.columns")),
                _ => (format!("Row {row}"), format!("{path}.rows.{}", row - 1)),
            };
            self.group = group;
            for column in 0..width {
                let label = match section.get("columns").items()[column].text() {
                    heading if row > 0 && !heading.is_empty() => heading.into(),
                    _ => format!("Column {}", column + 1),
                };
                self.add(&label, &format!("{place}.{column}"), Input::Words);
            }
        }
        self.group.clear();
        for (label, width, height) in [
            ("Add a row", width, height + 1),
            ("Add a column", width + 1, height),
            ("Remove the last row", width, height.saturating_sub(1)),
            ("Remove the last column", width - 1, height),
        ] {
            let fit =
                |row: &Data| (0..width).map(|at| row.items().get(at).cloned().unwrap_or("".into())).collect();
            let rows = (0..height).map(|at| fit(section.get("rows").items().get(at).unwrap_or(&Data::Null)));
            let mut resized = section.clone();
            resized.set("columns", fit(section.get("columns")));
            resized.set("rows", rows.collect());
            if width > 0 && height > 0 {
                self.add(label, path, Input::Button(resized));
            }
        }
    }

    /// Plain controls for values of any other kind.
    fn leaves(&mut self, path: &str, data: &Data, key: &str) {
        let label = match key {
            "min" => "Lowest".into(),
            "max" => "Highest".into(),
            "worth" => "What a face is worth".into(),
            _ => wording::spaced(key),
        };
        match data {
            Data::Table(entries) => {
                entries.iter().for_each(|(key, value)| self.leaves(&format!("{path}.{key}"), value, key));
            }
            Data::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.leaves(&format!("{path}.{index}"), item, &format!("{label} {}", index + 1));
                }
            }
            Data::Flag(_) => _ = self.add(&label, path, Input::Flag),
            Data::Text(_) if matches!(key, "label" | "text") => _ = self.add(&label, path, Input::Words),
            _ => self.amount(&label, path, Input::number(0, false)),
        }
    }
}

/// What takes a value of this field or input.
pub(super) fn input_for(var: &Var) -> Input {
    match var.kind {
        Type::Flag => Input::Flag,
        Type::Number => Input::between(var.min, var.max),
        Type::Choice(_) => {
            Input::Choice((var.min..=var.max).map(|value| (var.data(value), var.text(value))).collect())
        }
    }
}
