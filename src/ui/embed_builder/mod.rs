//! `#/embed`: asks where a club's site is, and gives a preview, the steps and the code.

mod sites;
mod snippet;

use yew::prelude::*;

use self::sites::{SITES, Site};
use self::snippet::{Snippet, Way};
use crate::data::Data;
use crate::platform::{catalogue, files, host, js, location, preferences};
use crate::rules::{Rules, Shared};
use crate::ui::parts::{
    all, button, group, keyed, link, named, plain, problem, send, tag, text, text_if_any, toggle, with,
};
use crate::ui::workshop::route::Route;

const THEMES: [(&str, &str); 3] = [("", "As the device"), ("light", "Light"), ("dark", "Dark")];

#[derive(Clone)]
pub enum Choice {
    Site(usize),
    Way(usize),
    System(String),
    /// An action's index. The one after the last is the sheet.
    Page(usize),
    Theme(usize),
    HouseRules(bool),
    Resize(bool),
    Copy(String),
    Copied(bool),
}

/// `#/embed?system=<id>` opens on that system. Otherwise it opens on the one last used.
#[derive(Default)]
pub struct EmbedPage {
    systems: Vec<Data>,
    site: usize,
    way: usize,
    system: String,
    page: usize,
    theme: usize,
    house_rules: bool,
    resize: bool,
    copied: Option<bool>,
}

impl Component for EmbedPage {
    type Message = Choice;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        location::set_title("Put it on your club’s site");
        let systems = catalogue::systems();
        let ids = || systems.iter().map(|system| system.get("id").text().to_string());
        let asked = Route::current().query.strip_prefix("system=").map(String::from);
        let mut wishes = asked.into_iter().chain(preferences::recent()).chain(ids());
        let system = wishes.find(|wish| ids().any(|id| id == *wish)).unwrap_or_default();
        EmbedPage { systems, system, house_rules: true, ..EmbedPage::default() }
    }

    fn update(&mut self, context: &Context<Self>, choice: Choice) -> bool {
        self.copied = None;
        match choice {
            Choice::Site(site) => (self.site, self.way) = (site, 0),
            Choice::Way(way) => self.way = way,
            Choice::System(id) => (self.system, self.page) = (id, 0),
            Choice::Page(page) => self.page = page,
            Choice::Theme(theme) => self.theme = theme,
            Choice::HouseRules(on) => self.house_rules = on,
            Choice::Resize(on) => self.resize = on,
            Choice::Copy(code) => files::copy(&code, context.link().callback(Choice::Copied)),
            Choice::Copied(done) => self.copied = Some(done),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let choose = context.link().callback(|choice| choice);
        let mut sites = SITES.iter().map(|site| site.name);
        let mut questions = vec![
            text("h2", "", "1. Where is your site?"),
            chips("Your site", &mut sites, self.site, &choose.reform(Choice::Site)),
            text("h2", "", "2. What should it show?"),
            self.system_picker(&choose),
        ];
        let answer = match catalogue::rules(&self.system) {
            Ok(rules) => {
                questions.push(self.options(&rules, &choose));
                self.answer(&rules, &choose)
            }
            Err(message) => problem(&message),
        };
        let lede = "Your members get the form, the odds and the sheet on the club’s own page, with nothing to install.";
        let columns = group("div", "embed-columns", vec![group("div", "", questions), answer]);
        group(
            "main",
            "page embedding",
            vec![text("h1", "", "Put it on your club’s site"), text("p", "lede", lede), columns],
        )
    }
}

