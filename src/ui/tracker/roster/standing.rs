//! How a unit stands.

use yew::prelude::*;

use crate::game::{self, Standing, UnitOrSide};
use crate::rules::Var;
use crate::ui::tracker::scene::Scene;

/// A unit's states and the values that have moved, apart from a tally that is `shown` already.
pub fn standing(Scene { rules, board, .. }: &Scene, who: UnitOrSide, shown: Option<&Var>) -> Html {
    let parts = who.unit().map(|unit| game::standing(rules, &board.fields(rules, unit), shown));
    let parts = parts.into_iter().flatten().map(|part| match part {
        Standing::State { label, effects } => html! {
            <span><b>{ label }</b>{ effects.map(|effects| format!(": {effects}")) }</span>
        },
        Standing::Value(value) => html! { <span>{ value }</span> },
    });
    html! { <div class="standing">{ for parts }</div> }
}
