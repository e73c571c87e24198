//! `#/open`: the way in for links and files, which an installed app on an iPhone does not otherwise get.

use yew::prelude::*;

use super::pieces::{
    action, any_problem, buttons, label, main_action, on_input, only_if, text_box, verbatim,
};
use super::{Intent, Page, Shell};
use crate::data::MAX_TOML_BYTES;
use crate::platform::{catalogue, drafts, files, location, saves};
use crate::rules::Shared;
use crate::ui::parts::{group, link, plain, text, with};
use crate::ui::workshop::route::system_hash;

#[derive(Default)]
pub struct OpenPage {
    typed: String,
    problem: String,
    /// The text of a pack that has faults.
    faulty: String,
    /// What came of a file of games.
    notes: Vec<String>,
}

impl OpenPage {
    pub fn open() -> OpenPage {
        location::set_title("Open a link or a file");
        OpenPage::default()
    }

    /// The hash that the text leads to. A file of games is taken in here, and leads nowhere.
    fn destination(&mut self, text: &str) -> Result<String, String> {
        let text = text.trim_start_matches('\u{feff}');
        if text.trim_ascii().is_empty() {
            return Err("There is nothing to open. Paste a link, or choose a file.".into());
        }
        if text.trim_ascii().starts_with('{') {
            self.notes = saves::import(text)?.notes;
            return Ok(String::new());
        }
        if let Some(hash) = page_in(text.trim_ascii()) {
            return Ok(hash);
        }
        if is_link(text.trim_ascii()) && !text.contains("rules=") {
            return Err("This link does not lead to anything in Steady.".into());
        }
        let shared =
            Shared::read(text).and_then(|shared| shared.checked_pack(&catalogue::library()).map(|_| shared));
        let shared = shared.map_err(|faults| {
            if text.len() <= MAX_TOML_BYTES && text.contains("[actions") {
                self.faulty = text.into();
            }
            format!("This can’t be opened.\n{}", crate::rules::wording::capital(&faults.to_string()))
        })?;
        Ok(format!("#/share/{}", shared.token()))
    }
}

fn is_link(text: &str) -> bool {
    (text.starts_with("http") || text.starts_with('#') || text.contains(".html") || text.contains("/#/"))
        && !text.bytes().any(|byte| byte.is_ascii_whitespace())
}

/// The app's hash for a link to any copy's page, plain sheet or embed, unless that embed holds a club's rules.
fn page_in(link: &str) -> Option<String> {
    if !is_link(link) {
        return None;
    }
    if let Some((_, route)) = link.split_once("#/") {
        return Some(format!("#/{route}"));
    }
    if let Some((_, file)) = link.split_once("/sheets/") {
        let id = file.split_once(".html").map_or(file, |(id, _)| id);
        return Some(if matches!(id, "" | "index") { "#/".into() } else { system_hash(id, "sheet", "") });
    }
    let (mut system, mut page, mut inputs) = (None, "", Vec::new());
    for pair in link.split(['?', '&', '#']).skip(1).map(|pair| pair.trim_start_matches("amp;")) {
        match pair.split_once('=')? {
            ("rules", _) => return None,
            ("system", id) => system = Some(id),
            ("view", "sheet") => page = "sheet",
            ("action", id) if page.is_empty() => page = id,
            ("action" | "view" | "theme", _) => {}
            _ => inputs.push(pair),
        }
    }
    Some(system_hash(system?, page, &inputs.join("&")))
}

impl Page for OpenPage {
    fn update(&mut self, intent: Intent, shell: &mut Shell) {
        let faulty = std::mem::take(&mut self.faulty);
        self.problem.clear();
        self.notes.clear();
        let destination = match intent {
            Intent::Enter(_, typed) => return self.typed = typed,
            Intent::Start => Ok(format!("#/editor/{}", drafts::add("opened", &faulty))),
            Intent::Picked(bytes) => bytes
                .and_then(|bytes| {
                    crate::data::decode(&bytes)
                        .ok_or_else(|| "This is not a text file, so it is not one of Steady’s.".into())
                })
                .and_then(|text| self.destination(&text)),
            _ => self.destination(&self.typed.clone()),
        };
        match destination {
            Ok(hash) if hash.is_empty() => shell.focus = ".notice".into(),
            Ok(hash) => location::go(&hash),
            Err(problem) => self.problem = problem,
        }
    }

    fn view(&self, intent: &Callback<Intent>) -> Html {
        let picked = intent.reform(Intent::Picked);
        let onchange = Callback::from(move |event: Event| {
            files::read_picked(&event, saves::MAX_FILE_BYTES, picked.clone())
        });
        let area = verbatim(text_box("textarea", "open-text", &self.typed, on_input(intent, Some(0))));
        let mut notes: Vec<Html> = self.notes.iter().map(|note| text("p", "", note)).collect();
        notes.push(link("button primary", "#/games", plain("See the games")));
        let pieces = vec![
            text("h1", "", "Paste a link or open a file"),
            text(
                "p",
                "lede",
                "Any Steady link, a club’s house rules, a pack, or a saved game. Nothing of yours is overwritten without your word.",
            ),
            group(
                "div",
                "club-field",
                vec![label("open-text", "A link, or a file’s text"), with(area, "rows", "4")],
            ),
            buttons(vec![main_action("Open", intent, Intent::Save)]),
            group(
                "div",
                "club-field",
                vec![
                    label("open-file", "Or a file"),
                    html! { <input type="file" id="open-file" {onchange} /> },
                ],
            ),
            any_problem(&self.problem),
            only_if(!self.notes.is_empty(), group("div", "notice", notes)),
            only_if(!self.faulty.is_empty(), action("Mend it in the editor", intent, Intent::Start)),
        ];
        group("main", "page club", pieces)
    }
}

#[cfg(test)]
mod tests {
    use super::page_in;

    #[test]
    fn a_link_to_any_copy_leads_to_the_same_page_here() {
        for (link, hash) in [
            ("https://a.example/steady/#/s/fubar/activate?x=1", Some("#/s/fubar/activate?x=1")),
            ("a.example/#/share/1abc", Some("#/share/1abc")),
            ("https://a.example/sheets/fubar.html", Some("#/s/fubar/sheet")),
            (
                "https://a.example/embed.html?system=fubar&amp;action=go&theme=dark&x=1",
                Some("#/s/fubar/go?x=1"),
            ),
            ("https://a.example/embed.html?view=sheet&system=fubar&action=go", Some("#/s/fubar/sheet")),
            ("https://a.example/embed.html?system=fubar#rules=1abc", None),
            ("https://a.example/", None),
            ("# See https://a.example/#/editor\nformat = 1", None),
        ] {
            assert_eq!(page_in(link).as_deref(), hash, "{link}");
        }
    }
}
