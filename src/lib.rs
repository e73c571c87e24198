//! Steady: the morale, activation and disorder rules of tabletop wargames.
//!
//! A game system is a data file, a *pack*. [`rules`] turns a pack into its sheet, its forms, its results
//! and its exact odds. [`data`], [`dice`] and [`rules`] know no browser, clock or source of chance.

pub mod data;
pub mod dice;
pub mod game;
pub mod platform;
pub mod play;
pub mod rules;
pub mod store;
pub mod ui;
