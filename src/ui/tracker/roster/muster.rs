//! What the headings say of a side and of its formations. A tap recounts only the units that it has changed.

use std::collections::BTreeMap;
use std::rc::Rc;

use yew::prelude::*;

use super::places::{Place, places};
use crate::game::{Board, Formation, RowId, SideId, Strength, UnitId};
use crate::rules::Rules;
use crate::ui::tracker::scene::Scene;

/// A side's places, its strengths, and who has a test due.
#[derive(Clone)]
pub struct Muster {
    pub side: SideId,
    pub places: Rc<[Place]>,
    /// The units that have a test due.
    pub due: Vec<UnitId>,
    side_has_test_due: bool,
    strengths: BTreeMap<Formation, Strength>,
}

/// The muster of each side, as the scene has it.
#[hook]
pub fn use_musters(scene: &Scene) -> Rc<[Muster]> {
    let latest = use_mut_ref(|| None::<(Scene, Rc<[Muster]>)>);
    let Scene { rules, board, .. } = scene;
    let recounted = latest.take().and_then(|(earlier, musters)| {
        let changed = changed_in_place(&earlier, scene)?;
        Some(musters.iter().map(|muster| muster.recounted(&earlier.board, scene, &changed)).collect())
    });
    let musters: Rc<[Muster]> = recounted
        .unwrap_or_else(|| board.sides().iter().map(|side| Muster::new(rules, board, *side)).collect());
    latest.replace(Some((scene.clone(), musters.clone())));
    musters
}

/// The units that have changed, unless more has: the rules, the order of battle, or what a side or the game keeps.
fn changed_in_place(earlier: &Scene, Scene { rules, board, .. }: &Scene) -> Option<Vec<UnitId>> {
    let before = &earlier.board;
    let mut shared_rows = board.sides().iter().copied().map(RowId::Side).chain([RowId::Game]);
    if (&earlier.rules, before.sides(), before.units()) != (rules, board.sides(), board.units())
        || !shared_rows.all(|row| board.is_unchanged(row, before))
    {
        return None;
    }
    let changed: Vec<UnitId> =
        board.units().iter().copied().filter(|unit| !board.is_unchanged(*unit, before)).collect();
    let is_in_place = |&unit: &UnitId| {
        board.place_of(unit) == before.place_of(unit) && board.command_of(unit) == before.command_of(unit)
    };
    changed.iter().all(is_in_place).then_some(changed)
}

impl Muster {
    fn new(rules: &Rules, board: &Board, side: SideId) -> Muster {
        let mut due = board.units_of(side);
        due.retain(|unit| !board.due_tests(rules, *unit).is_empty());
        Muster {
            side,
            places: places(board, side).into(),
            due,
            side_has_test_due: !board.due_tests(rules, side).is_empty(),
            strengths: board.strengths(rules, side),
        }
    }

    fn recounted(&self, before: &Board, Scene { rules, board, .. }: &Scene, changed: &[UnitId]) -> Muster {
        let mut muster = self.clone();
        for &unit in changed.iter().filter(|unit| board.side_of(**unit) == self.side) {
            muster.due.retain(|other| *other != unit);
            muster.due.extend((!board.due_tests(rules, unit).is_empty()).then_some(unit));
            let (was, is) = (before.strength(rules, &[unit]), board.strength(rules, &[unit]));
            for formation in board.place_of(unit).and_above() {
                let all = muster.strengths.entry(formation).or_default();
                all.in_good_order = all.in_good_order + is.in_good_order - was.in_good_order;
                all.shaken = all.shaken + is.shaken - was.shaken;
                all.gone = all.gone + is.gone - was.gone;
            }
        }
        muster
    }

    pub fn strength(&self, formation: &Formation) -> Strength {
        self.strengths.get(formation).copied().unwrap_or_default()
    }

    /// How many of a formation have a test due. A whole side counts itself too.
    pub fn due_in(&self, board: &Board, formation: &Formation) -> usize {
        let units = self.due.iter().filter(|unit| board.is_in(**unit, formation)).count();
        units + usize::from(self.side_has_test_due && formation.is_whole_side())
    }
}

/// "2 shaken, 1 gone", or "6 in good order" if none is either.
pub fn strength_in_brief(strength: Strength) -> String {
    match strength {
        Strength { in_good_order: 0, shaken: 0, gone: 0 } => "No troops".into(),
        Strength { in_good_order, shaken: 0, gone: 0 } => format!("{in_good_order} in good order"),
        Strength { shaken, gone: 0, .. } => format!("{shaken} shaken"),
        Strength { shaken: 0, gone, .. } => format!("{gone} gone"),
        Strength { shaken, gone, .. } => format!("{shaken} shaken, {gone} gone"),
    }
}

/// A badge for those who have a test due, if any have.
pub fn due_badge(due: usize) -> Html {
    html! { if due > 0 { <span class="due-count">{ format!("{due} due") }</span> } }
}
