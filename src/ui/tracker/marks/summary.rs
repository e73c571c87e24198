//! How a unit stands: in a few lines at the head of its panel, and in full on its own tab.

use yew::prelude::*;

use crate::game::{Posting, Standing, TurnResult, UnitId, standing};
use crate::rules::wording::isolated;
use crate::rules::{Outcome, Rules, Var};
use crate::ui::tracker::scene::Scene;

/// A test of this turn, as it bears on one unit.
struct Tested<'a> {
    /// "Morale test: Shaken".
    words: String,
    /// Absent where the test was an enemy's, since the outcome speaks to whoever took it.
    own_outcome: Option<&'a Outcome>,
}

fn tests_this_turn(Scene { rules, board, .. }: &Scene, unit: UnitId) -> Vec<Tested<'_>> {
    let label = |result: TurnResult| &rules.actions[result.action].def.label;
    let own = board.result_this_turn(rules, unit).map(|result| Tested {
        words: format!("{}: {}", label(result), outcome(rules, result).def.label),
        own_outcome: Some(outcome(rules, result)),
    });
    let enemys = board.opposed_this_turn(rules, unit).map(|result| Tested {
        words: format!("{}: its opponent got “{}”", label(result), outcome(rules, result).def.label),
        own_outcome: None,
    });
    own.into_iter().chain(enemys).collect()
}

fn outcome(rules: &Rules, result: TurnResult) -> &Outcome {
    &rules.actions[result.action].outcomes[result.outcome]
}

/// Its posting and states, this turn's results, its markers and its note. `shown` is a tally that has a stepper.
pub fn in_brief(scene: &Scene, unit: UnitId, shown: Option<&Var>) -> Html {
    let Scene { rules, board, .. } = scene;
    let mut parts = Vec::new();
    if board.posting(unit) != Posting::OnTable {
        parts.push(html! { <b>{ board.posting(unit).label() }</b> });
    }
    if !board.is_command_figure(unit) {
        parts.extend(standing(rules, &board.fields(rules, unit), shown).into_iter().map(|part| match part {
            Standing::State { label, effects } => html! {
                <><b>{ label }</b>{ effects.map(|effects| format!(": {effects}")) }</>
            },
            Standing::Value(value) => value.into(),
        }));
    }
    if parts.is_empty() && board.counts_in_strength(rules, unit) {
        parts.push("In good order".into());
    }
    parts.extend(tests_this_turn(scene, unit).into_iter().map(|tested| Html::from(tested.words)));
    parts.extend(board.markers(unit).iter().map(|name| html! { <strong>{ isolated(name) }</strong> }));
    parts.extend(board.note(unit).map(|note| html! { <i><bdi>{ note }</bdi></i> }));
    html! {
        <div class="standing">
            for part in parts {
                <span>{ part }</span>
            }
        </div>
    }
}

/// What the rules say of each of its states, and of this turn's result.
pub fn in_full(scene: &Scene, unit: UnitId) -> Html {
    let Scene { rules, board, .. } = scene;
    let fields = board.fields(rules, unit);
    let states = rules.states_of(&fields).filter(|_| !board.is_command_figure(unit)).map(|state| {
        let text = if state.def.text.is_empty() { &state.def.brief } else { &state.def.text };
        html! { <p><b>{ format!("{}. ", state.def.label) }</b>{ fields.fill_in(text, &rules.fields) }</p> }
    });
    let results = tests_this_turn(scene, unit).into_iter().map(|Tested { words, own_outcome }| {
        html! { <p><b>{ format!("This turn, {words}. ") }</b>{ own_outcome.map(|outcome| &*outcome.def.text) }</p> }
    });
    html! { <div class="in-full">{ for states.chain(results) }</div> }
}
