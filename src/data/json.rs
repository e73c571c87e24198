//! JSON for native code. In the browser, the browser's own parser does this.

use serde_json::Value;

use super::Data;

impl Data {
    /// Parses JSON text.
    pub fn from_json(text: &str) -> Result<Data, serde_json::Error> {
        serde_json::from_str(text).map(from_value)
    }

    /// The value as compact JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

fn from_value(value: Value) -> Data {
    match value {
        Value::Null => Data::Null,
        Value::Bool(flag) => Data::Flag(flag),
        Value::Number(number) => {
            number.as_i64().map_or_else(|| Data::Other(number.to_string().into()), Data::Number)
        }
        Value::String(text) => Data::Text(text.into()),
        Value::Array(items) => items.into_iter().map(from_value).collect(),
        Value::Object(entries) => {
            Data::Table(entries.into_iter().map(|(key, value)| (key.into(), from_value(value))).collect())
        }
    }
}
