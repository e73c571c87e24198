//! Who takes a test for several: the units under their formations, and the ways to pick many at once.

use yew::prelude::*;

use super::member::MemberLine;
use crate::game::{Formation, GameTest, RosterEntry, UnitId};
use crate::play::Tap;
use crate::rules::wording::isolated;
use crate::ui::components::{chip, chip_row, tick};
use crate::ui::events::send;
use crate::ui::tracker::scene::Scene;

/// The entrants that are on show, in the roster's order.
pub struct RollCall<'a> {
    scene: &'a Scene,
    test: &'a GameTest,
    within: &'a Formation,
    on_tap: &'a Callback<Tap>,
    listed: Vec<Listed>,
}

struct Listed {
    unit: UnitId,
    entrant: usize,
}

impl<'a> RollCall<'a> {
    /// Those who are `within` a formation, and any others who are picked.
    pub fn new(
        scene: &'a Scene,
        test: &'a GameTest,
        within: &'a Formation,
        on_tap: &'a Callback<Tap>,
    ) -> Self {
        let listed = scene.board.units_of(within.side).into_iter().filter_map(|unit| {
            let entrant = test.parties().iter().position(|party| party.who == unit.into())?;
            let is_shown = scene.board.is_in(unit, within) || test.test().entrants()[entrant].picked;
            is_shown.then_some(Listed { unit, entrant })
        });
        RollCall { scene, test, within, on_tap, listed: listed.collect() }
    }

    pub fn is_whole(&self) -> bool {
        self.listed.len() == self.test.parties().len()
    }

    /// Chips that pick them all, or those for whom the test is due.
    pub fn sets(&self) -> Html {
        let chip_for = |label: &str, entrants: Vec<usize>| {
            let all_picked = self.are_picked(&entrants);
            (!entrants.is_empty()).then(|| {
                chip(label, all_picked, send(self.on_tap, Tap::Pick { entrants, picked: !all_picked }))
            })
        };
        let due = self.entrants(&|unit| self.scene.board.is_due(unit, self.test.test().action()));
        chip_row(
            "Who takes it",
            [chip_for("All", self.entrants(&|_| true)), chip_for("Due", due)].into_iter().flatten().collect(),
        )
    }

    /// A line for each unit, and for each formation one that picks all its units.
    pub fn lines(&self, adjusting: Option<usize>, on_adjust: &Callback<Option<usize>>) -> Html {
        let units: Vec<UnitId> = self.listed.iter().map(|listed| listed.unit).collect();
        let mut entrants = self.listed.iter().map(|listed| listed.entrant);
        let lines =
            self.scene.board.outline(self.within, &units).into_iter().filter_map(|entry| match entry {
                RosterEntry::Formation(formation) => Some(self.heading(&formation)),
                RosterEntry::Unit(unit) => entrants.next().map(|entrant| {
                    html! {
                        <MemberLine
                            key={unit.to_string()}
                            scene={self.scene.clone()}
                            test={self.test.clone()}
                            {entrant}
                            adjusting={adjusting == Some(entrant)}
                            {on_adjust}
                            on_tap={self.on_tap}
                        />
                    }
                }),
            });
        html! { <ul class="members">{ for lines }</ul> }
    }

    fn heading(&self, formation: &Formation) -> Html {
        let board = &self.scene.board;
        let entrants = self.entrants(&|unit| board.is_in(unit, formation));
        let parent = formation.parent().filter(|parent| parent.depth() > self.within.depth());
        let hint = parent.map(|parent| format!("in {}", isolated(board.formation_name(&parent))));
        let is_ticked = self.are_picked(&entrants);
        let on_change = self.on_tap.reform(move |picked| Tap::Pick { entrants: entrants.clone(), picked });
        html! {
            <li key={format!("{:?}", formation.path)} class="formation-line">
                { tick(&isolated(board.formation_name(formation)), hint.as_deref(), is_ticked, &on_change) }
            </li>
        }
    }

    fn entrants(&self, is_wanted: &dyn Fn(UnitId) -> bool) -> Vec<usize> {
        self.listed.iter().filter(|listed| is_wanted(listed.unit)).map(|listed| listed.entrant).collect()
    }

    fn are_picked(&self, entrants: &[usize]) -> bool {
        entrants.iter().all(|entrant| self.test.test().entrants()[*entrant].picked)
    }
}
