//! The packs that come with the app.

use crate::data::{Data, Reader, Text, Words};
use crate::rules::{Library, SystemId};

/// The periods that come first, in the order of time. A pack may name any other.
const PERIODS: [&str; 10] = [
    "Ancient",
    "Medieval",
    "Renaissance",
    "Horse and musket",
    "Napoleonic",
    "19th century",
    "Old West",
    "20th century",
    "Naval",
    "Fantasy and science fiction",
];

/// Each period that has any of these systems, with its systems in the order given.
pub fn by_period(systems: &[SystemSummary]) -> Vec<(&str, Vec<&SystemSummary>)> {
    let mut periods: Vec<_> = PERIODS.iter().map(|period| (*period, Vec::new())).collect();
    for system in systems {
        match periods.iter_mut().find(|(period, _)| *period == system.period()) {
            Some((_, listed)) => listed.push(system),
            None => periods.push((system.period(), vec![system])),
        }
    }
    periods.retain(|(_, listed)| !listed.is_empty());
    periods
}

/// What introduces a system in a list. Its pack may leave any text but the name empty. They are ordered by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SystemSummary {
    pub name: Text,
    pub id: SystemId,
    pub period: Text,
    pub summary: Text,
    /// The confirmed title and author.
    pub credit: Text,
    /// Titles that are not confirmed.
    pub likely: Vec<Text>,
    /// The paths of the example values that stand in for its rulebook's. A unit's own ratings are not among them, since
    /// those are set on the form in any case.
    pub examples: Vec<Text>,
}

impl SystemSummary {
    /// Reads a pack, or its [`heading`](SystemSummary::heading), given what is under each of its keys.
    pub fn read(under: &dyn Fn(&str) -> Data) -> SystemSummary {
        let text = |key| Text::from(under(key).text());
        let words = |words: &Data| Reader::all::<Words>(words).unwrap_or_default().0;
        let fields = under("fields");
        let is_rating = |path: &str| {
            let field = path.strip_prefix("fields.").and_then(|rest| rest.strip_suffix(".default"));
            field.is_some_and(|id| ["", "unit"].contains(&fields.get(id).get("owner").text()))
        };
        let mut examples = Vec::new();
        for (_, note) in under("notes").entries() {
            examples.extend(words(note.get("values")));
        }
        examples.retain(|path| !is_rating(path));
        SystemSummary {
            id: SystemId::from(&*text("id")),
            name: text("name"),
            period: text("period"),
            summary: text("summary"),
            credit: text("credit"),
            likely: words(&under("likely")),
            examples,
        }
    }

    pub fn of(pack: &Data) -> SystemSummary {
        SystemSummary::read(&|key| pack.get(key).clone())
    }

    /// The least of a pack that has the same summary. It stands for the pack until that has been fetched.
    pub fn heading(pack: &Data) -> Data {
        let summary = SystemSummary::of(pack);
        let mut heading = summary.data();
        heading.set("likely", pack.get("likely").clone());
        if !summary.examples.is_empty() {
            heading.set_at("notes.examples.values", summary.examples.iter().map(Data::from).collect());
        }
        for (id, field) in pack.get("fields").entries() {
            if summary.examples.contains(&format!("fields.{id}.default").into()) {
                heading.set_at(&format!("fields.{id}.owner"), field.get("owner").clone());
            }
        }
        heading
    }

    /// The heading that it is listed under.
    pub fn period(&self) -> &str {
        if self.period.is_empty() { "Any period" } else { &self.period }
    }

    /// As the API gives it, without the texts that are empty.
    pub fn data(&self) -> Data {
        let text = |text: &Text| if text.is_empty() { Data::Null } else { text.into() };
        Data::table(vec![
            ("id", (&self.id).into()),
            ("name", text(&self.name)),
            ("period", text(&self.period)),
            ("summary", text(&self.summary)),
            ("credit", text(&self.credit)),
        ])
    }
}

/// The packs that come with the app, all of which have passed every check. Their summaries are here from the start,
/// and a pack itself may arrive later.
pub trait BuiltInPacks {
    fn summaries(&self) -> Vec<SystemSummary>;

    /// Whether a pack has this id, fetched or not.
    fn contains(&self, id: &SystemId) -> bool;

    /// A pack, once it has been fetched.
    fn fetched(&self, id: &SystemId) -> Option<Data>;

    /// The table of the definitions that packs take in with `include`.
    fn shared(&self) -> Data;

    /// A library with the shared definitions and no packs, for completing or checking any pack.
    fn library(&self) -> Library {
        Library { packs: Vec::new(), shared: self.shared() }
    }
}

impl BuiltInPacks for Library {
    fn summaries(&self) -> Vec<SystemSummary> {
        self.packs.iter().map(SystemSummary::of).collect()
    }

    fn contains(&self, id: &SystemId) -> bool {
        self.ids().any(|known| known == id.as_str())
    }

    fn fetched(&self, id: &SystemId) -> Option<Data> {
        self.pack(id).ok().cloned()
    }

    fn shared(&self) -> Data {
        self.shared.clone()
    }
}
