//! The things that Discord holds: ids, people, servers, channels and messages.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::num::ParseIntError;
use std::ops::BitOr;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::clock::ID_EPOCH;
use super::commands::Command;
use super::components::{Component, Row};
use super::events::ScheduledEvent;
use super::roles::Roles;

/// Discord writes ids as strings, and reads them as strings or integers.
#[derive(Deserialize)]
#[serde(untagged)]
enum WrittenId {
    Integer(u64),
    Text(String),
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match WrittenId::deserialize(deserializer)? {
                    WrittenId::Integer(id) => Ok(Self(id)),
                    WrittenId::Text(text) => text.parse().map_err(serde::de::Error::custom),
                }
            }
        }
    )*};
}

ids!(
    AttachmentId,
    ChannelId,
    CommandId,
    EventId,
    GuildId,
    InteractionId,
    MessageId,
    RoleId,
    UserId
);

/// The bot's user, whose id is also that of its application.
pub(super) const BOT: UserId = UserId(1_100_000_000_000_000_000);

/// A set of Discord's permission bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    pub const MANAGE_SERVER: Self = Self(1 << 5);
    pub const VIEW_CHANNEL: Self = Self(1 << 10);
    pub const SEND_MESSAGES: Self = Self(1 << 11);
    pub const MANAGE_MESSAGES: Self = Self(1 << 13);
    pub const EMBED_LINKS: Self = Self(1 << 14);
    pub const ATTACH_FILES: Self = Self(1 << 15);
    pub const MENTION_EVERYONE: Self = Self(1 << 17);
    pub const MANAGE_ROLES: Self = Self(1 << 28);
    pub const MANAGE_THREADS: Self = Self(1 << 34);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);
    pub const SEND_MESSAGES_IN_THREADS: Self = Self(1 << 38);
    pub const CREATE_EVENTS: Self = Self(1 << 44);
    pub const USE_EXTERNAL_APPS: Self = Self(1 << 50);
    pub const PIN_MESSAGES: Self = Self(1 << 51);

    /// What every member has until it is changed.
    pub const ORDINARY: Self = Self(
        Self::VIEW_CHANNEL.0
            | Self::SEND_MESSAGES.0
            | Self::EMBED_LINKS.0
            | Self::ATTACH_FILES.0
            | Self::CREATE_PUBLIC_THREADS.0
            | Self::SEND_MESSAGES_IN_THREADS.0
            | Self::USE_EXTERNAL_APPS.0,
    );

    /// What the bot has until it is changed.
    pub const INVITED: Self = Self(
        Self::ORDINARY.0 | Self::PIN_MESSAGES.0 | Self::MANAGE_ROLES.0 | Self::CREATE_EVENTS.0,
    );

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Serialize for Permissions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A person, who is a member of every server.
#[derive(Clone, Debug)]
pub struct User {
    pub username: String,
    pub display_name: String,
    /// The language of their Discord client, such as `en-US` or `hi`.
    pub locale: String,
    /// They have an avatar decoration and a nameplate that were never on sale, so have no `sku_id`.
    pub decorated: bool,
}

impl User {
    /// A speaker of English whose username is their name in lower case.
    pub fn named(name: &str) -> Self {
        Self {
            username: name.to_lowercase().replace(' ', "_"),
            display_name: name.to_owned(),
            locale: "en-US".to_owned(),
            decorated: false,
        }
    }
}

pub(super) struct Guild {
    pub locale: String,
    pub commands: Vec<Command>,
    /// The members whose permissions are not the ordinary ones.
    pub permissions: HashMap<UserId, Permissions>,
    /// When the bot joined it, since the Unix epoch.
    pub joined_at: Duration,
    pub system_channel: Option<ChannelId>,
    pub roles: Roles,
    pub events: BTreeMap<EventId, ScheduledEvent>,
}

impl Guild {
    /// One that the bot joined long ago, if it is there at all.
    pub fn new(locale: &str) -> Self {
        Self {
            locale: locale.to_owned(),
            commands: Vec::new(),
            permissions: HashMap::new(),
            joined_at: ID_EPOCH,
            system_channel: None,
            roles: Roles::default(),
            events: BTreeMap::new(),
        }
    }
}

pub(super) struct Channel {
    pub name: String,
    /// Absent for direct messages.
    pub guild: Option<GuildId>,
    pub thread: Option<Thread>,
    pub is_group_dm: bool,
    pub app_permissions: Permissions,
    pub messages: BTreeMap<MessageId, Arc<Message>>,
}

impl Channel {
    pub fn new(name: &str, guild: Option<GuildId>, thread: Option<Thread>) -> Self {
        Self {
            name: name.to_owned(),
            guild,
            thread,
            is_group_dm: false,
            app_permissions: Permissions::INVITED,
            messages: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Thread {
    pub parent: ChannelId,
    pub archived: bool,
    pub locked: bool,
}

/// What Discord says in the bot's name, by the message's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Pinned = 6,
    ThreadOpened = 18,
}

/// A message as it stood at one moment.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: UserId,
    pub content: String,
    pub attachments: Vec<Attachment>,
    /// The only person who sees it, if it is private.
    pub private_to: Option<UserId>,
    /// Whether it is a deferred response that the bot has yet to fill in.
    pub loading: bool,
    /// The people who were notified when it was posted. An edit notifies nobody.
    pub pinged: Vec<UserId>,
    pub pinged_roles: Vec<RoleId>,
    /// Whether it notified `@here` or `@everyone`, or let any role in its text be notified.
    pub pinged_group: bool,
    /// How often it has been edited.
    pub edits: u32,
    pub posted: Instant,
    /// A follow-up shows as a reply to its token's original, even if that is private or gone.
    pub replies_to: Option<MessageId>,
    pub pinned: bool,
    pub notice: Option<Notice>,
    pub(super) rows: Vec<Row>,
    pub(super) embeds: Vec<Value>,
    /// The interaction whose token posted it.
    pub(super) interaction: Option<InteractionId>,
    /// Who typed what, if it answers a command.
    pub(super) answers: Option<(UserId, Arc<str>)>,
}

impl Message {
    pub(super) fn blank(id: MessageId, channel: ChannelId, author: UserId) -> Self {
        Self {
            id,
            channel,
            author,
            content: String::new(),
            attachments: Vec::new(),
            private_to: None,
            loading: false,
            pinged: Vec::new(),
            pinged_roles: Vec::new(),
            pinged_group: false,
            edits: 0,
            posted: Instant::now(),
            replies_to: None,
            pinned: false,
            notice: None,
            rows: Vec::new(),
            embeds: Vec::new(),
            interaction: None,
            answers: None,
        }
    }

    pub fn is_from_bot(&self) -> bool {
        self.author == BOT
    }

    /// Its buttons and menus, in reading order.
    pub fn components(&self) -> impl Iterator<Item = &Component> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// This message with just one button, as an earlier release of a bot might have left it.
    #[must_use]
    pub fn with_button(&self, custom_id: &str) -> Self {
        Self {
            rows: vec![Row::with_button(custom_id)],
            ..self.clone()
        }
    }

    /// The people whom its text mentions, whether or not they were notified.
    pub fn mentions(&self) -> impl Iterator<Item = UserId> {
        super::mentions::users_in(&self.content)
    }
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub id: AttachmentId,
    pub filename: String,
    /// The alt text.
    pub description: Option<String>,
    /// Judged by the file's first bytes, not by its name.
    pub content_type: &'static str,
    pub size: usize,
    /// A CRC-32, to tell files apart when their bytes are not kept.
    pub checksum: u32,
    /// Empty unless files are kept.
    pub bytes: Bytes,
}
