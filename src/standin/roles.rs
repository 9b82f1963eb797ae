//! A server's roles: who has them, and which the bot may give or ping.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::Standin;
use super::error::{ApiError, ApiResult, Refused};
use super::model::{BOT, Channel, GuildId, Permissions, RoleId, UserId};
use super::world::World;

#[derive(Clone, Debug, Serialize)]
pub struct Role {
    pub name: String,
    pub permissions: Permissions,
    /// A member can give only the roles below their highest.
    pub position: u32,
    pub mentionable: bool,
}

impl Role {
    /// The one that Discord makes for the bot, at position 10.
    pub const BOTS: RoleId = RoleId(BOT.0 + 1);

    /// The lowest kind, which allows nothing.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            permissions: Permissions(0),
            position: 1,
            mentionable: false,
        }
    }
}

/// All but the one that everybody has.
pub(super) struct Roles {
    pub by_id: BTreeMap<RoleId, Role>,
    held: BTreeSet<(UserId, RoleId)>,
}

impl Default for Roles {
    fn default() -> Self {
        let bots = Role {
            permissions: Permissions::INVITED,
            position: 10,
            ..Role::named("Bot")
        };
        Self {
            by_id: [(Role::BOTS, bots)].into(),
            held: [(BOT, Role::BOTS)].into(),
        }
    }
}

impl Roles {
    pub fn of(&self, user: UserId) -> impl Iterator<Item = RoleId> {
        let held = self
            .held
            .range((user, RoleId(0))..=(user, RoleId(u64::MAX)));
        held.map(|&(_, role)| role)
    }

    pub fn permissions_of(&self, user: UserId) -> Permissions {
        let held = self.held_by(user);
        held.fold(Permissions::ORDINARY, |all, role| all | role.permissions)
    }

    pub fn json(&self, guild: GuildId) -> Value {
        let everyone = Role {
            permissions: Permissions::ORDINARY,
            position: 0,
            ..Role::named("@everyone")
        };
        let others = self.by_id.iter().map(|(&id, role)| (id, role));
        let all = [(RoleId(guild.0), &everyone)].into_iter().chain(others);
        all.map(|(id, role)| {
            let mut json = json!(role);
            json["id"] = json!(id);
            json["managed"] = json!(id == Role::BOTS);
            json
        })
        .collect()
    }

    fn held_by(&self, user: UserId) -> impl Iterator<Item = &Role> {
        self.of(user).filter_map(|id| self.by_id.get(&id))
    }
}

impl Standin {
    pub fn add_role(&self, guild: GuildId, role: Role) -> Result<RoleId, Refused> {
        let id = RoleId(self.shared.world().clock.next_id());
        self.set_role(guild, id, role).map(|()| id)
    }

    pub fn set_role(&self, guild: GuildId, id: RoleId, role: Role) -> Result<(), Refused> {
        self.shared.change(|world| {
            world.guild_mut(guild)?.roles.by_id.insert(id, role);
            Ok(())
        })
    }

    /// As the server's owner would.
    pub fn give_role(&self, guild: GuildId, user: UserId, role: RoleId) -> Result<(), Refused> {
        self.shared.change(|world| {
            world.guild_mut(guild)?.roles.held.insert((user, role));
            Ok(())
        })
    }

    pub fn members_with(&self, guild: GuildId, role: RoleId) -> Vec<UserId> {
        let world = self.shared.world();
        let held = world.guild(guild).into_iter().flat_map(|it| &it.roles.held);
        held.filter(|it| it.1 == role).map(|it| it.0).collect()
    }
}

impl World {
    pub fn may_ping(&self, channel: &Channel, role: RoleId) -> bool {
        let role = self
            .guild_of(channel)
            .and_then(|it| it.roles.by_id.get(&role));
        let may_ping_any = self
            .app_permissions(channel)
            .contains(Permissions::MENTION_EVERYONE);
        role.is_some_and(|role| role.mentionable || may_ping_any)
    }

    /// `GET /guilds/{guild}/members/{user}`.
    pub fn guild_member_json(&self, guild: GuildId, user: UserId) -> ApiResult<Value> {
        let roles = Vec::from_iter(self.guild(guild)?.roles.of(user));
        self.users.get(&user).ok_or(ApiError::UnknownMember)?;
        Ok(json!({"user": self.user_json(user), "roles": roles}))
    }

    /// `PUT` or `DELETE /guilds/{guild}/members/{user}/roles/{role}`.
    pub fn set_held(
        &mut self,
        guild: GuildId,
        held: (UserId, RoleId),
        holds: bool,
    ) -> ApiResult<()> {
        self.guild_member_json(guild, held.0)?;
        let roles = &mut self.guild_mut(guild)?.roles;
        let position = roles
            .by_id
            .get(&held.1)
            .ok_or(ApiError::UnknownRole)?
            .position;
        if !roles
            .permissions_of(BOT)
            .contains(Permissions::MANAGE_ROLES)
            || roles.held_by(BOT).all(|own| own.position <= position)
        {
            return Err(ApiError::MissingPermissions);
        }
        if holds {
            roles.held.insert(held);
        } else {
            roles.held.remove(&held);
        }
        Ok(())
    }
}
