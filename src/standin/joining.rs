//! The bot's joining a server, and the `GUILD_CREATE` that describes one then and at each login.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Standin;
use super::error::{ApiError, Refused};
use super::model::{BOT, ChannelId, GuildId, Permissions};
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
            let mut its = channels.remove(&Some(id)).unwrap_or_default();
            its.sort_unstable_by_key(|&(id, _)| id);
            let its = its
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
            json!({
                "id": id,
                "name": "Server",
                "joined_at": iso_time(guild.joined_at),
                "preferred_locale": guild.locale,
                "system_channel_id": guild.system_channel,
                "roles": [{"id": id, "name": "@everyone", "permissions": Permissions::ORDINARY}],
                "members": [{"user": self.user_json(BOT), "roles": []}],
                "channels": its.collect::<Value>(),
            })
        });
        described.collect()
    }
}
