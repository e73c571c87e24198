//! The screens, a folder each, and the parts that they share.
//!
//! [`App`] frames every page. The first load has the home page and the forms, and [`full_app`] has the rest.
//! A screen gets the [`Store`](crate::store::Store) from its context. [`form`], [`Sheet`] and [`Widget`] take props
//! only, so the app, the embeds and the plain sheets share them.

mod app;
mod builder;
pub mod components;
mod downloading;
mod embed_builder;
mod events;
mod explorer;
pub mod form;
mod full_app;
pub mod game_list;
mod game_paper;
mod help;
mod home;
mod hooks;
mod house_rules;
mod more_pages;
mod open;
mod pack_editor;
mod passing;
mod printed_rosters;
mod reference;
mod report;
mod route;
mod shared_game;
mod shared_rules;
mod sheet;
mod system;
mod tracker;
mod unsaved;
mod visit;
mod widget;
mod wording;

pub use app::{App, AppProps, home_page};
pub use full_app::FullApp;
pub use more_pages::full_app;
pub use route::{FormAddress, Route};
pub use sheet::{ActionRule, Sheet};
pub use visit::Visit;
pub use widget::{Opening, Widget, WidgetProps};
