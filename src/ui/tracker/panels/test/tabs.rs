//! Going from one test to another.

use yew::prelude::*;

use crate::rules::{ActionIndex, Rules};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// The row of [`test_tabs`]. There is none for one test alone.
pub fn tabs(
    scene: &Scene,
    menu: &[ActionIndex],
    current: ActionIndex,
    open: &dyn Fn(ActionIndex) -> Message,
) -> Html {
    let tabs = test_tabs(scene, menu, Some(current), open);
    html! {
        if tabs.len() > 1 {
            <div class="tabs" role="group" aria-label="Test">{ for tabs }</div>
        }
    }
}

/// A tab for the `current` action and for each of a menu's that no phase runs, in the pack's order.
pub fn test_tabs(
    scene: &Scene,
    menu: &[ActionIndex],
    current: Option<ActionIndex>,
    open: &dyn Fn(ActionIndex) -> Message,
) -> Vec<Html> {
    let is_current = |index| current == Some(index);
    let has_tab = |index| is_current(index) || menu.contains(&index) && !is_run_by_phase(&scene.rules, index);
    let actions = scene.rules.actions.iter().filter(|action| has_tab(action.index));
    actions
        .map(|action| {
            tab(&action.def.label, (!is_current(action.index)).then(|| scene.send(open(action.index))))
        })
        .collect()
}

/// The tab that leads nowhere is the one on show.
pub fn tab(label: &str, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" class="tab" aria-pressed={onclick.is_none().to_string()} {onclick}>{ label }</button> }
}

pub fn is_run_by_phase(rules: &Rules, action: ActionIndex) -> bool {
    rules.phases.iter().any(|phase| phase.run.contains(&action))
}
