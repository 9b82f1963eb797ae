//! The application: its switches in the developer portal, and its servers.

use serde_json::{Map, Value, json};

use super::Standin;
use super::model::BOT;
use super::world::World;

/// The flag of an application with Activities.
const EMBEDDED: u64 = 1 << 17;

impl Standin {
    /// Sets a field of the application, such as `interactions_endpoint_url`, as the portal would.
    pub fn set_application_field(&self, name: &str, value: Value) {
        self.shared
            .change(|world| world.application.insert(name.to_owned(), value));
    }
}

/// The fields that have been changed.
pub(super) type Application = Map<String, Value>;

impl World {
    pub fn application_json(&self) -> Value {
        let mut json = json!({
            "id": BOT,
            "name": self.users.get(&BOT).map(|bot| &bot.display_name),
            "icon": null,
            "description": "",
            "bot_public": true,
            "bot_require_code_grant": false,
            "interactions_endpoint_url": null,
            "integration_types_config": {"0": {}, "1": {}},
            "verify_key": "",
            "flags": 0,
            "approximate_guild_count": self.guilds.len(),
        });
        for (name, value) in &self.application {
            json[name] = value.clone();
        }
        json
    }

    /// `GET /users/@me/guilds`, which gives 200 at most.
    pub fn guilds_json(&self) -> Value {
        let guilds = self.guilds.keys().take(200);
        guilds
            .map(|id| json!({"id": id, "name": "Server"}))
            .collect()
    }

    /// Whether interactions go to a web address instead of the gateway.
    pub fn has_interactions_endpoint(&self) -> bool {
        let url = self.application.get("interactions_endpoint_url");
        url.is_some_and(Value::is_string)
    }

    /// The global command that launches the application's Activity, if it has Activities.
    pub fn entry_point(&self) -> Option<Value> {
        let flags = self.application.get("flags")?.as_u64()?;
        (flags & EMBEDDED != 0).then(|| {
            json!({"id": BOT, "type": 4, "name": "launch", "description": "Launch an activity", "handler": 2})
        })
    }
}
