//! What a bot does with threads after making them.

use serde_json::{Value, json};

use super::error::{ApiError, ApiResult};
use super::model::{BOT, Channel, ChannelId, GuildId, Message, MessageId, Notice, Permissions};
use super::wire::channel_json;
use super::world::World;

impl World {
    /// What Discord puts in a channel for a public thread that starts from no message.
    pub(super) fn post_thread_notice(&mut self, parent: ChannelId, name: &str) -> ApiResult<()> {
        let notice = Message {
            content: name.to_owned(),
            notice: Some(Notice::ThreadOpened),
            ..Message::blank(MessageId(self.clock.next_id()), parent, BOT)
        };
        self.post(notice).map(drop)
    }

    /// `GET /guilds/{guild}/threads/active`. Each is said to be the bot's.
    pub(super) fn active_threads(&self, guild: Option<GuildId>) -> Value {
        let is_active = |channel: &Channel| channel.thread.is_some_and(|thread| !thread.archived);
        let active = self
            .channels
            .iter()
            .filter(|(_, channel)| channel.guild == guild && is_active(channel));
        let threads = active.map(|(&id, channel)| {
            let mut thread = channel_json(id, channel);
            thread["owner_id"] = json!(BOT);
            thread["message_count"] = json!(channel.messages.len());
            thread
        });
        json!({"threads": threads.collect::<Vec<_>>(), "members": []})
    }

    /// `PATCH /channels/{thread}`, of which only `archived` and `name` are served.
    pub(super) fn modify_thread(&mut self, id: ChannelId, json: &Value) -> ApiResult<Value> {
        let archived = json["archived"].as_bool();
        let archived = archived.ok_or_else(|| ApiError::form("archived", "Expected a boolean."))?;
        if self.visible_channel(id)?.thread.is_some_and(|it| it.locked) {
            return Err(ApiError::ThreadLocked);
        }
        if let Some(name) = json["name"].as_str() {
            if !(1..=100).contains(&name.chars().count()) {
                return Err(ApiError::form(
                    "name",
                    "Must be between 1 and 100 in length.",
                ));
            }
            name.clone_into(&mut self.channel_mut(id)?.name);
        }
        self.set_thread(id, archived, false)?;
        Ok(channel_json(id, self.channel(id)?))
    }

    /// `DELETE /channels/{thread}`. Not even its maker may without Manage Threads.
    pub(super) fn delete_thread(&mut self, id: ChannelId) -> ApiResult<Value> {
        let channel = self.visible_channel(id)?;
        channel.thread.ok_or(ApiError::MissingPermissions)?;
        self.require_permission(channel, Permissions::MANAGE_THREADS)?;
        self.remove_channel(id)
    }
}
