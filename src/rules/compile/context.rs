//! What every part of one compilation shares: the pack, the budgets and the errors so far.

use std::cell::{Cell, RefCell};

use super::budget::{Budget, MAX_EXPRESSION_BYTES, MAX_WRITTEN_OUT, written_size};
use super::error::{CompileError, Problem};
use crate::data::{Data, Place, Unknown};
use crate::rules::pack::Pack;

/// Compiling stops after this many errors, since each takes some work.
const MAX_ERRORS: usize = 200;

/// One compilation of one pack.
pub struct Context<'a> {
    pub pack: &'a Pack,
    data: &'a Data,
    written_out: Budget,
    expressions: Budget,
    errors: RefCell<Vec<CompileError>>,
    stopped: Cell<bool>,
}

impl<'a> Context<'a> {
    /// `data` is what `pack` was read from.
    pub fn new(pack: &'a Pack, data: &'a Data) -> Context<'a> {
        Context {
            pack,
            data,
            written_out: Budget::new(MAX_WRITTEN_OUT.saturating_sub(written_size(data))),
            expressions: Budget::new(MAX_EXPRESSION_BYTES),
            errors: RefCell::default(),
            stopped: Cell::new(false),
        }
    }

    /// Whether a budget is spent or the errors are too many. Costly work is then skipped, and nothing more
    /// is reported.
    pub fn has_stopped(&self) -> bool {
        self.stopped.get()
    }

    pub fn into_errors(self) -> Vec<CompileError> {
        self.errors.into_inner()
    }

    pub fn report(&self, place: Place, problem: Problem) {
        if !self.has_stopped() {
            let mut errors = self.errors.borrow_mut();
            errors.push(CompileError { path: place.path(), problem });
            self.stopped.set(errors.len() == MAX_ERRORS);
        }
    }

    /// The value, or `None` once its error has been reported.
    pub fn or_report<T>(&self, place: Place, result: Result<T, impl Into<Problem>>) -> Option<T> {
        result.map_err(|error| self.report(place, error.into())).ok()
    }

    /// Where `id` is among the `known` ids of some kind of thing, or `None` once it has been reported as unknown.
    pub fn position<'k>(
        &self,
        place: Place,
        what: &'static str,
        id: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> Option<usize> {
        self.or_report(place, Unknown::position(what, id, known))
    }

    /// Counts what the item at `path` adds to the written-out pack.
    pub fn count_bytes(&self, path: &str, bytes: usize) {
        if !self.written_out.spend(bytes) {
            self.stop(path, Problem::TooLarge);
        }
    }

    /// Counts one more copy of the shared part at `path`.
    pub fn count_copy(&self, path: &str) {
        if !self.has_stopped() {
            self.count_bytes(path, written_size(self.data.at(path)));
        }
    }

    /// Counts an expression of the item at `path`.
    pub fn count_expression(&self, path: &str, text: &str) {
        if !self.expressions.spend(text.len()) {
            self.stop(path, Problem::TooManyExpressions);
        }
    }

    fn stop(&self, path: &str, problem: Problem) {
        self.report(Place::of(path), problem);
        self.stopped.set(true);
    }
}
