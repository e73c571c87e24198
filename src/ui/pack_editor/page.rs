//! `#/editor` and `#/editor/<id>`: a pack's text, checked as it is typed.

use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::pieces::{NOT_STORED, Parcel, find};
use super::{Intent, Page, Shell};
use crate::data::{Data, Faults};
use crate::platform::drafts::{self, Draft};
use crate::platform::{catalogue, location};
use crate::rules::Rules;
use crate::rules::author::{TEMPLATE, with_heading};

/// How long typing must pause before the text is checked.
const PAUSE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Editor {
    /// What the draft is stored under. The text's own id may differ until it is saved.
    pub id: String,
    pub draft: Draft,
    /// The rules as they last stood without a fault.
    pub rules: Option<Rc<Rules>>,
    pub faults: Faults,
    keystrokes: u32,
    /// The system that a new draft is to copy. Empty for the template.
    pub source: String,
    pub problem: String,
    /// Whether saving waits for leave to replace another pack.
    pub would_replace: bool,
    pub parcel: Option<Parcel>,
}

fn template(id: &str) -> String {
    with_heading(TEMPLATE, "id", id).unwrap_or_default()
}

impl Editor {
    /// Opens a draft or an own pack; failing that the last one open, or else the template.
    pub fn open(id: &str) -> Editor {
        location::set_title("Pack editor");
        let saved = |id: &str| catalogue::own_text(id).map(|text| Draft { base: text.clone(), text });
        let stored = |id: String| drafts::get(&id).or_else(|| saved(&id)).map(|draft| (id, draft));
        let (id, draft) = stored(id.into()).or_else(|| stored(drafts::last())).unwrap_or_else(|| {
            let id = drafts::free_id("my-game");
            (id.clone(), Draft { text: template(&id), base: String::new() })
        });
        drafts::set_last(&id);
        let mut editor = Editor { id, draft, ..Editor::default() };
        editor.check();
        editor
    }

    /// Whether the text is that of a system in the list.
    pub fn is_saved(&self) -> bool {
        catalogue::own_text(&self.id).as_ref() == Some(&self.draft.text)
    }

    fn check(&mut self) -> Option<Data> {
        let is_shipped = |id: &str| catalogue::is_built_in(id) && catalogue::own_text(id).is_none();
        match catalogue::library().parse_own(&self.draft.text, &is_shipped) {
            Ok((data, rules)) => {
                (self.rules, self.faults) = (Some(Rc::new(rules)), Faults::default());
                Some(data)
            }
            Err(faults) => {
                self.faults = faults;
                None
            }
        }
    }

    /// Moves aside what another tab has typed into this draft, which the next write would overwrite.
    fn keep_other_tabs_draft(&mut self) {
        if let Some(other) = drafts::get(&self.id).filter(|stored| stored.text != self.draft.text) {
            let id = drafts::add(&self.id, &other.text);
            drafts::set(&self.id, &self.draft);
            self.problem = format!("Another tab changed this draft. Its text is kept as the draft “{id}”.");
        }
    }

    fn save(&mut self, may_replace: bool) {
        self.keep_other_tabs_draft();
        let Some(data) = self.check() else {
            return self.problem = "Not saved: mend the faults first. Your draft is kept.".into();
        };
        let (id, text) = (data.get("id").text(), self.draft.text.clone());
        let other = catalogue::own_text(id).filter(|saved| *saved != text && *saved != self.draft.base);
        self.would_replace = other.is_some() && !may_replace;
        if self.would_replace {
            return;
        }
        match catalogue::save_own(&data, &text) {
            Err(faults) => return self.faults = faults,
            Ok(true) => drafts::remove(&self.id),
            Ok(false) => self.problem = NOT_STORED.into(),
        }
        if let Some(other) = other {
            drafts::add(id, &other);
        }
        // Another draft may be waiting under the new id, and the next keystroke would overwrite it.
        if let Some(waiting) = drafts::get(id).filter(|waiting| waiting.text != text) {
            drafts::add(id, &waiting.text);
            drafts::remove(id);
        }
        (self.id, self.draft.base) = (id.into(), text);
        drafts::set_last(id);
        location::redirect(&format!("#/editor/{id}"));
    }

