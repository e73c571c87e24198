//! What a counter says under its name: a line each for its states, its marks, this turn's result and its tests due.

use yew::prelude::*;

use super::tally::Corner;
use crate::data::PutInOrder;
use crate::game::{self, DueTest, Posting, Standing, TurnResult, UnitOrSide};
use crate::rules::wording::isolated;
use crate::rules::{Rules, Tone};
use crate::ui::tracker::scene::Scene;

/// A state's effects are on even the smallest counter if they have no more characters than this, as "3 to go" has.
const BRIEF_EFFECTS: usize = 8;

/// How many lines fit under a name.
const ROOM: usize = 3;

/// The lines that have anything to say. Each mark has its own while there is room. The tally in the `corner` is left out.
pub fn lines(scene: &Scene, who: UnitOrSide, corner: Option<&Corner>) -> Vec<Html> {
    let Scene { rules, board, .. } = scene;
    let states = states(scene, who, corner);
    let conflict =
        scene.is_disputed(who).then(|| html! { <span class="test-due in-conflict">{ "Conflict" }</span> });
    let latest: Vec<Html> =
        [this_turn(scene, who), conflict.or_else(|| tests_due(rules, &board.due_tests(rules, who)))]
            .into_iter()
            .flatten()
            .collect();
    let mut marks = marks(scene, who, corner);
    if marks.len() > 1 && states.iter().len() + marks.len() + latest.len() > ROOM {
        marks = vec![marks.join(", ")];
    }
    let marks = marks.into_iter().map(|words| html! { <span class="markers">{ words }</span> });
    states.into_iter().chain(marks).chain(latest).collect()
}

fn states(Scene { rules, board, .. }: &Scene, who: UnitOrSide, corner: Option<&Corner>) -> Option<Html> {
    let role = |words: &str| Some(html! { <span class="states">{ words }</span> });
    let unit = match who {
        UnitOrSide::Side(_) => return role("The whole side"),
        UnitOrSide::Unit(unit) if board.is_command_figure(unit) => return role("Commander"),
        UnitOrSide::Unit(unit) => unit,
    };
    let in_corner = match corner {
        Some(Corner::System(field)) => Some(*field),
        _ => None,
    };
    let mut parts = game::standing(rules, &board.fields(rules, unit), in_corner);
    // A line that is cut short should lose a rating, such as a quality, before it loses "Disordered".
    let is_rating = |part: &Standing| matches!(part, Standing::State { effects: Some(effects), .. } if is_number(effects));
    parts.put_in_order_by_key(is_rating);
    (!parts.is_empty()).then(|| html! { <span class="states">{ for parts.into_iter().map(state) }</span> })
}

fn is_number(text: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_digit())
}

fn state(part: Standing) -> Html {
    match part {
        Standing::State { label, effects } => html! {
            <span>
                <b>{ label }</b>
                if let Some(effects) = effects {
                    <span class={(effects.chars().count() > BRIEF_EFFECTS).then_some("effects")}>{ format!(": {effects}") }</span>
                }
            </span>
        },
        Standing::Value(value) => html! { <span>{ value }</span> },
    }
}

fn marks(Scene { board, .. }: &Scene, who: UnitOrSide, corner: Option<&Corner>) -> Vec<String> {
    let marks = board.marks(who);
    let is_in_corner = |name: &str| matches!(corner, Some(Corner::Own(own)) if **own == *name);
    let posting = (marks.posting != Posting::OnTable).then(|| marks.posting.label().to_string());
    let markers = marks.markers.iter().map(|marker| isolated(marker));
    let tallies = marks.tallies.iter().filter(|tally| tally.count != 0 && !is_in_corner(&tally.name));
    let tallies = tallies.map(|tally| format!("{} {}", isolated(&tally.name), tally.count));
    posting.into_iter().chain(markers).chain(tallies).collect()
}

/// Its own latest result, or else an enemy's against it, or else that it has acted.
fn this_turn(Scene { rules, board, .. }: &Scene, who: UnitOrSide) -> Option<Html> {
    let outcome = |result: TurnResult| &rules.actions[result.action].outcomes[result.outcome].def;
    if let Some(own) = board.result_this_turn(rules, who).map(outcome) {
        return Some(
            html! { <span class="turn-result" data-tone={own.tone.map(Tone::as_str)}>{ &*own.label }</span> },
        );
    }
    match who.unit().and_then(|unit| board.opposed_this_turn(rules, unit)) {
        Some(against) => Some(
            html! { <span class="turn-result">{ format!("Met {}", rules.actions[against.action].def.label) }</span> },
        ),
        None => board.has_acted(who).then(|| html! { <span class="turn-result">{ "Acted" }</span> }),
    }
}

/// The test that a tap opens, and how many throws are due in all.
fn tests_due(rules: &Rules, due: &[DueTest]) -> Option<Html> {
    let first = due.iter().min_by_key(|test| test.action.0)?;
    let times: usize = due.iter().map(|test| test.times).sum();
    let due_in_full = match first.times {
        1 => format!(" due: {}", first.why),
        times => format!(" due {times} times: {}", first.why),
    };
    Some(html! {
        <span class="test-due" data-times={(times > 1).then(|| times.to_string())}>
            { &*rules.actions[first.action].def.label }<span class="spoken">{ due_in_full }</span>
        </span>
    })
}
