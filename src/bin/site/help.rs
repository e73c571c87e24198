//! The manual inside the app: the players' and the authors' pages of `docs/`, as HTML.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CowStr, Event, Options, Parser, Tag, TagEnd, html};
use serde_json::{Map, Value};

use crate::files::read_text;

/// The pages, under the headings that the list of them has.
const CONTENTS: [(&str, &[&str]); 2] = [
    ("Playing", &["games", "formations", "rosters", "scenarios", "sharing", "saves", "odds"]),
    ("Making it your own", &["house-rules", "tutorial", "pack-format", "embedding"]),
];
/// What lies between these is for those who work on Steady itself.
const LEFT_OUT: [&str; 2] = ["<!-- for developers -->", "<!-- end -->"];

/// The JSON of each page's HTML by its name, with the list of them under no name.
pub fn render(docs: &Path) -> Result<String> {
    let (mut pages, mut list) = (Map::new(), String::from("# Help\n"));
    for (heading, names) in CONTENTS {
        list += &format!("## {heading}\n");
        for name in names {
            let markdown = for_players(&read_text(&docs.join(name).with_extension("md"))?);
            let title = markdown.lines().next().and_then(|line| line.strip_prefix("# "));
            list +=
                &format!("- [{}]({name}.md)\n", title.with_context(|| format!("{name}.md has no title"))?);
            pages.insert(name.to_string(), to_html(name, &markdown).into());
        }
    }
    pages.insert(String::new(), to_html("", &list).into());
    check_links(&pages)?;
    Ok(Value::Object(pages).to_string())
}

fn for_players(markdown: &str) -> String {
    let mut parts = markdown.split(LEFT_OUT[0]);
    let first = parts.next().into_iter();
    first.chain(parts.filter_map(|part| Some(part.split_once(LEFT_OUT[1])?.1))).collect()
}

/// Headings get ids, and links lead within the app. One to a file that the site lacks is left as its words.
fn to_html(page: &str, markdown: &str) -> String {
    let mut events: Vec<Event> =
        Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION).collect();
    let mut is_link_kept = true;
    for place in 0..events.len() {
        let (event, rest) = events[place..].split_first_mut().expect("the place is within the events");
        match event {
            Event::Start(Tag::Heading { id, .. }) => *id = Some(format!("help-{}", anchor(rest)).into()),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let route = route(page, dest_url);
                is_link_kept = route.is_some();
                match route {
                    Some(route) => *dest_url = route.into(),
                    None => *event = Event::Text(CowStr::from("")),
                }
            }
            Event::End(TagEnd::Link) if !is_link_kept => *event = Event::Text(CowStr::from("")),
            Event::SoftBreak => *event = Event::Text(" ".into()),
            _ => {}
        }
    }
    let mut html = String::new();
    html::push_html(&mut html, events.into_iter());
    // What scrolls sideways must be within a keyboard's reach.
    html.replace("<table>", "<table tabindex=0>").replace("<pre>", "<pre tabindex=0>").replace(">\n<t", "><t")
}

/// The anchor that a Markdown host gives to the heading whose words these events begin with.
fn anchor(events: &[Event]) -> String {
    let words = events.iter().map_while(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(&**words),
        _ => None,
    });
    let words = words.collect::<String>().to_lowercase().replace(' ', "-");
    words.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
}

fn route(page: &str, link: &str) -> Option<String> {
    if link.starts_with("https://") {
        return Some(link.into());
    }
    let (file, section) = link.split_once('#').unwrap_or((link, ""));
    let page = if file.is_empty() { page } else { file.strip_suffix(".md")? };
    let is_included = CONTENTS.iter().any(|(_, names)| names.contains(&page));
    is_included.then(|| format!("#/help/{page}/{section}").trim_end_matches('/').into())
}

fn check_links(pages: &Map<String, Value>) -> Result<()> {
    let text = |name: &str| pages.get(name).and_then(Value::as_str).unwrap_or_default();
    for name in pages.keys() {
        let links = text(name).split("href=\"#/help/").skip(1).filter_map(|rest| rest.split('"').next());
        for (page, section) in links.filter_map(|link| link.split_once('/')) {
            ensure!(
                text(page).contains(&format!("id=\"help-{section}\"")),
                "{name}.md links to {page}.md#{section}, which the help lacks"
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_lead_within_the_app_or_become_words() {
        let html = to_html(
            "games",
            "## Don't `panic`\n[a](odds.md#two) [b](#one) [c](architecture.md) [d](../rules/x.toml)",
        );
        let links = r##"<a href="#/help/odds/two">a</a> <a href="#/help/games/one">b</a> c d"##;
        assert_eq!(
            html,
            format!("<h2 id=\"help-dont-panic\">Don’t <code>panic</code></h2>\n<p>{links}</p>\n")
        );
    }

    #[test]
    fn what_is_for_developers_is_left_out() {
        assert_eq!(for_players("a<!-- for developers -->b<!-- end -->c<!-- for developers -->d"), "ac");
    }

    #[test]
    fn every_link_between_the_pages_leads_somewhere() {
        assert!(render(Path::new("docs")).unwrap().contains("#/help/tutorial"));
    }
}
