//! The home page as a first visit sees it, drawn by the app's own components. `web/app/drawn-home.js` shows it while
//! the wasm is on its way.

use std::rc::Rc;

use steady::data::Data;
use steady::rules::Library;
use steady::store::{Environment, MemoryStorage, Parts, Store};
use steady::ui::home_page;

use crate::markup::to_text;

pub fn render(library: &Library) -> String {
    to_text(home_page(Store::new(Parts {
        storage: Rc::new(MemoryStorage::default()),
        tab_storage: Rc::new(MemoryStorage::default()),
        environment: Rc::new(BuildTime),
        built_in: Rc::new(library.clone()),
        checker: None,
    })))
}

/// A build is the same whenever it is made, so it has no clock and no chance.
struct BuildTime;

impl Environment for BuildTime {
    fn parse_json(&self, text: &str) -> Option<Data> {
        Data::from_json(text).ok()
    }

    fn print_json(&self, data: &Data) -> String {
        data.to_json()
    }

    fn now(&self) -> u64 {
        0
    }

    fn day_of(&self, _: u64) -> String {
        String::new()
    }

    fn random_byte(&self) -> u8 {
        0
    }
}
