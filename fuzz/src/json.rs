//! Changes one value in a JSON document. Changes to bytes nearly always break the syntax, and so
//! seldom make a document that is well formed but inconsistent.

use serde_json::{Value, json};

/// The document with a value replaced by another of its own or by an extreme one, if it is JSON.
pub fn replace_value(bytes: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut document: Value = serde_json::from_slice(bytes).ok()?;
    let places = pointers(&document, String::new());
    let [way, target, source] =
        [seed % 3, seed >> 2 & 0x7fff, seed >> 17].map(|part| part as usize);
    let target = &places[target % places.len()];
    let value = match (way, document.pointer(target)?) {
        (0, Value::Array(items)) => items.iter().cycle().take(source % 40).cloned().collect(),
        (0, Value::String(text)) => text.repeat(source % 500).into(),
        (0, Value::Bool(on)) => (!on).into(),
        // The two words are states in a stored table.
        (1, _) => json!([
            null,
            -1,
            0,
            1,
            4,
            56,
            57,
            255,
            u32::MAX,
            i64::MAX,
            u64::MAX,
            "over",
            "beat"
        ])[source % 13]
            .take(),
        _ => document.pointer(&places[source % places.len()])?.clone(),
    };
    *document.pointer_mut(target)? = value;
    serde_json::to_vec(&document).ok()
}

/// Where each value is.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let below: Vec<_> = match value {
        Value::Array(items) => (0..)
            .map(|index: usize| index.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let mut all: Vec<_> = below
        .into_iter()
        .flat_map(|(key, child)| pointers(child, format!("{here}/{key}")))
        .collect();
    all.push(here);
    all
}
