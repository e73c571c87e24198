//! A game's units, from and to a spreadsheet.

use yew::prelude::*;

use super::{Msg, Panel, Scene, Sheet, add, tap};
use crate::data::Data;
use crate::game::roster::RosterUnit;
use crate::game::{Move, NewUnit};
use crate::rules::{Owner, Rules};
use crate::ui::parts::tag;
use crate::ui::tracker::roster_import::RosterImport;

pub fn view(scene: &Scene) -> Sheet {
    let Scene { rules, board, side, send: to, .. } = *scene;
    let mut units = Vec::new();
    for &own in board.sides() {
        for row in board.units_of(own) {
            let (name, side) = (board.name(row).into(), Some(board.name(own).into()));
            units.push(RosterUnit { name, side, fields: board.fields(rules, row) });
        }
    }
    let system = rules.clone();
    let on_import = to.reform(move |units: Vec<RosterUnit>| {
        Msg::Play(Move::Add { side, units: units.iter().map(|unit| recruit(&system, unit)).collect() })
    });
    Sheet {
        title: "From a spreadsheet".into(),
        body: vec![html! { <RosterImport rules={rules.clone()} {units} {on_import} /> }],
        foot: tag("div", "buttons", tap("button", "Back", to, Msg::Show(Panel::Add(add::Order::default())))),
    }
}

fn recruit(rules: &Rules, unit: &RosterUnit) -> NewUnit {
    let mut fields = unit.fields.data(&rules.fields);
    // A column that the roster lacks must not reset what a side or the game already has.
    for var in
        rules.fields.iter().filter(|var| var.owner != Owner::Unit && unit.fields.get(var) == var.default)
    {
        fields.set(var.id(), Data::Null);
    }
    NewUnit {
        name: Some(unit.name.as_str().into()),
        side: unit.side.as_deref().map(Into::into),
        fields,
        ..NewUnit::default()
    }
}
