//! The bot's joining a server, and how a server is described to it.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Standin;
use super::error::{ApiError, ApiResult, Refused};
use super::model::{BOT, Channel, ChannelId, Guild, GuildId, Permissions};
use super::sessions::Event;
use super::wire::{channel_json, iso_time};
use super::world::World;

const FOR_A_MEMBER: u8 = 1;

impl Standin {
    /// Makes the bot join a server now, whether or not it was there.
    pub fn invite_bot(&self, id: GuildId) -> Result<(), Refused> {
        self.shared.change(|world| {
            let guild = world.guilds_without_bot.remove(&id);
            let guild = guild.or_else(|| world.guilds.remove(&id));
            let mut guild = guild.ok_or(ApiError::MissingAccess)?;
            guild.joined_at = world.clock.now();
            world.guilds.insert(id, guild);
            for server in world.guilds_created(|it| it == id) {
                world.dispatch(Event::GuildCreate, Some(id), &server);
            }
            Ok(())
        })
    }

    /// Makes that channel the one in which its server's own notices appear.
    pub fn set_system_channel(&self, channel: ChannelId) -> Result<(), Refused> {
        self.shared.change(|world| {
            let id = world.channel(channel)?.guild;
            let id = id.ok_or(ApiError::WrongChannelType)?;
            world.guild_mut(id)?.system_channel = Some(channel);
            Ok(())
        })
    }
}

impl World {
    /// The `GUILD_CREATE` of each wanted server that has the bot.
    pub fn guilds_created(&self, is_wanted: impl Fn(GuildId) -> bool) -> Vec<Value> {
        let mut channels: HashMap<_, Vec<_>> = HashMap::new();
        for (&id, channel) in self.channels.iter().filter(|(_, it)| it.thread.is_none()) {
            channels
                .entry(channel.guild)
                .or_default()
                .push((id, channel));
        }
        let guilds = self.guilds.iter().filter(|&(&id, _)| is_wanted(id));
        let described = guilds.map(|(&id, guild)| {
            let roles = Vec::from_iter(guild.roles.of(BOT));
            let mut json = guild.json(id);
            json["joined_at"] = json!(iso_time(guild.joined_at));
            json["members"] = json!([{"user": self.user_json(BOT), "roles": roles}]);
            json["channels"] = channels_json(channels.remove(&Some(id)).unwrap_or_default());
            json
        });
        described.collect()
    }

    /// `GET /guilds/{guild}/channels`.
    pub fn guild_channels_json(&self, guild: GuildId) -> ApiResult<Value> {
        self.guild(guild)?;
        let its = self.channels.iter().map(|(&id, channel)| (id, channel));
        let its = its.filter(|(_, it)| it.guild == Some(guild) && it.thread.is_none());
        Ok(channels_json(its.collect()))
    }
}

impl Guild {
    pub fn json(&self, id: GuildId) -> Value {
        json!({
            "id": id,
            "name": "Server",
            "preferred_locale": self.locale,
            "system_channel_id": self.system_channel,
            "roles": self.roles.json(id),
        })
    }
}

/// In the order in which they were made, each with an exception that gives the bot what it has there.
fn channels_json(mut channels: Vec<(ChannelId, &Channel)>) -> Value {
    channels.sort_unstable_by_key(|&(id, _)| id);
    let described = channels
        .into_iter()
        .enumerate()
        .map(|(position, (id, channel))| {
            let allow = channel.app_permissions;
            let deny = Permissions::INVITED.without(allow);
            let mut json = channel_json(id, channel);
            json["position"] = json!(position);
            json["permission_overwrites"] =
                json!([{"id": BOT, "type": FOR_A_MEMBER, "allow": allow, "deny": deny}]);
            json
        });
    described.collect()
}
