//! The panel that copies a game's set-up as a scenario, once it has shown what that will be.

use yew::prelude::*;

use super::contents::contents;
use crate::game::scenario::{SetUp, Start};
use crate::game::{RowId, UnitId};
use crate::platform::location;
use crate::rules::Rules;
use crate::store::Save;
use crate::ui::Route;
use crate::ui::components::{Choice, chips, lede, primary_button, problem};
use crate::ui::events::typed_text;
use crate::ui::hooks::use_store;
use crate::ui::tracker::buttons::labelled_box;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;

const TITLE: &str = "Save as a scenario";

#[derive(PartialEq, Properties)]
pub struct SaveAsScenarioProps {
    pub scene: Scene,
    pub save: Save,
}

#[component]
pub fn SaveAsScenario(SaveAsScenarioProps { scene, save }: &SaveAsScenarioProps) -> Html {
    let store = use_store();
    let choices = use_memo(scene.clone(), |scene| SetUp::choices(save.game(), &scene.rules));
    let wanted = use_state(|| None);
    let name = use_state(|| scene.board.name(RowId::Game).to_string());

    let cancel = scene.button("Cancel", Message::Open(Panel::Settings));
    let choices = match &*choices {
        Ok(choices) => choices,
        Err(error) => {
            let foot = html! { <div class="buttons">{ cancel }</div> };
            return html! { <Frame title={TITLE} {foot}>{ problem(&error.to_string()) }</Frame> };
        }
    };
    let (start, set_up) = choices.iter().find(|(start, _)| Some(*start) == *wanted).unwrap_or(&choices[0]);

    let on_save = {
        let (save, set_up, name) = (save.clone(), set_up.clone(), name.clone());
        // The scenario's page says whether it is saved.
        move |_| location::go(Route::Game(store.scenarios().save(&save, &set_up, &name).save.id().clone()))
    };
    let starts: Vec<_> = choices.iter().map(|(start, _)| Choice::new(*start, label(*start))).collect();
    let on_start = Callback::from(move |start| wanted.set(Some(start)));
    let on_name = {
        let name = name.setter();
        move |event: InputEvent| name.set(typed_text(&event))
    };
    let foot = html! {
        <div class="buttons">
            { primary_button("Save the scenario", on_save.into()) }
            { cancel }
        </div>
    };
    html! {
        <Frame title={TITLE} {foot}>
            <div class="stack">
                { lede("A scenario is a set-up that you can start afresh any number of times. This game stays as it is.") }
                { labelled_box("Name of the scenario", html! {
                    <input type="text" dir="auto" autocomplete="off" value={(*name).clone()} oninput={on_name} />
                }) }
                if choices.len() > 1 {
                    { chips("How the forces start", &starts, start, &on_start) }
                }
                <h3>{ "What is copied" }</h3>
                { copied(*start, set_up, &scene.rules) }
            </div>
        </Frame>
    }
}

fn label(start: Start) -> &'static str {
    match start {
        Start::AsPlayBegan => "As play began",
        Start::AsTheyStand => "As they stand now",
        Start::Fresh => "All fresh",
    }
}

fn copied(start: Start, SetUp { board, returned, reinforcements }: &SetUp, rules: &Rules) -> Html {
    let losses = match start {
        Start::AsPlayBegan => "Losses, markers, reserves and notes are as they stood when play began.",
        Start::AsTheyStand => "Losses, markers, reserves and notes are as they stand now.",
        Start::Fresh => "Reserves and notes are kept, and losses and markers are not.",
    };
    let named = |lead: &str, units: &[UnitId]| {
        let names: Vec<String> = units.iter().map(|unit| board.shown_name(*unit)).collect();
        html! { if !names.is_empty() { { lede(&format!("{lead}: {}.", names.join(", "))) } } }
    };
    html! {
        <>
            <p class="lede">
                { "The forces with their formations, commanders and ratings, and any briefing and modifiers. " }
                { losses }
                { " The log, the comments and the winner are left behind." }
            </p>
            { contents(board, rules) }
            { named("Removed during play, and back in the scenario", returned) }
            { named("Added after the first turn, and so starting in reserve", reinforcements) }
        </>
    }
}
