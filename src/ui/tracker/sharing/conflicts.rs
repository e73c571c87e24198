//! The panel that asks which of two phones' records is right.

use yew::prelude::*;

use crate::game::{Conflict, Game, Record, RowKey, Ruling};
use crate::rules::wording::{capital, counted};
use crate::ui::components::{button, lede, paragraph};
use crate::ui::tracker::panels::frame::Frame;
use crate::ui::tracker::scene::Scene;
use crate::ui::wording::player_name;

/// How many are shown at once. The rest come up as these are settled.
const MOST_SHOWN: usize = 10;
/// How many of one phone's latest records in a conflict are shown.
const MOST_RECORDS: usize = 4;

/// Those over the `first` row come first.
pub fn conflicts_panel(scene: &Scene, game: &Game, first: Option<RowKey>) -> Html {
    let (mut conflicts, others): (Vec<_>, Vec<_>) =
        game.conflicts().into_iter().partition(|conflict| Some(conflict.row) == first);
    conflicts.extend(others);
    let intro = match conflicts.len() {
        0 => "All are settled. The other players get your answers when you next share.".into(),
        count => {
            format!("{} to settle. One player’s answer serves for every phone.", counted(count, "conflict"))
        }
    };
    html! {
        <Frame key="conflicts" title="Conflicts" foot={html! { <div class="buttons">{ scene.done_button() }</div> }}>
            <div class="stack">
                { lede(&intro) }
                { for conflicts.iter().take(MOST_SHOWN).map(|conflict| question(scene, game, conflict)) }
            </div>
        </Frame>
    }
}

fn question(scene: &Scene, game: &Game, conflict: &Conflict) -> Html {
    let board = &scene.board;
    let answer = |label: &str, ruling| button(label, scene.play(conflict.settled_by(ruling, board)));
    let is_same_or_two = conflict.may_be_both && conflict.reads_alike();
    let asked = if is_same_or_two { "the same thing recorded twice, or two?" } else { "which is right?" };
    let version = |records: &[Record], fate: &str, button: Html| {
        let earlier = records.len().saturating_sub(MOST_RECORDS);
        html! {
            <div class="version">
                <small>{ format!("{}, {fate}", capital(&recorders(game, records))) }</small>
                if earlier > 0 {
                    { paragraph(&format!("{}, and then:", counted(earlier, "earlier action"))) }
                }
                for record in &records[earlier..] {
                    <>
                        <b>{ board.isolate_names(&record.label) }</b>
                        { for record.lines.iter().take(2).map(|line| paragraph(&board.isolate_names(line))) }
                    </>
                }
                if !is_same_or_two {
                    { button }
                }
            </div>
        }
    };
    html! {
        <section class="conflict">
            <h3>{ format!("{}: {asked}", capital(&board.isolate_names(&board.name_at(conflict.row)))) }</h3>
            { version(&conflict.standing, "standing for now", answer("Keep this", Ruling::Standing)) }
            { version(&conflict.other, "set aside for now", answer("Use this instead", Ruling::Other)) }
            <div class="buttons">
                if is_same_or_two {
                    { answer("The same one", Ruling::Standing) }
                }
                if conflict.may_be_both {
                    { answer("Both happened", Ruling::Both) }
                }
            </div>
        </section>
    }
}

/// Whose phones these were recorded on.
fn recorders(game: &Game, records: &[Record]) -> String {
    let authors = game.authors();
    let recorded_any = |device| records.iter().any(|record| record.device.as_ref() == Some(device));
    let names = authors.iter().filter(|(author, _)| recorded_any(&author.device)).map(|(author, _)| {
        if game.is_open_on(&author.device) { "you".into() } else { player_name(author.player.as_ref()) }
    });
    match names.collect::<Vec<_>>().join(" and ") {
        names if names.is_empty() => "the game as it is".into(),
        names => format!("recorded by {names}"),
    }
}
