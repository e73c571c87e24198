//! The builder, at `#/build`: a game made on plain forms, with its roll form in view.
//!
//! Its draft is the [pack editor](super::pack_editor)'s, which keeps and saves it. These are only another way to change the text.

mod forms;
mod preview;
mod starters;

pub use forms::BuilderForms;
pub use preview::LivePreview;
pub use starters::StartersPage;
