//! Reads an exported game record.

use serde_json::Value;

/// How many rolls `record` holds from event number `first` on.
pub fn count_rolls(record: &Value, first: usize) -> usize {
    record["events"].as_array().unwrap()[first..]
        .iter()
        .filter(|event| event["roll"].is_number())
        .count()
}
