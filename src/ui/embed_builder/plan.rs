//! What the webmaster has chosen so far.

use std::rc::Rc;

use yew::prelude::*;

use super::sites::{SITES, Site};
use super::snippet::{Page, Theme, Way};
use crate::rules::{Rules, SystemId};

/// What is to go on the club's site, and how.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub site: &'static Site,
    /// One of the ways that the site allows.
    pub way: Way,
    pub system: SystemId,
    /// Without one, it opens on the system's first test.
    page: Option<Page>,
    pub theme: Theme,
    pub with_house_rules: bool,
    /// Whether a frame is to fit its content, on a site that allows that.
    pub grows: bool,
}

/// An answer to one of the page's questions.
pub enum Pick {
    Site(&'static Site),
    Way(Way),
    System(SystemId),
    Page(Page),
    Theme(Theme),
    HouseRules(bool),
    Grow(bool),
}

impl Plan {
    pub fn new(system: SystemId) -> Plan {
        let site = &SITES[0];
        Plan {
            site,
            way: site.best_way(),
            system,
            page: None,
            theme: Theme::Device,
            with_house_rules: true,
            grows: false,
        }
    }

    /// The page to open on, in the chosen system's rules.
    pub fn page(&self, rules: &Rules) -> Page {
        let first_test = || rules.actions.first().map(|action| Page::Form(action.def.id.clone()));
        self.page.clone().or_else(first_test).unwrap_or(Page::Sheet)
    }

    /// Whether the code can have the script that fits a frame to its content.
    pub fn can_grow(&self) -> bool {
        self.way == Way::Frame && self.site.resizes
    }
}

impl Reducible for Plan {
    type Action = Pick;

    fn reduce(self: Rc<Self>, pick: Pick) -> Rc<Self> {
        let plan = Rc::unwrap_or_clone(self);
        Rc::new(match pick {
            Pick::Site(site) => Plan { site, way: site.best_way(), ..plan },
            Pick::Way(way) => Plan { way, ..plan },
            Pick::System(system) => Plan { system, page: None, ..plan },
            Pick::Page(page) => Plan { page: Some(page), ..plan },
            Pick::Theme(theme) => Plan { theme, ..plan },
            Pick::HouseRules(with_house_rules) => Plan { with_house_rules, ..plan },
            Pick::Grow(grows) => Plan { grows, ..plan },
        })
    }
}
