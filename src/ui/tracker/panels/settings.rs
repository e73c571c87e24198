//! The way to everything about a game as a whole, with what is most used first.

use yew::prelude::*;

use super::corrections::{correctors, rename_box};
use super::frame::Frame;
use crate::game::{Clock, Move, RowId, SideId, kept_by, removed_with};
use crate::rules::Owner;
use crate::rules::wording::{capital, isolated, number};
use crate::store::GameId;
use crate::ui::Route;
use crate::ui::components::{Chips, Choice, Fold};
use crate::ui::tracker::buttons::Stepper;
use crate::ui::tracker::marks::MarksEditor;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub scene: Scene,
    pub id: GameId,
}

#[component]
pub fn Settings(SettingsProps { scene, id }: &SettingsProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let noun = if board.is_scenario() { "scenario" } else { "game" };
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button primary" onclick={scene.send(Message::Close)}>{ "Done" }</button>
        </div>
    };
    html! {
        <Frame title={capital(noun)} {foot}>
            <div class="stack">
                { ways(scene, id) }
                { notes(scene) }
                { rename_box(scene, &format!("Name of the {noun}"), RowId::Game) }
                { correctors(scene, RowId::Game, kept_by(rules, Owner::Game)) }
                <div class="stack">{ for board.sides().iter().zip(1..).map(|(id, number)| side(scene, *id, number)) }</div>
                <div class="buttons">
                    { button(scene, "Add a side", Message::Play(Move::AddSide)) }
                    if !board.is_scenario() && rules.actions.iter().any(|action| action.deck.is_some()) {
                        { button(scene, "Reshuffle the deck", Message::Play(Move::Reshuffle)) }
                    }
                </div>

                if !board.is_scenario() {
                    <h3>{ "Correct the turn" }</h3>
                    { clock(scene) }

                    <h3>{ format!("Battle {}", board.battle()) }</h3>
                    <p class="lede">{ "The next battle keeps the units and their ratings, and resets the rest. It can be undone." }</p>
                    <div class="buttons">{ button(scene, "Next battle", Message::Play(Move::NextBattle)) }</div>
                }

                <h3>{ &*rules.pack.name }</h3>
                <div class="buttons">
                    <a class="button" href={Route::Sheet(rules.id().clone())}>{ "Sheet" }</a>
                    <a class="button" href={Route::house_rules(rules.id())}>{ "House rules" }</a>
                </div>
                <div class="buttons">
                    { button(scene, &format!("Export this {noun}"), Message::Export) }
                    { button(scene, &format!("Delete this {noun}"), Message::Delete) }
                </div>
            </div>
        </Frame>
    }
}

fn button(scene: &Scene, label: &str, message: Message) -> Html {
    html! { <button type="button" class="button" onclick={scene.send(message)}>{ label }</button> }
}

/// The other panels and pages of the game.
fn ways(scene: &Scene, id: &GameId) -> Html {
    let is_scenario = scene.board.is_scenario();
    let save_as = if is_scenario { "Copy this scenario" } else { "Save as a scenario" };
    html! {
        <div class="game-menu">
            { button(scene, "Add units", Message::Open(Panel::AddUnits)) }
            { button(scene, "Briefing and modifiers", Message::Open(Panel::Scenario)) }
            if !is_scenario {
                <a class="button" href={Route::Report(id.clone())}>{ "Battle report" }</a>
            }
            <a class="button" href={Route::Rosters(id.clone())}>{ "Print rosters" }</a>
            { button(scene, save_as, Message::Open(Panel::SaveAsScenario)) }
        </div>
    }
}

/// The notes and tallies of the game and of each side. Each is folded away under a line that says what it holds.
fn notes(scene: &Scene) -> Html {
    let board = &scene.board;
    let rows = [RowId::Game].into_iter().chain(board.sides().iter().map(|side| RowId::from(*side)));
    let fold = |row: RowId| {
        let marks = board.marks(row);
        let tallies =
            marks.tallies.iter().map(|tally| format!("{} {}", isolated(&tally.name), number(tally.count)));
        let markers = marks.markers.iter().map(|marker| isolated(marker));
        let held: Vec<String> = tallies.chain(markers).chain(marks.note.map(|_| "a note".into())).collect();
        let (key, name) = match row {
            RowId::Side(side) => (side.to_string(), isolated(board.name(side))),
            _ => ("game".into(), "The game".into()),
        };
        let held = if held.is_empty() { "notes and tallies".into() } else { held.join(", ") };
        html! {
            <Fold {key} summary={format!("{name}: {held}")} lazy=true><MarksEditor scene={scene.clone()} {row} /></Fold>
        }
    };
    html! { <div class="game-notes">{ for rows.map(fold) }</div> }
}

fn side(scene: &Scene, side: SideId, number: usize) -> Html {
    let Scene { rules, board, .. } = scene;
    html! {
        <div key={side.to_string()} class="stack">
            { rename_box(scene, &format!("Side {number}"), side.into()) }
            { correctors(scene, side.into(), kept_by(rules, Owner::Side)) }
            if board.sides().len() > 1 {
                <div class="buttons">
                    <button type="button" class="button" onclick={scene.play(Move::Remove(side.into()))}>
                        { format!("Remove {}", board.isolate_names(&removed_with(board, rules, side.into()))) }
                    </button>
                </div>
            }
        </div>
    }
}

fn clock(scene: &Scene) -> Html {
    let Scene { rules, board, .. } = scene;
    let now = board.clock(rules);
    let go_to_turn = |turn| scene.play(Move::SetClock(Clock { turn, ..now }));
    let sides = board.sides().iter().map(|&side| Choice::new(side, isolated(board.name(side))));
    let phases = rules.phases.iter().enumerate().map(|(index, phase)| Choice::new(index, &phase.def.label));
    html! {
        <>
            <Stepper
                value={scene.shown_clock(now)}
                down_name="A turn back"
                up_name="A turn on"
                on_down={(now.turn > 1).then(|| go_to_turn(now.turn - 1))}
                on_up={go_to_turn(now.turn + 1)}
            />
            if rules.pack.alternate {
                <Chips<SideId>
                    legend="Whose turn"
                    choices={Vec::from_iter(sides)}
                    chosen={now.active}
                    on_pick={scene.play_with(move |active| Move::SetClock(Clock { active, ..now }))}
                />
            }
            if rules.phases.len() > 1 {
                <Chips<usize>
                    legend="Phase"
                    choices={Vec::from_iter(phases)}
                    chosen={now.phase}
                    on_pick={scene.play_with(move |phase| Move::SetClock(Clock { phase, ..now }))}
                />
            }
            if let Some(phase) = board.phase(rules).filter(|phase| !phase.def.text.is_empty()) {
                <p class="lede">{ &*phase.def.text }</p>
            }
        </>
    }
}
