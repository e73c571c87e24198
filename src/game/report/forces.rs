//! Who fought.

use super::chronicle::Chronicle;
use super::footing::Footing;
use crate::game::board::{Board, Formation, Posting, SideId, UnitId};
use crate::rules::Rules;
use crate::rules::wording::{counted, isolated};

/// A line of a side's order of battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormationReport {
    /// 0 for the side itself.
    pub depth: usize,
    pub name: String,
    pub commander: Option<String>,
    /// "24 units", for the side itself.
    pub size: Option<String>,
    /// Those directly in it, each with its type, and when it came if it was not there from the start.
    pub units: Vec<String>,
}

impl FormationReport {
    /// All that follows its name: ", under Ney: Foot 1, Foot 2".
    pub fn particulars(&self) -> String {
        let mut text = String::new();
        if let Some(size) = &self.size {
            text += &format!(" ({size})");
        }
        if let Some(commander) = &self.commander {
            text += &format!(", under {commander}");
        }
        if !self.units.is_empty() {
            text += &format!(": {}", self.units.join(", "));
        }
        text
    }
}

/// The side, and then each of its formations.
pub fn order_of_battle(
    chronicle: &Chronicle,
    muster: &Board,
    rules: Option<&Rules>,
    side: SideId,
) -> Vec<FormationReport> {
    let is_troops = |unit: UnitId| {
        rules.map_or(!muster.is_command_figure(unit), |rules| muster.counts_in_strength(rules, unit))
    };
    let units = muster.units_of(side);
    let size = counted(
        units.iter().filter(|unit| is_troops(**unit)).count(),
        rules.map_or("unit", Rules::unit_noun),
    );
    let line = |formation: Formation| {
        // One who fell may have been replaced since.
        let first_commander = chronicle.opening.commander(&formation).filter(|unit| muster.exists(*unit));
        let commander = first_commander.or_else(|| muster.commander(&formation));
        let is_listed =
            |unit: UnitId| muster.place_of(unit) == formation && (is_troops(unit) || commander != Some(unit));
        let listed = units.iter().filter(|unit| is_listed(**unit));
        FormationReport {
            depth: formation.depth(),
            name: isolated(muster.formation_name(&formation)),
            commander: commander.map(|unit| isolated(muster.name(unit))),
            size: formation.is_whole_side().then(|| size.clone()),
            units: listed.map(|unit| unit_in_words(chronicle, muster, rules, *unit)).collect(),
        }
    };
    [Formation::whole(side)].into_iter().chain(muster.formations_of(side)).map(line).collect()
}

/// "Foot 1", or as much as "Bluecoats (Foot, from Turn 3)".
fn unit_in_words(chronicle: &Chronicle, muster: &Board, rules: Option<&Rules>, unit: UnitId) -> String {
    let name = muster.name(unit);
    let kind = rules.and_then(|rules| muster.unit_type(rules, unit)).map(|kind| kind.def.label.to_string());
    let mut notes: Vec<String> = kind.into_iter().filter(|kind| !name.contains(kind.as_str())).collect();
    if chronicle.opening.posting(unit) == Posting::InReserve {
        notes.push("in reserve".into());
    } else if !chronicle.opening.exists(unit) {
        let arrival = chronicle.turn_when(unit, |incident| incident.was == Footing::Absent);
        notes.extend(arrival.map(|turn| format!("from {} {turn}", rules.map_or("Turn", Rules::turn_noun))));
    }
    if notes.is_empty() { isolated(name) } else { format!("{} ({})", isolated(name), notes.join(", ")) }
}
