//! Taking a test, from the first tap to the result.
//!
//! A [`Test`] holds one action's form for one unit or several, and [`Test::apply`] is the only way to change it. The
//! app's form, the widget and the tracker all draw a `Test` and send it [`Tap`]s, so they can't behave differently.
//! A [`QuickRoll`] strings tests together where no game is set up, and remembers what lasts between them.
//!
//! Nothing here knows a browser or storage, and chance is passed in.
//!
//! ```
//! use std::rc::Rc;
//! use steady::play::{Entry, Tap, Test, Who};
//! use steady::rules::{Library, Reading, author::TEMPLATE};
//!
//! let rules = Rc::new(Library::default().parse(TEMPLATE).unwrap().1);
//! let morale = &rules.actions[0];
//! let mut test = Test::alone(rules.clone(), morale.index, morale.preset());
//! assert_eq!(test.odds(Who::Everyone).unwrap().headline, "2D6, need 7+");
//!
//! let own_throw = Tap::Enter(Who::Everyone, Entry::Reading(Reading::Total(6)));
//! test.apply(own_throw, &mut || 0).unwrap();
//! assert_eq!(&*test.results()[0].outcome(morale).def.label, "Shaken");
//! ```

mod changes;
mod choices;
mod entrant;
mod quick_roll;
mod reducer;
mod result;
mod tap;
mod test;
mod throwing;

pub use changes::FieldChange;
pub use entrant::{Entrant, Prompt};
pub use quick_roll::{Place, QuickRoll, QuickTap};
pub use result::{DiceBy, LeadsTo, Revision, TestResult};
pub use tap::{Effect, Entry, Refusal, Tap, Who};
pub use test::Test;
