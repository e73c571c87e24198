//! What the games of a scenario start with.

use yew::prelude::*;

use crate::game::Board;
use crate::game::scenario::{Contents, WornUnit};
use crate::rules::Rules;
use crate::rules::wording::counted;
use crate::ui::components::Fold;

/// How many units with losses or markers are listed without being asked for.
const FEW_UNITS: usize = 6;

/// Each side's forces, and each unit that does not start fresh.
pub fn contents(board: &Board, rules: &Rules) -> Html {
    let Contents { forces, worn_units } = Contents::of(board, rules);
    let noun = rules.unit_noun();
    html! {
        <>
            <ul class="set-up">
                for line in forces {
                    <li>{ line }</li>
                }
                if worn_units.is_empty() {
                    <li>{ format!("Every {noun} starts fresh, with no losses or markers.") }</li>
                }
            </ul>
            if !worn_units.is_empty() {
                <Fold
                    summary={format!("Starting with losses or markers: {}", counted(worn_units.len(), noun))}
                    open={worn_units.len() <= FEW_UNITS}
                >
                    <ul class="set-up">
                        for WornUnit { unit, differences } in &worn_units {
                            <li><b>{ board.shown_name(*unit) }</b>{ " · " }{ differences.join(", ") }</li>
                        }
                    </ul>
                </Fold>
            }
        </>
    }
}
