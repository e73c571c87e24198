//! The game as a whole: its name, sides and turn, the next battle, and its file.

use yew::prelude::*;

use super::pieces::{chip, chips, corrector, rename_box, sign};
use super::{Msg, Scene, Sheet, tap};
use crate::game::{Clock, Move, RowId};
use crate::rules::{Lasts, Owner, Var};
use crate::ui::parts::{all, group, link, plain, tag, text, text_if_any};
use crate::ui::workshop::route::system_hash;

pub fn view(scene: &Scene) -> Sheet {
    let Scene { rules, board, send: to, .. } = *scene;
    let play = |label: &str, step: Move| tap("button", label, to, Msg::Play(step));
    let sides = board.sides().iter().enumerate().map(|(place, &side)| {
        let remove = (board.sides().len() > 1).then_some(Msg::Play(Move::Remove(side.into())));
        let remove = sign("×", &format!("Remove the side {}", board.name(side)), to, remove);
        let name = group(
            "div",
            "side-line",
            vec![rename_box(&format!("Side {}", place + 1), board, side, to), remove],
        );
        group("div", "stack", vec![name, kept(scene, side.into(), Owner::Side)])
    });
    let has_deck = rules.actions.iter().any(|action| action.deck.is_some());
    let page = |label: &str, page: &str| link("button", &system_hash(rules.id(), page, ""), plain(label));
    let body = vec![
        rename_box("Name of the game", board, RowId::Game, to),
        kept(scene, RowId::Game, Owner::Game),
        group("div", "stack", sides.collect()),
        group(
            "div",
            "buttons",
            vec![
                play("Add a side", Move::AddSide),
                if has_deck { play("Reshuffle the deck", Move::Reshuffle) } else { Html::default() },
            ],
        ),
        text("h3", "", "Correct the turn"),
        clock(scene),
        text("h3", "", &format!("Battle {}", board.battle())),
        text(
            "p",
            "lede",
            "The next battle keeps the units and their ratings, and resets the rest. It can be undone.",
        ),
        tag("div", "buttons", play("Next battle", Move::NextBattle)),
        text("h3", "", &rules.pack.name),
        group("div", "buttons", vec![page("Sheet", "sheet"), page("House rules", "house")]),
        group(
            "div",
            "buttons",
            vec![
                tap("button", "Export this game", to, Msg::Export),
                tap("button", "Delete this game", to, Msg::Delete(true)),
            ],
        ),
    ];
    Sheet {
        title: "Game".into(),
        body: vec![group("div", "stack", body)],
        foot: tag("div", "buttons", tap("button primary", "Done", to, Msg::Close)),
    }
}

/// The values that a side or the game keeps.
fn kept(scene: &Scene, row: RowId, owner: Owner) -> Html {
    let mut vars: Vec<&Var> = Vec::new();
    for var in scene.rules.actions.iter().flat_map(|action| &action.vars) {
        if var.owner == owner
            && var.lasts != Lasts::Test
            && !var.is_derived()
            && !vars.iter().any(|known| known.def.path == var.def.path)
        {
            vars.push(var);
        }
    }
    group("div", "slots", vars.into_iter().map(|var| corrector(scene.board, row, var, scene.send)).collect())
}

fn clock(scene: &Scene) -> Html {
    let Scene { rules, board, send: to, .. } = *scene;
    let now = board.clock(rules);
    let set = |clock: Clock| Msg::Play(Move::SetClock(clock));
    let turn = vec![
        sign("−", "A turn back", to, (now.turn > 1).then(|| set(Clock { turn: now.turn - 1, ..now }))),
        text("b", "", &board.clock_text(rules, now)),
        sign("+", "A turn on", to, Some(set(Clock { turn: now.turn + 1, ..now }))),
    ];
    let sides = board
        .sides()
        .iter()
        .map(|&active| chip(board.name(active), active == now.active, to, set(Clock { active, ..now })));
    let phases = rules
        .phases
        .iter()
        .enumerate()
        .map(|(phase, own)| chip(&own.def.label, phase == now.phase, to, set(Clock { phase, ..now })));
    all(vec![
        group("div", "stepper", turn),
        if rules.pack.alternate { chips("Whose turn", "chips", sides.collect()) } else { Html::default() },
        if rules.phases.len() > 1 { chips("Phase", "chips", phases.collect()) } else { Html::default() },
        text_if_any("p", "lede", rules.phases.get(now.phase).map_or("", |phase| &phase.def.text)),
    ])
}
