//! The pages and their parts.
//!
//! [`form`], [`SheetView`] and [`Widget`] take props only, so the app, the embeds and the plain sheets share
//! them. [`app`] is the first load's pages, and [`workshop`] the pages that load on demand.
//!
//! Most parts are plain functions, not components: each component type adds about a kilobyte to the download.

pub mod app;
mod attributes;
mod components;
mod embed_builder;
mod explorer;
pub mod form;
mod home;
pub mod parts;
pub mod route;
mod sheet;
mod system;
mod widget;
pub mod workshop;

pub use components::qr::qr_code;
use components::{marks, qr};
pub use sheet::SheetView;
pub use widget::{Widget, WidgetProps};
