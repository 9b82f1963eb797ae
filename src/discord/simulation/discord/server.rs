//! The pretend server's roles and scheduled events.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::discord::api::{Failure, Lookup, Permission, Permissions};
use crate::id::{ChannelId, RoleId, UserId};

pub const BOT: UserId = UserId(1 << 50);
/// Requests that name no channel are counted under this one, and meet its faults.
pub const NO_CHANNEL: ChannelId = ChannelId(1 << 51);

/// Each role's position is its id, and 1 is everybody's.
pub struct Server {
    pub roles: BTreeMap<RoleId, Permissions>,
    pub mentionable: BTreeSet<RoleId>,
    /// What some channel allows a role.
    pub exceptions: BTreeMap<RoleId, Permissions>,
    pub worn: BTreeSet<(UserId, RoleId)>,
    pub events: BTreeMap<u64, Value>,
    /// The most events that there have ever been at once.
    pub most_events: usize,
}

pub(super) enum Change {
    Give(UserId, RoleId),
    Take(UserId, RoleId),
    CreateEvent(Value),
    DeleteEvent(u64),
}

impl Default for Server {
    fn default() -> Self {
        let invited = [Permission::ManageRoles, Permission::CreateEvents];
        Self {
            roles: [
                (RoleId(1), Permissions(0)),
                (Self::BOTS_ROLE, invited.into_iter().collect()),
            ]
            .into(),
            mentionable: BTreeSet::new(),
            exceptions: BTreeMap::new(),
            worn: [(BOT, Self::BOTS_ROLE)].into(),
            events: BTreeMap::new(),
            most_events: 0,
        }
    }
}

impl Server {
    pub const BOTS_ROLE: RoleId = RoleId(50);

    pub fn wearers(&self, role: RoleId) -> Vec<u64> {
        let worn = self.worn.iter().filter(|&&(_, its)| its == role);
        worn.map(|(user, _)| user.0).collect()
    }

    pub(super) fn apply(&mut self, change: Change, new_id: u64) -> Result<(), Failure> {
        let may = |permission| self.roles[&Self::BOTS_ROLE].allow(permission);
        match change {
            Change::Give(_, role) | Change::Take(_, role) if !self.roles.contains_key(&role) => {
                return Err(Failure::Rejected);
            }
            Change::Give(_, role) | Change::Take(_, role)
                if !may(Permission::ManageRoles) || role >= Self::BOTS_ROLE =>
            {
                return Err(Failure::Forbidden);
            }
            Change::Give(user, role) => drop(self.worn.insert((user, role))),
            Change::Take(user, role) => drop(self.worn.remove(&(user, role))),
            _ if !may(Permission::CreateEvents) => return Err(Failure::Forbidden),
            Change::CreateEvent(mut event) => {
                event["id"] = json!(new_id);
                event["creator_id"] = json!(BOT);
                self.events.insert(new_id, event);
                self.most_events = self.most_events.max(self.events.len());
            }
            Change::DeleteEvent(id) => drop(self.events.remove(&id).ok_or(Failure::Rejected)?),
        }
        Ok(())
    }

    pub(super) fn json(&self, lookup: Lookup) -> Value {
        match lookup {
            Lookup::Server(guild) => {
                let roles = self.roles.iter().map(|(id, permissions)| {
                    json!({
                        "id": id,
                        "position": id,
                        "permissions": permissions.0.to_string(),
                        "managed": *id == Self::BOTS_ROLE,
                        "mentionable": self.mentionable.contains(id),
                    })
                });
                json!({"id": guild, "roles": roles.collect::<Value>()})
            }
            Lookup::Channels(_) => {
                let exceptions = self.exceptions.iter();
                let exceptions = exceptions.map(
                    |(id, allow)| json!({"id": id, "allow": allow.0.to_string(), "deny": "0"}),
                );
                json!([{"permission_overwrites": exceptions.collect::<Value>()}])
            }
            Lookup::Member(_, user) => {
                let worn = self.worn.iter().filter(|&&(its, _)| its == user);
                json!({"roles": Vec::from_iter(worn.map(|(_, role)| role))})
            }
            Lookup::Events(_) => self.events.values().cloned().collect(),
        }
    }
}
