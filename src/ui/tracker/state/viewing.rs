//! Keeping the side on show, the folds, "Mine" and the open panel in step with the player and the board.

use std::rc::Rc;

use super::tracker::{Presence, Tracker};
use crate::game::{Board, SideId};
use crate::store::GameView;
use crate::ui::tracker::message::Panel;

impl Tracker {
    pub(super) fn show_side(&mut self, side: SideId) {
        self.change_view(|view| view.side = side);
    }

    /// Stores the view if it changes, unless its game has been erased.
    pub(super) fn change_view(&mut self, change: impl FnOnce(&mut GameView)) {
        let mut view = GameView::clone(&self.view);
        change(&mut view);
        if view == *self.view {
            return;
        }
        if self.presence != Presence::Erased {
            self.store.preferences().set_game_view(self.save.id(), &view);
        }
        self.view = Rc::new(view);
    }

    /// A move, an undo or another tab may have renamed or removed what is on show, or what the panel is about.
    pub(super) fn follow_forces(&mut self, earlier: &Board) {
        let board = self.board();
        self.change_view(|view| view.follow(earlier, &board));
        self.panel = self.panel.take().and_then(|panel| match &panel {
            Panel::Formation(formation) => board.follow_formation(earlier, formation).map(Panel::Formation),
            Panel::Unit(unit) | Panel::EditUnit(unit) => board.exists(*unit).then_some(panel),
            Panel::Test(test) => test.parties().iter().all(|party| board.exists(party.who)).then_some(panel),
            _ => Some(panel),
        });
    }
}
