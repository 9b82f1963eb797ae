//! Reads a game record from a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow};

use super::text_file;
use crate::game::record::Record;

const LIMIT_MB: u64 = 5;

pub fn open(path: &Path) -> anyhow::Result<Record> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    // The error's message already holds its cause, which `context` would print a second time.
    read(file).map_err(|error| anyhow!("cannot read {}: {error}", path.display()))
}

pub fn read(source: impl Read) -> anyhow::Result<Record> {
    Ok(Record::from_json(&text_file::read(source, LIMIT_MB)?)?)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::record::tests::sample;
    use crate::game::rules::Rules;

    #[test]
    fn a_bom_crlf_and_unknown_fields_change_nothing() {
        let record = sample(Rules::CLASSIC, 2, 2);
        let mut json = serde_json::to_value(&record).unwrap();
        json["note"] = json!("ours");
        json["events"][0]["at"] = json!(17);
        let text = format!("\u{feff}{json:#}").replace('\n', "\r\n");
        assert_eq!(read(text.as_bytes()).unwrap(), record);
    }

    #[test]
    fn a_record_over_the_limit_is_refused() {
        let mut json = serde_json::to_value(sample(Rules::CLASSIC, 2, 1)).unwrap();
        json["padding"] = json!(" ".repeat(5 << 20));
        let error = read(json.to_string().as_bytes()).unwrap_err();
        assert!(error.to_string().contains("5 MB"), "{error}");
    }
}