    fn start(&self) -> Result<(), String> {
        let id = drafts::free_id(&format!(
            "my-{}",
            if self.source.is_empty() { "game" } else { self.source.trim_start_matches("my-") }
        ));
        let text = match &*self.source {
            "" => template(&id),
            source => catalogue::library()
                .copy(&catalogue::pack(source)?, &id)
                .map_err(|faults| faults.to_string())?,
        };
        location::go(&format!("#/editor/{}", drafts::add(&id, &text)));
        Ok(())
    }

    /// Selects a line, and scrolls to it.
    fn jump(&self, line: usize) -> Option<()> {
        let length = |line: &str| line.encode_utf16().count() as u32;
        let mut lines = self.draft.text.lines();
        let start: u32 = lines.by_ref().take(line - 1).map(|line| length(line) + 1).sum();
        let area: web_sys::HtmlTextAreaElement = find("textarea")?.unchecked_into();
        area.set_selection_range(start, start + length(lines.next().unwrap_or_default())).ok()?;
        let (frame, height) = (find(".editor-text")?, area.client_height() / area.rows().max(1) as i32);
        crate::ui::parts::focus(area.into());
        frame.set_scroll_top((line as i32 - 4) * height);
        frame.set_scroll_left(0);
        frame.scroll_into_view();
        Some(())
    }
}

impl Page for Editor {
    fn follow(&mut self, parts: &[&str], shell: &mut Shell) -> bool {
        let is_this = parts == ["editor", &self.id];
        if is_this {
            shell.focus.clear();
        }
        is_this
    }

    fn update(&mut self, intent: Intent, shell: &mut Shell) {
        if !matches!(intent, Intent::Check(_)) {
            (self.problem, self.would_replace) = (String::new(), false);
        }
        match intent {
            Intent::Enter(_, text) => {
                self.keep_other_tabs_draft();
                (self.draft.text, self.parcel) = (text, None);
                if self.is_saved() {
                    drafts::remove(&self.id);
                } else if !drafts::set(&self.id, &self.draft) {
                    self.problem = NOT_STORED.into();
                }
                self.keystrokes += 1;
                let (intent, keystrokes) = (shell.intent.clone(), self.keystrokes);
                yew::platform::spawn_local(async move {
                    yew::platform::time::sleep(PAUSE).await;
                    intent.emit(Intent::Check(keystrokes));
                });
            }
            Intent::Check(keystrokes) if keystrokes == self.keystrokes => _ = self.check(),
            Intent::Save | Intent::Replace => self.save(matches!(intent, Intent::Replace)),
            Intent::Pick(source) => self.source = source,
            Intent::Start => self.problem = self.start().err().unwrap_or_default(),
            Intent::Reset => {
                drafts::remove(&self.id);
                (*self, shell.focus) = (Editor::open(&self.id), "h1".into());
                location::redirect(&format!("#/editor/{}", self.id));
            }
            Intent::Remove(id) => {
                // The system goes only once its text is safe.
                if drafts::set(&id, &self.draft) {
                    catalogue::remove_own(&id);
                } else {
                    self.problem =
                        "Not removed: this browser has no room to keep its text as a draft.".into();
                }
                (self.parcel, shell.focus) = (None, "h1".into());
            }
            Intent::Jump(line) => _ = self.jump(line),
            Intent::Share => (self.parcel, shell.focus) = (Some(Parcel::of(&self.id)), ".club-share".into()),
            Intent::Copied(copied) => self.parcel.iter_mut().for_each(|parcel| parcel.copied = Some(copied)),
            _ => {}
        }
    }

    fn view(&self, intent: &Callback<Intent>) -> Html {
        self.draw(intent)
    }
}
