//! How a game's page stands, and the one place that acts on its messages.

use std::rc::Rc;

use super::refused::Refused;
use crate::game::{Board, Event, Game, GameTest, Move, RowId, UndoError};
use crate::platform::entropy;
use crate::rules::Rules;
use crate::store::{ChangeError, Dice, GameView, Kept, OpenError, Save, Store, System};
use crate::ui::game_list::{download, start_from};
use crate::ui::tracker::message::{Message, News, Panel, Showing};
use crate::ui::tracker::scene::Screen;

/// Whether the game is still among the player's games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Listed,
    Deleted,
    /// Another tab has erased it, so only this page still has it.
    Erased,
}

/// An open game, and how its page stands.
pub struct Tracker {
    pub store: Store,
    pub save: Save,
    /// Whether all of the game is saved.
    pub kept: Kept,
    pub presence: Presence,
    pub system: Result<System, OpenError>,
    pub view: Rc<GameView>,
    pub screen: Screen,
    pub panel: Option<Panel>,
    /// Tests that were left before they were taken. They open again as they were, until the game moves on.
    pub(super) unfinished: Vec<GameTest>,
    pub news: Option<News>,
    pub showing: Showing,
    pub own_dice_first: bool,
}

impl Tracker {
    /// Opens as it was last shown, or else on the side whose turn it is, with any choice that its latest test left open.
    pub fn new(store: Store, save: Save) -> Tracker {
        let system = store.systems().open_for(save.game());
        let rules = system.as_ref().ok().map(|system| &system.rules);
        let board = save.game().board();
        let active = rules.map_or(board.first_side(), |rules| board.clock(rules).active);
        let mut tracker = Tracker {
            kept: store.games().kept(save.id()),
            presence: if store.games().is_deleted(save.id()) { Presence::Deleted } else { Presence::Listed },
            view: Rc::new(store.preferences().game_view(save.id(), board).unwrap_or(GameView::new(active))),
            screen: Screen::now(),
            showing: Showing::Briefly,
            unfinished: Vec::new(),
            panel: rules.and(opening_panel(save.game())),
            news: rules.and_then(|rules| store.games().open_choice(&save, rules)).map(News::Results),
            own_dice_first: store.preferences().dice() == Dice::Own,
            system,
            save,
            store,
        };
        tracker.welcome();
        tracker
    }

    pub fn game(&self) -> &Game {
        self.save.game()
    }

    /// Acts on a message. If it is refused, the news says why.
    pub fn handle(&mut self, message: Message) {
        let earlier = self.board();
        if !matches!(message, Message::Resized | Message::CatchUp | Message::ShowSide(_) | Message::View(_)) {
            self.showing = Showing::Briefly;
        }
        if let Err(refused) = self.try_handle(message) {
            self.news = Some(News::Problem(refused.to_string()));
            self.showing = Showing::Held;
        }
        if !Rc::ptr_eq(&earlier, self.game().board()) {
            // The rules that a game carries are in its own row.
            if !earlier.is_unchanged(RowId::Game, self.game().board()) {
                self.follow(self.store.systems().open_for(self.game()));
            }
            self.follow_forces(&earlier);
            self.bring_tests_up_to_date(&earlier);
        }
    }

    fn try_handle(&mut self, message: Message) -> Result<(), Refused> {
        match message {
            Message::Play(step @ Move::CatchUp(..)) => {
                self.play(&step)?;
                self.run_missed_endings()?;
            }
            Message::Play(step) => self.play(&step)?,
            Message::Undo => self.step_through_history("Undone", Game::undoable, Game::undo)?,
            Message::Redo => self.step_through_history("Redone", Game::redoable, Game::redo)?,
            Message::EndPhase => self.end_phase()?,
            Message::DrawFromBag => self.draw_from_bag()?,

            Message::OpenTest(who, action) => self.open_test(who, action)?,
            Message::OpenTestForSeveral { picked, action } => self.open_test_for_several(&picked, action)?,
            Message::Test(tap) => self.tap_test(tap)?,
            Message::Revise(tap) => self.revise(tap)?,

            Message::Open(panel) => {
                self.close();
                self.open(panel);
            }
            Message::Close if self.panel.is_some() => self.close(),
            Message::Close => {}
            Message::ShowSide(side) => self.show_side(side),
            Message::View(change) => self.change_view(|view| view.apply(change)),
            Message::Resized => self.screen = Screen::now(),
            Message::OwnDiceFirst(first) => {
                self.own_dice_first = first;
                self.store.preferences().set_dice(if first { Dice::Own } else { Dice::App });
            }
            Message::ClearNews => self.news = None,
            Message::ShowNews(showing) => self.showing = showing,
            Message::Copied(Ok(())) => self.news = Some(News::Notice("Copied.".into())),
            Message::Copied(Err(_)) => {
                self.news = Some(News::Notice(
                    "This browser would not copy it. The log can save it as a file.".into(),
                ));
            }

            Message::StartGame => start_from(&self.store, &self.save).map_err(|_| Refused::NoRules)?,
            Message::Share => self.share()?,
            Message::PlayerNamed => self.ready_for_sharing()?,
            Message::Export => download(&self.store.games().export(&self.save)),
            Message::Delete => {
                self.kept = self.store.games().delete(self.save.id());
                self.presence = Presence::Deleted;
                self.panel = None;
            }
            Message::Restore => {
                let games = self.store.games();
                let restored = games.restore(self.save.id());
                self.kept = games.keep_erased(&mut self.save).and(restored);
                self.presence = Presence::Listed;
            }
            Message::CatchUp => self.catch_up(),
        }
        Ok(())
    }

