//! Sharing the game, opening it after a merge, and ending phases in step with the other phones.

use super::refused::Refused;
use super::tracker::Tracker;
use crate::game::{Move, phase_questions};
use crate::store::ChangeError;
use crate::ui::tracker::message::{News, Panel, Showing};
use crate::ui::tracker::sharing::welcome_words;

impl Tracker {
    pub(super) fn share(&mut self) -> Result<(), Refused> {
        self.ready_for_sharing()?;
        self.close();
        self.open(Panel::Share);
        Ok(())
    }

    pub(super) fn ready_for_sharing(&mut self) -> Result<(), Refused> {
        match self.store.games().begin_sharing(&mut self.save) {
            Ok(kept) => self.kept = kept,
            Err(ChangeError::Outdated(update)) => {
                self.take_in(update);
                return Err(Refused::Move(ChangeError::Outdated(update)));
            }
        }
        self.follow(self.store.systems().open_for(self.game()));
        Ok(())
    }

    /// Says what has just been joined or merged, if anything has. One who has joined is asked which units are theirs.
    pub(super) fn welcome(&mut self) {
        let Some(welcome) = self.store.games().take_welcome(self.save.id()) else { return };
        if welcome.has_joined && self.system.is_ok() {
            self.panel = Some(Panel::Mine);
        }
        self.news = Some(News::Notice(welcome_words(&welcome)));
        if welcome.is_pack_different {
            self.showing = Showing::Held;
        }
    }

    pub(super) fn end_phase(&mut self) -> Result<(), Refused> {
        if !self.game().missed_endings().is_empty() {
            return self.run_missed_endings();
        }
        if phase_questions(&self.board(), &*self.rules()?, &[]).is_empty() {
            return self.play(&Move::Advance(Vec::new()));
        }
        self.open(Panel::EndPhase);
        Ok(())
    }

    /// Runs them in order, as far as the first that has anything to ask.
    pub(super) fn run_missed_endings(&mut self) -> Result<(), Refused> {
        for missed in self.game().missed_endings() {
            if !missed.questions(&self.board(), &*self.rules()?, &[]).is_empty() {
                self.open(Panel::EndPhase);
                break;
            }
            self.play(&Move::CatchUp(missed, Vec::new()))?;
        }
        Ok(())
    }
}
