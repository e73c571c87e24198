//! Where something is written.

/// An item of a document, or one key of that item.
///
/// ```
/// use steady::data::Place;
/// assert_eq!(Place::of("fields.hits").key("max").path(), "fields.hits.max");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    /// The dotted path of the item, which is empty for the document itself.
    pub item: &'a str,
    key: Option<&'a str>,
}

impl<'a> Place<'a> {
    /// The item at this dotted path.
    pub fn of(item: &'a str) -> Place<'a> {
        Place { item, key: None }
    }

    /// This key of the same item.
    pub fn key(self, key: &'a str) -> Place<'a> {
        Place { key: Some(key), ..self }
    }

    /// The dotted path from the root of the document.
    pub fn path(self) -> String {
        match self.key {
            None => self.item.into(),
            Some(key) if self.item.is_empty() => key.into(),
            Some(key) => format!("{}.{key}", self.item),
        }
    }
}
