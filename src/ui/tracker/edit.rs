//! A unit's name, group and side, and every value of it, for the umpire to correct.

use yew::prelude::*;

use super::pieces::{chip, chips, corrector, name_box, reach, rename_box};
use super::{Msg, Scene, Sheet, add, tap};
use crate::game::{Move, UnitId};
use crate::rules::Owner;
use crate::ui::parts::{group, text, text_if_any};

pub fn view(scene: &Scene, row: UnitId) -> Sheet {
    let Scene { rules, board, send: to, .. } = *scene;
    let (side, own_group) = (board.side_of(row), board.group(row).unwrap_or(""));
    let fields = rules
        .fields
        .iter()
        .filter(|var| var.owner != Owner::House && reach(rules, board, row, var).is_some());
    let kept = board.unread_fields(Some(rules), row).join(", ");
    let kept = if kept.is_empty() {
        kept
    } else {
        format!("Also kept, though the rules no longer read it: {kept}.")
    };

    let join = |label: &str, name: &str| {
        chip(
            label,
            name == own_group,
            to,
            Msg::Play(Move::Group { units: vec![row], name: Some(name.into()) }),
        )
    };
    let (mut groups, mut last) = (vec![join("None", "")], "");
    let mut units = board.units_of(side);
    for name in units.iter().map(|unit| board.group(*unit).unwrap_or("")) {
        if std::mem::replace(&mut last, name) != name && !name.is_empty() {
            groups.push(join(name, name));
        }
    }
    groups.push(join("New group", &add::new_group(board, side)));
    units.retain(|unit| board.together(row, *unit));
    let group_name = match own_group {
        "" => Html::default(),
        name => name_box(
            "Name of the group",
            name,
            to,
            Box::new(move |name| Move::Group { units: units.clone(), name: Some(name) }),
        ),
    };
    let sides = board.sides().iter().map(|&own| {
        chip(board.name(own), own == side, to, Msg::Play(Move::Transfer { unit: row, side: own }))
    });

    let body = vec![
        rename_box("Name", board, row, to),
        text("p", "lede", "A correction calls for no test."),
        group("div", "slots", fields.map(|var| corrector(board, row, var, to)).collect()),
        text_if_any("p", "notice", &kept),
        chips("Group", "chips", groups),
        group_name,
        chips("Side", "chips", sides.collect()),
    ];
    let remove = tap("button", "Remove", to, Msg::Play(Move::Remove(row.into())));
    let foot = group("div", "buttons", vec![tap("button primary", "Done", to, Msg::Close), remove]);
    Sheet { title: board.name(row).into(), body: vec![group("div", "stack", body)], foot }
}
