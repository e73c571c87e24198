//! How this device shows a game's roster. None of it is part of the game, so it is in no undo, log or file.

use std::collections::BTreeSet;

use super::games::GameId;
use super::keys;
use super::preferences::Preferences;
use crate::data::Data;
use crate::game::{Board, Formation, RosterEntry, SideId};

/// The side on show, the formations that are folded, and those that are this player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameView {
    pub side: SideId,
    folded: BTreeSet<Formation>,
    /// None of these contains another.
    mine: BTreeSet<Formation>,
    /// It never holds while nothing is chosen.
    shows_only_mine: bool,
}

/// Something that a player does to a [`GameView`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ViewChange {
    ToggleFold(Formation),
    /// Chooses a formation or a whole side as the player's own, or gives it up.
    ToggleMine(Formation),
    ShowMine,
    ShowAll,
}

impl GameView {
    /// The whole roster, on this side.
    pub fn new(side: SideId) -> GameView {
        GameView { side, folded: BTreeSet::new(), mine: BTreeSet::new(), shows_only_mine: false }
    }

    pub fn is_folded(&self, formation: &Formation) -> bool {
        self.folded.contains(formation)
    }

    /// What the player has chosen, whether or not the rest is on show.
    pub fn mine(&self) -> &BTreeSet<Formation> {
        &self.mine
    }

    pub fn shows_only_mine(&self) -> bool {
        self.shows_only_mine
    }

    /// Whether "Mine" leaves any of a side on show.
    pub fn includes_side(&self, side: SideId) -> bool {
        !self.shows_only_mine || self.mine.iter().any(|chosen| chosen.side == side)
    }

    /// Whether "Mine" leaves all of a formation on show.
    pub fn includes(&self, formation: &Formation) -> bool {
        !self.shows_only_mine || self.mine.iter().any(|chosen| chosen.contains(formation))
    }

    /// Whether it has a counter on the page. A fold counts only while its heading is there to undo it.
    pub fn shows(&self, board: &Board, entry: &RosterEntry) -> bool {
        let mut folds = self.folded.iter().filter(|folded| self.includes(folded));
        match entry {
            RosterEntry::Formation(formation) => {
                self.includes(formation)
                    && !folds.any(|folded| folded != formation && folded.contains(formation))
            }
            RosterEntry::Unit(unit) => {
                let holds_unit = |formation| board.is_in(*unit, formation);
                (!self.shows_only_mine || self.mine.iter().any(holds_unit)) && !folds.any(holds_unit)
            }
        }
    }

    pub fn apply(&mut self, change: ViewChange) {
        match change {
            ViewChange::ToggleFold(formation) => {
                if !self.folded.remove(&formation) {
                    self.folded.insert(formation);
                }
            }
            ViewChange::ToggleMine(formation) => {
                if !self.mine.remove(&formation) {
                    self.mine.retain(|chosen| !chosen.contains(&formation) && !formation.contains(chosen));
                    self.mine.insert(formation);
                }
                self.show_mine();
            }
            ViewChange::ShowMine => self.show_mine(),
            ViewChange::ShowAll => self.shows_only_mine = false,
        }
    }

    fn show_mine(&mut self) {
        self.shows_only_mine = !self.mine.is_empty();
        if let Some(first) = self.mine.first().filter(|_| !self.includes_side(self.side)) {
            self.side = first.side;
        }
    }

    /// Keeps up with formations that have been renamed or moved since `earlier`, and lets go of what is gone.
    pub fn follow(&mut self, earlier: &Board, board: &Board) {
        for formations in [&mut self.folded, &mut self.mine] {
            let old = std::mem::take(formations);
            formations.extend(old.iter().filter_map(|old| board.follow_formation(earlier, old)));
        }
        self.shows_only_mine &= !self.mine.is_empty();
        if !board.sides().contains(&self.side) {
            self.side = board.first_side();
        }
    }
}

impl Preferences<'_> {
    /// How a game was last shown here, less whatever is not on its board. What can't be read counts as no view.
    pub fn game_view(&self, game: &GameId, board: &Board) -> Option<GameView> {
        let record = self.records.get(&keys::game_view(game.as_str())).ok()??;
        let formations =
            |key| record.get(key).items().iter().filter_map(|stored| read_formation(stored, board));
        let mut view = GameView::new(read_side(record.get("side"), board).unwrap_or(board.first_side()));
        view.folded.extend(formations("folded"));
        view.mine.extend(formations("mine"));
        view.shows_only_mine = *record.get("only_mine") == true.into() && !view.mine.is_empty();
        Some(view)
    }

    pub fn set_game_view(&self, game: &GameId, view: &GameView) {
        let text = self.records.print(vec![
            ("side", write_side(view.side)),
            ("folded", view.folded.iter().map(write_formation).collect()),
            ("mine", view.mine.iter().map(write_formation).collect()),
            ("only_mine", view.shows_only_mine.into()),
        ]);
        self.set(&keys::game_view(game.as_str()), text);
    }
}

fn write_side(side: SideId) -> Data {
    side.to_string().as_str().into()
}

fn read_side(stored: &Data, board: &Board) -> Option<SideId> {
    board.sides().iter().copied().find(|side| write_side(*side) == *stored)
}

/// Its side, and then its names.
fn write_formation(formation: &Formation) -> Data {
    [write_side(formation.side)].into_iter().chain(formation.path.iter().map(Data::from)).collect()
}

fn read_formation(stored: &Data, board: &Board) -> Option<Formation> {
    let (side, names) = stored.items().split_first()?;
    let path = names.iter().map(|name| name.text().into()).collect();
    Some(Formation { side: read_side(side, board)?, path }).filter(|formation| board.has_formation(formation))
}
