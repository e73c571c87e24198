//! What other people's pages load: the widget of the embeds, and the API. Starting it draws nothing.

mod api;
#[path = "../app/start.rs"]
mod start;
mod systems;
mod widget;

fn main() {}
