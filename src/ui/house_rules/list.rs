//! The list of what can be changed in a system, and of what has been.

use yew::prelude::*;

use super::Intent;
use super::house::HousePage;
use super::pieces::{action, any_problem, buttons, change_list, main_action, only_if};
use crate::platform::{catalogue, drafts};
use crate::rules::house::{Topic, TopicKind};
use crate::rules::{Change, Mark, MarkKind, describe_change};
use crate::ui::parts::{all, disclosure, group, link, plain, tag, text, text_if_any, with};
use crate::ui::workshop::marks::badge;
use crate::ui::workshop::route::system_hash;

impl HousePage {
    pub fn list_view(&self, intent: &Callback<Intent>) -> Html {
        let (rules, id) = (&self.house.rules, &*self.id);
        let unreadable = catalogue::patch(id).err().map(|cause| {
            format!("Your house rules are kept, but not in force: {cause}. A new change sets them aside.")
        });
        let undo =
            vec![text("span", "", "Your house rules have changed."), action("Undo", intent, Intent::Undo)];
        let about = |label, change: &Change, sent| {
            with(
                action(label, intent, sent),
                "aria-label",
                &format!("{label}: {}", describe_change(rules, change)),
            )
        };
        let remove = |change: &Change| about("Remove", change, Intent::Remove(change.path.clone()));
        let stale = change_list("Kept, but no longer in force", rules, &rules.stale, &|change| {
            buttons(vec![about("Apply anyway", change, Intent::Reapply(change.path.clone())), remove(change)])
        });
        let why =
            text("p", "lede", "These no longer fit the system, which has changed since they were made.");

        let mut pieces = vec![
            tag("p", "club-above", link("", &format!("#/s/{id}"), plain(&format!("‹ {}", rules.pack.name)))),
            text("h1", "", "House rules"),
            text("p", "lede", "The sheet, the forms and the odds all follow what you change here."),
            any_problem(&self.problem),
            any_problem(&unreadable.unwrap_or_default()),
            only_if(self.undo.is_some(), with(group("div", "notice club-undo", undo), "role", "status")),
            only_if(!rules.stale.is_empty(), group("div", "notice", vec![stale, why])),
        ];
        let mut unfolded = false;
        for topics in self.topics.chunk_by(|a, b| a.group == b.group) {
            let rows = group("ul", "club-topics", topics.iter().map(|topic| self.row(topic)).collect());
            let title = &topics[0].group;
            pieces.push(if topics[0].kind == TopicKind::Example {
                let lede = "The rules we had leave these out, so the values are our examples. Enter your rulebook’s once, and they are kept.";
                group("section", "", vec![text("h2", "", "From your rulebook"), text("p", "lede", lede), rows])
            } else {
                let matters = |topic: &Topic| topic.id == self.last || topic.mark == Some(MarkKind::House);
                let fold = group("details", "fold", vec![tag("summary", "", text("h2", "", title)), rows]);
                // Everything is unfolded down to the first action, whose form is the one to add to.
                let is_open = !unfolded || topics.iter().any(matters);
                unfolded |= topics.iter().any(|topic| topic.id.starts_with("actions."));
                if is_open { with(fold, "open", "") } else { fold }
            });
        }

        let is_own = catalogue::own_text(id).is_some();
        let has_changes = !(rules.changes.is_empty() && rules.stale.is_empty());
        let reset = all(vec![
            text(
                "p",
                "",
                "This takes away every house rule of this system, and the values from your rulebook.",
            ),
            action("Reset everything", intent, Intent::Reset),
        ]);
        pieces.extend([
            change_list("Your changes", rules, &rules.changes, &remove),
            buttons(vec![
                only_if(has_changes || is_own, main_action("Share", intent, Intent::Share)),
                link("button", &system_hash(id, "sheet", ""), plain("See the sheet")),
                link("button", "#/open", plain("Open shared rules")),
                only_if(is_own, link("button", &format!("#/editor/{id}"), plain("Edit the pack"))),
            ]),
            self.parcel.as_ref().map(|parcel| parcel.view(intent)).unwrap_or_default(),
            only_if(has_changes, disclosure("fold", "Reset to the original", reset)),
        ]);
        group("main", "page club", pieces)
    }

    fn row(&self, topic: &Topic) -> Html {
        let mark =
            topic.mark.filter(|kind| !matches!(kind, MarkKind::Sourced | MarkKind::Reading)).map(|kind| {
                badge(&Mark { kind, number: None, text: "".into(), source: "".into(), url: "".into() })
            });
        let is_unsaved = !drafts::entered(&self.id, &topic.id).0.is_empty();
        let name = vec![
            text("b", "", &topic.label),
            mark.unwrap_or_default(),
            only_if(is_unsaved, text("span", "badge example", "Not saved")),
        ];
        let content = all(vec![group("span", "", name), text_if_any("small", "", &topic.value)]);
        let class = if matches!(topic.kind, TopicKind::New(_)) { "new" } else { "" };
        let row = link(class, &system_hash(&self.id, &format!("house/{}", topic.id), ""), content);
        tag("li", "", if topic.id == self.last { with(row, "data-last", "") } else { row })
    }
}
