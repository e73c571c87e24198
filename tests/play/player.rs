//! A player who taps by the ids and labels of a pack.

use std::rc::Rc;

use steady::data::Data;
use steady::play::{Effect, Entry, Place, QuickRoll, QuickTap, Refusal, Tap, Test, Who};
use steady::rules::{Library, Reading, Rules, Var};

thread_local! {
    pub static LIBRARY: Library = Library::from_dir("rules").unwrap();
}

pub fn rules(system: &str) -> Rc<Rules> {
    Rc::new(LIBRARY.with(|library| library.rules(system).unwrap()))
}

pub fn own_rules(toml: &str) -> Rc<Rules> {
    Rc::new(Library::default().parse(toml).unwrap().1)
}

/// A repeatable source of bytes.
pub fn entropy(mut seed: u64) -> impl FnMut() -> u8 {
    move || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 56) as u8
    }
}

/// The tap that sets a field or an input, by its id.
pub fn set(test: &Test, who: Who, id: &str, value: impl Into<Data>) -> Tap {
    let var = Var::find(&test.action().vars, id).unwrap();
    Tap::Set { who, slot: var.slot, value: var.read(&value.into()).unwrap() }
}

/// The id of each result's outcome.
pub fn outcomes(test: &Test) -> Vec<&str> {
    test.results().iter().map(|result| &*result.outcome(test.action()).def.id).collect()
}

pub struct Player {
    pub roll: QuickRoll,
    entropy: Box<dyn FnMut() -> u8>,
}

impl Player {
    /// Follows a link to a form.
    pub fn open(rules: Rc<Rules>, action: &str, query: &str) -> Player {
        let mut roll = QuickRoll::new(rules, &Data::Null);
        assert_eq!(roll.open_link(Some(action), query), []);
        Player { roll, entropy: Box::new(entropy(1)) }
    }

    /// Starts again from what was kept, as JSON has it, on the same test.
    pub fn reload(&mut self) {
        let kept = Data::from_json(&self.roll.to_keep().to_json()).unwrap();
        let place = self.roll.place();
        self.roll = QuickRoll::new(self.roll.rules().clone(), &kept);
        self.roll.go_to(place);
    }

    pub fn test(&self) -> &Test {
        self.roll.test()
    }

    pub fn try_tap(&mut self, tap: Tap) -> Result<Effect, Refusal> {
        self.roll.apply(QuickTap::Test(tap), &mut self.entropy)
    }

    pub fn tap(&mut self, tap: Tap) {
        let _ = self.try_tap(tap).unwrap();
    }

    pub fn press(&mut self, tap: QuickTap) {
        assert_eq!(self.roll.apply(tap, &mut self.entropy), Ok(Effect::None));
    }

    pub fn set(&mut self, id: &str, value: impl Into<Data>) {
        self.tap(set(self.test(), Who::Everyone, id, value));
    }

    pub fn enter(&mut self, reading: Reading) {
        self.tap(Tap::Enter(Who::Everyone, Entry::Reading(reading)));
    }

    pub fn go_to(&mut self, action: &str) {
        self.press(QuickTap::GoTo(Place::Form(self.roll.rules().action_index(action).unwrap())));
    }

    pub fn get(&self, id: &str) -> Data {
        let var = Var::find(&self.test().action().vars, id).unwrap();
        var.data(self.test().values(Who::Everyone).get(var))
    }

    pub fn headline(&self) -> &str {
        &self.test().odds(Who::Everyone).unwrap().headline
    }
}
