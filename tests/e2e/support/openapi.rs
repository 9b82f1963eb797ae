//! Holds request bodies to Discord's OpenAPI description, when `DISCORD_OPENAPI` names the file.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use jsonschema::Validator;
use ludo_bot::standin::Endpoint;
use serde_json::{Value, json};

pub static DESCRIPTION: LazyLock<Option<Description>> = LazyLock::new(|| {
    let text = std::fs::read_to_string(std::env::var_os("DISCORD_OPENAPI")?).unwrap();
    let mut document: Value = serde_json::from_str(&text).unwrap();
    // Discord's documentation numbers attachments with integers, and so does the bot.
    document["components"]["schemas"]["SnowflakeType"]["type"] = json!(["string", "integer"]);
    Some(Description {
        document,
        validators: Mutex::default(),
    })
});

pub struct Description {
    document: Value,
    validators: Mutex<HashMap<(&'static str, &'static str), Validator>>,
}

impl Description {
    /// What is wrong with `body` as a request to `endpoint`, if anything.
    pub fn violation(&self, endpoint: Endpoint, body: &Value) -> Option<String> {
        let (method, path) = endpoint.template();
        let operation = &self.document["paths"][path][method.to_lowercase()];
        assert!(operation.is_object(), "Discord has no {method} {path}");
        let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
        if schema.is_null() {
            return (!body.is_null()).then(|| format!("{method} {path} takes no body"));
        }
        let mut validators = self
            .validators
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let validator = validators.entry((method, path)).or_insert_with(|| {
            let whole = json!({"allOf": [schema], "components": self.document["components"]});
            jsonschema::draft202012::new(&whole).unwrap()
        });
        validator
            .validate(body)
            .err()
            .map(|error| format!("{method} {path}: {error}"))
    }
}
