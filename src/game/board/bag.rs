//! The bag that says who acts next. What it holds follows from the roster, so only what has been drawn is stored.

use super::formations::Formation;
use super::ids::{RowId, SideId, UnitId};
use super::keys::BAG_PREFIX;
use super::row::stored_count;
use super::rows::Board;
use crate::data::{Data, Text};
use crate::dice::{Entropy, fair_index};
use crate::rules::{Rules, TakenBy};

/// The key of the latest draw, which is of no account in a merge.
const LATEST: &str = "last.the draw";
/// The most that one unit puts in.
const MOST_EACH: i32 = 20;

/// The dice or cards in the bag that call on the same side, formation or unit, or on nobody.
#[derive(Clone, Debug, PartialEq)]
pub struct Tokens {
    pub id: Text,
    pub name: String,
    /// What drawing one means: "Red acts next".
    pub meaning: String,
    pub side: Option<SideId>,
    /// How many go in at the start of a turn, as the roster now stands.
    pub count: usize,
    pub drawn: usize,
}

impl Tokens {
    pub fn left(&self) -> usize {
        self.count.saturating_sub(self.drawn)
    }
}

impl Board {
    /// What the rules' bag holds, in the roster's order. A unit that is lost takes its own out, unless it has acted
    /// in this turn, since its own has then been drawn.
    pub fn bag(&self, rules: &Rules) -> Vec<Tokens> {
        let Some(bag) = &rules.pack.bag else { return Vec::new() };
        let mut kinds: Vec<Tokens> = Vec::new();
        for unit in self.troops() {
            let each = rules.tokens_each.as_ref().map_or(1, |each| each.value(&self.fields(rules, unit)));
            if each <= 0 || !(self.is_in_action(rules, unit) || self.has_acted(unit)) {
                continue;
            }
            let own = self.tokens_of(unit, bag.calls, each.min(MOST_EACH) as usize);
            match kinds.iter_mut().find(|kind| kind.id == own.id) {
                Some(kind) if bag.calls == TakenBy::Formation => kind.count = kind.count.max(own.count),
                Some(kind) => kind.count += own.count,
                None => kinds.push(own),
            }
        }
        for extra in bag.extras.iter() {
            let meaning = [&*extra.label, extra.text.trim_end_matches('.')].join(": ");
            kinds.push(Tokens {
                id: extra.id.clone(),
                name: extra.label.to_string(),
                meaning: meaning.trim_end_matches(": ").into(),
                side: None,
                count: extra.count.unwrap_or(1) as usize,
                drawn: self.drawn_from_bag(&extra.id),
            });
        }
        kinds
    }

    /// The id of a fair draw from the bag, unless that is empty.
    pub fn pick_from_bag(&self, rules: &Rules, entropy: Entropy) -> Option<Text> {
        let kinds = self.bag(rules);
        let left: Vec<&Text> =
            kinds.iter().flat_map(|kind| std::iter::repeat_n(&kind.id, kind.left())).collect();
        (!left.is_empty()).then(|| left[fair_index(left.len(), entropy)].clone())
    }

    /// The id of the latest draw in this turn.
    pub fn latest_draw(&self) -> Option<&str> {
        self.row(RowId::Game).text(LATEST)
    }

    pub(in crate::game) fn set_drawn_from_bag(&mut self, kind: &Tokens, drawn: usize) {
        let stored = if drawn == 0 { Data::Null } else { stored_count(drawn) };
        self.set(RowId::Game, &format!("{BAG_PREFIX}{}", kind.id), stored);
        self.set(RowId::Game, LATEST, if drawn > kind.drawn { (&kind.id).into() } else { Data::Null });
    }

    pub(in crate::game) fn refill_bag(&mut self) {
        self.clear(RowId::Game, BAG_PREFIX);
        self.set(RowId::Game, LATEST, Data::Null);
    }

    fn drawn_from_bag(&self, id: &str) -> usize {
        self.row(RowId::Game).count(&format!("{BAG_PREFIX}{id}")).unwrap_or(0)
    }

    fn tokens_of(&self, unit: UnitId, calls: TakenBy, count: usize) -> Tokens {
        let side = self.side_of(unit);
        let named = |formation: Formation| {
            (format!("{side}/{}", formation.path.join("/")), self.formation_name(&formation).to_string())
        };
        let (id, name) = match calls {
            TakenBy::Unit => (unit.to_string(), self.full_name(unit)),
            TakenBy::Formation => named(self.place_of(unit)),
            TakenBy::Side => named(Formation::whole(side)),
        };
        let (meaning, drawn) = (format!("{name} acts next"), self.drawn_from_bag(&id));
        Tokens { id: id.into(), name, meaning, side: Some(side), count, drawn }
    }
}
