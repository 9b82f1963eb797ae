//! A server's roles: what each allows, and who may give it.

use std::cmp::Reverse;

use serde::Deserialize;
use serenity::all::GenericId;

use super::objects::{Overwrite, Role};
use super::{Client, Failure, Lookup, Permission, Permissions};
use crate::id::{GuildId, RoleId, UserId};

#[derive(Deserialize)]
pub struct Roles {
    /// The server's, and that of the role which everybody has.
    id: GenericId,
    owner_id: Option<GenericId>,
    roles: Vec<Role>,
    #[serde(skip)]
    overwrites: Vec<Overwrite>,
}

/// Why a role is no prize, whoever gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Gone,
    /// Everybody has it, or Discord alone gives it.
    Automatic,
    /// It would let its wearer moderate or manage.
    Powerful(Permission),
}

/// Why somebody may not give a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MayNotGive {
    LacksManageRoles,
    /// It is not below their own highest.
    TooHigh,
}

impl Roles {
    pub fn is_mentionable(&self, role: RoleId) -> bool {
        self.get(role).is_some_and(|role| role.mentionable)
    }

    /// What everybody may do already is no gain.
    pub fn check_fit(&self, id: RoleId) -> Result<(), Unfit> {
        let role = self.get(id).ok_or(Unfit::Gone)?;
        if role.managed || role.id == self.id {
            return Err(Unfit::Automatic);
        }
        let everywhere = role.permissions.without(self.permissions_of(&[]));
        let exceptions = self.overwrites.iter().filter(|it| it.id == role.id);
        let gained = everywhere | exceptions.map(|it| it.allow).collect();
        gained.power().map(Unfit::Powerful).map_or(Ok(()), Err)
    }

    /// Discord's own rule, for a member who holds those roles. An interaction's permissions would
    /// not do: a channel can grant the same bit, to mean Manage Permissions there.
    pub fn check_giver(
        &self,
        member: UserId,
        held: &[RoleId],
        role: RoleId,
    ) -> Result<(), MayNotGive> {
        let rank = |id: RoleId| self.get(id).map(|role| (role.position, Reverse(role.id)));
        if self.owner_id.is_some_and(|owner| owner.get() == member.0) {
            Ok(())
        } else if !self.permissions_of(held).allow(Permission::ManageRoles) {
            Err(MayNotGive::LacksManageRoles)
        } else if held.iter().all(|&own| rank(own) <= rank(role)) {
            Err(MayNotGive::TooHigh)
        } else {
            Ok(())
        }
    }

    fn permissions_of(&self, held: &[RoleId]) -> Permissions {
        let is_held = |role: &&Role| role.id == self.id || held.contains(&RoleId(role.id.get()));
        self.roles
            .iter()
            .filter(is_held)
            .map(|role| role.permissions)
            .collect()
    }

    fn get(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id.get() == id.0)
    }
}

impl Client {
    /// With the exceptions in every channel that Discord shows the bot.
    pub async fn roles(&self, guild: GuildId) -> Result<Roles, Failure> {
        #[derive(Deserialize)]
        struct Channel {
            #[serde(default)]
            permission_overwrites: Vec<Overwrite>,
        }

        let mut roles: Roles = self.look_up(Lookup::Server(guild)).await?;
        let channels: Vec<Channel> = match self.look_up(Lookup::Channels(guild)).await {
            Err(failure) if !failure.may_pass() => Vec::new(),
            channels => channels?,
        };
        roles
            .overwrites
            .extend(channels.into_iter().flat_map(|it| it.permission_overwrites));
        Ok(roles)
    }

    pub async fn roles_of(&self, guild: GuildId, member: UserId) -> Result<Vec<RoleId>, Failure> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<GenericId>,
        }

        let member: Member = self.look_up(Lookup::Member(guild, member)).await?;
        Ok(member.roles.iter().map(|id| RoleId(id.get())).collect())
    }
}
