//! The fields and inputs that a form can name, as a working copy has them.

use crate::data::Data;
use crate::rules::wording;

/// What sort of thing a field or input is to a player.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// A number that a unit brings to the battle.
    Rating,
    /// A number that changes in it.
    Tally,
    /// One of several options, such as a grade.
    Choice,
    Flag,
}

#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub id: &'a str,
    pub def: &'a Data,
}

impl<'a> Known<'a> {
    pub fn sort(self) -> Sort {
        match self.def.get("lasts").text() {
            _ if !self.def.get("options").is_null() => Sort::Choice,
            _ if self.def.get("min").is_null() && self.def.get("max").is_null() => Sort::Flag,
            "campaign" => Sort::Rating,
            _ if ["from_enemy", "from_friend"].iter().any(|key| !self.def.get(key).is_null()) => Sort::Rating,
            _ => Sort::Tally,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self.sort(), Sort::Rating | Sort::Tally)
    }

    pub fn label(self) -> String {
        name_of(self.def)
    }

    /// Each option's id and label.
    pub fn options(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.def.get("options").entries().iter().map(|(id, label)| (&**id, label.text()))
    }

    /// The lowest and the highest of a number.
    pub fn range(self) -> (i32, i32) {
        let end = |key, unless_given| self.def.get(key).number().map_or(unless_given, |end| end as i32);
        (end("min", 0), end("max", 999))
    }
}

/// An item's label, or words to stand for it until it has one.
pub fn name_of(item: &Data) -> String {
    match item.get("label").text() {
        "" => "(no name yet)".into(),
        label => wording::isolated(label),
    }
}

fn among(table: &Data) -> impl Iterator<Item = Known<'_>> {
    table.entries().iter().map(|(id, def)| Known { id, def })
}

/// What a unit remembers.
pub fn fields(pack: &Data) -> Vec<Known<'_>> {
    among(pack.get("fields")).collect()
}

/// The fields, and the inputs of the action that `path` leads into.
pub fn in_scope<'a>(pack: &'a Data, path: &str) -> Vec<Known<'a>> {
    among(pack.get("fields")).chain(among(action_at(pack, path).get("inputs"))).collect()
}

/// The action that `path` leads into, if it leads into one.
pub fn action_at<'a>(pack: &'a Data, path: &str) -> &'a Data {
    let id = path.strip_prefix("actions.").and_then(|rest| rest.split('.').next());
    pack.get("actions").get(id.unwrap_or_default())
}

/// The items of the table at `path`, each with its own path.
pub fn items_at<'a>(pack: &'a Data, path: &str) -> Vec<(String, &'a Data)> {
    pack.at(path).entries().iter().map(|(id, item)| (format!("{path}.{id}"), item)).collect()
}

/// The last key of a path.
pub fn id_in(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
