//! The panel for a test that several units take: the shared modifiers, and each unit's number in one list.

use yew::prelude::*;

use super::pieces::{chip, chips, counted};
use super::several::{Batch, Edit, Member};
use super::{Msg, Scene, Sheet, add, tap, test};
use crate::game::{Move, resolve_with};
use crate::rules::{Action, Effect, Form, Odds, Owner, Progress, Reading, Throw, Values, Var, wording};
use crate::ui::parts::{all, group, keyed, named, plain, send, tag, text, text_if_any, toggle, with};
use crate::ui::workshop::form::controls;
use crate::ui::workshop::marks;

pub fn view(scene: &Scene, batch: &Batch) -> Sheet {
    let Scene { rules, board, send: to, .. } = *scene;
    let action = &rules.actions[batch.action];
    let rows: Vec<_> = batch.picked().filter_map(|member| member.taker.who.unit()).collect();
    let menu = batch
        .members
        .first()
        .map(|member| super::pieces::menu(board, rules, member.taker.who))
        .unwrap_or_default();
    let is_shared = |var: &Var| var.from_unit.is_none() && (var.owner != Owner::Unit || action.is_input(var));

    // Like units have like odds, which are worked out once.
    let mut known: Vec<(&Values, Result<Odds, crate::rules::RunError>)> = Vec::new();
    let mut list = Vec::new();
    for (place, member) in batch.members.iter().enumerate() {
        let values = &member.taker.values;
        if member.picked && !known.iter().any(|(own, _)| *own == values) {
            let prospect = match &action.deck {
                Some(deck) => Odds::of_next_card(action, deck, &board.drawn(deck), values),
                None => Odds::of(action, values),
            };
            known.push((values, prospect));
        }
        let prospect =
            known.iter().find(|(own, _)| member.picked && *own == values).map(|(_, prospect)| prospect);
        list.push(line(scene, batch, place, prospect));
    }
    let grouping = if rows.len() > 1 {
        let step = Move::Group { units: rows.clone(), name: Some(add::new_group(board, scene.side).into()) };
        tap("button", "Make these a group", to, Msg::Play(step))
    } else {
        Html::default()
    };
    let body = vec![
        test::action_tabs(rules, &menu, batch.action, to, &|action| Msg::Several {
            rows: rows.clone(),
            action: Some(action),
        }),
        sets(scene, batch),
        controls(
            rules,
            batch.action,
            &batch.shared,
            &is_shared,
            &to.reform(|values| Msg::Batch(Edit::Shared(values))),
        ),
        text_if_any("div", "legend", &caption(action)),
        group("ul", "members", list),
        grouping,
    ];
    let title = format!("{}: {}", board.name(scene.side), action.def.label);
    Sheet { title, body: vec![group("div", "", body)], foot: foot(scene, batch, rows.len()) }
}

/// What the list's numbers are: "On 1D6, to keep its Q".
fn caption(action: &Action) -> String {
    match (usual_dice(action), &*action.def.goal) {
        (Some(dice), "") => format!("On {dice}"),
        (Some(dice), goal) => format!("On {dice}, {goal}"),
        (None, goal) => wording::capital(goal),
    }
}

/// The dice, where every unit throws the same ones and the list need name them only once.
fn usual_dice(action: &Action) -> Option<String> {
    let mut throws = action.lines.iter().filter(|line| line.is_throw());
    match (throws.next().map(|line| (&line.when, &line.effect)), throws.next()) {
        (Some((None, Effect::Throw { dice, count: None, .. })), None) if dice.by.is_none() => {
            dice.cases.first().map(|case| wording::dice(case.item.count, &case.item.name))
        }
        _ => None,
    }
}

/// Chips that pick many at once: all to whom the test is offered, those who owe it, and each group.
fn sets(scene: &Scene, batch: &Batch) -> Html {
    let Scene { rules, board, send: to, .. } = *scene;
    let action = &rules.actions[batch.action];
    let mut sets = Vec::new();
    let mut set = |label: &str, wanted: &dyn Fn(&Member) -> bool| {
        let places: Vec<usize> =
            (0..batch.members.len()).filter(|place| wanted(&batch.members[*place])).collect();
        let all_picked = places.iter().all(|place| batch.members[*place].picked);
        if !places.is_empty() {
            sets.push(chip(label, all_picked, to, Msg::Batch(Edit::Pick(places, !all_picked))));
        }
    };
    set("All", &|member| action.offer.as_ref().is_none_or(|offer| offer.holds(&member.taker.values)));
    set("Due", &|member| board.is_due(member.taker.who, action));
    for name in board.groups_of(scene.side) {
        set(name, &|member| member.taker.who.unit().and_then(|unit| board.group(unit)) == Some(name));
    }
    chips("Who takes it", "chips", sets)
}

