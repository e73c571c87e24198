//! The JSON Schema of the pack format, generated from its types.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};

use crate::data::{Data, Keyed, Words};
use crate::rules::SystemId;
use crate::rules::pack::{Amount, FORMAT, Formula, Pack};

/// The schema as JSON text, in draft 7, which editors' TOML plug-ins read.
pub fn schema() -> String {
    let drop_defaults = schemars::transform::RecursiveTransform(|schema: &mut Schema| {
        schema.remove("default");
    });
    let generator = SchemaSettings::draft07().with_transform(drop_defaults).into_generator();
    let mut schema = generator.into_root_schema_for::<Pack>();
    schema.insert("required".into(), serde_json::json!(["format", "id", "name"]));
    if let Some(format) = schema.pointer_mut("/properties/format") {
        format["const"] = FORMAT.into();
    }
    serde_json::to_string_pretty(&schema).unwrap_or_default()
}

macro_rules! inline_schema {
    ($type:ty $(where $item:ident)?, |$generator:pat_param| $schema:tt) => {
        impl$(<$item: JsonSchema>)? JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    };
}

inline_schema!(Data, |_| {});
inline_schema!(SystemId, |_| { "type": "string" });
inline_schema!(Formula, |_| { "type": ["string", "integer", "boolean"] });
inline_schema!(Words, |_| { "type": ["string", "array"], "items": { "type": "string" } });
inline_schema!(Keyed<T> where T, |generator| {
    "type": "object",
    "additionalProperties": generator.subschema_for::<T>(),
});
inline_schema!(Amount, |generator| {
    "anyOf": [generator.subschema_for::<Formula>(), generator.subschema_for::<Keyed<Formula>>()],
});
