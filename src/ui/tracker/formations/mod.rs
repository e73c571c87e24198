//! A formation's panel, and the controls that pick, name and move formations in other panels.

mod commander;
mod members;
mod naming;
mod panel;
mod picker;
mod shifting;

pub use naming::{naming, renaming};
pub use panel::formation_panel;
pub use picker::formation_picker;
pub use shifting::shift_buttons;
