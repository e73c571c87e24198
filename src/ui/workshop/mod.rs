//! The screens that are still to be redrawn.

pub mod form;
pub mod marks;
pub mod route;
