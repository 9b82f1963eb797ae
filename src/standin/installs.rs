//! The application where its bot is not: installed to a person, who brings it to group DMs and to
//! servers that have not added it.

use serde_json::{Value, json};

use super::Standin;
use super::model::{Channel, ChannelId, Guild, GuildId, Permissions, UserId};
use super::world::World;

pub(super) const GUILD_INSTALL: u8 = 0;
pub(super) const USER_INSTALL: u8 = 1;

/// Discord's interaction contexts.
pub(super) const IN_GUILD: u8 = 0;
pub(super) const WITH_BOT: u8 = 1;
pub(super) const BETWEEN_PEOPLE: u8 = 2;

impl Standin {
    /// Installs the application to a person, who then has its commands everywhere. Anybody can
    /// press its buttons.
    pub fn install_to(&self, user: UserId) {
        self.shared.change(|world| world.installers.insert(user));
    }

    pub fn add_group_dm(&self, name: &str) -> ChannelId {
        self.shared.change(|world| {
            let id = ChannelId(world.clock.next_id());
            let channel = Channel {
                is_group_dm: true,
                app_permissions: Permissions::ATTACH_FILES | Permissions::EMBED_LINKS,
                ..Channel::new(name, None, None)
            };
            world.channels.insert(id, channel);
            id
        })
    }

    pub fn add_guild_without_bot(&self, locale: &str) -> GuildId {
        self.shared.change(|world| {
            let id = GuildId(world.clock.next_id());
            world.guilds_without_bot.insert(id, Guild::new(locale));
            id
        })
    }
}

impl Channel {
    pub fn context(&self) -> u8 {
        match self.guild {
            Some(_) => IN_GUILD,
            None if self.is_group_dm => BETWEEN_PEOPLE,
            None => WITH_BOT,
        }
    }
}

impl World {
    /// Whether the bot gets interactions from a channel, and nothing else.
    pub fn is_without_bot(&self, channel: &Channel) -> bool {
        let lacks_bot = |guild| self.guilds_without_bot.contains_key(&guild);
        channel.is_group_dm || channel.guild.is_some_and(lacks_bot)
    }

    pub fn forces_private(&self, channel: &Channel, user: UserId) -> bool {
        let permissions = self.member_permissions(channel, user);
        self.is_without_bot(channel) && !permissions.contains(Permissions::USE_EXTERNAL_APPS)
    }

    /// An interaction's `authorizing_integration_owners`.
    pub fn owners_json(&self, channel: &Channel, user: UserId) -> Value {
        let mut owners = json!({});
        let is_without_bot = self.is_without_bot(channel);
        if !is_without_bot {
            owners[GUILD_INSTALL.to_string()] = json!(channel.guild.unwrap_or(GuildId(0)));
        }
        if is_without_bot || self.installers.contains(&user) {
            owners[USER_INSTALL.to_string()] = json!(user);
        }
        owners
    }

    /// Whether the portal has that kind of install switched on.
    pub fn offers_install(&self, kind: u8) -> bool {
        let installs = &self.application_json()["integration_types_config"];
        installs.get(kind.to_string()).is_some()
    }
}
