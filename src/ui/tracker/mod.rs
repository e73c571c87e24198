//! The game tracker: the list of games at `#/games`, and each game's roster at `#/games/<id>`.
//!
//! Whatever is opened from a roster opens as a panel over it, so the roster keeps its place and is not redrawn.

mod add;
mod dock;
mod edit;
mod ending;
mod import;
mod keeping;
mod layout;
mod log;
mod open_choice;
mod overlay;
mod page;
mod pieces;
mod roster;
mod roster_import;
mod row;
mod settings;
mod several;
mod several_view;
mod shelf;
mod test;

use std::rc::Rc;

use yew::prelude::*;

use self::page::GamePage;
use self::shelf::Shelf;
use crate::game::{Answer, Board, Game, Move, SideId, UnitForm, UnitId, UnitOrSide};
use crate::rules::Rules;
use crate::ui::parts::{button, plain, send};
use crate::ui::workshop::form::Taken;

/// The page for the parts of a route after `games`.
pub fn page(parts: &[&str]) -> Html {
    let system: Option<AttrValue> = match parts {
        [] => None,
        ["new", rest @ ..] => Some(rest.join("/").into()),
        _ => return html! { <GamePage key={parts.join("/")} id={parts.join("/")} /> },
    };
    html! { <Shelf key={parts.join("/")} {system} /> }
}

fn game_hash(id: &str) -> String {
    format!("#/games/{id}")
}

/// Everything that can happen on a game's page.
#[derive(Clone)]
pub enum Msg {
    Play(Move),
    Undo,
    Redo,
    /// Opens a panel, or replaces the open one.
    Show(Panel),
    Close,
    Side(SideId),
    /// Opens or shuts a row's own controls.
    Expand(UnitOrSide),
    ShowOut,
    Test {
        row: UnitOrSide,
        action: usize,
    },
    Form(test::Edit),
    /// Opens a test for several units, with these picked.
    Several {
        rows: Vec<UnitId>,
        action: Option<usize>,
    },
    Batch(several::Edit),
    /// A choice after the roll gave this result to the taker at this index.
    Amend(usize, Box<Taken>),
    OwnDice(bool),
    EndPhase,
    ClearNews,
    Copy(Rc<str>),
    Report {
        as_file: bool,
    },
    Say(&'static str),
    Export,
    Delete(bool),
    /// Another tab may have changed the game or its rules.
    Refresh,
    Back,
}

/// What is open over the roster.
#[derive(Clone, Default)]
pub enum Panel {
    #[default]
    None,
    Add(add::Order),
    Import,
    Test(test::Testing),
    Several(several::Batch),
    /// A unit's name and values.
    Edit(UnitId),
    /// The questions at the end of a phase.
    Ending(Vec<Answer>),
    /// The log, back to this many entries.
    Log(usize),
    Settings,
}

/// What the latest tap led to.
#[derive(Default)]
enum News {
    #[default]
    None,
    /// The index of an action, and its results.
    Tested(usize, Vec<(UnitForm, Taken)>),
    /// The latest event.
    Event,
    Said(String),
    Problem(String),
}

/// What the parts of a game's page are drawn from.
struct Scene<'a> {
    rules: &'a Rc<Rules>,
    game: &'a Game,
    board: &'a Rc<Board>,
    /// The side on show.
    side: SideId,
    own_dice: bool,
    send: &'a Callback<Msg>,
}

fn tap(class: &'static str, label: &str, to: &Callback<Msg>, message: Msg) -> Html {
    button(class, plain(label), send(to, message))
}

/// A panel's parts.
#[derive(Default)]
struct Sheet {
    title: String,
    body: Vec<Html>,
    /// What stays under the thumb.
    foot: Html,
}
