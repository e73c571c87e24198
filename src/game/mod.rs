//! A game in progress. It knows no browser, clock or source of chance.

pub mod roster;
