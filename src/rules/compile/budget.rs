//! The limits on the work of compiling.
//!
//! A shared part is compiled afresh for each action that uses it, so a small pack can ask for a vast amount
//! of work. Which parts an action uses is known only from its expressions, so this is counted on the way.

use std::cell::Cell;

use crate::data::Data;

/// The most bytes in a pack once it is written out in full, with a shared part counted at each use.
pub const MAX_WRITTEN_OUT: usize = 400_000;
/// The most bytes in all of a pack's expressions, with a shared one counted at each use.
pub const MAX_EXPRESSION_BYTES: usize = 50_000;
/// What a value counts as when it is written out, beside its text.
pub const VALUE_BYTES: usize = 20;

/// A number of bytes that may still be spent.
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn new(bytes: usize) -> Budget {
        Budget(Cell::new(bytes))
    }

    /// Spends these bytes, and says whether there were enough.
    #[must_use]
    pub fn spend(&self, bytes: usize) -> bool {
        let left = self.0.get().checked_sub(bytes);
        self.0.set(left.unwrap_or(0));
        left.is_some()
    }
}

/// The bytes that some data counts as when it is written out.
pub fn written_size(data: &Data) -> usize {
    let items: usize = data.items().iter().map(written_size).sum();
    let entries: usize = data.entries().iter().map(|(_, value)| written_size(value)).sum();
    VALUE_BYTES + data.text().len() + items + entries
}
