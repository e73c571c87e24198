//! Making a page's moves and storing them, in step with any other tab.

use super::page::GamePage;
use super::test::Testing;
use super::{News, Panel, game_hash, open_choice};
use crate::game::{Board, FinishedTest, Game, Move, UnitForm};
use crate::platform::saves::{self, Shared, Update};
use crate::platform::{catalogue, house_values, location};
use crate::rules::{Rules, Values};
use crate::ui::workshop::form::Taken;

impl GamePage {
    /// Records a form's results if it has any, and otherwise keeps a house's value that it changed.
    pub(super) fn after_edit(
        &mut self,
        save: &Shared,
        rules: &Rules,
        action: usize,
        values: (&Values, &Values),
        results: Vec<(UnitForm, Taken)>,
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

    pub(super) fn record(
        &mut self,
        save: &Shared,
        rules: &Rules,
        action: usize,
        results: Vec<(UnitForm, Taken)>,
        revised: bool,
    ) -> Result<(), String> {
        let step = Move::TakeTest(FinishedTest { revised, ..as_test(action, &results) });
        self.change(save, &|game| game.play(rules, &step).map_err(|error| error.to_string()))?;
        open_choice::keep(&save.borrow(), &rules.actions[action], &results);
        self.overlay.guard();
        (self.panel, self.news, self.expanded) = (Panel::None, News::Tested(action, results), None);
        Ok(())
    }

    pub(super) fn play(&mut self, save: &Shared, rules: &Rules, step: &Move) -> Result<(), String> {
        self.change(save, &|game| game.play(rules, step).map_err(|error| error.to_string()))?;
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
                    self.side = Some(save.borrow().game.board().clock(rules).active);
                }
            }
            Move::Dismiss { .. } | Move::Remove(_) => self.overlay.guard(),
            _ => {}
        }
        Ok(())
    }

    /// Changes the game and stores it, unless the tap was made on a view that another tab has outdated.
    pub(super) fn change(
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
    pub(super) fn refresh(&mut self, save: &Shared) -> bool {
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
    pub(super) fn keep_bearings(&mut self) {
        let Ok(save) = &self.save else { return location::set_title("Games") };
        let save = save.borrow();
        let board: &Board = save.game.board();
        self.side = self.side.filter(|side| board.exists(*side));
        let is_gone = match &self.panel {
            Panel::Edit(unit) => !board.exists(*unit),
            Panel::Test(Testing { taker, .. }) => !board.exists(taker.who),
            _ => false,
        };
        if is_gone {
            self.panel = Panel::None;
        }
        location::set_title(&save.game.title());
    }
}

/// A form's results as the game takes them.
pub fn as_test(action: usize, results: &[(UnitForm, Taken)]) -> FinishedTest {
    let result = |(taker, taken): &(UnitForm, Taken)| {
        (UnitForm { values: taken.values.clone(), ..taker.clone() }, taken.resolution.clone())
    };
    let drawn = results.iter().rev().find_map(|(_, taken)| taken.drawn.clone());
    FinishedTest {
        action: crate::rules::ActionIndex(action),
        results: results.iter().map(result).collect(),
        drawn,
        revised: false,
    }
}
