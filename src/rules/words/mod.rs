//! The rules in words: the sheet, the marks on it, house rules as sentences, and search.

pub(super) mod amounts;
pub(super) mod changes;
pub(super) mod following;
pub mod marks;
pub mod search;
pub mod sheet;
