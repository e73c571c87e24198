//! Drawn dice.

use yew::prelude::*;

use crate::rules::{Fate, Rolled};

/// The dice as they fell, with a gap between throws.
pub fn dice(rolled: &[Rolled]) -> Html {
    let spoken: Vec<String> = rolled.iter().map(Rolled::text).collect();
    html! {
        <div class="dice" role="img" aria-label={format!("Dice: {}", spoken.join(", "))}>
            for throw in rolled.chunk_by(|a, b| a.line == b.line) {
                <span class="throw">{ for throw.iter().map(die) }</span>
            }
        </div>
    }
}

fn die(rolled: &Rolled) -> Html {
    let class = match (rolled.fate, rolled.scored) {
        (Fate::Rethrown, _) => "die void",
        (Fate::Dropped, _) => "die dropped",
        (_, Some(true)) => "die scored",
        (_, Some(false)) => "die missed",
        (_, None) => "die",
    };
    let fate = rolled.fate.as_str();
    // The stylesheet draws a six-sided die's pips, and any other die's outline.
    if rolled.sides <= 6 && rolled.face > 0 {
        html! { <span {class} data-fate={fate} data-pips={rolled.face.to_string()} /> }
    } else {
        html! { <span {class} data-fate={fate} data-sides={rolled.sides.to_string()}>{ rolled.face.to_string() }</span> }
    }
}
