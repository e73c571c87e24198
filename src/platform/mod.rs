//! The browser: storage, entropy, the address bar, files, and the systems that this copy of the app has.

pub mod browser_storage;
pub mod bundle;
pub mod catalogue;
pub mod drafts;
pub mod entropy;
pub mod files;
pub mod host;
pub mod house_values;
pub mod js;
pub mod json;
pub mod location;
pub mod page;
pub mod preferences;
pub mod saves;
pub mod storage;
