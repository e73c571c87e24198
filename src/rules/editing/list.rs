//! A form's controls, as they are being gathered.

use super::control::Control;
use super::input::{Alternative, Input, NumberBox};
use crate::data::Data;
use crate::rules::format::patch::is_within;

const AS_WRITTEN: &str = "As the pack’s text has it";

pub struct ControlList<'a> {
    /// The pack as it was last saved.
    pub in_force: &'a Data,
    /// The working copy.
    pub copy: &'a Data,
    /// The pack without house rules, or null where the pack itself is being made.
    original: &'a Data,
    /// Controls outside this path are left out.
    pub scope: Option<&'a str>,
    /// The heading of the controls that are being added.
    group: Option<String>,
    pub controls: Vec<Control>,
}

impl<'a> ControlList<'a> {
    pub fn for_house_rules(in_force: &'a Data, original: &'a Data, copy: &'a Data) -> ControlList<'a> {
        ControlList { in_force, copy, original, scope: None, group: None, controls: Vec::new() }
    }

    /// For a pack that is all the player's own.
    pub fn for_pack(pack: &'a Data) -> ControlList<'a> {
        ControlList::for_house_rules(pack, &Data::Null, pack)
    }

    pub fn has_house_rules(&self) -> bool {
        !self.original.is_null()
    }

    /// Whether the pack itself has anything at this path.
    pub fn is_original(&self, path: &str) -> bool {
        !self.original.at(path).is_null()
    }

    /// Whether the rules in force have anything at this path.
    pub fn is_in_force(&self, path: &str) -> bool {
        !self.in_force.at(path).is_null()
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
        // A value that several tests share is listed once, but several lists and buttons may each change one part.
        let is_pick =
            matches!(control.input, Input::Button(_) | Input::Choice(_) | Input::Chips(_) | Input::Remark);
        let shares_path = is_pick && !control.path.ends_with(".default") && !control.path.contains(".cells.");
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

    /// Adds a list that drops down. A value that it lacks is offered only until the player picks another.
    pub fn choose(&mut self, label: &str, path: &str, alternatives: Vec<Alternative>) {
        self.add(label, path, Input::Choice(self.with_present(path, alternatives, AS_WRITTEN)));
    }

    /// As [`ControlList::choose`], with every alternative in view.
    pub fn chips(&mut self, label: &str, path: &str, alternatives: Vec<Alternative>) {
        self.add(label, path, Input::Chips(self.with_present(path, alternatives, AS_WRITTEN)));
    }

    /// Adds a list of things to add, unless there are none.
    pub fn menu(&mut self, label: &str, path: &str, alternatives: Vec<Alternative>) {
        if !alternatives.is_empty() {
            self.add(label, path, Input::Choice(self.with_present(path, alternatives, "Pick one")));
        }
    }

    pub fn say(&mut self, remark: &str) {
        self.add(remark, "", Input::Remark);
    }

    fn with_present(&self, path: &str, mut alternatives: Vec<Alternative>, label: &str) -> Vec<Alternative> {
        let present = if path.is_empty() { self.copy } else { self.copy.at(path) };
        match alternatives.iter_mut().find(|alternative| alternative.is(present)) {
            Some(chosen) => chosen.value = present.clone(),
            None => alternatives.insert(0, Alternative::new(present.clone(), label)),
        }
        alternatives
    }

    /// Adds a number's control where the rules have a number, and a formula's where they have text.
    pub fn add_amount(&mut self, label: &str, path: &str, number_box: NumberBox) {
        match self.in_force.at(path) {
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
