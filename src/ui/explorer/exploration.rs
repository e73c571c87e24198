//! What the explorer is showing, and its address.

use std::rc::Rc;

use crate::data::Text;
use crate::dice::Notation;
use crate::rules::explore::Question;
use crate::rules::{Action, ActionIndex, Form, Rules, Values, read_query, write_query};
use crate::ui::form::Setting;
use crate::ui::{FormAddress, Route};

/// What the forecast follows from test to test.
#[derive(Clone, PartialEq)]
pub enum Followed {
    States,
    Field(Text),
}

impl Followed {
    /// Stands for the states in the address, in place of a field's id.
    const STATES_ID: &str = "-";

    pub fn read(id: &str) -> Followed {
        if id == Followed::STATES_ID { Followed::States } else { Followed::Field(id.into()) }
    }

    pub fn id(&self) -> &str {
        match self {
            Followed::States => Followed::STATES_ID,
            Followed::Field(id) => id,
        }
    }
}

/// Something that the player does on the page.
#[derive(Clone)]
pub enum Step {
    Set(Setting),
    Vary(Text),
    Follow(Followed),
    PrintAs(Notation),
}

/// A test with its values: all that the odds depend on.
#[derive(Clone, PartialEq)]
pub struct Situation {
    pub rules: Rc<Rules>,
    /// The same system without house rules.
    pub original: Rc<Rules>,
    pub action: ActionIndex,
    pub values: Values,
}

impl Situation {
    pub fn action(&self) -> &Action {
        &self.rules.actions[self.action]
    }

    pub fn question(&self) -> Question<'_> {
        Question { rules: &self.rules, original: &self.original, action: self.action(), values: &self.values }
    }

    /// The test's own form, with these values.
    pub fn form(&self) -> FormAddress {
        let query = write_query(&self.rules, self.action(), &self.values);
        FormAddress::new(self.rules.id(), self.action().id(), query)
    }
}

/// A situation, and what the player has asked about it.
#[derive(Clone, PartialEq)]
pub struct Exploration {
    pub situation: Situation,
    /// The id of the field or input to vary. Without one, the page picks.
    pub varied: Option<Text>,
    /// Without this, the page picks.
    pub followed: Option<Followed>,
    pub notation: Notation,
    /// What was wrong with the link that led here, until the first step.
    pub problems: Vec<String>,
}

impl Exploration {
    /// The test that an address names, or else the system's first that has any odds.
    pub fn open(rules: Rc<Rules>, original: Rc<Rules>, form: &FormAddress) -> Exploration {
        let named = form.action.as_ref().map(|id| rules.action(id)).transpose();
        let action = match named {
            Ok(Some(action)) => action,
            _ => rules.actions.iter().find(|action| action.has_chance()).unwrap_or(&rules.actions[0]),
        };
        let (values, errors) = read_query(action, &form.query);
        let mut problems: Vec<String> = errors.iter().map(ToString::to_string).collect();
        problems.extend(named.err().map(|unknown| unknown.to_string()));
        Exploration {
            situation: Situation { action: action.index, rules, original, values },
            varied: None,
            followed: None,
            notation: Notation::Percentages,
            problems,
        }
    }

    pub fn take(&mut self, step: Step) {
        self.problems.clear();
        match step {
            Step::Set(Setting { slot, value }) => {
                let action = self.situation.action();
                if let Some(var) = action.var(slot) {
                    self.situation.values = Form::of(action).choose(&self.situation.values, var, value);
                }
            }
            Step::Vary(id) => self.varied = Some(id),
            Step::Follow(followed) => self.followed = Some(followed),
            Step::PrintAs(notation) => self.notation = notation,
        }
    }

    /// The address that opens the explorer as it stands.
    pub fn route(&self) -> Route {
        let followed = self.followed.as_ref().map(|followed| followed.id().into());
        Route::Explorer { form: self.situation.form(), varied: self.varied.clone(), followed }
    }
}
