//! All of an action's controls, grouped by whose values they are.

use std::rc::Rc;

use yew::prelude::*;

use super::slot::Slot;
use crate::rules::{Action, Form, Odds, Owner, Rules, Timing, Values, Var};
use crate::ui::parts::{group, keyed, text, text_if_any};

/// The controls of the action with this index that are offered now and that `wanted` accepts. A tap emits
/// the new values, with whatever can't go together already cleared.
pub fn controls(
    rules: &Rc<Rules>,
    index: usize,
    values: &Values,
    wanted: &dyn Fn(&Var) -> bool,
    on_change: &Callback<Values>,
) -> Html {
    let action = &rules.actions[index];
    let deciding = action.exemption(values).map_or(Default::default(), |case| case.when.reads);
    let noun = format!("This {}", rules.unit_noun());
    let mut groups = [
        (&*noun, Vec::new()),
        ("Situation", Vec::new()),
        ("Asked once", Vec::new()),
        ("Your rulebook", Vec::new()),
        ("Changed by the result", Vec::new()),
    ];
    let from_deck = |var: &Var| action.deck.as_ref().is_some_and(|deck| deck.supplies.slot == var.slot);
    for var in Form::of(action)
        .offered(values)
        .filter(|var| var.timing != Timing::After && !from_deck(var) && wanted(var))
    {
        let place = action.vars.iter().position(|known| known.slot == var.slot).unwrap_or(0);
        let group = match var.owner {
            Owner::Unit if place >= action.fields().len() => 1,
            Owner::Unit if action.has_dice() && var.is_in(action.writes - action.sways) => 4,
            Owner::Unit => 0,
            Owner::Side | Owner::Game => 2,
            Owner::House => 3,
        };
        let (rules, values, on_change) = (rules.clone(), values.clone(), on_change.clone());
        let slot = html! { <Slot {rules} action={index} {place} {values} decides={var.is_in(deciding)} {on_change} /> };
        groups[group].1.push(keyed(var.id(), slot));
    }
    let groups = groups.into_iter().filter(|(_, items)| !items.is_empty());
    let groups = groups.map(|(title, items)| {
        keyed(title, group("div", "set", vec![text("h2", "", title), group("div", "slots", items)]))
    });
    group("div", "controls", vec![comparison(action, values), group("div", "sets", groups.collect())])
}

/// What the action needs in each of the cases that its pack compares.
fn comparison(action: &Action, values: &Values) -> Html {
    if action.compare.is_empty() {
        return Html::default();
    }
    let cases = action.compare.iter().map(|case| {
        let prospect = Odds::of(action, &case.over(values)).ok().filter(|prospect| prospect.throw.is_some());
        let need = prospect.as_ref().and_then(|prospect| prospect.need.as_deref());
        let chance =
            prospect.as_ref().and_then(|prospect| prospect.good.as_ref()).map(|chance| chance.percent());
        let figures =
            vec![text("b", "", need.unwrap_or("–")), text_if_any("small", "", &chance.unwrap_or_default())];
        group("div", "", vec![text("dt", "", &case.def.label), group("dd", "", figures)])
    });
    group("dl", "compare", cases.collect())
}
