//! One game on several phones, passed by the links that the app makes.

mod conflicts;
mod endings;
mod links;
pub mod phone;
mod random_play;
mod undoing;
