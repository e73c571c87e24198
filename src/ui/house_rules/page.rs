//! `#/s/<system>/house`, and `#/s/<system>/house/<topic>` for each of its forms.

use yew::prelude::*;

use super::fields::fields;
use super::pieces::{NOT_STORED, Parcel, action, any_problem, brief, buttons, only_if};
use super::{Intent, Page, Shell};
use crate::data::{Data, Faults, Text};
use crate::platform::{catalogue, drafts, location};
use crate::rules::house::{House, Topic, TopicKind};
use crate::rules::{MarkKind, Patch};
use crate::ui::parts::{all, group, keyed, text, text_if_any, with};
use crate::ui::workshop::route::system_hash;

pub struct HousePage {
    pub id: Text,
    pub house: House,
    pub topics: Vec<Topic>,
    /// The topic whose form is open, and its draft.
    form: Option<(Topic, Data)>,
    typing: Option<(usize, String)>,
    /// Whether the list is the page before this in the browser's history.
    came_from_list: bool,
    /// The topic last opened.
    pub last: Text,
    pub problem: String,
    /// The house rules before something was taken away.
    pub undo: Option<Patch>,
    pub parcel: Option<Parcel>,
}

/// The system as it is stored now, which another tab may have changed.
fn load(id: &str) -> Result<House, String> {
    let patch = catalogue::patch(id).unwrap_or_default();
    House::new(&catalogue::library(), &catalogue::pack(id)?, &patch).map_err(|faults| faults.to_string())
}

impl HousePage {
    pub fn open(id: &str, parts: &[&str], shell: &mut Shell) -> Result<HousePage, String> {
        let mut page = HousePage {
            id: id.into(),
            house: load(id)?,
            topics: Vec::new(),
            form: None,
            typing: None,
            came_from_list: false,
            last: Text::default(),
            problem: String::new(),
            undo: None,
            parcel: None,
        };
        page.follow(parts, shell);
        page.came_from_list = false;
        Ok(page)
    }

    fn refresh(&mut self) {
        if let Ok(house) = load(&self.id) {
            self.house = house;
        }
        (self.topics, self.parcel) = (self.house.topics(), None);
    }

    /// A topic's draft, with what has been entered put in.
    fn resume(&self, topic: &Topic, entered: &Patch) -> Data {
        let mut draft = self.house.draft(topic);
        for change in &entered.0 {
            draft.set_at(&change.path, change.now.clone());
        }
        draft
    }

    /// Stores new house rules, or says why not.
    fn keep(&mut self, patch: Result<Patch, Faults>) -> bool {
        self.problem = match &patch {
            Ok(patch) if catalogue::set_patch(&self.id, patch) => String::new(),
            Ok(_) => NOT_STORED.into(),
            Err(faults) => format!("Not saved. {}.", brief(&faults.to_string()).trim_end_matches(['.', '?'])),
        };
        self.refresh();
        patch.is_ok()
    }

    fn update_form(&mut self, topic: Topic, mut draft: Data, intent: Intent) {
        self.typing = None;
        let controls = self.house.controls(&topic, &draft);
        match &intent {
            Intent::Enter(place, typed) => {
                controls.get(*place).into_iter().for_each(|control| control.enter(&mut draft, typed));
                self.typing = Some((*place, typed.clone())).filter(|(_, typed)| !typed.is_empty());
            }
            Intent::Step(place, by) => {
                controls.get(*place).into_iter().for_each(|control| control.step(&mut draft, *by))
            }
            _ => {}
        }
        let entered = Patch::between(&self.house.draft(&topic), &draft);
        let is_done = match intent {
            Intent::Save => {
                self.refresh();
                draft = self.resume(&topic, &entered);
                self.keep(self.house.save(&topic, &draft))
            }
            Intent::Reset => {
                self.refresh();
                let before = catalogue::patch(&self.id).unwrap_or_default();
                self.undo = self.keep(self.house.reset(&topic)).then_some(before);
                self.undo.is_some()
            }
            _ => {
                self.problem.clear();
                matches!(intent, Intent::Cancel)
            }
        };
        drafts::set_entered(&self.id, &topic.id, &if is_done { Patch::default() } else { entered });
        self.form = Some((topic, draft));
        match is_done {
            true if std::mem::take(&mut self.came_from_list) => location::back(),
            true => location::redirect(&system_hash(&self.id, "house", "")),
            false => {}
        }
    }

