//! Small parts that several of a game's views share.

use yew::prelude::*;

use super::Msg;
use crate::data::Text;
use crate::game::{Board, Move, RowId, UnitOrSide};
use crate::platform::js;
use crate::rules::expr::Type;
use crate::rules::{Rules, Var};
use crate::ui::parts::{button, group, keyed, named, plain, send, tag, text, toggle, with};
use crate::ui::workshop::form::control;

pub fn chip(label: &str, pressed: bool, to: &Callback<Msg>, message: Msg) -> Html {
    toggle("chip", plain(label), pressed, send(to, message))
}

/// A row of chips under its legend.
pub fn chips(legend: &str, class: &'static str, chips: Vec<Html>) -> Html {
    named(group("div", "control", vec![text("div", "legend", legend), group("div", class, chips)]), legend)
}

/// A button whose face is a sign, and whose name is `name`.
pub fn sign(face: &str, name: &str, to: &Callback<Msg>, message: Option<Msg>) -> Html {
    with(maybe("button sign", plain(face), to, message), "aria-label", name)
}

/// A button that is off when it has no message. It keeps the keyboard's focus either way.
pub fn maybe(class: &'static str, content: Html, to: &Callback<Msg>, message: Option<Msg>) -> Html {
    let off = if message.is_none() { "true" } else { "false" };
    with(
        button(class, content, message.map(|message| send(to, message)).unwrap_or_default()),
        "aria-disabled",
        off,
    )
}

/// A labelled box for a name, which makes its move once the name is finished.
pub fn name_box(label: &str, value: &str, to: &Callback<Msg>, step: Box<dyn Fn(Text) -> Move>) -> Html {
    let onchange = to.reform(move |event: Event| Msg::Play(step(js::typed(&event).into())));
    let input = html! { <input type="text" autocomplete="off" enterkeyhint="done" value={value.to_string()} {onchange} /> };
    group("label", "name-box", vec![text("span", "legend", label), input])
}

pub fn rename_box(label: &str, board: &Board, row: impl Into<RowId>, to: &Callback<Msg>) -> Html {
    let row = row.into();
    name_box(label, board.name(row), to, Box::new(move |name| Move::Rename { row, name }))
}

/// Whether a field bears on this unit, and the highest value that play can give it.
pub fn reach(rules: &Rules, board: &Board, row: impl Into<RowId>, var: &Var) -> Option<i32> {
    let fields = board.fields(rules, row);
    var.when.as_ref().is_none_or(|when| when.holds(&fields)).then(|| var.highest(&fields))
}

/// One control, laid out as a form's are.
pub fn slot(var: &Var, value: i32, highest: i32, pick: &Callback<i32>) -> Html {
    let class = if var.kind == Type::Flag && var.def.text.is_empty() { "slot brief" } else { "slot" };
    keyed(&var.def.path, tag("div", class, control(var, value, highest, &[], &|_| Default::default(), pick)))
}

/// A control that corrects a stored value.
pub fn corrector(board: &Board, row: impl Into<RowId>, var: &Var, to: &Callback<Msg>) -> Html {
    let (row, path) = (row.into(), var.def.path.clone());
    let pick = to.reform(move |value| Msg::Play(Move::Correct { row, path: path.clone(), value }));
    slot(var, board.value(row, var), var.max, &pick)
}

/// The indexes of the actions that a unit or a side can take.
pub fn menu(board: &Board, rules: &Rules, who: UnitOrSide) -> Vec<usize> {
    board.menu(rules, who).into_iter().map(|index| index.0).collect()
}

/// "1 unit", "3 companies".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {}", if count == 1 { noun.into() } else { plural(noun) })
}

pub fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies"),
        _ => format!("{noun}s"),
    }
}
