//! The pages and their parts.
//!
//! [`form`], [`SheetView`] and [`Widget`] take props only, so the app, the embeds and the plain sheets share
//! them. [`app`] is the first load's pages, and [`workshop`] the pages that load on demand.
//!
//! Most parts are plain functions, not components: each component type adds about a kilobyte to the download.

pub mod app;
mod attributes;
pub mod form;
pub mod marks;
pub mod parts;
mod qr;
pub mod route;
mod sheet;
mod widget;
pub mod workshop;

pub use qr::qr_code;
pub use sheet::SheetView;
pub use widget::{Widget, WidgetProps};
