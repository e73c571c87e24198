//! One side's rows, in their order, with those out of play folded away.

use std::rc::Rc;

use yew::prelude::*;

use super::pieces::{counted, plural};
use super::row::{UnitRow, counter};
use super::{Msg, tap};
use crate::game::{Board, SideId, UnitOrSide};
use crate::rules::Rules;
use crate::ui::parts::{all, group, keyed, text, text_if_any, with};

/// The browser skips a whole block of this many rows while it is off the screen.
const BLOCK: usize = 12;

#[derive(Properties)]
pub struct RosterProps {
    pub rules: Rc<Rules>,
    pub board: Rc<Board>,
    pub side: SideId,
    pub expanded: Option<UnitOrSide>,
    pub show_out: bool,
    pub send: Callback<Msg>,
}

impl PartialEq for RosterProps {
    fn eq(&self, other: &RosterProps) -> bool {
        Rc::ptr_eq(&self.board, &other.board)
            && (&self.rules, self.side, self.expanded, self.show_out)
                == (&other.rules, other.side, other.expanded, other.show_out)
    }
}

pub struct Roster;

impl Component for Roster {
    type Message = ();
    type Properties = RosterProps;

    fn create(_: &Context<Self>) -> Self {
        Roster
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RosterProps { rules, board, side, expanded, show_out, send } = context.props();
        let draw = |row: UnitOrSide| {
            html! { <UnitRow key={row.number()} rules={rules.clone()} board={board.clone()} {row} expanded={Some(row) == *expanded} send={send.clone()} /> }
        };
        let (mut blocks, mut rows, mut out, mut last_group) = (Vec::new(), Vec::new(), 0, "");
        if !board.menu(rules, *side).is_empty() {
            rows.push(draw((*side).into()));
        }
        let units = board.units_of(*side);
        for (place, &unit) in units.iter().enumerate() {
            if place % BLOCK == 0 && place > 0 {
                blocks.push(block(std::mem::take(&mut rows)));
            }
            // One that still owes a throw, or is being changed, stays in view.
            if board.is_out(rules, unit)
                && Some(unit.into()) != *expanded
                && board.due_tests(rules, unit).is_empty()
            {
                out += 1;
                if !show_out {
                    continue;
                }
            }
            let name = board.group(unit).unwrap_or("");
            if name != last_group && !name.is_empty() {
                let members = units.iter().copied().filter(|other| board.together(unit, *other)).collect();
                let test = tap("button", "Test all", send, Msg::Several { rows: members, action: None });
                let test = with(test, "aria-label", &format!("Test all of {name}"));
                rows.push(keyed(
                    &format!("group {name}"),
                    group("div", "group-head", vec![text("h2", "", name), test]),
                ));
            }
            last_group = name;
            rows.push(draw(unit.into()));
        }
        blocks.push(block(rows));
        let noun = rules.unit_noun();
        let empty = if units.is_empty() {
            format!("{} has no {} yet.", board.name(*side), plural(noun))
        } else {
            String::new()
        };
        let column = counter(rules).filter(|_| !units.is_empty()).map_or("", |var| var.label());
        let fold = if out == 0 {
            Html::default()
        } else {
            let label =
                format!("{} {} out of play", if *show_out { "Hide" } else { "Show" }, counted(out, noun));
            tap("button out-fold", &label, send, Msg::ShowOut)
        };
        all(vec![
            with(text_if_any("small", "column-name", column), "aria-hidden", "true"),
            group("div", "roster", blocks),
            text_if_any("p", "lede", &empty),
            fold,
        ])
    }
}

fn block(rows: Vec<Html>) -> Html {
    group("div", if rows.len() >= BLOCK { "block" } else { "" }, rows)
}
