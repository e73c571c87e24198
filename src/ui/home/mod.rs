//! The home page: find a system by a word or by its period.

use yew::prelude::*;

use crate::data::Data;
use crate::platform::{catalogue, js, preferences};
use crate::rules::search::Index;
use crate::ui::parts::{all, group, keyed, link, named, plain, send, tag, text, text_if_any, toggle, with};

/// The periods that come first, in the order of time. A pack may name any other.
pub const PERIODS: [&str; 10] = [
    "Ancient",
    "Medieval",
    "Renaissance",
    "Horse and musket",
    "Napoleonic",
    "19th century",
    "Old West",
    "20th century",
    "Naval",
    "Fantasy and science fiction",
];

#[derive(Clone)]
pub enum Filter {
    Words(String),
    /// Empty for all.
    Period(String),
}

#[derive(Default)]
pub struct Home {
    systems: Vec<Data>,
    /// Each system's words, read when the first search is made.
    indexes: Vec<Index>,
    words: String,
    period: String,
}

fn period(system: &Data) -> &str {
    Some(system.get("period").text()).filter(|period| !period.is_empty()).unwrap_or("Any period")
}

impl Home {
    /// Reads the list again, since the user may have added a pack.
    pub fn refresh(&mut self) {
        self.systems.clear();
        for system in catalogue::systems() {
            let place =
                self.systems.partition_point(|known| known.get("name").text() < system.get("name").text());
            self.systems.insert(place, system);
        }
        self.indexes.clear();
    }

    pub fn filter(&mut self, filter: Filter) {
        match filter {
            Filter::Words(words) => self.words = words,
            Filter::Period(period) => self.period = period,
        }
    }

    pub fn is_searching(&self) -> bool {
        !self.words.trim_ascii().is_empty()
    }

    /// Reads every pack's words, once. They must all have been fetched.
    pub fn index(&mut self) {
        if self.indexes.is_empty() {
            let library = catalogue::library();
            for system in &self.systems {
                let pack = catalogue::pack(system.get("id").text()).unwrap_or_default();
                self.indexes.push(Index::new(&library.complete(&pack).unwrap_or(pack)));
            }
        }
    }

    pub fn view(&self, filter: &Callback<Filter>) -> Html {
        let oninput = filter.reform(|event: InputEvent| Filter::Words(js::typed(&event)));
        let search = html! {
            <input type="search" class="search" aria-label="Search by name, period or rule word" placeholder="Game, period or rule word"
                autocomplete="off" autocapitalize="off" spellcheck="false" value={self.words.clone()} {oninput} />
        };
        let (count, lists) =
            if self.is_searching() { self.found() } else { (String::new(), self.browse(filter)) };
        let author = link("", "#/editor", plain("Write a pack for your own game"));
        let open = link("", "#/open", plain("Paste a link or open a file"));
        group(
            "main",
            "page home",
            vec![
                text("h1", "", "Will they stand?"),
                text(
                    "p",
                    "lede",
                    &format!(
                        "Morale and activation rules for {} wargames: what to throw, your odds, and what the unit does next.",
                        self.systems.len()
                    ),
                ),
                with(tag("div", "", search), "role", "search"),
                with(text("p", "count", &count), "role", "status"),
                tag("div", "", lists),
                group("p", "asides", vec![author, open]),
            ],
        )
    }

    fn found(&self) -> (String, Html) {
        let mut ranked = [Vec::new(), Vec::new(), Vec::new()];
        for (system, index) in self.systems.iter().zip(&self.indexes) {
            if let Some(found) = index.find(&self.words) {
                ranked[found.rank].push(entry(
                    system,
                    found.passage.as_deref().unwrap_or(system.get("summary").text()),
                    true,
                ));
            }
        }
        let found = ranked.concat();
        let count = match found.len() {
            0 if self.indexes.is_empty() => "Searching…".into(),
            0 => format!(
                "Nothing matches “{}”. Try a shorter word, or clear the search to browse.",
                self.words.trim_ascii()
            ),
            1 => "1 system".into(),
            count => format!("{count} systems"),
        };
        (count, group("ul", "systems", found))
    }

    fn browse(&self, filter: &Callback<Filter>) -> Html {
        let mut periods: Vec<&str> = PERIODS.to_vec();
        periods.retain(|known| self.systems.iter().any(|system| period(system) == *known));
        for system in &self.systems {
            if !periods.contains(&period(system)) {
                periods.push(period(system));
            }
        }
        let shelf = |title: &str, systems: Vec<&Data>, brief: bool| {
            let entries: Vec<Html> = systems
                .iter()
                .map(|system| entry(system, if brief { "" } else { system.get("summary").text() }, brief))
                .collect();
            let shelf = if entries.is_empty() {
                Html::default()
            } else {
                group("section", "shelf", vec![text("h2", "", title), group("ul", "systems", entries)])
            };
            keyed(title, shelf)
        };
        let listed = |ids: &[String]| {
            ids.iter()
                .filter_map(|id| self.systems.iter().find(|system| system.get("id").text() == id))
                .collect()
        };
        let (pinned, mut recent) = (preferences::pinned(), preferences::recent());
        recent.retain(|id| !pinned.contains(id));

        let chip = |label: &str, value: &str| {
            toggle("chip", plain(label), self.period == value, send(filter, Filter::Period(value.into())))
        };
        let chips = [chip("All", "")].into_iter().chain(periods.iter().map(|period| chip(period, period)));
        let chosen = periods.iter().filter(|known| self.period.is_empty() || self.period == **known);
        let shelves = chosen.map(|known| {
            shelf(known, self.systems.iter().filter(|system| period(system) == *known).collect(), false)
        });
        all(vec![
            all(vec![shelf("Pinned", listed(&pinned), true), shelf("Recent", listed(&recent), true)]),
            named(group("div", "chips periods", chips.collect()), "Period"),
            all(shelves.collect()),
        ])
    }
}

fn entry(system: &Data, line: &str, with_period: bool) -> Html {
    let content = vec![
        text("b", "", system.get("name").text()),
        text_if_any("small", "", if with_period { period(system) } else { "" }),
        text_if_any("span", "", line),
    ];
    tag("li", "", link("", &format!("#/s/{}", system.get("id").text()), all(content)))
}
