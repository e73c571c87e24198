//! The app's first load: the home page, the forms and the sheets. Starting it draws nothing.
//!
//! Every export is in a binary, since one in the library would land in every wasm file.

mod page;
mod start;

fn main() {}
