//! The pack editor: a pack's text, checked as it is typed, beside the form and the sheet that it gives.

mod draft_list;
mod page;
mod preview;
mod text_pane;
mod tools;

pub use page::PackEditorPage;
