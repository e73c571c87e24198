//! The pack editor: a pack's text, checked as it is typed, beside the form and the sheet that it gives. It owns
//! the draft in the [builder](super::builder) too.

mod draft_list;
mod page;
mod preview;
mod text_pane;
mod tools;

pub use draft_list::draft_rows;
pub use page::PackEditorPage;
