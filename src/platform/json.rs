//! JSON text, through the browser's own parser.

use js_sys::JSON;

use super::js;
use crate::data::Data;

/// The value of a JSON text, if it is valid.
pub fn parse(text: &str) -> Option<Data> {
    JSON::parse(text).ok().map(|value| js::to_data(&value))
}

pub fn stringify(data: &Data) -> String {
    JSON::stringify(&js::from_data(data)).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
