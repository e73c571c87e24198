//! What the webmaster has chosen so far.

use std::rc::Rc;

use yew::prelude::*;

use super::sites::{SITES, Site};
use super::snippet::{Page, Theme, Way};
use crate::rules::{Rules, SystemId};
use crate::ui::Route;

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
    /// The page to open on, in the chosen system's rules.
    pub fn page(&self, rules: &Rules) -> Page {
        let first_test = || rules.actions.first().map(|action| Page::Form(action.def.id.clone()));
        let exists = |page: &Page| match page {
            Page::Form(action) => rules.action(action).is_ok(),
            Page::Sheet => true,
        };
        self.page.clone().filter(exists).or_else(first_test).unwrap_or(Page::Sheet)
    }

    /// The page's address with these choices, which [`Plan::from_address`] reads back.
    pub fn address(&self) -> String {
        let page = self.page.as_ref().map(|page| match page {
            Page::Form(action) => ("action", &**action),
            Page::Sheet => ("view", "sheet"),
        });
        let choices = [
            Some(("site", self.site.id)),
            Some(("way", self.way.id())),
            page,
            self.theme.option().map(|theme| ("theme", theme)),
            (!self.with_house_rules).then_some(("house-rules", "no")),
            self.grows.then_some(("grow", "yes")),
        ];
        let query: String =
            choices.iter().flatten().map(|(name, value)| format!("&{name}={value}")).collect();
        format!("{}{query}", Route::EmbedBuilder(Some(self.system.clone())))
    }

    /// The choices in an address. Whatever it lacks, or the site does not allow, is as on a first visit.
    pub fn from_address(system: SystemId, address: &str) -> Plan {
        let given =
            |name| address.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let site = SITES.iter().find(|site| given("site") == Some(site.id)).unwrap_or(&SITES[0]);
        let way = site.ways.iter().copied().find(|way| given("way") == Some(way.id()));
        let sheet = (given("view") == Some("sheet")).then_some(Page::Sheet);
        Plan {
            site,
            way: way.unwrap_or(site.best_way()),
            system,
            page: sheet.or(given("action").map(|action| Page::Form(action.into()))),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| theme.option() == given("theme"))
                .unwrap_or(Theme::Device),
            with_house_rules: given("house-rules") != Some("no"),
            grows: given("grow") == Some("yes"),
        }
    }

    /// Whether the code is to carry house rules.
    pub fn has_house_rules(&self, rules: &Rules) -> bool {
        self.with_house_rules && !rules.changes.is_empty()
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

#[cfg(test)]
mod tests {
    use super::*;

    fn read(address: &str) -> Plan {
        Plan::from_address("fubar".into(), address)
    }

    #[test]
    fn every_choice_is_read_back_from_the_address() {
        for site in &SITES {
            for &way in site.ways {
                for page in [None, Some(Page::Sheet), Some(Page::Form("activate".into()))] {
                    let (theme, with_house_rules, grows) = (Theme::Dark, false, true);
                    let plan = Plan { site, way, page, theme, with_house_rules, grows, ..read("#/embed") };
                    assert!(read(&plan.address()) == plan, "{}", plan.address());
                }
            }
        }
    }

    #[test]
    fn a_choice_that_is_unknown_or_not_allowed_is_as_on_a_first_visit() {
        assert!(read("#/embed?site=geocities&way=&theme=puce&grow") == read("#/embed"));
        assert!(read("#/embed?site=forum&way=frame").way == Way::Addresses);
    }
}
