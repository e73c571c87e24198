//! Between JavaScript's values and [`Data`].

use js_sys::{Array, Object, Reflect, Symbol};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::data::{Data, MAX_DEPTH};

/// The most values that are read from one object. It stops an object that contains itself.
const MAX_VALUES: usize = 3_000_000;
const MAX_ARGUMENT_VALUES: usize = 20_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn printed(value: &JsValue) -> String;
}

/// Plain objects and arrays.
pub fn from_data(data: &Data) -> JsValue {
    data.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::UNDEFINED)
}

/// Whatever is not plain data, or is nested too deeply, becomes [`Data::Other`], which nothing accepts.
pub fn to_data(value: &JsValue) -> Data {
    read(value, 0, &mut { MAX_VALUES }, false)
}

/// As [`to_data`], for a caller's argument: only `undefined` is absent, and `null` is a wrong type.
pub fn argument(value: &JsValue) -> Data {
    read(value, 0, &mut { MAX_ARGUMENT_VALUES }, true)
}

/// A property, or `undefined`.
pub fn property(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or(JsValue::UNDEFINED)
}

/// Sets a property, unless the object refuses it.
pub fn set_property(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).ok();
}

fn read(value: &JsValue, depth: usize, left: &mut usize, strict: bool) -> Data {
    *left = left.saturating_sub(1);
    if let Some(text) = value.as_string() {
        Data::Text(text.into())
    } else if let Some(number) = value.as_f64() {
        let whole = number as i64;
        if whole as f64 == number && whole.unsigned_abs() < 1 << 53 {
            Data::Number(whole)
        } else {
            Data::Other(printed(value).into())
        }
    } else if let Some(flag) = value.as_bool() {
        Data::Flag(flag)
    } else if strict && value.is_null() {
        Data::Other("null".into())
    } else if value.is_null_or_undefined() {
        Data::Null
    } else if !value.is_object() {
        Data::Other(format!("a {}", printed(&value.js_typeof())).into())
    } else if depth > MAX_DEPTH + 4 || *left == 0 {
        *left = 0;
        Data::Other("something too large or too deeply nested".into())
    } else if Array::is_array(value) {
        let items = value.unchecked_ref::<Array>();
        (0..items.length())
            .take(*left)
            .map(|index| read(&items.get(index), depth + 1, left, strict))
            .collect()
    } else if let Some(kind) =
        Reflect::get(value, &Symbol::to_string_tag()).ok().and_then(|tag| tag.as_string())
    {
        // A Map has no keys of its own, and would pass for an empty object.
        Data::Other(format!("a {kind}").into())
    } else {
        let entry = |key: JsValue| {
            let inner = Reflect::get(value, &key).unwrap_or(JsValue::UNDEFINED);
            (key.as_string().unwrap_or_default().into(), read(&inner, depth + 1, left, strict))
        };
        Data::Table(Object::keys(value.unchecked_ref::<Object>()).iter().map(entry).collect())
    }
}
