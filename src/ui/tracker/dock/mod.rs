//! What stays under the thumb on a roster: the latest result, tests that are due for several, undo, and the turn.

mod bar;
mod news;

pub use bar::dock;
