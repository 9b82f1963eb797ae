//! Discord's objects that come by more than one way, with only the fields that the bot uses.

use serde::Deserialize;
use serenity::all::{self, ChannelType, GenericId};

use super::Permissions;
use crate::id::{ChannelId, GuildId, Venue};

#[derive(Deserialize)]
pub struct Channel {
    pub id: all::ChannelId,
    pub guild_id: Option<all::GuildId>,
    pub name: Option<String>,
    #[serde(default, rename = "type")]
    pub kind: ChannelType,
    thread_metadata: Option<ThreadState>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ThreadState {
    archived: bool,
    locked: bool,
}

impl Channel {
    pub fn is_closed_thread(&self) -> bool {
        let state = self.thread_metadata.as_ref();
        state.is_some_and(|state| state.archived || state.locked)
    }
}

#[derive(Deserialize)]
pub struct Server {
    pub id: all::GuildId,
    pub unavailable: Option<bool>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: GenericId,
    pub permissions: Permissions,
    #[serde(default)]
    pub position: i64,
    /// It belongs to an application or to the server's boosters.
    #[serde(default)]
    pub managed: bool,
    #[serde(default)]
    pub mentionable: bool,
}

/// A channel's exception for a role or for a member.
#[derive(Deserialize)]
pub struct Overwrite {
    pub id: GenericId,
    pub allow: Permissions,
    pub deny: Permissions,
}

pub fn venue(guild: Option<all::GuildId>, channel: all::ChannelId) -> Venue {
    Venue {
        guild: guild.map(|guild| GuildId(guild.get())),
        channel: ChannelId(channel.get()),
    }
}
