//! The builder's forms, in the order that a player goes through them.

use super::{dice, due, game, modifiers, needed, results, specials, test, units};
use crate::data::Data;
use crate::rules::editing::Control;
use crate::rules::editing::list::ControlList;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Game,
    Units,
    Dice,
    Needed,
    Modifiers,
    Results,
    Specials,
    Due,
    Tests,
}

impl Step {
    pub const ALL: [Step; 9] = [
        Step::Game,
        Step::Units,
        Step::Dice,
        Step::Needed,
        Step::Modifiers,
        Step::Results,
        Step::Specials,
        Step::Due,
        Step::Tests,
    ];

    /// The step that has this part in an address.
    pub fn with_id(id: &str) -> Option<Step> {
        Step::ALL.into_iter().find(|step| step.id() == id)
    }

    pub fn id(self) -> &'static str {
        self.words().0
    }

    pub fn label(self) -> &'static str {
        self.words().1
    }

    /// What its form is for, in a sentence.
    pub fn purpose(self) -> &'static str {
        self.words().2
    }

    pub fn next(self) -> Option<Step> {
        Step::ALL.get(self as usize + 1).copied()
    }

    /// Whether its form is about one test, and not the whole game.
    pub fn is_of_test(self) -> bool {
        !matches!(self, Step::Game | Step::Units)
    }

    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Step::Game => ("game", "Game", "Name your game. Everything that you do here is kept as you go."),
            Step::Units => {
                ("units", "Units", "What each unit has: ratings, tallies that go up and down, and states.")
            }
            Step::Dice => ("dice", "Dice", "What is thrown or drawn for this test."),
            Step::Needed => ("needed", "Number needed", "What the throw is measured against."),
            Step::Modifiers => ("modifiers", "Modifiers", "What makes this test easier or harder."),
            Step::Results => {
                ("results", "Results", "From the lowest throw to the highest, and what each does.")
            }
            Step::Specials => {
                ("special", "Special throws", "Throws that count whatever the total, and second chances.")
            }
            Step::Due => ("due", "When it is due", "In a game, a unit is flagged when its test falls due."),
            Step::Tests => ("tests", "Tests", "This test as a whole, and any more that your game has."),
        }
    }

    /// Its form, for the test at `action`.
    pub(super) fn controls(self, pack: &Data, action: &str) -> Vec<Control> {
        let mut list = ControlList::for_pack(pack);
        match self {
            Step::Game => game::add_game(&mut list),
            Step::Units => units::add_units(&mut list),
            Step::Dice => dice::add_dice(&mut list, action),
            Step::Needed => needed::add_needed(&mut list, action),
            Step::Modifiers => modifiers::add_modifiers(&mut list, action),
            Step::Results => results::add_results(&mut list, action),
            Step::Specials => specials::add_specials(&mut list, action),
            Step::Due => due::add_triggers(&mut list, action),
            Step::Tests => test::add_test(&mut list, action),
        }
        if list.controls.is_empty() {
            list.say("This test has nothing here that these forms can change.");
        }
        list.controls
    }
}