/// A unit's line. One that is picked has its number, and the buttons for its real dice.
fn line(
    scene: &Scene,
    batch: &Batch,
    place: usize,
    prospect: Option<&Result<Odds, crate::rules::RunError>>,
) -> Html {
    let Scene { rules, board, send: to, .. } = *scene;
    let (action, member) = (&rules.actions[batch.action], &batch.members[place]);
    let name = board.name(member.taker.who);
    let varies = usual_dice(action).is_none();
    let need = match prospect {
        None => String::new(),
        Some(Err(problem)) => problem.to_string(),
        Some(Ok(Odds { possible, throw: None, .. })) if possible.len() == 1 => {
            action.outcomes[possible[0].outcome].def.label.to_string()
        }
        Some(Ok(Odds { need: Some(need), good: Some(good), .. })) if !good.is_certain() && !varies => {
            format!("Need {need}: {}", good.percent())
        }
        Some(Ok(Odds { headline, good: Some(good), .. })) => format!("{headline}: {}", good.percent()),
        Some(Ok(prospect)) => prospect.headline.clone(),
    };
    let label =
        group("span", "label", vec![text("span", "", name), plain(" "), text_if_any("small", "", &need)]);
    let mut parts = vec![toggle(
        "tick",
        label,
        member.picked,
        send(to, Msg::Batch(Edit::Pick(vec![place], !member.picked))),
    )];
    if let Some(Ok(prospect)) = prospect {
        let adjusting = batch.adjusting == Some(place);
        let adjust =
            tap("button sign", "±", to, Msg::Batch(Edit::Adjust(Some(place).filter(|_| !adjusting))));
        let adjust = with(adjust, "aria-label", &format!("Own modifiers: {name}"));
        parts.push(named(group("div", "chips", real_dice(scene, action, member, place, prospect)), name));
        parts.push(with(adjust, "aria-expanded", if adjusting { "true" } else { "false" }));
        if adjusting {
            let edit = to.reform(move |edit| Msg::Batch(Edit::Own(place, edit)));
            let own = controls(
                rules,
                batch.action,
                &member.taker.values,
                &|var| var.owner == Owner::Unit,
                &edit.reform(test::Edit::Values),
            );
            parts.push(group(
                "div",
                "own-values",
                vec![test::pickers(scene, action, &member.taker, &edit), own],
            ));
        }
    }
    keyed(&member.taker.who.number().to_string(), group("li", "", parts))
}

fn real_dice(scene: &Scene, action: &Action, member: &Member, place: usize, prospect: &Odds) -> Vec<Html> {
    let (values, to) = (&member.taker.values, scene.send);
    if let Some(var) = action.deck.as_ref().map(|deck| &deck.supplies) {
        let card = |value| {
            let edit = Edit::Own(place, test::Edit::Values(Form::of(action).choose(values, var, value)));
            chip(&var.text(value), values.get(var) == value, to, Msg::Batch(edit))
        };
        return (var.min..=var.max).take(40).map(card).collect();
    }
    if action.def.shared_throw || prospect.throw.is_none() {
        return Vec::new();
    }
    if !prospect.needs_dice {
        let marked = member.marked(action, prospect);
        let way = |outcome: crate::rules::OutcomeIndex| {
            chip(
                &action.outcomes[outcome].def.label,
                marked == Some(outcome),
                to,
                Msg::Batch(Edit::Mark(place, outcome)),
            )
        };
        return prospect.possible.iter().map(|possible| way(possible.outcome)).collect();
    }
    match resolve_with(action, values, &member.readings) {
        Ok(Progress::Needs(throw)) => numbers(&throw, to, &|reading| Edit::Read(place, Some(reading))),
        Ok(Progress::Done(result)) => vec![chip(
            &action.outcomes[result.outcome].def.label,
            true,
            to,
            Msg::Batch(Edit::Read(place, None)),
        )],
        Err(problem) => vec![chip(&problem.to_string(), false, to, Msg::Batch(Edit::Read(place, None)))],
    }
}

fn numbers(throw: &Throw, to: &Callback<Msg>, read: &dyn Fn(Reading) -> Edit) -> Vec<Html> {
    let readings =
        Reading::all_of(throw).into_iter().map(|reading| (reading, reading.number(), ())).take(200);
    let numbers = readings.map(|(reading, number, _)| {
        tap("answer number", &wording::number(number), to, Msg::Batch(read(reading)))
    });
    let label = format!("{} {}", throw.label, throw.text());
    [text("small", "", label.trim_ascii_start())].into_iter().chain(numbers).collect()
}

fn foot(scene: &Scene, batch: &Batch, count: usize) -> Html {
    let Scene { rules, own_dice, send: to, .. } = *scene;
    let action = &rules.actions[batch.action];
    let who = counted(count, rules.unit_noun());
    let roll = |label: &str| tap("button roll", &format!("{label} {who}"), to, Msg::Batch(Edit::Roll));
    let record = tap("answer", "Record as marked", to, Msg::Batch(Edit::Record));
    let shared = batch.picked().filter(|_| action.def.shared_throw).find_map(|member| {
        match resolve_with(action, &member.taker.values, &member.readings) {
            Ok(Progress::Needs(throw)) => Some(throw),
            _ => None,
        }
    });
    let buttons = match shared {
        Some(throw) => {
            let real =
                named(group("div", "real", numbers(&throw, to, &Edit::ReadForAll)), "Record your own throw");
            group("div", "throws crowded", vec![roll("Roll once for"), real])
        }
        None if action.deck.is_none() && !action.has_dice() => tag("div", "throws", roll("Apply to")),
        None => {
            let roll = roll(if action.deck.is_some() { "Draw for" } else { "Roll for" });
            if own_dice {
                group("div", "throws own-first", vec![record, roll])
            } else {
                group("div", "throws", vec![roll, record])
            }
        }
    };
    group(
        "div",
        "bar batch",
        vec![all(vec![marks::tags(&crate::rules::marks::caveats(rules, action, None))]), buttons],
    )
}
