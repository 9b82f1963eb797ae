//! The stand-in's strictness, seen by a bare-bones bot over real sockets.

mod commands;
mod gateway;
mod interactions;
mod messages;
mod page;
mod rest;

use std::sync::Arc;

use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

use super::model::BOT;
use super::*;

/// One server with one channel and one person, and a bot's HTTP client.
struct Rig {
    discord: Standin,
    guild: GuildId,
    channel: ChannelId,
    ann: UserId,
    http: reqwest::Client,
}

/// A status and a body.
#[derive(Debug)]
struct Answer(u16, Value);

impl Answer {
    /// Discord's error code, or `OK`.
    fn code(&self) -> u64 {
        if self.0 < 300 {
            OK
        } else {
            self.1["code"].as_u64().unwrap()
        }
    }
}

const OK: u64 = 200;
const BAD_FORM: u64 = 50035;

impl Rig {
    async fn new() -> Self {
        Self::with(Config::default()).await
    }

    async fn with(config: Config) -> Self {
        let discord = Standin::start(config).await.unwrap();
        let guild = discord.add_guild("en-US");
        let channel = discord.add_channel(guild, "general");
        let ann = discord.add_user(User::named("Ann"));
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Self {
            discord,
            guild,
            channel,
            ann,
            http,
        }
    }

    fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        self.http
            .request(
                method.parse().unwrap(),
                format!("{}/api/v10{path}", self.discord.url()),
            )
            .header("authorization", format!("Bot {}", self.discord.token()))
    }

    async fn call(&self, method: &str, path: &str, json: Value) -> Answer {
        let request = self
            .request(method, path)
            .header("content-type", "application/json");
        send(request.body(json.to_string())).await
    }

    async fn upload(&self, method: &str, path: &str, json: Value, bytes: &[u8]) -> Answer {
        let file = Part::bytes(bytes.to_vec()).file_name("file.png");
        let form = Form::new()
            .part("files[0]", file)
            .text("payload_json", json.to_string());
        send(self.request(method, path).multipart(form)).await
    }

    fn messages_path(&self) -> String {
        format!("/channels/{}/messages", self.channel)
    }

    async fn post(&self, json: Value) -> Answer {
        self.call("POST", &self.messages_path(), json).await
    }

    async fn register(&self, commands: Value) -> Answer {
        self.call("PUT", &format!("/applications/{BOT}/commands"), commands)
            .await
    }

    fn last_message(&self) -> Arc<Message> {
        self.discord.messages(self.channel).pop().unwrap()
    }
}

async fn send(request: reqwest::RequestBuilder) -> Answer {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    Answer(
        status,
        serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default(),
    )
}

/// Text whose length in characters differs from its length in bytes.
fn text(length: usize) -> String {
    "é".repeat(length)
}

fn button(id: &str) -> Value {
    json!({"type": 2, "style": 1, "label": "Press", "custom_id": id})
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({"type": 1, "components": components.into_iter().collect::<Vec<_>>()})
}

fn menu(options: usize, most: usize) -> Value {
    let options: Vec<_> = (0..options)
        .map(|n| json!({"label": "x", "value": n.to_string()}))
        .collect();
    json!({"type": 3, "custom_id": "menu", "options": options, "max_values": most})
}
