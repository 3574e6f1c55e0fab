//! The spec's JSON Schema, with which editors complete and check it.

use serde_json::{Map, Value, json};

use super::keys::{Key, Kind, ROOT};

pub fn json_schema() -> Value {
    let mut schema = object(ROOT);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("A Sudoku book for publish");
    schema["required"] = json!(["book"]);
    schema["properties"]["book"]["required"] = json!(["title"]);
    // An edition's sections only override those of its source.
    schema["if"] = json!({"required": ["puzzles_from"]});
    schema["else"] = json!({
        "required": ["section"],
        "properties": {"section": {"items": {"required": ["size", "tier", "count"]}}},
    });
    schema
}

fn object(keys: &[Key]) -> Value {
    let properties: Map<String, Value> =
        keys.iter().map(|key| (key.name.to_owned(), property(key))).collect();
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn property(key: &Key) -> Value {
    // The reader takes other spellings too, so the usual ones are offered but not enforced.
    let offer = |usual: Value| json!({"anyOf": [{"enum": usual}, {"type": "string"}]});
    let number = json!({"type": "integer", "minimum": 0});
    let mut schema = match key.kind {
        Kind::Text | Kind::File => json!({"type": "string"}),
        Kind::Number => number,
        Kind::Flag => json!({"type": "boolean"}),
        Kind::Texts | Kind::Files => {
            json!({"type": ["string", "array"], "items": {"type": ["string", "integer"]}})
        }
        Kind::Span => json!({"type": "array", "items": number, "minItems": 2, "maxItems": 2}),
        Kind::Choice(usual) => offer(json!(usual())),
        Kind::Size => offer(json!([9, 16])),
        Kind::Table(keys) => object(keys),
        Kind::Tables(keys) => json!({"type": "array", "items": object(keys)}),
        Kind::Strings => json!({"type": "object"}),
    };
    schema["description"] = json!(key.about);
    schema
}
