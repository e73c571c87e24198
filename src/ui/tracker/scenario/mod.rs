//! A game's briefing and its own modifiers, and making a scenario of it.

mod contents;
mod focus;
mod modifier_form;
mod modifiers;
mod panel;
mod save_as;

pub use modifiers::stale_notice;
pub use panel::ScenarioPanel;
pub use save_as::SaveAsScenario;
