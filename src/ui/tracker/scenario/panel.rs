//! The briefing and the modifiers of a game or a scenario: to read, and to change.

use yew::prelude::*;

use super::contents::contents;
use super::focus::use_focus_on_title;
use super::modifier_form::ModifierPicker;
use super::modifiers::{EditableModifiers, modifiers};
use crate::game::{Move, RowId, ScenarioMove};
use crate::store::GameId;
use crate::ui::components::{TextBox, button, lede};
use crate::ui::help::help_link;
use crate::ui::tracker::buttons::labelled_box;
use crate::ui::tracker::marks::marks_editor;
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct ScenarioPanelProps {
    pub scene: Scene,
    pub id: GameId,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Reading,
    Editing,
    PickingModifier,
}

/// A game that has a briefing opens on it as its players should read it. Anything else opens ready to be changed.
#[component]
pub fn ScenarioPanel(ScenarioPanelProps { scene, id }: &ScenarioPanelProps) -> Html {
    let Scene { board, rules, .. } = scene;
    let view = use_state(|| {
        let needs_changing =
            board.is_scenario() || !board.is_briefed() || !rules.stale_scenario_changes.is_empty();
        if needs_changing { View::Editing } else { View::Reading }
    });
    use_focus_on_title(*view);
    let show = |next: View| {
        let view = view.setter();
        Callback::from(move |()| view.set(next))
    };
    let (title, body) = match *view {
        View::Reading => ("Briefing", reading(scene)),
        View::Editing => ("Briefing and modifiers", editing(scene, show(View::PickingModifier))),
        View::PickingModifier => {
            return html! { <ModifierPicker scene={scene.clone()} id={id.clone()} on_close={show(View::Editing)} /> };
        }
    };
    let foot = html! {
        <div class="buttons">
            { scene.done_button() }
            if *view == View::Reading {
                { button("Edit", show(View::Editing).reform(|_| ())) }
            }
        </div>
    };
    html! { <Frame key={title} {title} {foot}><div class="stack scenario">{ body }</div></Frame> }
}

fn reading(Scene { board, rules, .. }: &Scene) -> Html {
    html! {
        <>
            <p class="briefing-title" dir="auto">{ board.name(RowId::Game) }</p>
            if let Some(briefing) = board.briefing() {
                <div class="briefing">{ paragraphs(briefing) }</div>
            }
            { modifiers(rules, None) }
            if let Some(note) = board.note(RowId::Game) {
                <h3>{ "Note" }</h3>
                <div class="briefing">{ paragraphs(note) }</div>
            }
        </>
    }
}

/// Each paragraph runs in its own language's direction.
fn paragraphs(text: &str) -> Html {
    html! {
        for paragraph in text.split("\n\n") {
            <p dir="auto">{ paragraph }</p>
        }
    }
}

fn editing(scene: &Scene, on_pick_modifier: Callback<()>) -> Html {
    let Scene { board, rules, .. } = scene;
    let value = board.briefing().unwrap_or_default().to_string();
    let on_finish = scene.play_with(|briefing| Move::Scenario(ScenarioMove::Brief(briefing)));
    html! {
        <>
            if board.is_scenario() {
                { lede("This is a scenario. Each game that you start from it begins with what is here.") }
            }
            { labelled_box("Briefing", html! { <TextBox {value} lines={7} {on_finish} /> }) }
            <EditableModifiers scene={scene.clone()} on_pick={on_pick_modifier} />
            if board.is_scenario() {
                <h3>{ "What each game starts with" }</h3>
                { contents(board, rules) }
            }
            <h3>{ "Notes and tallies" }</h3>
            { marks_editor(scene, RowId::Game) }
            { help_link("scenarios") }
        </>
    }
}
