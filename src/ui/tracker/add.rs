//! Adding units: a type and a count, with no keyboard.

use yew::prelude::*;

use super::pieces::{chip, chips, counted, plural, slot};
use super::{Msg, Panel, Scene, Sheet, tap};
use crate::data::Data;
use crate::game::{Board, Move, NewUnit, SideId, fresh_unit};
use crate::rules::expr::Type;
use crate::rules::{Lasts, Owner, Var, wording};
use crate::ui::parts::{group, send, tag, text, toggle};

const COUNTS: [usize; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25];

/// What is about to be added.
#[derive(Clone, Default)]
pub struct Order {
    /// The index of the type.
    kind: usize,
    /// The index of the count.
    count: usize,
    /// The ratings that differ from the type's, by id.
    ratings: Data,
    grouped: bool,
}

/// The first name of "Group 1", "Group 2"… that the side does not use.
pub fn new_group(board: &Board, side: SideId) -> String {
    let units = board.units_of(side);
    let mut names = (1..).map(|number: usize| format!("Group {number}"));
    names.find(|name| units.iter().all(|unit| board.group(*unit) != Some(name))).unwrap_or_default()
}

pub fn view(scene: &Scene, order: &Order) -> Sheet {
    let Scene { rules, board, side, send: to, .. } = *scene;
    let (noun, kind, count) = (rules.unit_noun(), rules.types.get(order.kind), COUNTS[order.count]);
    let show = |order: Order| Msg::Show(Panel::Add(order));

    let sides = board.sides().iter().map(|&own| {
        chip(&format!("{} ({})", board.name(own), board.units_of(own).len()), own == side, to, Msg::Side(own))
    });
    let kinds = rules.types.iter().enumerate().map(|(kind, preset)| {
        chip(
            &preset.def.label,
            kind == order.kind,
            to,
            show(Order { kind, ratings: Data::Null, ..order.clone() }),
        )
    });
    let counts = COUNTS.iter().enumerate().map(|(count, number)| {
        chip(&number.to_string(), count == order.count, to, show(Order { count, ..order.clone() }))
    });

    let unit = fresh_unit(rules, kind, &order.ratings).unwrap_or_default();
    // A choice that the type makes is not asked again.
    let is_typed = |var: &Var| {
        var.kind != Type::Number && kind.is_some_and(|kind| kind.def.values.find(var.id()).is_some())
    };
    let ratings = rules.fields.iter().filter(|var| {
        !is_typed(var)
            && var.owner == Owner::Unit
            && var.lasts == Lasts::Campaign
            && var.when.as_ref().is_none_or(|when| when.holds(&unit))
    });
    let ratings = ratings.map(|var| {
        let (order, own) = (order.clone(), var.clone());
        let pick = to.reform(move |value| {
            let mut order = order.clone();
            order.ratings.set(own.id(), own.data(value));
            Msg::Show(Panel::Add(order))
        });
        slot(var, unit.get(var), var.max, &pick)
    });
    let regroup = send(to, show(Order { grouped: !order.grouped, ..order.clone() }));
    let body = vec![
        chips("Side", "chips", sides.collect()),
        if rules.types.len() > 1 { chips("Type", "chips", kinds.collect()) } else { Html::default() },
        chips("How many", "chips numbers", counts.collect()),
        group("div", "slots", ratings.collect()),
        tag(
            "div",
            "flag",
            toggle("tick", text("span", "label", "Put them in a group of their own"), order.grouped, regroup),
        ),
        tag("div", "buttons", tap("button", "From a spreadsheet", to, Msg::Show(Panel::Import))),
    ];

    let recruit = NewUnit {
        kind: kind.map(|kind| kind.def.id.clone()),
        fields: order.ratings.clone(),
        group: order.grouped.then(|| new_group(board, side).into()),
        ..NewUnit::default()
    };
    let what = kind.map_or_else(|| counted(count, noun), |kind| format!("{count} × {}", kind.def.label));
    let add = tap(
        "button primary",
        &format!("Add {what}"),
        to,
        Msg::Play(Move::Add { side, units: vec![recruit; count] }),
    );
    let foot = group("div", "buttons", vec![add, tap("button", "Done", to, Msg::Close)]);
    Sheet {
        title: wording::capital(&format!("add {}", plural(noun))),
        body: vec![group("div", "stack", body)],
        foot,
    }
}
