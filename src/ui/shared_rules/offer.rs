//! `#/share/<token>`: rules that someone has sent, shown before anything is stored.

use std::rc::Rc;

use yew::prelude::*;

use super::pieces::{NOT_STORED, action, any_problem, brief, buttons, change_list, main_action, only_if};
use super::{Intent, Page, Shell};
use crate::data::{Data, Faults};
use crate::platform::{catalogue, drafts, location};
use crate::rules::author::with_heading;
use crate::rules::{Change, Patch, Rules, Shared};
use crate::ui::Widget;
use crate::ui::parts::{all, disclosure, group, link, plain, text, text_if_any};

/// How a pack that was sent stands to what is here.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// There is none, or it is here already.
    Known,
    New,
    /// One of the player's own has its id.
    Rival,
    /// A built-in system has its id.
    Shipped,
}

struct Offer {
    shared: Shared,
    pack: Data,
    standing: Standing,
    /// What the player has under this id: house rules, and a pack's text.
    mine: (Patch, Option<String>),
    /// The system with only their changes.
    theirs: Rules,
    /// The system as the main button would leave it.
    result: Rc<Rules>,
}

impl Offer {
    fn read(token: &str) -> Result<Offer, Faults> {
        let (shared, library) = (Shared::read(&format!("#/share/{token}"))?, catalogue::library());
        let id = &*shared.system;
        let mine = (catalogue::patch(id).unwrap_or_default(), catalogue::own_text(id));
        let (pack, standing) = match (shared.checked_pack(&library)?, &mine.1) {
            (None, _) => {
                (catalogue::pack(id).map_err(|message| Faults::one("", brief(&message)))?, Standing::Known)
            }
            (Some(pack), Some(own)) => {
                (pack, if **own == *shared.pack { Standing::Known } else { Standing::Rival })
            }
            (Some(pack), None) => {
                (pack, if catalogue::is_built_in(id) { Standing::Shipped } else { Standing::New })
            }
        };
        let apart = matches!(standing, Standing::Rival | Standing::Shipped);
        let joined = if apart { shared.patch.clone() } else { mine.0.joined(&shared.patch) };
        // Too many changes could be stored, but not read back.
        let result = Rc::new(library.load(&pack, &Patch::read(&joined.data())?)?);
        Ok(Offer { theirs: library.load(&pack, &shared.patch)?, shared, pack, standing, mine, result })
    }

    /// The player's changes that `patch` does not have.
    fn lost_to(&self, patch: &Patch) -> Vec<Change> {
        self.mine.0.0.iter().filter(|change| !patch.0.contains(change)).cloned().collect()
    }

    /// Stores it. Gives the system's id, and whether it will outlast the page.
    fn accept(&self, replace: bool) -> Result<(String, bool), Faults> {
        let (mut id, mut text, mut pack) =
            (self.shared.system.to_string(), self.shared.pack.to_string(), self.pack.clone());
        match (self.standing, &self.mine.1) {
            (Standing::Known | Standing::New, _) => {}
            (_, Some(own)) if replace => _ = drafts::add(&id, own),
            _ => {
                id = drafts::free_id(&id);
                let name = format!("{} (shared)", self.theirs.pack.name);
                text = with_heading(&text, "id", &id)?;
                // A name that runs over several lines stays as it is.
                let library = catalogue::library();
                text = with_heading(&text, "name", &name)
                    .ok()
                    .filter(|named| library.parse(named).is_ok())
                    .unwrap_or(text);
                pack = library.parse(&text)?.0;
            }
        }
        let is_stored = self.standing == Standing::Known || catalogue::save_own(&pack, &text)?;
        let kept = if replace && self.standing == Standing::Known {
            Patch::default()
        } else {
            catalogue::patch(&id).unwrap_or_default()
        };
        let patch = Patch::read(&kept.joined(&self.shared.patch).data())?;
        let is_stored = (self.shared.patch.0.is_empty() || catalogue::set_patch(&id, &patch)) && is_stored;
        Ok((id, is_stored))
    }

