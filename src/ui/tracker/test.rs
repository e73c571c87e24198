//! One unit's or side's test: its form, filled in, over the roster.

use yew::prelude::*;

use super::{Msg, Scene, Sheet};
use crate::game::{Board, UnitForm, UnitId, UnitOrSide, offered_inputs};
use crate::platform::js;
use crate::rules::{Action, Form, Owner, Rules, Values, Var};
use crate::ui::parts::{disclosure, group, keyed, named, plain, send, text, text_if_any, toggle, with};
use crate::ui::workshop::form::{RollBar, Taken, controls};

#[derive(Clone)]
pub struct Testing {
    /// The index of the action.
    pub action: usize,
    pub taker: UnitForm,
    /// Whether the unit's own values start in view: where they are all there is, or rule the test out.
    unfolded: bool,
}

#[derive(Clone)]
pub enum Edit {
    Values(Values),
    Enemy(Option<UnitId>),
    /// The slot of an input, and the friend who fills it.
    Friend(crate::rules::expr::Slot, Option<UnitId>),
    Taken(Box<Taken>),
}

impl Testing {
    /// An opposed test starts on `enemy`, or on the only enemy that there is.
    pub fn new(
        board: &Board,
        rules: &Rules,
        row: UnitOrSide,
        index: usize,
        enemy: Option<UnitId>,
    ) -> Testing {
        let action = &rules.actions[index];
        let mut taker = UnitForm::new(board, rules, action, row);
        if action.is_opposed() {
            let only = if let [only] = board.enemies(rules, row)[..] { Some(only) } else { None };
            if let Some(enemy) = enemy.or(only) {
                taker.oppose(board, rules, action, Some(enemy));
            }
        }
        let unfolded =
            offered_inputs(action, &taker.values).is_empty() || action.exemption(&taker.values).is_some();
        Testing { action: index, taker, unfolded }
    }

    /// Makes a change to the form, and gives the result if that finished the test.
    pub fn edit(&mut self, board: &Board, rules: &Rules, edit: Edit) -> Option<(UnitForm, Taken)> {
        apply(&mut self.taker, board, rules, &rules.actions[self.action], edit)
    }
}

pub fn apply(
    taker: &mut UnitForm,
    board: &Board,
    rules: &Rules,
    action: &Action,
    edit: Edit,
) -> Option<(UnitForm, Taken)> {
    match edit {
        Edit::Values(values) => taker.adopt(action, values),
        Edit::Enemy(enemy) => taker.oppose(board, rules, action, enemy),
        Edit::Friend(slot, friend) => {
            taker.befriend(board, rules, action, action.vars.iter().find(|var| var.slot == slot)?, friend)
        }
        Edit::Taken(taken) => return Some((taker.clone(), *taken)),
    }
    None
}

pub fn view(scene: &Scene, Testing { action: index, taker, unfolded }: &Testing) -> Sheet {
    let Scene { rules, board, own_dice, send: to, .. } = *scene;
    let (index, row, action) = (*index, taker.who, &rules.actions[*index]);
    let edit = to.reform(Msg::Form);
    let mut menu = super::pieces::menu(board, rules, row);
    menu.retain(|other| {
        *other == index || rules.actions[*other].offer.as_ref().is_none_or(|offer| offer.holds(&taker.values))
    });
    let why = board
        .due_tests(rules, row)
        .into_iter()
        .find(|owed| owed.action.0 == index)
        .map(|owed| format!("Due: {}", owed.why));
    let again =
        board.has_taken(row, action).then(|| "Already taken this turn. You can still take it again.".into());

    // Where there is a friend to pick, the bare number is only for one who is not on the roster.
    let is_own = |var: &Var| {
        var.owner == Owner::Unit && !action.is_input(var)
            || var.from_friend.is_some() && !board.friends(rules, row, var).is_empty()
    };
    let on_values = edit.reform(Edit::Values);
    let own = if Form::of(action).offered(&taker.values).any(is_own) {
        let fields = controls(rules, index, &taker.values, &is_own, &on_values);
        let fold = disclosure("fold own-values", &format!("Correct {}", board.name(row)), fields);
        if *unfolded { with(fold, "open", "") } else { fold }
    } else {
        Html::default()
    };
    let body = vec![
        action_tabs(rules, &menu, index, to, &|action| Msg::Test { row, action }),
        super::row::states(rules, board, row, None),
        text_if_any("p", "notice", &why.or(again).unwrap_or_default()),
        text_if_any("p", "lede", &action.def.text),
        keyed(action.id(), pickers(scene, action, taker, &edit)),
        controls(rules, index, &taker.values, &|var| !is_own(var), &on_values),
        own,
        disclosure(
            "fold",
            "The rule in full",
            html! { <crate::ui::ActionRule rules={rules.clone()} action={crate::rules::ActionIndex(index)} /> },
        ),
    ];
    let foot = html! {
        <RollBar rules={rules.clone()} action={index} values={taker.values.clone()} {own_dice}
            drawn={action.deck.as_ref().map(|deck| board.drawn(deck)).unwrap_or_default()}
            on_own_dice={to.reform(Msg::OwnDice)} on_taken={edit.reform(|taken| Edit::Taken(Box::new(taken)))} />
    };
    Sheet {
        title: format!("{}: {}", board.full_name(row), action.def.label),
        body: vec![group("div", "", body)],
        foot,
    }
}

