//! The deck that supplies one of an action's inputs.

use super::context::Context;
use super::scope::Scope;
use super::settings;
use crate::data::{Data, Named};
use crate::rules::{Deck, Var, pack};

/// The first of the pack's decks that supplies one of the action's inputs.
pub fn compile(scope: &mut Scope) -> Option<Deck> {
    let context = scope.context;
    let (def, supplies) =
        context.pack.decks.iter().find_map(|def| Some((def, scope.names.input(&def.supplies)?.clone())))?;
    scope.add_part(&def.path, &def.note);
    context.count_copy(&def.path);
    let by = if def.by.is_empty() { None } else { scope.required_var(def.key("by"), &def.by) };
    if let Some(by) = &by {
        scope.usage.reads |= by.slot;
    }
    let cards = def.cards.iter().take_while(|_| !context.has_stopped());
    let gives = cards.map(|card| values_of(context, card, &supplies, by.as_ref())).collect();
    Some(Deck { def: def.clone(), supplies, by, gives })
}

/// What a card gives for each option of `by`, or the one value that it gives.
fn values_of(context: &Context, card: &Named<pack::Card>, supplies: &Var, by: Option<&Var>) -> Vec<i32> {
    let value = |data: &Data| settings::supplied(context, card.key("gives"), supplies, data).unwrap_or(0);
    match by {
        Some(by) => by.def.options.ids().map(|option| value(card.gives.get(option))).collect(),
        None => vec![value(&card.gives)],
    }
}
