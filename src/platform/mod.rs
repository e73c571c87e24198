//! The browser: storage, entropy, the address bar and files. These are bindings, with no policy.

pub mod browser_storage;
pub mod bundle;
pub mod calendar;
pub mod camera;
pub mod entropy;
pub mod files;
pub mod host;
pub mod js;
pub mod json;
pub mod location;
pub mod page;
pub mod screen;
pub mod share_sheet;
