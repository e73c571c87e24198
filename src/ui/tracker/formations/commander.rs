//! Picking or naming a formation's commander.

use yew::prelude::*;

use crate::game::{Formation, FormationMove, Move, NewUnit, UnitId};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::panels::corrections::rename_box;
use crate::ui::tracker::scene::Scene;
use crate::ui::tracker::unit_picker::unit_list_box;

/// Any of its own units can command it, and so can any leader of its side who has no command.
pub fn commander_controls(scene: &Scene, formation: &Formation) -> Html {
    let Scene { rules, board, .. } = scene;
    let commander = board.commander(formation);
    let is_spare_leader =
        |unit: UnitId| !board.counts_in_strength(rules, unit) && board.command_of(unit).is_none();
    let mut candidates = board.units_of(formation.side);
    candidates.retain(|&unit| {
        Some(unit) == commander
            || !board.is_out(rules, unit) && (board.is_in(unit, formation) || is_spare_leader(unit))
    });
    let commanded = formation.clone();
    let on_pick = scene.play_with(move |commander| {
        Move::Formation(FormationMove::Appoint { formation: commanded.clone(), commander })
    });
    let add =
        Move::Add { side: formation.side, units: vec![NewUnit::commander(rules, formation.path.clone())] };
    html! {
        <div class="formation-commander">
            { unit_list_box(board, "Commander", &candidates, commander, on_pick) }
            if let Some(commander) = commander.filter(|unit| !board.is_out(rules, *unit)) {
                { rename_box(scene, "Commander’s name", commander.into()) }
            } else {
                { scene.button("Add a commander", Message::Play(add)) }
            }
        </div>
    }
}
