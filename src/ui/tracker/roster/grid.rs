//! One side's counters, in the order of battle. They keep their places whatever happens to their units.

use yew::prelude::*;

use super::counter::Counter;
use super::heading::Heading;
use super::muster::Muster;
use super::places::Place;
use super::strips::strips;
use crate::game::{RosterEntry, UnitOrSide};
use crate::rules::wording::{isolated, plural};
use crate::store::{GameView, ViewChange};
use crate::ui::components::lede;
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

/// `open` is whoever has a panel open beside the roster.
pub fn grid(scene: &Scene, muster: &Muster, view: &GameView, open: Option<&RosterEntry>) -> Html {
    let Scene { rules, board, side, .. } = scene;

    let (name, noun) = (isolated(board.name(*side)), plural(rules.unit_noun()));
    let mut due = muster.due.clone();
    due.retain(|unit| !view.shows_only_mine() || view.includes(&board.place_of(*unit)));
    html! {
        <div key={side.to_string()} class="counters" role="group" aria-label={format!("The {noun} of {name}")}>
            <>{ for cells(scene, muster, view, open) }</>
            { strips(scene, &due) }
            if view.shows_only_mine() {
                <div class="after-counters">
                    if !view.includes_side(*side) {
                        { lede(&format!("None of {name} is yours.")) }
                    }
                    { scene.button("Choose mine", Message::Open(Panel::Mine)) }
                    { scene.button("Show all", Message::View(ViewChange::ShowAll)) }
                </div>
            } else if muster.places.is_empty() {
                <div class="after-counters">{ lede(&format!("{name} has no {noun} yet.")) }</div>
            }
        </div>
    }
}

/// The side's own counter if it takes tests, and then its headings and units.
fn cells(scene: &Scene, muster: &Muster, view: &GameView, open: Option<&RosterEntry>) -> Vec<Html> {
    let Scene { rules, board, side, .. } = scene;
    let own_counter = (view.includes_side(*side) && !board.menu(rules, *side).is_empty()).then(|| {
        html! { <Counter key="side" scene={scene.clone()} who={UnitOrSide::from(*side)} colour={None} is_open=false /> }
    });
    let cell = |Place { entry, key, colour, commander }: &Place| {
        let (key, is_open) = (key.clone(), open == Some(entry));
        match entry {
            RosterEntry::Unit(unit) => {
                html! { <Counter {key} scene={scene.clone()} who={UnitOrSide::from(*unit)} colour={*colour} {is_open} /> }
            }
            RosterEntry::Formation(formation) => html! {
                <Heading
                    {key}
                    formation={formation.clone()}
                    commander={commander.map(|unit| AttrValue::from(board.name(unit).to_string()))}
                    strength={muster.strength(formation)}
                    is_folded={view.is_folded(formation)}
                    due_inside={if view.is_folded(formation) { muster.due_in(board, formation) } else { 0 }}
                    colour={*colour}
                    {is_open}
                    on_message={&scene.on_message}
                />
            },
        }
    };
    let shown = muster.places.iter().filter(|place| view.shows(board, &place.entry));
    own_counter.into_iter().chain(shown.map(cell)).collect()
}
