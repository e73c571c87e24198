//! A game's moves, sorted into battles and turns.

use std::rc::Rc;

use super::footing::Footing;
use super::incident::{Incident, Reason, Step};
use super::toll::Toll;
use crate::data::PutInOrder;
use crate::game::board::{Board, UnitId};
use crate::game::history::{Deed, Event, Game};
use crate::rules::Rules;

/// All that happened in one battle.
pub struct Chronicle {
    /// The board once it was set up.
    pub opening: Rc<Board>,
    pub earlier_turns: Vec<Turn>,
    pub last_turn: Turn,
    has_begun: bool,
}

pub struct Turn {
    pub number: usize,
    pub incidents: Vec<Incident>,
    /// The board once all that ends the turn has been done.
    pub close: Rc<Board>,
}

impl Chronicle {
    /// Each of a game's battles, the first first.
    pub fn all(game: &Game, rules: Option<&Rules>) -> Vec<Chronicle> {
        let tolls = Toll::all(rules);
        let mut battles: Vec<Chronicle> = Vec::new();
        let mut moves = game.replay().peekable();
        while let Some((event, board)) = moves.next() {
            // What was changed after the roll counts as it ended up.
            if moves.peek().is_some_and(|(next, _)| is_revision(next)) {
                continue;
            }
            match battles.last_mut().filter(|battle| battle.opening.battle() == board.battle()) {
                Some(battle) => {
                    let before = battle.last_turn.close.clone();
                    let step = Step {
                        rules,
                        before: &before,
                        after: &board,
                        is_correction: event.deed == Some(Deed::Correction),
                    };
                    battle.follow(step, &tolls, &board);
                }
                None => battles.push(Chronicle::opening_on(board)),
            }
        }
        battles
    }

    fn opening_on(board: Rc<Board>) -> Chronicle {
        Chronicle {
            last_turn: Turn::opening_on(&board),
            opening: board,
            earlier_turns: Vec::new(),
            has_begun: false,
        }
    }

    /// Takes in a step, which leads to `board`.
    fn follow(&mut self, step: Step, tolls: &[Toll], board: &Rc<Board>) {
        let touched = step.touched();
        let incidents = step.incidents(&touched);
        let is_hurt =
            |unit| tolls.iter().any(|toll| toll.suffered_between(step.before, step.after, unit) > 0);
        self.has_begun = self.has_begun
            || !step.is_correction
                && (board.turn() == self.last_turn.number + 1
                    || incidents.iter().any(is_fighting)
                    || touched.iter().filter_map(|who| who.unit()).any(is_hurt));
        if !self.has_begun {
            *self = Chronicle::opening_on(board.clone());
            return;
        }
        for incident in incidents {
            self.last_turn.record(incident);
        }
        self.last_turn.close = board.clone();
        self.turn_to(board);
    }

    /// Moves on to a board's turn. If the number has been put back, all since then was part of that turn.
    fn turn_to(&mut self, board: &Rc<Board>) {
        let number = board.turn();
        if number > self.last_turn.number {
            self.earlier_turns.push(std::mem::replace(&mut self.last_turn, Turn::opening_on(board)));
            return;
        }
        while let Some(mut earlier) = self.earlier_turns.pop_if(|earlier| earlier.number >= number) {
            earlier.incidents.append(&mut self.last_turn.incidents);
            self.last_turn.incidents = earlier.incidents;
        }
        self.last_turn.number = number;
    }

    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &Turn> {
        self.earlier_turns.iter().chain([&self.last_turn])
    }

    /// The number of the latest turn in which a unit had such an incident.
    pub fn turn_when(&self, unit: UnitId, is_it: impl Fn(&Incident) -> bool) -> Option<usize> {
        let has_it = |turn: &&Turn| {
            turn.incidents.iter().any(|incident| incident.who == unit.into() && is_it(incident))
        };
        self.turns().rfind(has_it).map(|turn| turn.number)
    }

    /// The last board, with all who were removed during the battle put back on it. It gives the report its names.
    pub fn muster(&self) -> Board {
        let mut muster = Board::clone(&self.last_turn.close);
        let mut removed: Vec<_> = self.turns().flat_map(Turn::removed).collect();
        removed.put_in_order();
        removed.dedup();
        for unit in removed {
            muster.reinstate(unit);
            muster.reinstate(muster.side_of(unit));
        }
        muster.arrange();
        muster
    }
}

fn is_revision(event: &Event) -> bool {
    matches!(&event.deed, Some(Deed::Test(test)) if test.is_revision)
}

/// Whether an incident is part of a battle, and can't be part of setting it up.
fn is_fighting(incident: &Incident) -> bool {
    let is_hurt =
        incident.was.is_fighting() && matches!(incident.now, Footing::Shaken(_) | Footing::Gone(Some(_)));
    incident.reason.action().is_some() || is_hurt
}

impl Turn {
    fn opening_on(board: &Rc<Board>) -> Turn {
        Turn { number: board.turn(), incidents: Vec::new(), close: board.clone() }
    }

    /// Adds an incident. One that puts an earlier one right takes its place, and a slip that is taken back leaves none.
    fn record(&mut self, incident: Incident) {
        let latest = self.incidents.iter().rposition(|earlier| earlier.who == incident.who);
        match latest.filter(|latest| amends(&incident, &self.incidents[*latest])) {
            Some(latest) if self.incidents[latest].was == incident.now => drop(self.incidents.remove(latest)),
            Some(latest) => {
                let was = self.incidents[latest].was.clone();
                self.incidents[latest] = Incident { was, reason: Reason::Hand, ..incident };
            }
            None if incident.reason == Reason::Correction => {}
            None => self.incidents.push(incident),
        }
    }

    /// The units that were removed from the game in it.
    pub fn removed(&self) -> impl Iterator<Item = UnitId> {
        let removals = self.incidents.iter().filter(|incident| incident.now == Footing::Absent);
        removals.filter_map(|incident| incident.who.unit())
    }
}

fn amends(incident: &Incident, earlier: &Incident) -> bool {
    let is_taken_back = incident.now == earlier.was;
    let is_change_of_state =
        earlier.was.is_fighting() && earlier.was != earlier.now && incident.now != Footing::Absent;
    match incident.reason {
        Reason::Correction => is_change_of_state,
        Reason::Hand => earlier.reason == Reason::Hand && (is_taken_back || is_change_of_state),
        _ => false,
    }
}
