//! Discord's objects as the JSON that a bot receives.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::clock::created_at;
use super::draft::{EPHEMERAL, LOADING};
use super::limits;
use super::model::{BOT, Channel, ChannelId, Message, UserId};
use super::world::World;

pub(super) const PUBLIC_THREAD: u8 = 11;
const TEXT_CHANNEL: u8 = 0;
const DIRECT_MESSAGES: u8 = 1;
const GROUP_DM: u8 = 3;

fn timestamp(id: u64) -> String {
    iso_time(created_at(id))
}

pub(super) fn iso_time(since_epoch: Duration) -> String {
    let time = Timestamp::UNIX_EPOCH.checked_add(since_epoch);
    time.unwrap_or(Timestamp::MAX).to_string()
}

impl World {
    pub fn user_json(&self, id: UserId) -> Value {
        let user = self.users.get(&id);
        let mut json = json!({
            "id": id,
            "username": user.map_or("deleted_user", |user| &user.username),
            "global_name": user.map(|user| &user.display_name),
            "discriminator": "0",
            "avatar": null,
            "bot": id == BOT,
        });
        if user.is_some_and(|user| user.decorated) {
            json["avatar_decoration_data"] =
                json!({"asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null});
            json["collectibles"] = json!({"nameplate": {"asset": "nameplates/a/", "label": "", "palette": "sky", "sku_id": null}});
        }
        json
    }

    /// A member without its `user`, which not every use of it has.
    pub fn member_json(&self, channel: &Channel, user: UserId) -> Value {
        json!({
            "nick": null,
            "roles": Vec::from_iter(self.guild_of(channel).iter().flat_map(|it| it.roles.of(user))),
            "joined_at": timestamp(user.0),
            "deaf": false,
            "mute": false,
            "flags": 0,
            "permissions": self.member_permissions(channel, user),
        })
    }

    pub fn gateway_json(&self) -> Value {
        json!({
            "url": self.gateway_url,
            "shards": self.config.shards,
            "session_start_limit": {
                "total": limits::IDENTIFIES_PER_DAY,
                "remaining": limits::IDENTIFIES_PER_DAY - self.sessions.counts.identifies,
                "reset_after": 24 * 60 * 60 * 1000,
                "max_concurrency": 1,
            },
        })
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let attachments = message.attachments.iter().map(|file| {
            let channel = message.channel;
            let message = message.id;
            let url = format!(
                "http://{}/attachments/{channel}/{message}/{}",
                self.address, file.id
            );
            json!({
                "id": file.id,
                "filename": file.filename,
                "description": file.description,
                "content_type": file.content_type,
                "size": file.size,
                "url": url,
                "proxy_url": url,
            })
        });
        let flags = if message.private_to.is_some() {
            EPHEMERAL
        } else {
            0
        } | if message.loading { LOADING } else { 0 };
        let mut json = json!({
            "id": message.id,
            "channel_id": message.channel,
            "type": message.notice.map_or(0, |notice| notice as u8),
            "content": message.content,
            "timestamp": timestamp(message.id.0),
            "tts": false,
            "pinned": message.pinned,
            "flags": flags,
            "mention_everyone": message.pinged_group,
            "mention_roles": message.pinged_roles,
            "embeds": message.embeds,
            "components": message.rows,
        });
        // `json!` would copy these trees, and this runs twice for every click of the benchmark.
        json["author"] = self.user_json(message.author);
        json["mentions"] = message
            .pinged
            .iter()
            .map(|&user| self.user_json(user))
            .collect();
        json["attachments"] = attachments.collect();
        json
    }
}

pub(super) fn channel_json(id: ChannelId, channel: &Channel) -> Value {
    let kind = match (channel.guild, channel.thread) {
        (None, _) if channel.is_group_dm => GROUP_DM,
        (None, _) => DIRECT_MESSAGES,
        (_, None) => TEXT_CHANNEL,
        (_, Some(_)) => PUBLIC_THREAD,
    };
    let mut json = json!({"id": id, "type": kind, "name": channel.name});
    if let Some(guild) = channel.guild {
        json["guild_id"] = json!(guild);
    }
    if let Some(thread) = channel.thread {
        json["parent_id"] = json!(thread.parent);
        json["thread_metadata"] = json!({
            "archived": thread.archived,
            "locked": thread.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": timestamp(id.0),
        });
    }
    json
}
