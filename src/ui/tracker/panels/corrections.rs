//! Controls that put a name or a stored value right.

use yew::prelude::*;

use crate::data::Text;
use crate::game::{Move, RowId};
use crate::rules::Var;
use crate::ui::components::TextBox;
use crate::ui::form::Control;
use crate::ui::tracker::buttons::labelled_box;
use crate::ui::tracker::scene::Scene;

/// A labelled box for a name. `on_name` hears of it once it is finished.
pub fn name_box(label: &str, name: &str, on_name: Callback<Text>) -> Html {
    labelled_box(label, html! { <TextBox value={name.to_string()} on_finish={on_name} /> })
}

/// The box that renames the game, a side or a unit.
pub fn rename_box(scene: &Scene, label: &str, row: RowId) -> Html {
    name_box(label, scene.board.name(row), scene.play_with(move |name| Move::Rename { row, name }))
}

/// A control for each of these values of a row, over its whole range.
pub fn correctors(scene: &Scene, row: RowId, vars: Vec<&Var>) -> Html {
    let controls = vars.into_iter().map(|var| {
        let path = var.def.path.clone();
        let on_pick = scene.play_with(move |value| Move::Correct { row, path: path.clone(), value });
        value_control(var, scene.board.value(row, var), var.max, on_pick)
    });
    html! { <div class="slots">{ for controls }</div> }
}

/// The control for one value, from its least to the `highest`. It belongs in a `div.slots`.
pub fn value_control(var: &Var, value: i32, highest: i32, on_pick: Callback<i32>) -> Html {
    html! { <Control key={&*var.def.path} var={var.clone()} {value} {highest} {on_pick} /> }
}
