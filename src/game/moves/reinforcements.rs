//! New units for one formation, and the commanders that come with them.

use super::new_units::NewUnit;
use crate::game::board::{Board, Formation};
use crate::rules::Rules;

/// Which commanders are added with some units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commanders {
    None,
    /// One for each formation that the units bring into the game.
    ForNewFormations,
}

/// These units as part of a formation, after any new commanders. A leader who joins a formation with no commander
/// takes command of it.
pub fn reinforcements(
    board: &Board,
    rules: &Rules,
    formation: &Formation,
    mut units: Vec<NewUnit>,
    commanders: Commanders,
) -> Vec<NewUnit> {
    for unit in &mut units {
        unit.formation = formation.path.clone();
    }
    let mut formations: Vec<Formation> =
        (1..=formation.depth()).map(|depth| formation.at_depth(depth)).collect();
    let leader_type = NewUnit::commander(rules, Vec::new()).kind;
    if let Some(leader) = units.iter_mut().find(|unit| unit.kind.is_some() && unit.kind == leader_type)
        && formations.pop_if(|own| board.commander(own).is_none()).is_some()
    {
        leader.commands = true;
    }
    formations
        .retain(|formation| commanders == Commanders::ForNewFormations && !board.has_formation(formation));
    formations.into_iter().map(|new| NewUnit::commander(rules, new.path)).chain(units).collect()
}