impl EmbedPage {
    fn site(&self) -> &'static Site {
        &SITES[self.site]
    }

    fn way(&self) -> Way {
        self.site().ways[self.way]
    }

    fn system_picker(&self, choose: &Callback<Choice>) -> Html {
        let mut options: Vec<(&str, Html)> = Vec::new();
        for system in &self.systems {
            let (id, name) = (system.get("id").text(), system.get("name").text());
            let option = with(text("option", "", name), "value", id);
            let option = if id == self.system { with(option, "selected", "") } else { option };
            options.insert(options.partition_point(|(before, _)| *before < name), (name, option));
        }
        let options = all(options.into_iter().map(|(_, option)| option).collect());
        let onchange = choose.reform(|event: Event| Choice::System(js::typed(&event)));
        group(
            "label",
            "control",
            vec![text("span", "legend", "System"), html! { <select {onchange}>{options}</select> }],
        )
    }

    fn options(&self, rules: &Rules, choose: &Callback<Choice>) -> Html {
        let site = self.site();
        let mut pages = rules.actions.iter().map(|action| &*action.def.label).chain(["Sheet"]);
        let mut themes = THEMES.iter().map(|(_, label)| *label);
        let mut ways = site.ways.iter().map(|way| match way {
            Way::Frame => "A frame",
            Way::Element => "Part of the page",
            Way::Links | Way::Addresses => "Links only",
        });
        let shown_if = |shown: bool, control| if shown { control } else { Html::default() };
        let tick = |label, on: bool, choice| {
            tag("div", "control flag", toggle("tick", text("span", "label", label), on, send(choose, choice)))
        };
        all(vec![
            question("Open on", &mut pages, self.page, &choose.reform(Choice::Page)),
            shown_if(
                !rules.changes.is_empty(),
                tick("With our house rules", self.house_rules, Choice::HouseRules(!self.house_rules)),
            ),
            shown_if(
                site.ways.len() > 1,
                question("Show it as", &mut ways, self.way, &choose.reform(Choice::Way)),
            ),
            shown_if(
                matches!(self.way(), Way::Frame | Way::Element),
                question("Colours", &mut themes, self.theme, &choose.reform(Choice::Theme)),
            ),
            shown_if(
                self.way() == Way::Frame && site.resizes,
                tick("Grow to fit, with a small script", self.resize, Choice::Resize(!self.resize)),
            ),
        ])
    }

    /// The share token of what this device has that the published copy lacks, or nothing.
    fn token(&self) -> String {
        let pack = catalogue::own_text(&self.system).unwrap_or_default();
        let patch = catalogue::patch(&self.system).ok().filter(|_| self.house_rules).unwrap_or_default();
        if pack.is_empty() && patch.0.is_empty() {
            return String::new();
        }
        Shared { system: self.system.as_str().into(), pack: pack.as_str().into(), patch }.token()
    }

    fn answer(&self, rules: &Rules, choose: &Callback<Choice>) -> Html {
        let (base, token) = (host::base(), self.token());
        let snippet = Snippet {
            base: &base,
            system: rules.id(),
            name: &rules.pack.name,
            action: rules.actions.get(self.page).map(|action| action.id()),
            theme: THEMES[self.theme].0,
            rules: &token,
        };
        let code = snippet.code(self.way(), self.resize && self.site().resizes);
        let copied = match self.copied {
            Some(true) => "Copied.",
            Some(false) => "The browser refused. Tap the code to select it, then copy.",
            None => "",
        };
        let copy = vec![
            button("button primary", plain("Copy the code"), send(choose, Choice::Copy(code.clone()))),
            with(text("span", "", copied), "role", "status"),
        ];
        let needs = match self.way() {
            Way::Element => {
                "If your site has another address than this page, this page’s host must send CORS headers. A frame needs none."
            }
            _ => "",
        };
        let kept = if token.is_empty() {
            ""
        } else {
            "Your rules are inside the code. When they change, paste it again."
        };
        let paste = vec![
            text("h2", "", "3. Paste this"),
            text_if_any("p", "notice", address_warning(&base)),
            with(text("pre", "embed-code", &code), "tabindex", "0"),
            group("p", "embed-copy", copy),
            group("ol", "", self.site().steps.iter().map(|step| text("li", "", step)).collect()),
            text_if_any("p", "lede", needs),
            text_if_any("p", "lede", kept),
        ];
        all(vec![group("div", "embed-paste", paste), self.preview(&snippet)])
    }

    fn preview(&self, snippet: &Snippet) -> Html {
        let shown = if matches!(self.way(), Way::Frame | Way::Element) {
            // A new frame for each address: changing `src` would add to the history, and spoil Back.
            let url = snippet.frame_url();
            keyed(&url, with(with(tag("iframe", "", Html::default()), "src", &url), "title", "Preview"))
        } else {
            let links =
                snippet.links().map(|(words, url)| with(link("", &url, plain(&words)), "target", "_blank"));
            group("div", "card", links.into())
        };
        group("div", "embed-preview", vec![text("h2", "", "Preview"), group("div", "", vec![shown])])
    }
}

fn question(
    label: &str,
    options: &mut dyn Iterator<Item = &str>,
    chosen: usize,
    pick: &Callback<usize>,
) -> Html {
    group("div", "control", vec![text("div", "legend", label), chips(label, options, chosen, pick)])
}

fn chips(
    label: &str,
    options: &mut dyn Iterator<Item = &str>,
    chosen: usize,
    pick: &Callback<usize>,
) -> Html {
    let chips = options
        .enumerate()
        .map(|(index, name)| toggle("chip", plain(name), index == chosen, send(pick, index)));
    named(group("div", "chips", chips.collect()), label)
}

/// Why code that points at this copy may not work for others, or nothing.
fn address_warning(base: &str) -> &'static str {
    let host = base.split(['/', ':']).nth(3).unwrap_or_default();
    if host == "localhost"
        || host == "["
        || ["127.", "192.168.", "10."].iter().any(|net| host.starts_with(net))
    {
        "Only you can reach this copy of Steady. Put it on a web host first, and take the code from this page there."
    } else if base.starts_with("http:") {
        "This copy’s address is not https, so browsers will refuse to show it inside an https site."
    } else {
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::address_warning;

    #[test]
    fn an_address_that_others_cannot_use_is_pointed_out() {
        for private in
            ["http://localhost:8080/", "http://127.0.0.1/a/", "http://[::1]:80/", "https://192.168.0.2/"]
        {
            assert!(address_warning(private).starts_with("Only you"), "{private}");
        }
        assert!(address_warning("http://example.org/").contains("https"));
        assert_eq!(address_warning("https://example.org/localhost/"), "");
    }
}
