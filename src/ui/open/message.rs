//! Finding a link in a message: among other words, wrapped over lines, quoted, or rewritten by a mail filter.

use percent_encoding::percent_decode_str;

use super::link::route_for;
use crate::rules::{MAX_SHARED_BYTES, Shared};
use crate::ui::Route;

/// The most links of a message that are tried.
const MAX_LINKS: usize = 20;
/// The most lines that a link to a page may be wrapped over. One with rules in it may have any number.
const MAX_PIECES: usize = 30;
/// The most times that a link may have been redirected or encoded.
const MAX_LAYERS: usize = 5;
/// How every token starts: its version, and the top of its length.
const TOKEN_START: &str = "1A";

/// What a link leads to.
#[derive(Debug, PartialEq)]
pub enum Link {
    Page(Route),
    /// A link or a token for [`Shared::read`]. The words after it may have run into it.
    Rules(String),
    /// Nothing in Steady.
    Foreign,
}

/// The link that a message is about, if it has any: one with rules in it, or else the first to a page.
///
/// Nothing marks the end of a wrapped link, so it takes in as many words as leave a route that `is_here`.
pub fn link_in(message: &str, is_here: impl Fn(&Route) -> bool) -> Option<Link> {
    let message = &message[..message.floor_char_boundary(MAX_SHARED_BYTES)];
    let message = message.replace(['\u{ad}', '\u{200b}'], "").replace("&amp;", "&");
    let words: Vec<&str> = message.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.first()?.starts_with(TOKEN_START) {
        return Some(Link::Rules(format!("#/share/{}", words.concat())));
    }
    let starts = (0..words.len()).filter(|start| starts_link(words[*start])).take(MAX_LINKS);
    let links: Vec<&[&str]> = starts.map(|start| &words[start..]).collect();
    let rules = || links.iter().rev().find_map(|words| rules_at(words));
    let page = || links.iter().find_map(|words| page_at(words, &is_here)).map(Link::Page);
    rules().or_else(page).or((!links.is_empty()).then_some(Link::Foreign))
}

/// A space, a mark of a quoted line, or what people put round a link.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || "<>|\"“”«»()[]`".contains(letter)
}

fn starts_link(word: &str) -> bool {
    ["://", "#/", "%23/", "%2F", "%2f", ".html", "www."].iter().any(|sign| word.contains(sign))
}

fn rules_at(words: &[&str]) -> Option<Link> {
    // A link that is all there may go on to name a form.
    let first = joined(&words[..1]);
    if Shared::is_link(&first)
        && let Some(route) = route_for(&first).filter(|_| Shared::read(&first).is_ok())
    {
        return Some(Link::Page(route));
    }
    Some(joined(words)).filter(|link| Shared::is_link(link)).map(Link::Rules)
}

fn page_at(words: &[&str], is_here: impl Fn(&Route) -> bool) -> Option<Route> {
    let pieces = words.iter().skip(1).take(MAX_PIECES).take_while(|word| !word.contains("://")).count();
    let routes: Vec<Route> = (0..=pieces).filter_map(|last| route_for(&joined(&words[..=last]))).collect();
    routes.iter().rfind(|route| is_here(route)).or(routes.first()).cloned()
}

/// Words as the link that was first sent.
fn joined(words: &[&str]) -> String {
    let mut link = words.concat();
    for _ in 0..MAX_LAYERS {
        let Some(inner) = unwrapped(&link) else { break };
        link = inner;
    }
    link.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'', '’', '*', '_', '…']).into()
}

/// A link with one redirect or one encoding undone, if it has any.
fn unwrapped(link: &str) -> Option<String> {
    let (address, hash) = link.split_at(link.find('#').unwrap_or(link.len()));
    let mut pairs = address.split(['?', '&']).skip(1).filter_map(|pair| pair.split_once('='));
    // An embed's `pack` is an address too, but not where its link leads.
    let target = pairs.find(|(key, value)| *key != "pack" && value.starts_with("http"));
    // Proofpoint has two encodings of its own.
    if let Some((_, inner)) = link.split_once("/v3/__") {
        Some(inner.rsplit_once("__;").map_or(inner, |(inner, _)| inner).replacen('*', "#", 1))
    } else if let Some((_, target)) = target {
        let target =
            if target.contains("-3A__") { &target.replace('-', "%").replace('_', "/") } else { target };
        Some(decoded(target) + hash)
    } else {
        Some(decoded(link)).filter(|plain| plain != link)
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    use super::*;

    const FORM: &str = "#/s/pike-and-shot/morale?grade=veteran&unsupported=true";

    fn encoded(text: &str) -> String {
        utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
    }

    fn wrapped(text: &str, width: usize, line_end: &str) -> String {
        let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        lines.join(line_end)
    }

    /// A link in each of the ways that it may arrive.
    fn messages(hash: &str) -> Vec<String> {
        let link = format!("https://club.example/steady/{hash}");
        let filtered =
            |link: &str| format!("https://filter.example/?url={}&data=05%7C02&reserved=0", encoded(link));
        vec![
            format!("Here are Tuesday’s rules: {link}. See you there!"),
            format!("See https://club.example/minutes.html and ({link}), or ask\nme"),
            format!("<{link}>"),
            format!("[the rules]({link})"),
            format!("<a href=\"{}\">rules</a>", link.replace('&', "&amp;")),
            format!("*{link}*"),
            format!("{}\nx", wrapped(&link, 20, "\r\n")),
            format!(
                "Tom wrote:\n> > {}\n> > Thanks, Tom\n\nhttps://tom.example",
                wrapped(&link, 31, "\n> > ")
            ),
            wrapped(&link, 25, "\u{200b}"),
            link.replace('#', "%23"),
            link.replace('#', "%2523"),
            link.replace('#', "?fbclid=abc#"),
            link.replace("https://", ""),
            encoded(&link),
            filtered(&link),
            filtered(&encoded(&link)),
            filtered(&filtered(&link)),
            format!("Try {} tonight", wrapped(&filtered(&link), 72, "\n")),
            format!("https://filter.example/v3/__{}__;Iw!!a-b$", link.replace('#', "*")),
            format!(
                "https://filter.example/v2/url?u={}&d=Dw",
                encoded(&link).replace("%2F", "_").replace('%', "-")
            ),
        ]
    }

    #[test]
    fn a_link_to_a_page_is_found_however_it_arrives() {
        let form = Route::parse(FORM);
        for message in messages(FORM) {
            assert_eq!(
                link_in(&message, |route| *route == form),
                Some(Link::Page(form.clone())),
                "{message}"
            );
        }
    }

    #[test]
    fn shared_rules_are_found_however_they_arrive() {
        for system in ["fubar", "tercios", "pike-and-shot"] {
            let shared = Shared { system: system.into(), ..Shared::default() };
            let token = shared.token();
            let others =
                [wrapped(&token, 30, "\n"), format!("At a.example/embed.html?view=sheet#rules={token}!")];
            for message in messages(&format!("#/share/{token}")).into_iter().chain(others) {
                let link = match link_in(&message, |_| true) {
                    Some(Link::Rules(link)) => link,
                    Some(Link::Page(route)) => route.to_string(),
                    other => panic!("{message}: {other:?}"),
                };
                assert_eq!(Shared::read(&link).as_ref(), Ok(&shared), "{message}");
            }
        }
    }

    #[test]
    fn other_links_and_other_words_lead_nowhere() {
        assert_eq!(link_in("See https://club.example/minutes.", |_| true), Some(Link::Foreign));
        assert_eq!(link_in("See you at 7, table #2", |_| true), None);
    }
}
