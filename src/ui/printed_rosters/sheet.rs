//! The sheets as they are printed: each with its heading, its table and a key.

use yew::prelude::*;

use super::entry::in_line;
use super::table::table;
use crate::game::roster::printed::{Pages, Sheet};
use crate::game::{Board, Formation, Game, RowId};
use crate::rules::wording::isolated;
use crate::rules::{Rules, describe_change};
use crate::ui::components::{notice, paragraph};

pub fn sheets(game: &Game, rules: &Rules, pages: &Pages) -> Html {
    let board = game.board();
    let sheets = Sheet::all(board, rules, pages);
    html! {
        <div class="printed-rosters">
            if board.units().is_empty() {
                { notice("This game has no units to print yet.") }
            } else if sheets.is_empty() {
                { notice("Pick a side or a formation that has units.") }
            }
            for sheet in &sheets {
                <section class="printed-roster">
                    { head(game, rules, sheet) }
                    { table(board, rules, sheet) }
                    { key(rules) }
                </section>
            }
        </div>
    }
}

fn head(game: &Game, rules: &Rules, Sheet { formation, shared, .. }: &Sheet) -> Html {
    let board = game.board();
    let title = game.title();
    let strength = board.strength(rules, &board.units_in(formation));
    let notes = [RowId::Game, formation.side.into()].map(|row| board.note(row));
    html! {
        <>
            <header>
                <div>
                    <h2><bdi>{ board.formation_name(formation) }</bdi></h2>
                    { paragraph(&chain_of_command(board, formation)) }
                </div>
                <div class="occasion">
                    <b>{ board.isolate_names(&title) }</b>
                    if !title.contains(&*rules.pack.name) {
                        { paragraph(&rules.pack.name) }
                    }
                    { paragraph(&format!("Turn {} · {strength}", board.turn())) }
                </div>
            </header>
            { in_line(shared) }
            for note in notes.into_iter().flatten() {
                <p class="note" dir="auto">{ note }</p>
            }
        </>
    }
}

/// "Commander: Friant · Part of III Corps (Davout), French"
fn chain_of_command(board: &Board, formation: &Formation) -> String {
    let commander = |formation: &Formation| board.commander(formation).map(|unit| isolated(board.name(unit)));
    let with_commander = |above: Formation| {
        let name = isolated(board.formation_name(&above));
        commander(&above).map_or(name.clone(), |commander| format!("{name} ({commander})"))
    };
    let above: Vec<String> = formation.and_above().skip(1).map(with_commander).collect();
    let part_of = (!above.is_empty()).then(|| format!("Part of {}", above.join(", ")));
    let own = commander(formation).map(|name| format!("Commander: {name}"));
    Vec::from_iter(own.into_iter().chain(part_of)).join(" · ")
}

/// What each state means, where that is the same for every unit, and the game's own modifiers.
fn key(rules: &Rules) -> Html {
    let states = rules.states.iter().map(|state| &state.def);
    html! {
        <ul class="key">
            for state in states.filter(|state| !state.brief.is_empty() && !state.brief.contains('{')) {
                <li><b>{ format!("{}: ", state.label) }</b>{ &*state.brief }</li>
            }
            for change in &rules.scenario_changes {
                <li><b>{ "In this game: " }</b>{ describe_change(rules, change) }</li>
            }
        </ul>
    }
}
