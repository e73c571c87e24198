//! A game's page: what it holds, and what each tap does to it.

use std::rc::Rc;

use yew::prelude::*;

use super::overlay::Overlay;
use super::several::Batch;
use super::test::Testing;
use super::{Msg, News, Panel, add, game_hash};
use crate::game::{Board, Game, Move, Taker, Test, Update};
use crate::platform::location::{self, Listener};
use crate::platform::saves::{self, Shared};
use crate::platform::{catalogue, files, house_values, preferences};
use crate::rules::{Rules, Values};
use crate::ui::form::Taken;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub id: AttrValue,
}

pub struct GamePage {
    pub(super) save: Result<Shared, String>,
    pub(super) rules: Result<Rc<Rules>, String>,
    pub(super) side: usize,
    /// The row whose controls are open, or 0.
    pub(super) expanded: usize,
    pub(super) show_out: bool,
    pub(super) panel: Panel,
    pub(super) news: News,
    pub(super) own_dice: bool,
    pub(super) deleted: bool,
    pub(super) overlay: Overlay,
    pub(super) send: Callback<Msg>,
    _listeners: [Listener; 3],
}

impl Component for GamePage {
    type Message = Msg;
    type Properties = PageProps;

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        let listen = |event, message: Msg| {
            let send = send.clone();
            Listener::new(event, Box::new(move |_| send.emit(message.clone())))
        };
        let mut page = GamePage {
            save: saves::open(&context.props().id),
            rules: Err(String::new()),
            side: 0,
            expanded: 0,
            show_out: false,
            panel: Panel::None,
            news: News::None,
            own_dice: preferences::own_dice(),
            deleted: false,
            overlay: Overlay::new(),
            _listeners: [
                listen("storage", Msg::Refresh),
                listen("pageshow", Msg::Refresh),
                listen("popstate", Msg::Back),
            ],
            send,
        };
        if let Ok(save) = page.save.clone() {
            page.refresh(&save);
            if let Ok(rules) = &page.rules {
                page.side = save.borrow().game.board().clock(rules).active;
                if save.borrow().game.events().len() == 1 {
                    page.panel = Panel::Add(add::Order::default());
                }
            }
        }
        page.keep_bearings();
        page
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        if let Ok(save) = self.save.clone() {
            if let Err(problem) = self.hear(&save, message) {
                self.news = News::Problem(problem);
            }
            self.keep_bearings();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.draw(&context.props().id)
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if first {
            // A panel's entry in the history would hide that the page is new.
            location::arrive();
        }
        self.overlay.show(!matches!(self.panel, Panel::None));
        if !first {
            super::dock::catch_focus();
        }
    }
}

impl GamePage {
    /// Acts on what needs no rules.
    fn hear(&mut self, save: &Shared, message: Msg) -> Result<(), String> {
        let id = save.borrow().id.clone();
        match message {
            Msg::Undo | Msg::Redo => {
                let undo = matches!(message, Msg::Undo);
                let label = {
                    let game = &save.borrow().game;
                    if undo { game.undoable() } else { game.redoable() }.map(|event| event.label.clone())
                };
                self.change(save, &|game| if undo { game.undo() } else { game.redo() })?;
                self.news = News::Said(format!(
                    "{}: {}",
                    if undo { "Undone" } else { "Redone" },
                    label.unwrap_or_default()
                ));
            }
            Msg::Show(panel) => self.show(panel),
            Msg::Close => self.close(),
            Msg::Back if self.overlay.went_back(!matches!(self.panel, Panel::None)) => self.close(),
            Msg::Side(side) => self.side = side,
            Msg::Expand(row) => self.expanded = if self.expanded == row { 0 } else { row },
            Msg::ShowOut => self.show_out = !self.show_out,
            Msg::OwnDice(own) => {
                self.own_dice = own;
                preferences::set_own_dice(own);
            }
            Msg::ClearNews => self.news = News::None,
            Msg::Copy(text) => self.copy(&text),
            Msg::Report { as_file } => {
                let report = save.borrow().game.report(self.rules.as_deref().ok());
                if as_file {
                    files::download("battle-report.txt", "text/plain", &report)
                } else {
                    self.copy(&report)
                }
            }
            Msg::Say(words) => self.news = News::Said(words.into()),
            Msg::Export => saves::export(Some(&id)),
            Msg::Delete(deleted) => {
                saves::set_deleted(&id, deleted);
                (self.deleted, self.panel) = (deleted, Panel::None);
            }
            Msg::Refresh => drop(self.refresh(save)),
            message => return self.rules.clone().map_or(Ok(()), |rules| self.play_on(save, &rules, message)),
        }
        Ok(())
    }

