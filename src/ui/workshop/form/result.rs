//! A result: what the unit must now do, the dice, and the arithmetic line by line.

use std::rc::Rc;

use yew::prelude::*;

use super::{Taken, dice};
use crate::rules::expr::Type;
use crate::rules::{
    Action, Comparison, Form, Progress, Reading, Resolution, Rules, Thrown, Total, Var, resolve, wording,
};
use crate::ui::parts::{all, button, group, named, plain, send, text, text_if_any, with};
use crate::ui::workshop::marks;

/// The result of the action with this index. A choice that the rules allow after the roll is offered, and
/// `on_amend` gets the result that it gives from the same dice.
pub fn result_card(rules: &Rc<Rules>, index: usize, taken: &Taken, on_amend: &Callback<Taken>) -> Html {
    let (action, resolution) = (&rules.actions[index], &taken.resolution);
    let outcome = &action.outcomes[resolution.outcome].def;
    let mut marks = crate::rules::marks::at(rules, &outcome.path, &outcome.note);
    for report in outcome.report.iter() {
        marks.extend(crate::rules::marks::at(rules, &report.path, &report.note));
    }
    marks.dedup();

    let mut facts: Vec<String> = Vec::new();
    if let Some(deck) = &action.deck {
        facts.push(format!(
            "{}: {}",
            deck.supplies.label(),
            deck.supplies.text(taken.values.get(&deck.supplies))
        ));
    }
    facts.extend(resolution.reports.iter().cloned());
    for var in action.fields().iter().filter(|var| taken.values.get(var) != resolution.unit.get(var)) {
        facts.push(format!(
            "{}: {} → {}",
            var.label(),
            var.text(taken.values.get(var)),
            var.text(resolution.unit.get(var))
        ));
    }

    let later = Form::of(action).later_choices(&taken.values);
    let content = vec![
        group("div", "result-head", vec![text("h2", "", &outcome.label), dice(&resolution.dice)]),
        group("div", "result-text", vec![text("span", "", &outcome.text), marks::tags(&marks)]),
        text_if_any("p", "reason", &resolution.reason),
        group("div", "facts", facts.iter().map(|fact| text("p", "", fact)).collect()),
        all(later.map(|var| after_roll(rules, index, var, taken, on_amend)).collect()),
        arithmetic(action, resolution),
    ];
    with(group("div", "result", content), "data-tone", outcome.tone.map_or("", |tone| tone.as_str()))
}

fn arithmetic(action: &Action, resolution: &Resolution) -> Html {
    let row = |class, label: &str, value: &str| {
        group("tr", class, vec![with(text("th", "", label), "scope", "row"), text("td", "", value)])
    };
    let mut rows = Vec::new();
    for total in [Total::Pool, Total::Score, Total::Target, Total::Nothing] {
        let before = rows.len();
        rows.extend(
            resolution
                .steps
                .iter()
                .filter(|step| step.to == total)
                .map(|step| row("", &step.label, &step.text)),
        );
        match (total, resolution.compared) {
            (Total::Score, Some(Comparison { score, .. })) if rows.len() > before + 1 => {
                rows.push(row("sum", "Total", &wording::number(score)))
            }
            (Total::Target, Some(Comparison { target: Some(target), .. }))
                if rows.len() != before + 1 || action.target.is_some() =>
            {
                let label = format!("Against {}", action.def.target_label);
                rows.push(row("sum", label.trim_ascii_end(), &wording::number(target)));
            }
            _ => {}
        }
    }
    if rows.is_empty() {
        Html::default()
    } else {
        group("table", "arithmetic", vec![group("tbody", "", rows)])
    }
}

/// The other values of an input that may be chosen after the roll, each with where it leads.
fn after_roll(rules: &Rc<Rules>, index: usize, var: &Var, taken: &Taken, on_amend: &Callback<Taken>) -> Html {
    let action = &rules.actions[index];
    let Thrown::Dice(readings) = &taken.thrown else { return Html::default() };
    let label_of = |amended: &Taken| action.outcomes[amended.resolution.outcome].def.label.clone();
    let (mut offers, mut numbers) = (Vec::new(), Vec::new());
    for value in (var.min..=var.max).take(13).filter(|value| *value != taken.values.get(var)) {
        let values = Form::of(action).choose(&taken.values, var, value);
        let name = if var.kind == Type::Flag && value == 1 {
            String::new()
        } else {
            format!("{}: ", var.text(value))
        };
        match resolve(action, &values, &taken.thrown) {
            Ok(Progress::Done(resolution)) if !resolution.has_same_effect(&taken.resolution) => {
                let amended = Taken { values, resolution: *resolution, ..taken.clone() };
                offers.push(button(
                    "chip",
                    plain(&format!("{name}{}", label_of(&amended))),
                    send(on_amend, amended),
                ));
            }
            Ok(Progress::Needs(throw)) => {
                let (owner, before, so_far, amend) =
                    (rules.clone(), values.clone(), readings.clone(), on_amend.clone());
                offers.push(button(
                    "chip",
                    plain(&format!("{name}Throw {}", throw.text())),
                    Callback::from(move |_| {
                        if let Ok(amended) = Taken::roll(&owner.actions[index], &before, so_far.clone()) {
                            amend.emit(amended);
                        }
                    }),
                ));
                for (reading, number, _) in Reading::all_of(&throw)
                    .into_iter()
                    .map(|reading| (reading, reading.number(), ()))
                    .take(if taken.real { 40 } else { 0 })
                {
                    let mut readings = readings.clone();
                    readings.push(reading);
                    if let Ok(Some(amended)) = Taken::record(action, &values, Thrown::Dice(readings)) {
                        numbers.push(button(
                            "chip",
                            plain(&wording::number(number)),
                            send(on_amend, amended),
                        ));
                    }
                }
            }
            _ => {}
        }
    }
    if offers.is_empty() {
        return Html::default();
    }
    let head = vec![text("div", "legend", var.label()), group("div", "chips", offers)];
    let offer =
        group("div", "control", vec![group("div", "offer", head), group("div", "chips numbers", numbers)]);
    named(offer, var.label())
}
