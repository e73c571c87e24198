//! A game's page: what it holds, and what each tap does to it.

use std::rc::Rc;

use yew::prelude::*;

use super::overlay::Overlay;
use super::several::Batch;
use super::test::Testing;
use super::{Msg, News, Panel, add, open_choice};
use crate::game::{Move, SideId, UnitOrSide};
use crate::platform::location::{self, Listener};
use crate::platform::saves::{self, Shared};
use crate::platform::{files, preferences};
use crate::rules::Rules;
use crate::ui::workshop::form::Taken;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub id: AttrValue,
}

pub struct GamePage {
    pub(super) save: Result<Shared, String>,
    pub(super) rules: Result<Rc<Rules>, String>,
    pub(super) side: Option<SideId>,
    /// The row whose controls are open.
    pub(super) expanded: Option<UnitOrSide>,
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
            side: None,
            expanded: None,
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
                page.side = Some(save.borrow().game.board().clock(rules).active);
                page.news = open_choice::recall(&save.borrow(), rules).unwrap_or_default();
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
                self.change(save, &|game| {
                    if undo { game.undo() } else { game.redo() }.map_err(|error| error.to_string())
                })?;
                self.news = News::Said(format!(
                    "{}: {}",
                    if undo { "Undone" } else { "Redone" },
                    label.unwrap_or_default()
                ));
            }
            Msg::Show(panel) => self.show(panel),
            Msg::Close => self.close(),
            Msg::Back if self.overlay.went_back(!matches!(self.panel, Panel::None)) => self.close(),
            Msg::Side(side) => self.side = Some(side),
            Msg::Expand(row) => self.expanded = Some(row).filter(|row| self.expanded != Some(*row)),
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
            (Msg::EndPhase, ..) if crate::game::phase_questions(&board, rules, &[]).is_empty() => {
                self.play(save, rules, &Move::Advance(Vec::new()))?
            }
            (Msg::EndPhase, ..) => self.show(Panel::Ending(Vec::new())),
            (Msg::Test { row, action }, panel, _) => {
                let enemy = if let Panel::Test(testing) = panel { testing.taker.enemy } else { None };
                self.show(Panel::Test(Testing::new(&board, rules, row, action, enemy)));
            }
            (Msg::Several { rows, action }, ..) => self.show(Panel::Several(Batch::new(
                &board,
                rules,
                self.side.unwrap_or(board.first_side()),
                &rows,
                action,
            )?)),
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

    pub(super) fn show(&mut self, panel: Panel) {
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
}
