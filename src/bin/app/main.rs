//! The first load: it mounts the app or a widget, and exports the API. Starting it draws nothing.
//!
//! Every export is in a binary, since one in the library would land in both wasm files.

mod api;
mod page;
mod widget;

fn main() {}
