//! Opening a test, passing taps to it, and playing its results.

use super::refused::Refused;
use super::tracker::Tracker;
use crate::game::{
    Board, GameTap, GameTest, Move, ScenarioMove, UnitId, UnitOrSide, carrying_value, corrections,
};
use crate::platform::entropy;
use crate::play::{Effect, Refusal, Tap};
use crate::rules::ActionIndex;
use crate::rules::expr::Slot;
use crate::ui::tracker::message::{News, Panel};
use crate::ui::wording::house_value_kept;

impl Tracker {
    /// Another test for the same unit keeps its enemy.
    pub(super) fn open_test(&mut self, who: UnitOrSide, action: ActionIndex) -> Result<(), Refused> {
        let test = match &self.panel {
            Some(Panel::Test(open)) if open.lone_party().is_some_and(|party| party.who == who) => {
                open.switched_to(&self.board(), action)
            }
            _ => GameTest::alone(&self.board(), &self.rules()?, action, who),
        };
        self.resume_or_open(test, |left| left.lone_party().is_some_and(|party| party.who == who));
        Ok(())
    }

    pub(super) fn open_test_for_several(
        &mut self,
        picked: &[UnitId],
        action: Option<ActionIndex>,
    ) -> Result<(), Refused> {
        let board = self.board();
        let side = picked.first().map_or(self.view.side, |unit| board.side_of(*unit));
        let test = GameTest::together(&board, &self.rules()?, side, picked, action)?;
        let asked_for = test.asked_for();
        self.resume_or_open(test, |left| {
            left.lone_party().is_none()
                && board.side_of(left.parties()[0].who) == side
                && (picked.is_empty() || left.asked_for() == asked_for)
        });
        Ok(())
    }

    /// Opens the unfinished test of the same action that `is_for_them` finds, or else the `fresh` one.
    fn resume_or_open(&mut self, fresh: GameTest, is_for_them: impl Fn(&GameTest) -> bool) {
        self.close();
        let action = fresh.test().action().index;
        let left = self
            .unfinished
            .extract_if(.., |left| left.test().action().index == action && is_for_them(left))
            .last();
        self.open(Panel::Test(left.unwrap_or(fresh)));
    }

    /// While a test or a unit's panel is open, every form follows the board. Any other change is the game
    /// moving on, and what was ticked before it may no longer hold.
    pub(super) fn bring_tests_up_to_date(&mut self, earlier: &Board) {
        let board = self.board();
        match &mut self.panel {
            Some(Panel::Test(open)) => {
                for test in self.unfinished.iter_mut().chain([open]) {
                    test.follow(earlier, &board);
                }
            }
            Some(Panel::Unit(_) | Panel::EditUnit(_)) => {
                for test in &mut self.unfinished {
                    test.follow(earlier, &board);
                }
            }
            _ => self.unfinished.clear(),
        }
    }

    /// Passes a tap to the open test. What it corrects becomes a move at once, and so do any results.
    pub(super) fn tap_test(&mut self, tap: GameTap) -> Result<(), Refused> {
        let Some(Panel::Test(before)) = self.panel.clone() else { return Err(Refusal::Outdated.into()) };
        let (board, mut test) = (self.board(), before.clone());
        let effect = test.apply(&board, tap.clone(), &mut entropy::byte)?;
        if let GameTap::Test(Tap::Set { who, .. }) = tap {
            for correction in corrections(&board, &before, &test, who) {
                self.play(&correction)?;
            }
        }
        match effect {
            Effect::None => self.open(Panel::Test(test)),
            Effect::HouseValue { slot, value } => {
                self.open(Panel::Test(test));
                self.keep_house_value(slot, value)?;
            }
            Effect::Taken | Effect::Revised => self.record(test)?,
        }
        Ok(())
    }

    /// Passes a tap to the latest results.
    pub(super) fn revise(&mut self, tap: GameTap) -> Result<(), Refused> {
        let Some(News::Results(mut test)) = self.news.clone() else { return Err(Refusal::Outdated.into()) };
        match test.apply(&self.board(), tap, &mut entropy::byte)? {
            Effect::Revised => self.record(test),
            _ => Err(Refusal::Outdated.into()),
        }
    }

    /// Plays a test's results, and shows them in place of its panel.
    fn record(&mut self, test: GameTest) -> Result<(), Refused> {
        self.play(&Move::TakeTest(test.finished()))?;
        self.kept = self.kept.and(self.store.games().keep_choice(&self.save, &test));
        self.panel = None;
        self.news = Some(News::Results(test));
        Ok(())
    }

    /// Makes a value that was tapped on the open test a house rule, unless it is one that the game sets for itself.
    fn keep_house_value(&mut self, slot: Slot, value: i32) -> Result<(), Refused> {
        let Some(Panel::Test(open)) = &self.panel else { return Ok(()) };
        let Some(var) = open.test().action().var(slot).cloned() else { return Ok(()) };
        if let Some(step) = ScenarioMove::setting_value(&self.board(), &var, value) {
            return self.play(&Move::Scenario(step));
        }
        if let Some(step) = carrying_value(&self.board(), open.test().rules(), &var, value) {
            self.play(&step)?;
            let said =
                format!("{}: {}. This is kept with this game’s house rules.", var.label(), var.text(value));
            self.news = Some(News::Notice(said));
            return Ok(());
        }
        let revised = self.store.house_rules().set_value(open.test().rules().id(), &var, value);
        self.follow(self.store.systems().open_for(self.game()));
        self.news = Some(News::Notice(house_value_kept(&var, value, &revised)));
        Ok(())
    }
}
