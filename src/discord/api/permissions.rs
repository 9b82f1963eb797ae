//! Discord's permissions. serenity's type drops the bits that it does not know, such as Pin Messages.

use std::ops::BitOr;

use serde::{Deserialize, Deserializer};

/// One that the bot needs or looks for, by its bit. It is displayed as Discord's settings name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "title_case")]
pub enum Permission {
    Administrator = 3,
    ManageServer = 5,
    ViewChannel = 10,
    SendMessages = 11,
    ManageMessages = 13,
    AttachFiles = 15,
    MentionEveryone = 17,
    ManageRoles = 28,
    CreatePublicThreads = 35,
    #[strum(to_string = "Send Messages in Threads")]
    SendMessagesInThreads = 38,
    CreateEvents = 44,
    UseExternalApps = 50,
    PinMessages = 51,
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

impl FromIterator<Permission> for Permissions {
    fn from_iter<I: IntoIterator<Item = Permission>>(permissions: I) -> Self {
        let each = permissions.into_iter().map(|it| Self(1 << it as u8));
        each.fold(Self::default(), Self::bitor)
    }
}

impl<'de> Deserialize<'de> for Permissions {
    /// Discord writes them in decimal, and may one day have more than 64.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = String::deserialize(deserializer)?.parse::<u128>();
        Ok(Self(bits.map_err(serde::de::Error::custom)? as u64))
    }
}
