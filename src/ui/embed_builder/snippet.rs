//! The code that a webmaster pastes.

use crate::data::Text;
use crate::rules::SystemId;
use crate::ui::{FormAddress, Route};

/// How the rules get onto a club's page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Frame,
    Element,
    Links,
    /// The same links as plain text.
    Addresses,
}

impl Way {
    pub fn label(self) -> &'static str {
        match self {
            Way::Frame => "A frame",
            Way::Element => "Part of the page",
            Way::Links | Way::Addresses => "Links only",
        }
    }

    /// What stands for it in the page's address.
    pub fn id(self) -> &'static str {
        match self {
            Way::Frame => "frame",
            Way::Element => "element",
            Way::Links => "links",
            Way::Addresses => "addresses",
        }
    }

    /// Whether the rules show on the club's page itself.
    pub fn is_embedded(self) -> bool {
        matches!(self, Way::Frame | Way::Element)
    }
}

/// What an embed opens on.
#[derive(Clone, PartialEq, Eq)]
pub enum Page {
    /// The form of the action with this id.
    Form(Text),
    Sheet,
}

/// An embed's colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Device,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Device, Theme::Light, Theme::Dark];

    pub fn label(self) -> &'static str {
        match self {
            Theme::Device => "As the device",
            Theme::Light => "Light",
            Theme::Dark => "Dark",
        }
    }

    /// The value of the embed's `theme` option, where it needs one.
    pub fn option(self) -> Option<&'static str> {
        match self {
            Theme::Device => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        }
    }
}

pub struct Link {
    pub words: String,
    pub url: String,
}

impl Link {
    fn html(&self) -> String {
        format!("<a href=\"{}\">{}</a>", escape(&self.url), escape(&self.words))
    }

    fn plain_text(&self) -> String {
        format!("{}\n{}", self.words, self.url)
    }
}

/// What to show, and from which copy of the app.
pub struct Snippet<'a> {
    /// The app's folder, with a trailing slash.
    pub base: &'a str,
    pub system: &'a SystemId,
    pub name: &'a str,
    pub page: &'a Page,
    pub theme: Theme,
    /// The share token of the club's own rules.
    pub token: Option<&'a str>,
    /// Whether a frame comes with the script that fits it to its content.
    pub grows: bool,
}

impl Snippet<'_> {
    pub fn code(&self, way: Way) -> String {
        match way {
            Way::Frame => self.frame(),
            Way::Element => self.element(),
            Way::Links => self.links().map(|link| format!("<p>{}</p>", link.html())).join("\n"),
            Way::Addresses => self.links().map(|link| link.plain_text()).join("\n\n"),
        }
    }

    pub fn frame_url(&self) -> String {
        self.embed_url(Some(self.page))
    }

    /// The live form and the sheet. The full app and the plain sheets don't know the club's rules, so with a token
    /// both lead to the frame's page.
    pub fn links(&self) -> [Link; 2] {
        [self.form_link(), self.sheet_link()]
    }

    fn form_link(&self) -> Link {
        let action = match self.page {
            Page::Form(action) => Some(action.clone()),
            Page::Sheet => None,
        };
        let url = if self.token.is_some() {
            self.embed_url(action.map(Page::Form).as_ref())
        } else {
            let form = FormAddress { system: self.system.clone(), action, query: String::new() };
            format!("{}{}", self.base, Route::Form(form))
        };
        Link { words: format!("{}: roll with exact odds", self.name), url }
    }

    fn sheet_link(&self) -> Link {
        let url = if self.token.is_some() {
            self.embed_url(Some(&Page::Sheet))
        } else {
            format!("{}sheets/{}.html", self.base, self.system)
        };
        Link { words: format!("{}: reference sheet", self.name), url }
    }

    fn frame(&self) -> String {
        let mut code = format!(
            "<iframe src=\"{}\" title=\"{}\" width=\"100%\" height=\"640\" style=\"border:0\" \
             loading=\"lazy\"></iframe>",
            escape(&self.frame_url()),
            escape(self.name)
        );
        if self.grows {
            code += &format!("\n<script src=\"{}resize.js\" async></script>", escape(self.base));
        }
        code
    }

    fn element(&self) -> String {
        let options = self.options(Some(self.page)).chain(self.token.map(|token| ("rules", token)));
        let attributes: String = options.map(|(name, value)| format!(" {name}=\"{value}\"")).collect();
        format!(
            "<script type=\"module\" src=\"{}embed.js\"></script>\n<steady-rules{attributes}>{}</steady-rules>",
            escape(self.base),
            self.sheet_link().html()
        )
    }

    /// The club's rules go in the hash, where no server limits their length.
    fn embed_url(&self, page: Option<&Page>) -> String {
        let query: Vec<String> = self.options(page).map(|(name, value)| format!("{name}={value}")).collect();
        let url = format!("{}embed.html?{}", self.base, query.join("&"));
        match self.token {
            Some(token) => format!("{url}#rules={token}"),
            None => url,
        }
    }

    /// The name and value of each of the embed's options but the token. With no `page`, it opens on the first form.
    fn options<'a>(&'a self, page: Option<&'a Page>) -> impl Iterator<Item = (&'a str, &'a str)> {
        let page = page.map(|page| match page {
            Page::Form(action) => ("action", &**action),
            Page::Sheet => ("view", "sheet"),
        });
        let theme = self.theme.option().map(|theme| ("theme", theme));
        [("system", self.system.as_str())].into_iter().chain(page).chain(theme)
    }
}

/// Text as it must be written in HTML, between tags or double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_plain_snippet(check: impl FnOnce(Snippet)) {
        check(Snippet {
            base: "https://example.org/steady/",
            system: &"ours".into(),
            name: "Pike & \"<Shot>\"",
            page: &Page::Form("morale".into()),
            theme: Theme::Device,
            token: None,
            grows: true,
        });
    }

    #[test]
    fn options_are_in_the_query_and_the_clubs_rules_in_the_hash() {
        with_plain_snippet(|plain| {
            assert_eq!(plain.frame_url(), "https://example.org/steady/embed.html?system=ours&action=morale");
            let full = Snippet { page: &Page::Sheet, theme: Theme::Dark, token: Some("TOKEN"), ..plain };
            assert!(full.frame_url().ends_with("?system=ours&view=sheet&theme=dark#rules=TOKEN"));
            assert!(full.links().iter().all(|link| link.url.ends_with("#rules=TOKEN")));
            assert!(!full.form_link().url.contains("view=sheet"));
        });
    }

    #[test]
    fn the_link_to_roll_leads_to_a_form_even_when_the_embed_opens_on_the_sheet() {
        with_plain_snippet(|plain| {
            assert_eq!(plain.form_link().url, "https://example.org/steady/#/s/ours/morale");
            let on_sheet = Snippet { page: &Page::Sheet, ..plain };
            assert_eq!(on_sheet.form_link().url, "https://example.org/steady/#/s/ours");
        });
    }

    #[test]
    fn a_name_stays_text_in_html() {
        with_plain_snippet(|plain| {
            for way in [Way::Frame, Way::Element, Way::Links] {
                let code = plain.code(way);
                assert!(
                    code.contains("Pike &amp; &quot;&lt;Shot&gt;&quot;") && !code.contains("<Shot>"),
                    "{code}"
                );
            }
        });
    }
}
