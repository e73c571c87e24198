//! A system's house rules: the list of what can be changed and of what has been, and a form for each topic.
//! A game's own modifiers are chosen from the same list, and changed on the same forms.

mod form;
mod list;
mod news;
mod page;
mod shared_game;
mod topic_page;
mod topics;

pub use form::{FormOwner, TopicForm};
pub use list::{change_button, stale_changes};
pub use news::not_saved;
pub use page::HouseRulesPage;
pub use topics::{SHARED_BY_TESTS, groups_with, topic_class, topic_face, topic_groups};