    /// Makes a move, and shows what the roster alone would not.
    pub(super) fn play(&mut self, step: &Move) -> Result<(), Refused> {
        let rules = self.rules()?;
        let news = News::of(step, &self.board(), &rules);
        self.change(|game| game.play(&rules, step))?;
        self.news = news;
        let ends_phase = matches!(step, Move::Advance(_) | Move::CatchUp(..) | Move::NextBattle);
        if ends_phase || self.panel == Some(Panel::ImportRoster) {
            self.panel = None;
        }
        let active = self.board().clock(&rules).active;
        if ends_phase && rules.pack.alternate && self.view.includes_side(active) {
            self.show_side(active);
        }
        Ok(())
    }

    /// Turns to the side that is to act.
    fn draw_from_bag(&mut self) -> Result<(), Refused> {
        let (board, rules) = (self.board(), self.rules()?);
        let id = board.pick_from_bag(&rules, &mut entropy::byte).unwrap_or_default();
        self.play(&Move::Draw(id.clone()))?;
        let side = board.bag(&rules).into_iter().find(|kind| kind.id == id).and_then(|kind| kind.side);
        if let Some(side) = side.filter(|side| self.view.includes_side(*side)) {
            self.show_side(side);
        }
        Ok(())
    }

    /// Has the store change the game and save it, unless the tap was made on a view that another tab has outdated.
    fn change<E>(&mut self, edit: impl FnOnce(&mut Game) -> Result<(), E>) -> Result<(), ChangeError<E>> {
        match self.store.games().change(&mut self.save, edit) {
            Ok(kept) => {
                self.kept = kept;
                // Beside the roster, it would go on showing the game as shared.
                self.panel.take_if(|panel| *panel == Panel::Share);
                Ok(())
            }
            Err(ChangeError::Outdated(update)) => {
                self.take_in(update);
                Err(ChangeError::Outdated(update))
            }
            Err(refused) => Err(refused),
        }
    }

    fn step_through_history(
        &mut self,
        done: &str,
        next_event: fn(&Game) -> Option<&Event>,
        step: fn(&mut Game) -> Result<(), UndoError>,
    ) -> Result<(), Refused> {
        let label = next_event(self.game()).map(|event| event.label.clone());
        self.change(step)?;
        self.news = label.map(|label| News::Notice(format!("{done}: {label}")));
        Ok(())
    }

    pub(super) fn close(&mut self) {
        if let Some(Panel::Test(test)) = self.panel.take() {
            self.unfinished.push(test);
        }
        self.news = None;
    }

    pub(super) fn open(&mut self, panel: Panel) {
        self.panel = Some(panel);
        self.news = None;
    }

    pub(super) fn board(&self) -> Rc<Board> {
        self.game().board().clone()
    }

    pub(super) fn rules(&self) -> Result<Rc<Rules>, Refused> {
        self.system.as_ref().map(|system| system.rules.clone()).map_err(|_| Refused::NoRules)
    }
}

/// What a game opens on before its first move: its briefing, or else the way to its first units.
fn opening_panel(game: &Game) -> Option<Panel> {
    let board = game.board();
    if game.events().len() > 1 {
        None
    } else if board.is_scenario() || board.is_briefed() {
        Some(Panel::Scenario)
    } else {
        board.units().is_empty().then_some(Panel::AddUnits)
    }
}
