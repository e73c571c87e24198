//! A unit's row: how it stands, its main tally, its next test, and the tests that are due.

use yew::prelude::*;

use super::fields::{highest_value, main_tally};
use super::row_controls::row_controls;
use super::standing::standing;
use crate::game::{DueTest, Move, RowId, UnitId, UnitOrSide};
use crate::rules::wording::isolated;
use crate::rules::{Owner, Var};
use crate::ui::tracker::buttons::{SignButton, Stepper};
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::Scene;

#[derive(Properties)]
pub struct RowProps {
    pub scene: Scene,
    /// A unit, or a side that takes tests of its own.
    pub who: UnitOrSide,
    /// Whether its own controls are open.
    pub expanded: bool,
}

/// A row is drawn again only when something that it shows has changed.
impl PartialEq for RowProps {
    fn eq(&self, other: &RowProps) -> bool {
        let Scene { rules, board, .. } = &self.scene;
        let is_unchanged = |row: RowId| board.is_unchanged(row, &other.scene.board);
        let has_shared_fields =
            || rules.fields.iter().any(|field| matches!(field.owner, Owner::Side | Owner::Game));
        (self.who, self.expanded, rules) == (other.who, other.expanded, &other.scene.rules)
            && is_unchanged(self.who.into())
            && (!has_shared_fields()
                || is_unchanged(RowId::Game) && is_unchanged(board.side_of(self.who).into()))
    }
}

#[component]
pub fn Row(&RowProps { ref scene, who, expanded }: &RowProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let (name, menu, due) = (board.name(who), board.menu(rules, who), board.due_tests(rules, who));
    let tally = main_tally(rules);
    let class = if board.is_out(rules, who) {
        "unit out"
    } else if who.unit().is_some_and(|unit| board.group(unit).is_some()) {
        "unit grouped"
    } else {
        "unit"
    };
    html! {
        <div {class}>
            <div class="unit-line">
                <button type="button" class="unit-name" aria-expanded={expanded.to_string()} onclick={scene.send(Message::Expand(who))}>
                    { isolated(name) }
                </button>
                if let Some((unit, tally)) = who.unit().zip(tally) {
                    { tally_stepper(scene, unit, tally) }
                }
                if let Some(action) = menu.first().map(|action| &rules.actions[*action]) {
                    <button
                        type="button"
                        class={if due.is_empty() { "button next-test" } else { "button next-test primary" }}
                        aria-label={format!("{}: {name}", action.def.label)}
                        onclick={scene.send(Message::OpenTest(who, action.index))}
                    >
                        { &*action.def.label }
                    </button>
                }
            </div>
            { standing(scene, who, tally) }
            if expanded {
                { row_controls(scene, who, &menu) }
            }
            <div>{ for due.iter().map(|test| flag(scene, who, test)) }</div>
        </div>
    }
}

fn tally_stepper(scene: &Scene, unit: UnitId, tally: &Var) -> Html {
    let fields = scene.board.fields(&scene.rules, unit);
    let Some(highest) = highest_value(tally, &fields) else { return Html::default() };
    let (value, label, name) = (fields.get(tally), tally.label(), scene.board.name(unit));
    let change_to = |value| scene.play(Move::Change { unit, path: tally.def.path.clone(), value });
    html! {
        <Stepper
            value={tally.text(value)}
            down_name={format!("{label} down: {name}")}
            up_name={format!("{label} up: {name}")}
            on_down={(value > tally.min).then(|| change_to(value - 1))}
            on_up={(value < highest).then(|| change_to(value + 1))}
        />
    }
}

fn flag(scene: &Scene, who: UnitOrSide, &DueTest { action, ref why, times }: &DueTest) -> Html {
    let label = &scene.rules.actions[action].def.label;
    let heading = if times > 1 { format!("{label} due {times} times: ") } else { format!("{label} due: ") };
    html! {
        <div class="owed">
            <button type="button" onclick={scene.send(Message::OpenTest(who, action))}><b>{ heading }</b>{ &**why }</button>
            <SignButton
                sign="×"
                name={format!("Dismiss {label}: {}", scene.board.name(who))}
                onclick={scene.play(Move::Dismiss { from: vec![who], action })}
            />
        </div>
    }
}
