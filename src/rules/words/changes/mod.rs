//! A house rule as a sentence, in the labels and numbers that the sheet prints.

mod figures;
mod names;
mod sentence;

pub use names::{Names, total_name};
pub use sentence::{describe_change, describe_new_default};
