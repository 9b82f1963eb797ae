//! Discord's permissions. serenity's type drops the bits that it does not know, such as Pin Messages.

use std::ops::BitOr;

use serde::{Deserialize, Deserializer};

/// One that the bot needs or looks for, by its bit. It is displayed as Discord's settings name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "title_case")]
pub enum Permission {
    KickMembers = 1,
    BanMembers = 2,
    Administrator = 3,
    ManageChannels = 4,
    ManageServer = 5,
    ViewAuditLog = 7,
    ViewChannel = 10,
    SendMessages = 11,
    ManageMessages = 13,
    AttachFiles = 15,
    MentionEveryone = 17,
    ViewServerInsights = 19,
    MuteMembers = 22,
    DeafenMembers = 23,
    MoveMembers = 24,
    ManageNicknames = 27,
    ManageRoles = 28,
    ManageWebhooks = 29,
    ManageExpressions = 30,
    ManageEvents = 33,
    ManageThreads = 34,
    CreatePublicThreads = 35,
    #[strum(to_string = "Send Messages in Threads")]
    SendMessagesInThreads = 38,
    TimeoutMembers = 40,
    ViewMonetizationAnalytics = 41,
    CreateExpressions = 43,
    CreateEvents = 44,
    UseExternalApps = 50,
    PinMessages = 51,
    BypassSlowmode = 52,
}

impl Permission {
    /// Those that moderate or manage, the gravest first.
    const POWERS: [Self; 24] = [
        Self::Administrator,
        Self::ManageServer,
        Self::ManageRoles,
        Self::ManageChannels,
        Self::ManageWebhooks,
        Self::BanMembers,
        Self::KickMembers,
        Self::TimeoutMembers,
        Self::ManageMessages,
        Self::ManageThreads,
        Self::ManageNicknames,
        Self::ManageEvents,
        Self::ManageExpressions,
        Self::MuteMembers,
        Self::DeafenMembers,
        Self::MoveMembers,
        Self::MentionEveryone,
        Self::ViewAuditLog,
        Self::ViewServerInsights,
        Self::ViewMonetizationAnalytics,
        Self::PinMessages,
        Self::BypassSlowmode,
        Self::CreateEvents,
        Self::CreateExpressions,
    ];
}

/// What somebody may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    pub const ALL: Self = Self(u64::MAX);

    /// An administrator may do anything.
    pub const fn allow(self, permission: Permission) -> bool {
        self.0 & (1 << permission as u8 | 1 << Permission::Administrator as u8) != 0
    }

    /// Those of the needed ones that are not allowed.
    pub fn missing(self, needed: impl IntoIterator<Item = Permission>) -> Vec<Permission> {
        needed.into_iter().filter(|&it| !self.allow(it)).collect()
    }

    /// The gravest of these that moderates or manages.
    pub fn power(self) -> Option<Permission> {
        Permission::POWERS.into_iter().find(|&it| self.allow(it))
    }

    #[must_use]
    pub const fn without(self, denied: Self) -> Self {
        Self(self.0 & !denied.0)
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for Permissions {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), Self::bitor)
    }
}

impl FromIterator<Permission> for Permissions {
    fn from_iter<I: IntoIterator<Item = Permission>>(permissions: I) -> Self {
        permissions
            .into_iter()
            .map(|it| Self(1 << it as u8))
            .collect()
    }
}

impl<'de> Deserialize<'de> for Permissions {
    /// Discord writes them in decimal, and may one day have more than 64.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = String::deserialize(deserializer)?.parse::<u128>();
        Ok(Self(bits.map_err(serde::de::Error::custom)? as u64))
    }
}
