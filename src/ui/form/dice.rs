//! Drawn dice.

use yew::prelude::*;

use crate::rules::Rolled;

/// The dice as they fell, with a gap between throws.
pub fn dice(rolled: &[Rolled]) -> Html {
    let spoken: Vec<String> = rolled
        .iter()
        .map(|die| format!("{}{}", die.face, if die.void { " (thrown again)" } else { "" }))
        .collect();
    html! {
        <div class="dice" role="img" aria-label={format!("Dice: {}", spoken.join(", "))}>
            for throw in rolled.chunk_by(|a, b| a.line == b.line) {
                <span class="throw">{ for throw.iter().map(die) }</span>
            }
        </div>
    }
}

fn die(rolled: &Rolled) -> Html {
    let class = match (rolled.void, rolled.scored) {
        (true, _) => "die void",
        (false, Some(true)) => "die scored",
        (false, Some(false)) => "die missed",
        (false, None) => "die",
    };
    // The stylesheet draws a six-sided die's pips, and any other die's outline.
    if rolled.sides <= 6 && rolled.face > 0 {
        html! { <span {class} data-pips={rolled.face.to_string()} /> }
    } else {
        html! { <span {class} data-sides={rolled.sides.to_string()}>{ rolled.face.to_string() }</span> }
    }
}
