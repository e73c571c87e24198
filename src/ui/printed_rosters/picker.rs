//! Picking the sides and formations to print.

use yew::prelude::*;

use crate::game::roster::printed::Pages;
use crate::game::{Board, Formation};
use crate::rules::wording::isolated;
use crate::ui::components::{Choice, Fold, chips, tick};

pub fn picker(board: &Board, pages: &Pages, on_pick: &Callback<Pages>) -> Html {
    let possible = Pages::possible(board);
    let has_formations = possible.len() > board.sides().len();
    let sides = board
        .sides()
        .iter()
        .map(|side| Choice::new(Pages::of(Formation::whole(*side)), isolated(board.name(*side))));
    let mut choices = vec![Choice::new(Pages::of_every_side(board), "Every side")];
    choices.extend(sides.filter(|_| board.sides().len() > 1));
    choices.extend(has_formations.then(|| Choice::new(Pages::of_each_formation(board), "Each formation")));
    let formation_tick = |formation: &Formation| {
        let on_change = on_pick.reform({
            let (pages, formation) = (pages.clone(), formation.clone());
            move |_| pages.toggled(&formation)
        });
        tick(&isolated(board.formation_name(formation)), None, pages.0.contains(formation), &on_change)
    };
    html! {
        <div class="pages-to-print screen-only">
            { chips("Print a roster for", &choices, pages, on_pick) }
            if has_formations {
                <Fold summary="Pick the formations">
                    <p><small>{ "Each starts a new page. A unit is printed with the smallest that it is in." }</small></p>
                    for formation in &possible {
                        <div class="flag" data-depth={formation.depth().to_string()}>
                            { formation_tick(formation) }
                        </div>
                    }
                </Fold>
            }
        </div>
    }
}