    fn update_list(&mut self, intent: Intent, shell: &mut Shell) {
        let before = catalogue::patch(&self.id).unwrap_or_default();
        let mut patch = before.clone();
        let revised = match intent {
            Intent::Share => {
                (self.parcel, shell.focus) = (Some(Parcel::of(&self.id)), ".club-share".into());
                return;
            }
            Intent::Copied(copied) => {
                return self.parcel.iter_mut().for_each(|parcel| parcel.copied = Some(copied));
            }
            Intent::Reapply(path) => {
                self.refresh();
                let Some(change) = before.0.iter().find(|change| change.path == path) else { return };
                self.house.reapply(change)
            }
            Intent::Remove(path) => {
                patch.0.retain(|change| change.path != path);
                Ok(patch)
            }
            Intent::Reset => Ok(Patch::default()),
            Intent::Undo => {
                // Whatever has been changed since, in another tab, stays.
                let restored = self.undo.take().unwrap_or_default().joined(&before);
                self.keep(Ok(restored));
                shell.focus = ".problem".into();
                return;
            }
            _ => return,
        };
        self.undo = self.keep(revised).then_some(before);
        shell.focus = ".notice".into();
    }

    fn form_view(&self, topic: &Topic, draft: &Data, intent: &Callback<Intent>) -> Html {
        let is_example = topic.kind == TopicKind::Example;
        let controls = self.house.controls(topic, draft);
        let is_blank = controls.iter().any(|control| control.value(draft).is_null());
        let is_untouched = !is_blank && *draft == self.house.draft(topic);
        let confirms = is_example && is_untouched && topic.mark == Some(MarkKind::Example);
        let save = text("button", "button primary", if confirms { "These are right" } else { "Save" });
        let reset = match &topic.kind {
            _ if !topic.paths.iter().any(|path| self.house.rules.is_changed(path)) => Html::default(),
            TopicKind::New(_) => Html::default(),
            TopicKind::Example => action("Back to the example", intent, Intent::Reset),
            _ if self.house.is_addition(topic) => action("Remove it", intent, Intent::Reset),
            _ => action("Reset to the original", intent, Intent::Reset),
        };
        let bar = vec![
            any_problem(&self.problem),
            buttons(vec![with(save, "type", "submit"), action("Cancel", intent, Intent::Cancel)]),
        ];
        let content = vec![
            fields(&controls, draft, self.typing.as_ref(), intent),
            buttons(vec![reset]),
            group("div", "club-bar", bar),
        ];
        let onsubmit = intent.reform(|event: SubmitEvent| {
            event.prevent_default();
            Intent::Save
        });
        let mut sharing: Vec<&str> = Vec::new();
        self.topics.iter().filter(|other| other.id == topic.id).for_each(|other| sharing.push(&other.group));
        let place = format!(
            "{}{}{}",
            self.house.rules.pack.name,
            if is_example { "" } else { " · " },
            sharing.join(" · ")
        );
        let pieces = vec![
            text("p", "club-above", &place),
            text("h1", "", &topic.label),
            text_if_any("p", "lede", if is_example { &topic.value } else { "" }),
            only_if(
                sharing.len() > 1,
                text("p", "lede", "These tests share it, so a change holds for each."),
            ),
            html! { <form {onsubmit}>{all(content)}</form> },
        ];
        group("main", "page club", pieces)
    }
}

impl Page for HousePage {
    fn follow(&mut self, parts: &[&str], shell: &mut Shell) -> bool {
        let ["s", id, "house", rest @ ..] = parts else { return false };
        if **id != *self.id {
            return false;
        }
        self.refresh();
        let topic = self.topics.iter().find(|topic| rest.first() == Some(&&*topic.id)).cloned();
        self.came_from_list = self.form.is_none() && topic.is_some();
        let title = topic.as_ref().map_or("house rules", |topic| &topic.label);
        location::set_title(&format!("{}: {title}", self.house.rules.pack.name));
        if self.problem != NOT_STORED || topic.is_some() {
            self.problem.clear();
        }
        match &topic {
            Some(topic) => (self.last, self.undo) = (topic.id.clone(), None),
            None if self.undo.is_some() || !self.problem.is_empty() => shell.focus = ".notice".into(),
            None => shell.focus = "[data-last]".into(),
        }
        self.typing = None;
        self.form = topic.map(|topic| {
            let draft = self.resume(&topic, &drafts::entered(&self.id, &topic.id));
            (topic, draft)
        });
        true
    }

    fn update(&mut self, intent: Intent, shell: &mut Shell) {
        match self.form.take() {
            Some((topic, draft)) => self.update_form(topic, draft, intent),
            None => self.update_list(intent, shell),
        }
    }

    fn view(&self, intent: &Callback<Intent>) -> Html {
        all(vec![match &self.form {
            Some((topic, draft)) => keyed(&topic.id, self.form_view(topic, draft, intent)),
            None => keyed("-", self.list_view(intent)),
        }])
    }
}
