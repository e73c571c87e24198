//! One side's counters, in the order of battle. They keep their places whatever happens to their units.

use yew::prelude::*;

use super::counter::Counter;
use super::heading::Heading;
use super::muster::Muster;
use super::strips::strips;
use crate::game::{Formation, RosterEntry, UnitOrSide};
use crate::rules::wording::{isolated, plural};
use crate::store::{GameView, ViewChange};
use crate::ui::tracker::message::{Message, Panel};
use crate::ui::tracker::scene::Scene;

/// Formations take these in turn, so that neighbours differ.
const COLOURS: [&str; 6] = ["navy", "green", "plum", "teal", "brown", "slate"];

/// `open` is whoever has a panel open beside the roster.
pub fn grid(scene: &Scene, muster: &Muster, view: &GameView, open: Option<&RosterEntry>) -> Html {
    let Scene { rules, board, side, .. } = scene;
    let button = |label: &str, message| html! { <button type="button" class="button" onclick={scene.send(message)}>{ label }</button> };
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
                        <p class="lede">{ format!("None of {name} is yours.") }</p>
                    }
                    { button("Choose mine", Message::Open(Panel::Mine)) }
                    { button("Show all", Message::View(ViewChange::ShowAll)) }
                </div>
            } else if muster.entries.is_empty() {
                <div class="after-counters"><p class="lede">{ format!("{name} has no {noun} yet.") }</p></div>
            }
        </div>
    }
}

/// The side's own counter if it takes tests, and then its headings and units.
fn cells(scene: &Scene, muster: &Muster, view: &GameView, open: Option<&RosterEntry>) -> Vec<Html> {
    let Scene { rules, board, side, .. } = scene;
    let mut cells = Vec::with_capacity(muster.entries.len() + 1);
    if view.includes_side(*side) && !board.menu(rules, *side).is_empty() {
        cells.push(html! { <Counter key="side" scene={scene.clone()} who={UnitOrSide::from(*side)} colour={None} is_open=false /> });
    }
    let mut colours = COLOURS.into_iter().cycle();
    // The formations that have been entered and not yet left, from the largest.
    let mut entered: Vec<(&Formation, &'static str)> = Vec::new();
    for entry in &muster.entries {
        let (is_shown, is_open) = (view.shows(board, entry), open == Some(entry));
        match entry {
            RosterEntry::Formation(formation) => {
                let colour = colours.next().expect("a cycle has no end");
                entered.truncate(formation.depth() - 1);
                entered.push((formation, colour));
                if is_shown {
                    let is_folded = view.is_folded(formation);
                    cells.push(html! {
                        <Heading
                            key={format!("{:?}", formation.path)}
                            formation={formation.clone()}
                            commander={board.commander(formation).map(|unit| AttrValue::from(board.name(unit).to_string()))}
                            strength={muster.strength(formation)}
                            due_inside={if is_folded { muster.due_in(board, formation) } else { 0 }}
                            on_message={&scene.on_message}
                            {is_folded}
                            {colour}
                            {is_open}
                        />
                    });
                }
            }
            &RosterEntry::Unit(unit) if is_shown => {
                let own = entered.iter().rfind(|(formation, _)| board.is_in(unit, formation));
                let colour = own.map(|(_, colour)| *colour);
                cells.push(html! { <Counter key={unit.to_string()} scene={scene.clone()} who={UnitOrSide::from(unit)} {colour} {is_open} /> });
            }
            RosterEntry::Unit(_) => {}
        }
    }
    cells
}
