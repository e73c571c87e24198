//! The form for a test, filled in from the board.

pub(super) mod unit_form;
