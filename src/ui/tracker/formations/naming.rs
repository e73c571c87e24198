//! Naming a formation, by a tap or by typing.

use yew::prelude::*;

use crate::data::Text;
use crate::game::{Board, Formation, FormationKind, FormationMove, Move};
use crate::ui::components::{chip, chip_row};
use crate::ui::events::send;
use crate::ui::tracker::panels::corrections::name_box;
use crate::ui::tracker::scene::Scene;

/// A chip for each kind of formation, which gives it the next number of that kind, and a box for any other name.
pub fn naming(board: &Board, formation: &Formation, on_name: Callback<Text>) -> Html {
    let name = board.formation_name(formation);
    let chip_for = |kind: FormationKind| {
        let is_its_kind = FormationKind::of(formation) == Some(kind);
        let new_name =
            if is_its_kind { name.into() } else { board.spare_formation_name(formation.side, kind).into() };
        chip(kind.word(), is_its_kind, send(&on_name, new_name))
    };
    html! {
        <div class="stack">
            { chip_row("Call it a", FormationKind::ALL.into_iter().map(chip_for).collect()) }
            { name_box("Name of the formation", name, on_name.clone()) }
        </div>
    }
}

/// The same, for a formation that is in the game.
pub fn renaming(scene: &Scene, formation: &Formation) -> Html {
    let renamed = formation.clone();
    let rename = move |name| Move::Formation(FormationMove::Rename { formation: renamed.clone(), name });
    naming(&scene.board, formation, scene.play_with(rename))
}
