//! The corner of a counter, which shows a unit's main tally and takes a loss in one tap.

use yew::prelude::*;

use super::fields::{highest_value, main_tally};
use crate::data::Text;
use crate::game::{Board, MAX_TALLY, MarkMove, Move, OwnTally, UnitId};
use crate::rules::{Rules, Var};
use crate::ui::tracker::scene::Scene;

/// Which tally the corners have.
pub enum Corner<'a> {
    System(&'a Var),
    /// The first that the players have named.
    Own(Text),
}

impl<'a> Corner<'a> {
    /// The system's main tally. The players' own stands in where there is none, or where the turns run it.
    pub fn of(rules: &'a Rules, board: &Board) -> Option<Corner<'a>> {
        let own = || board.own_tally_names().into_iter().next().map(Corner::Own);
        match main_tally(rules) {
            Some(field) if is_set_by_a_phase(rules, field) => own().or(Some(Corner::System(field))),
            Some(field) => Some(Corner::System(field)),
            None => own(),
        }
    }

    fn label(&self) -> &Text {
        match self {
            Corner::System(field) => field.label(),
            Corner::Own(name) => name,
        }
    }

    /// A unit's corner, unless the tally does not bear on it.
    pub fn view(&self, scene: &Scene, unit: UnitId) -> Option<Html> {
        let Scene { rules, board, .. } = scene;
        if board.is_command_figure(unit) {
            return None;
        }
        let reading = match self {
            Corner::System(field) => Reading::of_field(rules, board, unit, field)?,
            Corner::Own(_) if !board.counts_in_strength(rules, unit) => return None,
            Corner::Own(name) => {
                Reading::of_own(unit, board.own_tallies(unit).into_iter().find(|own| own.name == *name)?)
            }
        };
        let Reading { shown, is_untouched, counts_down, loss } = reading;
        let (direction, sign) = if counts_down { ("down", "−") } else { ("up", "+") };
        let value_id = format!("tally-{unit}");
        let loss = loss.filter(|_| !board.is_out(rules, unit));
        let class = classes!("tally-count", is_untouched.then_some("untouched"));
        Some(html! {
            <>
                <button
                    type="button"
                    class="corner tally-corner"
                    data-counts-taps=""
                    aria-label={format!("{} {direction}: {}", self.label(), board.name(unit))}
                    aria-describedby={value_id.clone()}
                    aria-disabled={loss.is_none().to_string()}
                    onclick={loss.map(|loss| scene.play(loss))}
                />
                <span {class} data-sign={sign}><b id={value_id}>{ shown }</b></span>
            </>
        })
    }
}

/// What the counters' corners count, if they have any.
pub fn corner_label(Scene { rules, board, .. }: &Scene) -> Option<Text> {
    Corner::of(rules, board).map(|corner| corner.label().clone())
}

fn is_set_by_a_phase(rules: &Rules, field: &Var) -> bool {
    let actions = rules.phases.iter().flat_map(|phase| &phase.run).map(|action| &rules.actions[*action]);
    actions.flat_map(|action| &action.outcomes).any(|outcome| outcome.def.set.find(field.id()).is_some())
}

/// One unit's tally.
struct Reading {
    shown: String,
    /// Whether it is where it started.
    is_untouched: bool,
    /// Whether it counts what is left, such as figures, and not what is lost.
    counts_down: bool,
    /// The move that takes one more loss, unless the tally is at its end.
    loss: Option<Move>,
}

impl Reading {
    fn of_field(rules: &Rules, board: &Board, unit: UnitId, field: &Var) -> Option<Reading> {
        let fields = board.fields(rules, unit);
        let (value, highest) = (fields.get(field), highest_value(field, &fields)?);
        let start = field.start.as_ref().map_or(field.default, |start| start.value(&fields));
        let counts_down = start > field.min;
        let after_loss = if counts_down { value - 1 } else { value + 1 };
        let is_possible = if counts_down { value > field.min } else { value < highest };
        Some(Reading {
            shown: field.text(value),
            is_untouched: value == start,
            counts_down,
            loss: is_possible.then(|| Move::Change { unit, path: field.def.path.clone(), value: after_loss }),
        })
    }

    fn of_own(unit: UnitId, OwnTally { name, count }: OwnTally) -> Reading {
        let loss = Move::Mark(MarkMove::Tally { row: unit.into(), name, count: count + 1 });
        Reading {
            shown: count.to_string(),
            is_untouched: count == 0,
            counts_down: false,
            loss: (count < MAX_TALLY).then_some(loss),
        }
    }
}
