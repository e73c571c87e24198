//! A unit's row: how it stands, its main tally, its next test, and the tests that it owes.

use std::rc::Rc;

use yew::prelude::*;

use super::pieces::{reach, sign, slot};
use super::{Msg, Panel, tap};
use crate::game::{Board, Direction, Move, RowId, Standing, UnitId, UnitOrSide, standing};
use crate::rules::expr::Type;
use crate::rules::{Lasts, Owner, Rules, Var};
use crate::ui::parts::{all, button, group, keyed, named, plain, send, text, text_if_any, with};

#[derive(Properties)]
pub struct RowProps {
    pub rules: Rc<Rules>,
    pub board: Rc<Board>,
    /// A unit, or a side that takes tests of its own.
    pub row: UnitOrSide,
    pub expanded: bool,
    pub send: Callback<Msg>,
}

/// A row is drawn again only when something that it shows has changed.
impl PartialEq for RowProps {
    fn eq(&self, other: &RowProps) -> bool {
        let same = |row: RowId| self.board.is_unchanged(row, &other.board);
        let shares = || self.rules.fields.iter().any(|var| matches!(var.owner, Owner::Side | Owner::Game));
        (self.row, self.expanded, &self.rules) == (other.row, other.expanded, &other.rules)
            && same(self.row.into())
            && (!shares() || same(RowId::Game) && same(self.board.side_of(self.row).into()))
    }
}

/// Whether play changes the field, so that it has a control on the row.
fn is_in_play(var: &Var) -> bool {
    var.owner != Owner::House && var.lasts != Lasts::Campaign
}

/// The tally that every row shows: the first number that play changes.
pub fn counter(rules: &Rules) -> Option<&Var> {
    rules.fields.iter().find(|var| {
        is_in_play(var) && var.owner == Owner::Unit && var.kind == Type::Number && var.steps.is_empty()
    })
}

pub struct UnitRow;

impl Component for UnitRow {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Self {
        UnitRow
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let RowProps { rules, board, row, expanded, send: to } = props;
        let (row, is_unit) = (*row, row.unit().is_some());
        let (name, menu, owed) =
            (board.name(row), super::pieces::menu(board, rules, row), board.due_tests(rules, row));
        let shown = counter(rules).filter(|_| is_unit);

        let opener = with(
            tap("unit-name", name, to, Msg::Expand(row)),
            "aria-expanded",
            if *expanded { "true" } else { "false" },
        );
        let stepper =
            shown.and_then(|var| Some(stepper(props, row.unit()?, var, reach(rules, board, row, var)?)));
        let next = menu.first().map(|&action| {
            let label = &rules.actions[action].def.label;
            let class = if owed.is_empty() { "button next-test" } else { "button next-test primary" };
            with(tap(class, label, to, Msg::Test { row, action }), "aria-label", &format!("{label}: {name}"))
        });
        let line =
            group("div", "unit-line", vec![opener, stepper.unwrap_or_default(), next.unwrap_or_default()]);

        let flags = owed.iter().map(|owed| {
            let (action, label) = (owed.action.0, &rules.actions[owed.action.0].def.label);
            let words = all(vec![text("b", "", &format!("{label} due: ")), plain(&owed.why)]);
            let dismiss = Msg::Play(Move::Dismiss { from: vec![row], action: owed.action });
            let dismiss = sign("×", &format!("Dismiss {label}: {name}"), to, Some(dismiss));
            group("div", "owed", vec![button("", words, send(to, Msg::Test { row, action })), dismiss])
        });
        let parts = vec![
            line,
            states(rules, board, row, shown),
            if *expanded { controls(props, &menu) } else { Html::default() },
            group("div", "", flags.collect()),
        ];
        let class = match (board.is_out(rules, row), row.unit().and_then(|unit| board.group(unit))) {
            (true, _) => "unit out",
            (_, None) => "unit",
            _ => "unit grouped",
        };
        group("div", class, parts)
    }
}

/// How a unit stands, apart from the tally that is `shown` already.
pub fn states(rules: &Rules, board: &Board, row: UnitOrSide, shown: Option<&Var>) -> Html {
    let states =
        if row.unit().is_some() { standing(rules, &board.fields(rules, row), shown) } else { Vec::new() };
    let states = states.iter().map(|standing| {
        let (state, meaning) = match standing {
            Standing::State { label, effects } => (label.as_str(), effects.as_deref().unwrap_or("")),
            Standing::Value(value) => ("", value.as_str()),
        };
        let gap = if state.is_empty() || meaning.is_empty() { "" } else { ": " };
        group("span", "", vec![text_if_any("b", "", state), plain(&format!("{gap}{meaning}"))])
    });
    group("div", "standing", states.collect())
}

fn change(unit: UnitId, var: &Var, value: i32) -> Msg {
    Msg::Play(Move::Change { unit, path: var.def.path.clone(), value })
}

fn stepper(RowProps { board, row, send: to, .. }: &RowProps, unit: UnitId, var: &Var, highest: i32) -> Html {
    let (value, label, name) = (board.value(*row, var), var.label(), board.name(*row));
    let parts = vec![
        sign(
            "−",
            &format!("{label} down: {name}"),
            to,
            (value > var.min).then(|| change(unit, var, value - 1)),
        ),
        with(text("b", "", &var.text(value)), "aria-live", "polite"),
        sign(
            "+",
            &format!("{label} up: {name}"),
            to,
            (value < highest).then(|| change(unit, var, value + 1)),
        ),
    ];
    group("div", "stepper", parts)
}

/// What opens from the name: the states and tallies, every action, and the way to the rest.
fn controls(RowProps { rules, board, row, send: to, .. }: &RowProps, menu: &[usize]) -> Html {
    let (row, is_unit) = (*row, row.unit().is_some());
    let fields = rules.fields.iter().filter(|var| is_unit && is_in_play(var)).filter_map(|var| {
        let (own, unit) = (var.clone(), row.unit()?);
        let pick = to.reform(move |value| change(unit, &own, value));
        Some(slot(var, board.value(row, var), reach(rules, board, row, var)?, &pick))
    });
    let actions = menu.iter().map(|&action| {
        let def = &rules.actions[action].def;
        keyed(&def.id, tap("button", &def.label, to, Msg::Test { row, action }))
    });
    let more = if let Some(unit) = row.unit() {
        let shift =
            |face, name, direction| sign(face, name, to, Some(Msg::Play(Move::Shift { unit, direction })));
        vec![
            tap("button", "Correct or rename", to, Msg::Show(Panel::Edit(unit))),
            shift("↑", "Move up", Direction::Up),
            shift("↓", "Move down", Direction::Down),
        ]
    } else {
        Vec::new()
    };
    let parts = vec![
        group("div", "slots", fields.collect()),
        group("div", "buttons", actions.collect()),
        group("div", "buttons", more),
    ];
    named(group("div", "unit-controls", parts), board.name(row))
}
