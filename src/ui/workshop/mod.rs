//! The screens that are still to be redrawn.

pub mod club;
pub mod form;
pub mod games;
pub mod marks;
mod roster_import;
pub mod route;
