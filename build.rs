//! Lists the files in `assets/lang`, so that adding a language is adding one file.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/lang");
    let mut tags = Vec::new();
    for entry in fs::read_dir("assets/lang")? {
        let name = entry?.file_name();
        tags.extend(
            name.to_string_lossy()
                .strip_suffix(".ftl")
                .map(str::to_owned),
        );
    }
    // English comes first: it is the default, and stands in for a missing message.
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entries: String = tags
        .iter()
        .map(|tag| format!(r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lang/{tag}.ftl"))),"#))
        .collect();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("language_tags.rs"), format!("&{tags:?}"))?;
    fs::write(out.join("languages.rs"), format!("&[{entries}]"))?;
    Ok(())
}
