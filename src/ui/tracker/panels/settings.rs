//! The game as a whole: its name, sides and turn, the next battle, and its file.

use yew::prelude::*;

use super::corrections::{correctors, rename_box};
use super::frame::Frame;
use crate::game::{Clock, Move, RowId, SideId, kept_by, removed_with};
use crate::rules::Owner;
use crate::rules::wording::isolated;
use crate::ui::Route;
use crate::ui::components::{Chips, Choice};
use crate::ui::tracker::buttons::Stepper;
use crate::ui::tracker::message::Message;
use crate::ui::tracker::scene::{Scene, SceneProps};

#[component]
pub fn Settings(SceneProps { scene }: &SceneProps) -> Html {
    let Scene { rules, board, .. } = scene;
    let button = |label: &str, message| html! { <button type="button" class="button" onclick={scene.send(message)}>{ label }</button> };
    let foot = html! {
        <div class="buttons">
            <button type="button" class="button primary" onclick={scene.send(Message::Close)}>{ "Done" }</button>
        </div>
    };
    html! {
        <Frame title="Game" {foot}>
            <div class="stack">
                { rename_box(scene, "Name of the game", RowId::Game) }
                { correctors(scene, RowId::Game, kept_by(rules, Owner::Game)) }
                <div class="stack">{ for board.sides().iter().zip(1..).map(|(id, number)| side(scene, *id, number)) }</div>
                <div class="buttons">
                    { button("Add a side", Message::Play(Move::AddSide)) }
                    if rules.actions.iter().any(|action| action.deck.is_some()) {
                        { button("Reshuffle the deck", Message::Play(Move::Reshuffle)) }
                    }
                </div>

                <h3>{ "Correct the turn" }</h3>
                { clock(scene) }

                <h3>{ format!("Battle {}", board.battle()) }</h3>
                <p class="lede">{ "The next battle keeps the units and their ratings, and resets the rest. It can be undone." }</p>
                <div class="buttons">{ button("Next battle", Message::Play(Move::NextBattle)) }</div>

                <h3>{ &*rules.pack.name }</h3>
                <div class="buttons">
                    <a class="button" href={Route::Sheet(rules.id().clone())}>{ "Sheet" }</a>
                    <a class="button" href={Route::house_rules(rules.id())}>{ "House rules" }</a>
                </div>
                <div class="buttons">
                    { button("Export this game", Message::Export) }
                    { button("Delete this game", Message::Delete) }
                </div>
            </div>
        </Frame>
    }
}

fn side(scene: &Scene, side: SideId, number: usize) -> Html {
    let Scene { rules, board, .. } = scene;
    html! {
        <div key={side.number()} class="stack">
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