/// The actions of a menu in the pack's order, less those that a phase runs, unless that leaves only the one.
pub fn action_tabs(
    rules: &Rules,
    menu: &[usize],
    current: usize,
    to: &Callback<Msg>,
    pick: &dyn Fn(usize) -> Msg,
) -> Html {
    let is_run = |index: &usize| {
        *index != current
            && rules.phases.iter().any(|phase| phase.run.contains(&crate::rules::ActionIndex(*index)))
    };
    let tabs = rules.actions.iter().enumerate().filter(|(index, _)| menu.contains(index) && !is_run(index));
    let tabs = tabs.map(|(index, action)| {
        toggle("tab", plain(&action.def.label), index == current, send(to, pick(index)))
    });
    let tabs: Vec<Html> = tabs.collect();
    if tabs.len() > 1 { named(group("div", "tabs", tabs), "Test") } else { Html::default() }
}

/// The enemy, and each friend, that the form can be filled in from.
pub fn pickers(scene: &Scene, action: &Action, taker: &UnitForm, edit: &Callback<Edit>) -> Html {
    let Scene { rules, board, .. } = *scene;
    let mut pickers = Vec::new();
    if action.is_opposed() {
        let enemies = board.enemies(rules, taker.who);
        pickers.push(picker(board, "Against", &enemies, taker.enemy, edit.reform(Edit::Enemy)));
    }
    for var in offered_inputs(action, &taker.values).into_iter().filter(|var| var.from_friend.is_some()) {
        let (slot, friends) = (var.slot, board.friends(rules, taker.who, var));
        let chosen = taker.friends.get(&slot).copied();
        pickers.push(picker(
            board,
            var.label(),
            &friends,
            chosen,
            edit.reform(move |friend| Edit::Friend(slot, friend)),
        ));
    }
    group("div", "pickers", pickers)
}

/// The most units that are offered as chips. More go in a list that drops down.
const MOST_CHIPS: usize = 12;

fn picker(
    board: &Board,
    legend: &str,
    rows: &[UnitId],
    chosen: Option<UnitId>,
    pick: Callback<Option<UnitId>>,
) -> Html {
    if rows.is_empty() {
        return Html::default();
    }
    if rows.len() <= MOST_CHIPS {
        let chip = |&row: &UnitId| {
            toggle(
                "chip",
                plain(&board.full_name(row)),
                chosen == Some(row),
                send(&pick, Some(row).filter(|_| chosen != Some(row))),
            )
        };
        return super::pieces::chips(legend, "chips", rows.iter().map(chip).collect());
    }
    let option = |row: Option<UnitId>, label: &str| {
        let option = with(text("option", "", label), "value", &row.map_or(0, UnitId::number).to_string());
        if chosen == row { with(option, "selected", "") } else { option }
    };
    let options = [option(None, "Nobody")]
        .into_iter()
        .chain(rows.iter().map(|row| option(Some(*row), &board.full_name(*row))));
    let onchange = pick.reform(|event: Event| js::typed(&event).parse().ok());
    // A list that the player has touched ignores `selected`, so one that is cleared is drawn afresh.
    let list = keyed(
        if chosen.is_some() { "set" } else { "clear" },
        html! { <select {onchange}>{for options}</select> },
    );
    group("label", "name-box", vec![text("span", "legend", legend), group("span", "", vec![list])])
}
