//! JSON text, through the browser's own parser.

use js_sys::JSON;

use super::js;
use crate::data::Data;

/// The error is the browser's description of what is wrong.
pub fn parse(text: &str) -> Result<Data, String> {
    match JSON::parse(text) {
        Ok(value) => Ok(js::to_data(&value)),
        Err(error) => Err(js::property(&error, "message").as_string().unwrap_or_default()),
    }
}

pub fn stringify(data: &Data) -> String {
    JSON::stringify(&js::from_data(data)).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