    /// Acts on what needs the rules.
    fn play_on(&mut self, save: &Shared, rules: &Rc<Rules>, message: Msg) -> Result<(), String> {
        let board = save.borrow().game.board().clone();
        match (message, &mut self.panel, &self.news) {
            (Msg::Play(step), ..) => self.play(save, rules, &step)?,
            (Msg::EndPhase, ..) if board.questions(rules, &[]).is_empty() => {
                self.play(save, rules, &Move::Advance(Vec::new()))?
            }
            (Msg::EndPhase, ..) => self.show(Panel::Ending(Vec::new())),
            (Msg::Test { row, action }, panel, _) => {
                let enemy = if let Panel::Test(testing) = panel { testing.taker.enemy } else { None };
                self.show(Panel::Test(Testing::new(&board, rules, row, action, enemy)));
            }
            (Msg::Several { rows, action }, ..) => {
                self.show(Panel::Several(Batch::new(&board, rules, self.side, &rows, action)?))
            }
            (Msg::Form(edit), Panel::Test(testing), _) => {
                let (action, before) = (testing.action, testing.taker.values.clone());
                let result = testing.edit(&board, rules, edit);
                let after = testing.taker.values.clone();
                self.after_edit(save, rules, action, (&before, &after), result.into_iter().collect())?;
            }
            (Msg::Batch(edit), Panel::Several(batch), _) => {
                let (action, before) = (batch.action, batch.shared.clone());
                let results = batch.edit(&board, rules, edit)?;
                let after = batch.shared.clone();
                self.after_edit(save, rules, action, (&before, &after), results)?;
            }
            (Msg::Amend(index, taken), _, News::Tested(action, results)) => {
                let (action, mut results) = (*action, results.clone());
                if let Some(result) = results.get_mut(index) {
                    result.1 = Taken { drawn: result.1.drawn.take(), ..*taken };
                }
                self.record(save, rules, action, results, true)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn show(&mut self, panel: Panel) {
        (self.panel, self.news) = (panel, News::None);
    }

    /// Closes the panel, if one is open, with whatever it had said.
    fn close(&mut self) {
        if !matches!(self.panel, Panel::None) {
            self.show(Panel::None);
        }
    }

    fn copy(&self, text: &str) {
        let said = |done| {
            Msg::Say(if done {
                "Copied."
            } else {
                "This browser would not copy it. The log can save it as a file."
            })
        };
        files::copy(text, self.send.reform(said));
    }

    /// Records a form's results if it has any, and otherwise keeps a house's value that it changed.
    fn after_edit(
        &mut self,
        save: &Shared,
        rules: &Rules,
        action: usize,
        values: (&Values, &Values),
        results: Vec<(Taker, Taken)>,
    ) -> Result<(), String> {
        if !results.is_empty() {
            return self.record(save, rules, action, results, false);
        }
        let mut problems = Vec::new();
        if let Some(rules) = house_values::keep(rules, action, values.0, values.1, &mut problems) {
            self.rules = Ok(rules);
        }
        self.news = News::None;
        problems.pop().map_or(Ok(()), Err)
    }

    fn record(
        &mut self,
        save: &Shared,
        rules: &Rules,
        action: usize,
        results: Vec<(Taker, Taken)>,
        revised: bool,
    ) -> Result<(), String> {
        let step = Move::Take(Test { revised, ..as_test(action, &results) });
        self.change(save, &|game| game.play(rules, &step))?;
        self.overlay.guard();
        (self.panel, self.news, self.expanded) = (Panel::None, News::Tested(action, results), 0);
        Ok(())
    }

    fn play(&mut self, save: &Shared, rules: &Rules, step: &Move) -> Result<(), String> {
        self.change(save, &|game| game.play(rules, step))?;
        self.news = News::None;
        match step {
            Move::Add { .. } if matches!(self.panel, Panel::Import) => {
                self.overlay.guard();
                (self.panel, self.news) = (Panel::None, News::Event);
            }
            Move::Add { .. } | Move::Reshuffle | Move::AddSide => {
                self.overlay.guard();
                self.news = News::Event;
            }
            Move::Advance(_) | Move::NextBattle => {
                self.overlay.guard();
                (self.panel, self.news) = (Panel::None, News::Event);
                if rules.pack.alternate {
                    self.side = save.borrow().game.board().clock(rules).active;
                }
            }
            Move::Dismiss { .. } | Move::Remove { .. } => self.overlay.guard(),
            _ => {}
        }
        Ok(())
    }

    /// Changes the game and stores it, unless the tap was made on a view that another tab has outdated.
    fn change(
        &mut self,
        save: &Shared,
        change: &dyn Fn(&mut Game) -> Result<(), String>,
    ) -> Result<(), String> {
        if self.refresh(save) {
            return Err(
                "This game had changed in another tab, so that tap did nothing. It is up to date now.".into(),
            );
        }
        change(&mut save.borrow_mut().game)?;
        saves::write(save);
        Ok(())
    }

    /// Takes in what other tabs have done to the game and its rules, and says whether there was anything.
    fn refresh(&mut self, save: &Shared) -> bool {
        let update = saves::catch_up(save);
        let save = save.borrow();
        let rules = catalogue::rules(&save.game.heading.system);
        let new_rules = rules != self.rules;
        self.deleted = saves::is_deleted(&save.id);
        if update == Update::Diverged {
            location::redirect(&game_hash(&save.id));
        }
        if new_rules {
            self.rules = rules;
            self.show(Panel::None);
        } else if let (Update::CaughtUp, Ok(rules)) = (update, &rules) {
            self.news = News::None;
            match &mut self.panel {
                Panel::Test(testing) => {
                    testing.taker.refresh(save.game.board(), rules, &rules.actions[testing.action])
                }
                Panel::Several(batch) => batch.refresh(save.game.board(), rules),
                _ => {}
            }
        }
        new_rules || update == Update::CaughtUp
    }

    /// Lets go of a side or a unit that is gone.
    fn keep_bearings(&mut self) {
        let Ok(save) = &self.save else { return location::set_title("Games") };
        let save = save.borrow();
        let board: &Board = save.game.board();
        if !board.sides().contains(&self.side) {
            self.side = board.sides().first().copied().unwrap_or(0);
        }
        if let Panel::Edit(row) | Panel::Test(Testing { taker: Taker { row, .. }, .. }) = self.panel
            && !board.exists(row)
        {
            self.panel = Panel::None;
        }
        location::set_title(&save.game.title());
    }
}

/// A form's results as the game takes them.
pub fn as_test(action: usize, results: &[(Taker, Taken)]) -> Test {
    let result = |(taker, taken): &(Taker, Taken)| {
        (Taker { values: taken.values.clone(), ..taker.clone() }, taken.resolution.clone())
    };
    let drawn = results.iter().rev().find_map(|(_, taken)| taken.drawn.clone());
    Test { action, results: results.iter().map(result).collect(), drawn, revised: false }
}
