//! The places in a side's grid, which change only when its order of battle does.

use yew::virtual_dom::Key;

use crate::game::{Board, Formation, RosterEntry, SideId, UnitId};

/// Formations take these classes in turn, so that neighbours differ.
const COLOURS: [&str; 6] = ["navy", "green", "plum", "teal", "brown", "slate"];

/// The place of a unit's counter or of a formation's heading.
pub struct Place {
    pub entry: RosterEntry,
    pub key: Key,
    /// A formation's own, or that of the smallest formation that a unit is in.
    pub colour: Option<&'static str>,
    /// Who commands it, if it is a formation.
    pub commander: Option<UnitId>,
}

pub fn places(board: &Board, side: SideId) -> Vec<Place> {
    let mut colours = COLOURS.into_iter().cycle();
    // The formations that have been entered and not yet left, from the largest.
    let mut entered: Vec<(Formation, Option<&'static str>)> = Vec::new();
    let place = |entry: RosterEntry| match &entry {
        RosterEntry::Formation(formation) => {
            let colour = colours.next();
            entered.truncate(formation.depth() - 1);
            entered.push((formation.clone(), colour));
            let key = format!("{:?}", formation.path).into();
            Place { key, colour, commander: board.commander(formation), entry }
        }
        &RosterEntry::Unit(unit) => {
            let own = entered.iter().rfind(|(formation, _)| board.is_in(unit, formation));
            Place {
                key: unit.to_string().into(),
                colour: own.and_then(|(_, colour)| *colour),
                commander: None,
                entry,
            }
        }
    };
    board.order_of_battle(side).into_iter().map(place).collect()
}