    fn view(&self, intent: &Callback<Intent>) -> Html {
        let (rules, theirs, name) = (&*self.result, &self.theirs, &self.theirs.pack.name);
        let list = |title, changes: &[Change]| change_list(title, theirs, changes, &|_| Html::default());
        let replaced = self.lost_to(&self.mine.0.joined(&self.shared.patch));
        let dropped = self.lost_to(&self.shared.patch);
        let has_all = self.shared.patch.0.iter().all(|change| self.mine.0.0.contains(change));
        let (lede, accept) = match self.standing {
            Standing::Known if has_all => ("You have all of this already.", ""),
            Standing::Known if dropped.is_empty() => {
                ("Nothing changes until you accept.", "Use these house rules")
            }
            Standing::Known => ("Nothing changes until you accept.", "Add to my house rules"),
            Standing::New => (
                "This system was written by whoever sent it. Nothing is stored until you accept.",
                "Add this system",
            ),
            Standing::Rival => (
                "You have a different version of this system. Nothing changes until you choose.",
                "Keep both",
            ),
            Standing::Shipped => (
                "This is someone’s version of a system that comes with Steady, so it would be added beside it.",
                "Add it as a copy",
            ),
        };
        let other = match self.standing {
            Standing::Known if dropped.len() > replaced.len() && !self.shared.patch.0.is_empty() => {
                disclosure(
                    "fold",
                    "Or use only theirs",
                    all(vec![
                        list("Yours that would go", &dropped),
                        action("Replace my house rules", intent, Intent::Replace),
                    ]),
                )
            }
            Standing::Rival => {
                let was =
                    catalogue::original(&self.shared.system).map(|own| own.data.clone()).unwrap_or_default();
                let now = catalogue::library().complete(&self.pack).unwrap_or_default();
                let pieces = vec![
                    list("How theirs differs", &Patch::between(&was, &now).0),
                    list("House rules of yours that would be replaced", &replaced),
                    text(
                        "p",
                        "",
                        "Your games then use their version. Your text is kept as a draft in the editor.",
                    ),
                    action("Replace my version", intent, Intent::Replace),
                ];
                disclosure("fold", "Or replace mine", all(pieces))
            }
            _ => Html::default(),
        };
        let joins = matches!(self.standing, Standing::Known | Standing::New);
        let broken: Vec<Change> =
            rules.stale.iter().filter(|change| !theirs.stale.contains(change)).cloned().collect();
        let leave = match accept {
            "" => link("button primary", &format!("#/s/{}", self.shared.system), plain("Play it")),
            _ => link("button", "#/", plain("No thanks")),
        };
        let preview = html! { <Widget rules={self.result.clone()} opening={crate::ui::Opening { sheet: true, ..Default::default() }} /> };
        all(vec![
            text(
                "p",
                "club-above",
                if self.shared.pack.is_empty() { "Shared house rules for" } else { "A shared system" },
            ),
            text("h1", "", name),
            text("p", "lede", lede),
            text_if_any("p", "", if self.shared.pack.is_empty() { "" } else { &theirs.pack.summary }),
            list("What changes", &theirs.changes),
            list("Kept, but not in force, as they don’t fit this version", &theirs.stale),
            only_if(joins, list("Yours that would be replaced", &replaced)),
            list("Not in force once the two are put together", &broken),
            buttons(vec![only_if(!accept.is_empty(), main_action(accept, intent, Intent::Save)), leave]),
            other,
            group("div", "club-preview", vec![preview]),
        ])
    }
}

pub struct OfferPage {
    token: String,
    offer: Result<Offer, Faults>,
    problem: String,
}

impl OfferPage {
    pub fn open(token: &str) -> OfferPage {
        location::set_title("Shared rules");
        OfferPage { token: token.into(), offer: Offer::read(token), problem: String::new() }
    }
}

impl Page for OfferPage {
    fn update(&mut self, intent: Intent, shell: &mut Shell) {
        let shown = std::mem::replace(&mut self.offer, Offer::read(&self.token));
        let (Ok(shown), Ok(offer)) = (shown, &self.offer) else { return };
        shell.focus = ".problem".into();
        if shown.mine != offer.mine {
            return self.problem =
                "Your own rules have just changed in another tab. Check again what this would do.".into();
        }
        match offer.accept(matches!(intent, Intent::Replace)) {
            Ok((id, true)) => location::redirect(&format!("#/s/{id}")),
            Ok(_) => (self.problem, self.offer) = (NOT_STORED.into(), Offer::read(&self.token)),
            Err(faults) => self.problem = faults.to_string(),
        }
    }

    fn view(&self, intent: &Callback<Intent>) -> Html {
        let body = match &self.offer {
            Ok(offer) => offer.view(intent),
            Err(faults) => all(vec![
                text("h1", "", "These rules can’t be opened"),
                any_problem(&faults.to_string()),
                text("p", "", "Nothing of yours has changed."),
                buttons(vec![link("button primary", "#/open", plain("Paste a link or open a file"))]),
            ]),
        };
        group("main", "page club", vec![any_problem(&self.problem), body])
    }
}
