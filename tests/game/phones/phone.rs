//! A player's phone, with a game open.

use std::rc::Rc;

use steady::data::Data;
use steady::game::{Game, Move, Ruling, UnitId};
use steady::rules::Rules;
use steady::store::{Arrival, Kept, ParcelError, Recipient, Save, Store};

use crate::browser::Browser;
use crate::table::{Table, rules};

pub struct Phone {
    pub browser: Browser,
    pub store: Store,
    pub save: Save,
    pub rules: Rc<Rules>,
}

impl Phone {
    pub fn starting(player: &str, system: &str) -> Phone {
        Phone::starting_under(player, Rc::new(rules(system)))
    }

    pub fn starting_under(player: &str, rules: Rc<Rules>) -> Phone {
        let browser = Browser::default();
        let store = browser.tab();
        store.preferences().set_player(player);
        Phone { save: store.games().create(&rules).save, browser, store, rules }
    }

    /// The rules are the player's own pack, which is saved as a system first.
    pub fn starting_with_own(player: &str, rules: Rc<Rules>) -> Phone {
        let phone = Phone::starting_under(player, rules);
        let drafts = phone.store.drafts();
        let draft = drafts.type_text(&drafts.open(None), &phone.rules.data.to_toml()).draft;
        assert_eq!(drafts.save(&draft).unwrap().draft.id, *phone.rules.id());
        phone
    }

    /// Another player's phone, which joins this one's game. Its clock is this many seconds ahead.
    pub fn joined_by(&mut self, player: &str, ahead: u64) -> Phone {
        let browser = Browser::default();
        browser.wait(ahead);
        let store = browser.tab();
        store.preferences().set_player(player);
        let arrival = store.games().preview(&self.link(&Recipient::Newcomer)).unwrap();
        Phone {
            save: store.games().take_in(&arrival).unwrap().save,
            browser,
            store,
            rules: self.rules.clone(),
        }
    }

    pub fn game(&self) -> &Game {
        self.save.game()
    }

    /// Plays as at a [`Table`], and stores what comes of it.
    pub fn play<T>(&mut self, moves: impl FnOnce(&mut Table) -> T) -> T {
        let mut answer = None;
        let kept = self.store.games().change(&mut self.save, |game| {
            let mut table = Table { rules: self.rules.clone(), game: game.clone() };
            answer = Some(moves(&mut table));
            *game = table.game;
            Ok::<(), ()>(())
        });
        assert_eq!(kept, Ok(Kept::Saved));
        answer.unwrap()
    }

    pub fn table(&self) -> Table {
        Table { rules: self.rules.clone(), game: self.game().clone() }
    }

    pub fn get(&self, unit: UnitId, field: &str) -> Data {
        self.table().get(unit, field)
    }

    pub fn link(&mut self, recipient: &Recipient) -> String {
        assert_eq!(self.store.games().begin_sharing(&mut self.save).ok(), Some(Kept::Saved));
        self.store.games().dispatch(&self.save, recipient).unwrap().token
    }

    /// The link that "Share" opens on.
    pub fn usual_link(&mut self) -> String {
        let likeliest = self.store.games().recipients(&self.save).remove(0);
        self.link(&likeliest)
    }

    pub fn merge(&mut self, token: &str) -> Result<Arrival, ParcelError> {
        let arrival = self.store.games().preview(token)?;
        let added = self.store.games().take_in(&arrival)?;
        assert_eq!((added.save.id(), added.kept), (self.save.id(), Kept::Saved));
        self.save = added.save;
        Ok(arrival)
    }

    /// The two pass each other all that they have, and must then have one board.
    pub fn swap(&mut self, other: &mut Phone) {
        other.merge(&self.link(&Recipient::Newcomer)).unwrap();
        self.merge(&other.usual_link()).unwrap();
        other.merge(&self.usual_link()).unwrap();
        assert_eq!(self.game().board(), other.game().board());
        assert_eq!(self.conflicts(), other.conflicts());
    }

    /// Each as "unit: what stands | what is set aside".
    pub fn conflicts(&self) -> Vec<String> {
        let labels = |records: &[steady::game::Record]| {
            records.iter().map(|record| &*record.label).collect::<Vec<_>>().join(" + ")
        };
        let describe = |conflict: steady::game::Conflict| {
            let name = self.game().board().name_at(conflict.row);
            format!("{name}: {} | {}", labels(&conflict.standing), labels(&conflict.other))
        };
        self.game().conflicts().into_iter().map(describe).collect()
    }

    /// Settles the first conflict.
    pub fn settle(&mut self, ruling: Ruling) {
        let step = self.game().conflicts()[0].settled_by(ruling, self.game().board());
        self.play(|table| table.play(step));
    }

    pub fn catch_up(&mut self) {
        for missed in self.game().missed_endings() {
            self.play(|table| table.play(Move::CatchUp(missed, Vec::new())));
        }
    }

    pub fn undo(&mut self) {
        self.play(|table| table.game.undo().unwrap());
    }

    pub fn reloaded(&self) -> Save {
        self.browser.tab().games().open(self.save.id()).unwrap()
    }
}

/// Ann and Bob in one game, with two units of this type on each side. What Ann does at once with Bob comes first.
pub fn ann_and_bob(system: &str, kind: &str) -> (Phone, Phone, [UnitId; 2], [UnitId; 2]) {
    let mut ann = Phone::starting("Ann", system);
    let [red, blue] =
        [crate::table::RED, crate::table::BLUE].map(|side| ann.play(|table| table.add(side, kind)));
    let bob = ann.joined_by("Bob", 5);
    (ann, bob, red, blue)
}
