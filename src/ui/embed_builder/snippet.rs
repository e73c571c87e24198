//! The code that a webmaster pastes.

use crate::ui::workshop::route::system_hash;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Frame,
    Element,
    Links,
    /// The same links as plain text.
    Addresses,
}

/// What to show, and from which copy of the app.
pub struct Snippet<'a> {
    /// The app's folder, with a trailing slash.
    pub base: &'a str,
    pub system: &'a str,
    pub name: &'a str,
    /// The action to open on, or `None` for the sheet.
    pub action: Option<&'a str>,
    /// "light", "dark", or empty to follow the device.
    pub theme: &'a str,
    /// The share token of the club's rules, or empty.
    pub rules: &'a str,
}

impl Snippet<'_> {
    /// The address of the frame. The club's rules go in the hash, where no server limits their length.
    pub fn frame_url(&self) -> String {
        self.url(self.action)
    }

    fn url(&self, action: Option<&str>) -> String {
        let mut url = format!("{}embed.html", self.base);
        for (index, (name, value)) in self.options(action).into_iter().enumerate() {
            let separator = if name == "rules" {
                '#'
            } else if index == 0 {
                '?'
            } else {
                '&'
            };
            url += &format!("{separator}{name}={value}");
        }
        url
    }

    fn options<'a>(&'a self, action: Option<&'a str>) -> Vec<(&'a str, &'a str)> {
        let page = action.map_or(("view", "sheet"), |action| ("action", action));
        let all = [("system", self.system), page, ("theme", self.theme), ("rules", self.rules)];
        all.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }

    /// The live form and the sheet, each with the words of its link. The plain sheets and the full app
    /// don't know the club's rules, so then both lead to the frame's page.
    pub fn links(&self) -> [(String, String); 2] {
        let Snippet { base, system, name, .. } = self;
        let (form, sheet) = match self.action {
            action if !self.rules.is_empty() => (self.url(action.or(Some(""))), self.url(None)),
            action => (
                format!("{base}{}", system_hash(system, action.unwrap_or("sheet"), "")),
                format!("{base}sheets/{system}.html"),
            ),
        };
        [(format!("{name}: roll with exact odds"), form), (format!("{name}: reference sheet"), sheet)]
    }

    /// With `resize`, a frame comes with the script that fits it to its content.
    pub fn code(&self, way: Way, resize: bool) -> String {
        let base = escape(self.base);
        let [form, sheet] = self.links();
        let anchor =
            |(words, url): &(String, String)| format!("<a href=\"{}\">{}</a>", escape(url), escape(words));
        match way {
            Way::Frame => {
                let (url, title) = (escape(&self.frame_url()), escape(self.name));
                let script = format!("\n<script src=\"{base}resize.js\" async></script>");
                format!(
                    "<iframe src=\"{url}\" title=\"{title}\" width=\"100%\" height=\"640\" style=\"border:0\" \
                     loading=\"lazy\"></iframe>{}",
                    if resize { &script } else { "" }
                )
            }
            Way::Element => {
                let options = self.options(self.action).into_iter();
                let attributes: String =
                    options.map(|(name, value)| format!(" {name}=\"{value}\"")).collect();
                format!(
                    "<script type=\"module\" src=\"{base}embed.js\"></script>\n\
                     <steady-rules{attributes}>{}</steady-rules>",
                    anchor(&sheet)
                )
            }
            Way::Links => format!("<p>{}</p>\n<p>{}</p>", anchor(&form), anchor(&sheet)),
            Way::Addresses => format!("{}\n{}\n\n{}\n{}", form.0, form.1, sheet.0, sheet.1),
        }
    }
}

/// Text as it must be written in HTML, between tags or double quotes.
fn escape(text: &str) -> String {
    let mut html = String::new();
    for c in text.chars() {
        match c {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '>' => html += "&gt;",
            '"' => html += "&quot;",
            c => html.push(c),
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Snippet = Snippet {
        base: "https://example.org/steady/",
        system: "ours",
        name: "Pike & \"<Shot>\"",
        action: Some("morale"),
        theme: "",
        rules: "",
    };

    #[test]
    fn options_are_in_the_query_and_the_clubs_rules_in_the_hash() {
        assert_eq!(PLAIN.frame_url(), "https://example.org/steady/embed.html?system=ours&action=morale");
        let full = Snippet { action: None, theme: "dark", rules: "TOKEN", ..PLAIN };
        assert!(full.frame_url().ends_with("?system=ours&view=sheet&theme=dark#rules=TOKEN"));
        assert!(full.links().iter().all(|(_, url)| url.ends_with("#rules=TOKEN")));
        assert!(!full.links()[0].1.contains("view=sheet"));
    }

    #[test]
    fn a_name_stays_text_in_html() {
        for way in [Way::Frame, Way::Element, Way::Links] {
            let code = PLAIN.code(way, true);
            assert!(
                code.contains("Pike &amp; &quot;&lt;Shot&gt;&quot;") && !code.contains("<Shot>"),
                "{code}"
            );
        }
    }
}
