//! A system as the engine runs it: every name looked up, and every expression parsed.

pub(super) mod action;
pub(super) mod chart;
pub(super) mod system;
pub(super) mod var;
