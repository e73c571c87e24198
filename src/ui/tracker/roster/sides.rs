//! The sides: one at a time under their tabs, or two together on a wide screen.

use std::rc::Rc;

use yew::prelude::*;

use super::grid::grid;
use super::muster::{Muster, due_badge, strength_in_brief, use_musters};
use crate::game::{Formation, RosterEntry, SideId};
use crate::rules::wording::{isolated, plural};
use crate::store::GameView;
use crate::ui::tracker::buttons::sign_button;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::{Scene, Screen};

/// While no side has more units and formations than this, the counters are larger and say more.
const FEW_COUNTERS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct RosterProps {
    pub scene: Scene,
    pub view: Rc<GameView>,
    pub screen: Screen,
    /// Whoever has a panel open beside the roster.
    pub open: Option<RosterEntry>,
}

#[component]
pub fn Roster(RosterProps { scene, view, screen, open }: &RosterProps) -> Html {
    let musters = use_musters(scene);
    let is_roomy = musters.iter().all(|muster| muster.places.len() <= FEW_COUNTERS);
    let mut within_reach: Vec<&Muster> = musters.iter().collect();
    if *screen == Screen::Wide {
        within_reach.retain(|muster| view.includes_side(muster.side));
    }
    let pages: Vec<&[&Muster]> = within_reach.chunks(screen.sides_at_once()).collect();
    let has_side = |page: &[&Muster], side| page.iter().any(|muster| muster.side == side);
    let on_show = pages.iter().find(|page| has_side(page, scene.side)).unwrap_or(&pages[0]);
    html! {
        <div class={classes!("roster", is_roomy.then_some("roomy"))}>
            if *screen == Screen::Narrow || pages.len() > 1 {
                <div class="side-tabs">
                    <div class="sides" role="group" aria-label="Side">
                        for muster in &within_reach {
                            <button
                                type="button"
                                class="side-summary"
                                aria-pressed={has_side(on_show, muster.side).to_string()}
                                onclick={scene.send(Message::ShowSide(muster.side))}
                            >
                                { summary(scene, muster) }
                            </button>
                        }
                    </div>
                    if *screen == Screen::Narrow {
                        { sign_button(
                            "⋯",
                            &format!("All of {}", scene.board.name(scene.side)),
                            Some(scene.send(Message::Open(Panel::whole_side(scene.side)))),
                        ) }
                    }
                </div>
            }
            <div class="armies">
                for muster in *on_show {
                    <div key={muster.side.to_string()} class="army">
                        if *screen == Screen::Wide {
                            { army_head(scene, muster) }
                        }
                        { grid(&Scene { side: muster.side, ..scene.clone() }, muster, view, open.as_ref()) }
                    </div>
                }
            </div>
        </div>
    }
}

/// A side's name, how it stands, and how many of it have a test due.
fn summary(Scene { board, .. }: &Scene, muster: &Muster) -> Html {
    let whole = Formation::whole(muster.side);
    html! {
        <>
            <b>{ isolated(board.name(muster.side)) }</b>
            { " " }
            { due_badge(muster.due_in(board, &whole)) }
            { " " }
            <small>{ strength_in_brief(muster.strength(&whole)) }</small>
        </>
    }
}

/// Where two sides are on show, each has its own buttons.
fn army_head(scene: &Scene, muster: &Muster) -> Html {
    let (side, noun) = (muster.side, plural(scene.rules.unit_noun()));
    let name = scene.board.name(side);
    html! {
        <div class="army-head">
            <button type="button" class="side-summary" onclick={scene.send(Message::Open(Panel::whole_side(side)))}>
                { summary(scene, muster) }
            </button>
            <button type="button" class="button" aria-label={format!("Add {noun}: {name}")} onclick={for_side(scene, side, Message::Open(Panel::AddUnits))}>
                { format!("Add {noun}") }
            </button>
            if !scene.board.is_scenario() {
                <button type="button" class="button" aria-label={format!("Test several: {name}")} onclick={for_side(scene, side, Message::test_several())}>
                    { "Test several" }
                </button>
            }
        </div>
    }
}

/// A click handler that turns to a side, and then sends a message that is about the side on show.
fn for_side(scene: &Scene, side: SideId, message: Message) -> Callback<MouseEvent> {
    let on_message = scene.on_message.clone();
    Callback::from(move |_| {
        on_message.emit(Message::ShowSide(side));
        on_message.emit(message.clone());
    })
}
