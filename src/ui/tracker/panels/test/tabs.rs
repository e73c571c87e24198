//! Going from one test to another.

use yew::prelude::*;

use crate::rules::ActionIndex;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

/// The actions of a menu in the pack's order, less those that a phase runs. There are no tabs for one alone.
pub fn tabs(
    scene: &Scene,
    menu: &[ActionIndex],
    current: ActionIndex,
    open: impl Fn(ActionIndex) -> Message,
) -> Html {
    let is_run_by_phase = |index| scene.rules.phases.iter().any(|phase| phase.run.contains(&index));
    let has_tab = |index| menu.contains(&index) && (index == current || !is_run_by_phase(index));
    let actions: Vec<_> = scene.rules.actions.iter().filter(|action| has_tab(action.index)).collect();
    html! {
        if actions.len() > 1 {
            <div class="tabs" role="group" aria-label="Test">
                for action in actions {
                    <button
                        type="button"
                        class="tab"
                        aria-pressed={(action.index == current).to_string()}
                        onclick={(action.index != current).then(|| scene.send(open(action.index)))}
                    >
                        { &*action.def.label }
                    </button>
                }
            </div>
        }
    }
}
