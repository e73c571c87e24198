//! What a printed roster holds: which units are on each sheet, its columns, and the boxes to tick in them.

mod column;
mod entry;
mod pages;
mod sheet;

pub use column::Subject;
pub use entry::{Entry, Track};
pub use pages::Pages;
pub use sheet::{Line, Sheet, UnitLine};
