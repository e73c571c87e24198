//! Small packs to start from. Each is named for its mechanism, and is no published game.

use crate::data::{Data, TomlFile};

#[derive(Debug, PartialEq)]
pub struct Starter {
    pub name: &'static str,
    /// How it works, in a sentence.
    pub about: &'static str,
    toml: &'static str,
}

pub const STARTERS: [Starter; 7] = [
    Starter {
        name: "2D6 against a rating",
        about: "Throw at or under the unit’s own number.",
        toml: include_str!("starters/rating.toml"),
    },
    Starter {
        name: "A table of results",
        about: "Add modifiers to the throw, and look the total up.",
        toml: include_str!("starters/table.toml"),
    },
    Starter {
        name: "Count the successes",
        about: "Throw a handful of dice, and count the high ones.",
        toml: include_str!("starters/successes.toml"),
    },
    Starter {
        name: "Opposed throw",
        about: "Both units throw, and the higher total wins.",
        toml: include_str!("starters/opposed.toml"),
    },
    Starter {
        name: "Orders by margin",
        about: "A commander throws for an order. The better the throw, the more moves.",
        toml: include_str!("starters/orders.toml"),
    },
    Starter {
        name: "Draw a card",
        about: "Turn a card in place of a throw. The odds follow what is left.",
        toml: include_str!("starters/card.toml"),
    },
    Starter {
        name: "Dice from a bag",
        about: "A die for each unit goes in a bag, and each draw says who acts.",
        toml: include_str!("starters/bag.toml"),
    },
];

impl Starter {
    /// Its fields, its one test, and whatever else that needs.
    pub(super) fn parts(&self) -> Data {
        TomlFile::parse(self.toml).expect("a starter is valid TOML").data
    }

    /// The TOML of a new game with this id.
    pub fn text(&self, id: &str) -> String {
        let heading = vec![
            ("format", 1.into()),
            ("id", id.into()),
            ("name", "My game".into()),
            ("period", "Any period".into()),
        ];
        let mut pack = Data::table(heading);
        pack.fill_from(&self.parts());
        pack.to_toml()
    }
}
