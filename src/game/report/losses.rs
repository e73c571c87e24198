//! What a battle cost a side.

use super::chronicle::Chronicle;
use super::footing::Footing;
use super::toll::Toll;
use crate::data::PutInOrder;
use crate::game::board::{Board, SideId, UnitId};
use crate::game::history::state_values;
use crate::rules::Rules;
use crate::rules::wording::{isolated, number};

/// A line for each turn and way in which its units were lost, for each state that others are left in, and for each tally.
pub fn losses(
    chronicle: &Chronicle,
    muster: &Board,
    rules: Option<&Rules>,
    tolls: &[Toll],
    side: SideId,
) -> Vec<String> {
    let units = muster.units_of(side);
    let (mut fallen, mut shaken) = (Vec::new(), Lines::default());
    for &unit in &units {
        let name = isolated(muster.name(unit));
        let fate = match Footing::of(muster, rules, unit) {
            Footing::Gone(state) => state.as_deref().unwrap_or("Out of play").to_string(),
            _ if !chronicle.last_turn.close.exists(unit) => "Taken off the table".into(),
            Footing::Shaken(states) => {
                let values =
                    rules.map(|rules| state_values(rules, &muster.fields(rules, unit))).unwrap_or_default();
                let named = if values.is_empty() { name } else { format!("{name} ({})", values.join("; ")) };
                shaken.add(format!("{} at the end", states.join(" and ")), named);
                continue;
            }
            _ => continue,
        };
        let turn = chronicle.turn_when(unit, |incident| incident.now.is_lost() && !incident.was.is_lost());
        fallen.push(Fallen { turn, fate, name });
    }
    fallen.put_in_order_by_key(|fallen| fallen.turn);
    let mut lost = Lines::default();
    for Fallen { turn, fate, name } in fallen {
        let when = turn.map(|turn| format!(" in {} {turn}", rules.map_or("Turn", Rules::turn_noun)));
        lost.add(fate + &when.unwrap_or_default(), name);
    }
    let troops = muster.troops_of(side);
    let totals = tolls.iter().filter_map(|toll| total(*toll, muster, &troops));
    lost.in_words().chain(shaken.in_words()).chain(totals).chain(own_totals(muster, &units)).collect()
}

struct Fallen {
    /// There is none if it was lost before the battle, or by a correction.
    turn: Option<usize>,
    fate: String,
    name: String,
}

/// Names under headings, in the order in which the headings first came.
#[derive(Default)]
struct Lines(Vec<(String, Vec<String>)>);

impl Lines {
    fn add(&mut self, heading: String, name: String) {
        match self.0.iter_mut().find(|(known, _)| *known == heading) {
            Some((_, names)) => names.push(name),
            None => self.0.push((heading, vec![name])),
        }
    }

    fn in_words(self) -> impl Iterator<Item = String> {
        self.0.into_iter().map(|(heading, names)| format!("{heading}: {}", names.join(", ")))
    }
}

/// "Casualties: 14 in all", or "Current SP: 30 left of 42".
fn total(toll: Toll, muster: &Board, units: &[UnitId]) -> Option<String> {
    let suffered = sum(units.iter().map(|unit| toll.suffered(muster, *unit)));
    let left = sum(units.iter().map(|unit| toll.value(muster, *unit)));
    let label = toll.field.label();
    match suffered {
        ..=0 => None,
        _ if toll.runs_down() => Some(format!("{label}: {left} left of {}", left.saturating_add(suffered))),
        _ => Some(format!("{label}: {suffered} in all")),
    }
}

/// The sum of each tally that the players keep for these units.
fn own_totals(muster: &Board, units: &[UnitId]) -> Vec<String> {
    let tallies: Vec<_> = units.iter().flat_map(|unit| muster.own_tallies(*unit)).collect();
    let total = |name: &str| {
        let total = sum(tallies.iter().filter(|tally| *tally.name == *name).map(|tally| tally.count));
        (total != 0).then(|| format!("{}: {} in all", isolated(name), number(total)))
    };
    muster.own_tally_names().iter().filter_map(|name| total(name)).collect()
}

fn sum(numbers: impl Iterator<Item = i32>) -> i32 {
    numbers.fold(0, i32::saturating_add)
}
