//! Running an action: its form, its result and its odds.

pub(super) mod forecast;
pub(super) mod form;
pub(super) mod odds;
pub(super) mod outlook;
pub(super) mod resolve;
pub(super) mod stages;
