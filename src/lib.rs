//! Steady: the morale, activation and disorder rules of tabletop wargames.
//!
//! A game system is a data file, a *pack*. [`rules`] turns a pack into its sheet, its forms, its results
//! and its exact odds. [`play`] takes one test from the first tap to the result, [`game`] tracks a whole battle, and
//! [`store`] keeps it. None of those knows a browser, a clock or a source of chance: [`platform`] supplies them, and
//! [`ui`] draws the screens.

pub mod data;
pub mod dice;
pub mod game;
pub mod platform;
pub mod play;
pub mod rules;
pub mod store;
pub mod ui;
