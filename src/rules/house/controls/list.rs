//! A form's controls, as they are being gathered.

use crate::data::Data;
use crate::rules::Rules;
use crate::rules::format::patch::is_within;
use crate::rules::house::control::Control;
use crate::rules::house::input::{Input, NumberBox};

pub struct ControlList<'a> {
    /// The rules in force.
    pub rules: &'a Rules,
    /// The working copy.
    pub copy: &'a Data,
    /// The pack without house rules.
    original: &'a Data,
    /// Controls outside this path are left out.
    pub scope: Option<&'a str>,
    /// The heading of the controls that are being added.
    group: Option<String>,
    pub controls: Vec<Control>,
}

impl<'a> ControlList<'a> {
    pub fn new(rules: &'a Rules, original: &'a Data, copy: &'a Data) -> ControlList<'a> {
        ControlList { rules, copy, original, scope: None, group: None, controls: Vec::new() }
    }

    /// Whether the pack itself has anything at this path.
    pub fn is_original(&self, path: &str) -> bool {
        !self.original.at(path).is_null()
    }

    /// Whether the rules in force have anything at this path.
    pub fn is_in_force(&self, path: &str) -> bool {
        !self.rules.data.at(path).is_null()
    }

    pub fn is_in_scope(&self, path: &str) -> bool {
        self.scope.is_none_or(|scope| is_within(path, scope))
    }

    /// Puts the controls that follow under a heading, unless it has no words.
    pub fn start_group(&mut self, heading: &str) {
        self.group = (!heading.is_empty()).then(|| heading.into());
    }

    pub fn end_group(&mut self) {
        self.group = None;
    }

    /// Lets `add` put in controls that are out of scope.
    pub fn beyond_scope(&mut self, add: impl FnOnce(&mut Self)) {
        let scope = self.scope.take();
        add(self);
        self.scope = scope;
    }

    /// Adds a control to the current group, unless it is out of scope or there already.
    pub fn push(&mut self, mut control: Control) {
        control.group = self.group.clone();
        // What the pack writes out stays written out, so that it is not taken for a change.
        if self.is_original(&control.path) {
            control.implied = Data::Null;
        }
        // Only buttons, and the choices of which band is which, share a path.
        let shares_path = control.is_button() || control.path.ends_with(".bands");
        let is_same =
            |known: &Control| known.path == control.path && (!shares_path || known.name() == control.name());
        if self.is_in_scope(&control.path) && !self.controls.iter().any(is_same) {
            self.controls.push(control);
        }
    }

    /// As [`ControlList::push`], for a control with no hint.
    pub fn add(&mut self, label: &str, path: &str, input: Input) {
        self.push(Control::new(label, path, input));
    }

    /// Adds a number's control where the rules have a number, and a formula's where they have text.
    pub fn add_amount(&mut self, label: &str, path: &str, number_box: NumberBox) {
        match self.rules.data.at(path) {
            Data::Text(_) => self.push(Control::formula(label, path)),
            _ => self.add(label, path, Input::Number(number_box)),
        }
    }

    /// The controls. A heading that they all share is left off.
    pub fn finish(mut self) -> Vec<Control> {
        if self.controls.windows(2).all(|pair| pair[0].group == pair[1].group) {
            for control in &mut self.controls {
                control.group = None;
            }
        }
        self.controls
    }
}
