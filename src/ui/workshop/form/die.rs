//! Drawn dice.

use yew::prelude::*;

use crate::rules::Rolled;
use crate::ui::parts::{group, text, with};

/// The dice as they fell, with a gap between throws. Nothing is drawn where no faces are known.
pub fn dice(rolled: &[Rolled]) -> Html {
    if rolled.is_empty() {
        return Html::default();
    }
    let throws = rolled
        .chunk_by(|a, b| a.line == b.line)
        .map(|throw| group("span", "throw", throw.iter().map(die).collect()));
    let told: Vec<String> = rolled
        .iter()
        .map(|die| format!("{}{}", die.face, if die.void { " (thrown again)" } else { "" }))
        .collect();
    with(
        with(group("div", "dice", throws.collect()), "role", "img"),
        "aria-label",
        &format!("Dice: {}", told.join(", ")),
    )
}

fn die(rolled: &Rolled) -> Html {
    let class = match (rolled.void, rolled.scored) {
        (true, _) => "die void",
        (_, Some(true)) => "die scored",
        (_, Some(false)) => "die missed",
        (_, None) => "die",
    };
    // The stylesheet draws a six-sided die's pips, and any other die's outline.
    if rolled.sides <= 6 && rolled.face > 0 {
        with(text("span", class, ""), "data-pips", &rolled.face.to_string())
    } else {
        with(text("span", class, &rolled.face.to_string()), "data-sides", &rolled.sides.to_string())
    }
}
