//! Typed ids, so that a channel cannot be passed for a message.

use std::time::Duration;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    ChannelId,
    ContestId,
    GameId,
    GuildId,
    InteractionId,
    /// Later messages have greater ids.
    MessageId,
    /// Tells a request to a table from a second delivery of the same one.
    RequestId,
    RoleId,
    UserId,
}

/// Enough of a person's id to keep them out of one table or contest, and too little to tell who they
/// are: one in about 65,000 of Discord's people shares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace(u16);

impl UserId {
    pub const fn trace(self) -> Trace {
        Trace((self.0 % 65_521) as u16)
    }
}

/// Discord's ids hold a time in milliseconds, above this many other bits.
pub const TIME_SHIFT: u32 = 22;

impl InteractionId {
    /// The time between Discord's taking this one and the other, whichever came first.
    pub const fn time_apart(self, other: Self) -> Duration {
        Duration::from_millis((self.0 >> TIME_SHIFT).abs_diff(other.0 >> TIME_SHIFT))
    }
}

/// A channel or thread, and its server unless it is a direct message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

impl Venue {
    /// The venue of a server's id and a channel's, as they are stored.
    pub fn from_numbers([guild, channel]: [u64; 2]) -> Self {
        Self {
            guild: (guild != 0).then_some(GuildId(guild)),
            channel: ChannelId(channel),
        }
    }

    /// A direct message counts as being in server 0, for shards and in the database.
    pub fn guild_or_zero(self) -> u64 {
        self.guild.map_or(0, |guild| guild.0)
    }
}

/// How the application comes to be in a venue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Install {
    /// The bot itself is there.
    #[default]
    Bot,
    /// Only somebody who installed it to their account is, as in a group DM.
    Personal,
}

/// One of the gateway connections among which Discord divides the servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shard {
    pub id: u32,
    pub count: u32,
}

impl Shard {
    pub fn serves(self, venue: Venue) -> bool {
        (venue.guild_or_zero() >> TIME_SHIFT).checked_rem(self.count.into()) == Some(self.id.into())
    }
}
