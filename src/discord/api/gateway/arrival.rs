//! A server that has just added the bot, and the channel in which the bot can introduce itself.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serenity::all::{ChannelType, GenericId};

use super::protocol::Author;
use crate::discord::api::objects::{Overwrite, Role};
use crate::discord::api::{Permission, Permissions};
use crate::id::{ChannelId, GuildId};
use crate::language::Language;
use crate::time::Moment;

/// The bot has lately joined a server. This is told again at each login within [`Self::RECENT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub guild: GuildId,
    pub joined_at: Moment,
    pub locale: Option<Language>,
    /// The system channel if the bot may write there, or else the first text channel where it may.
    pub channel: Option<ChannelId>,
    /// Whether it may attach files there.
    pub can_attach: bool,
}

impl Arrival {
    /// Long enough for a bot that is added first and started afterwards.
    pub const RECENT: Duration = Duration::from_hours(1);
}

/// The little that is read of every server, at every login.
#[derive(Deserialize)]
pub struct Membership {
    id: GenericId,
    joined_at: Option<String>,
}

impl Membership {
    pub fn guild(&self) -> GuildId {
        GuildId(self.id.get())
    }

    /// When the bot joined, if that was recent.
    pub fn lately_joined(&self, now: Moment) -> Option<Moment> {
        let joined: Timestamp = self.joined_at.as_ref()?.parse().ok()?;
        let joined = Moment(joined.as_millisecond().try_into().ok()?);
        (now - joined < Arrival::RECENT).then_some(joined)
    }
}

/// What is read only of a server that has lately been joined.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layout {
    preferred_locale: Option<String>,
    system_channel_id: Option<GenericId>,
    roles: Vec<Role>,
    members: Vec<Member>,
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
struct Member {
    user: Option<Author>,
    #[serde(default)]
    roles: Vec<GenericId>,
}

#[derive(Deserialize)]
struct Channel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    position: i64,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

impl Layout {
    pub fn arrival(&self, guild: GuildId, joined_at: Moment, bot: Author) -> Arrival {
        let member = self.members.iter().find(|it| it.user == Some(bot));
        let roles = member.iter().flat_map(|member| &member.roles);
        let roles: Vec<u64> = roles.map(|role| role.get()).collect();
        // The role that everybody has takes the server's id.
        let (everyone, own) = ([guild.0], [bot.id.get()]);
        let held = self.roles.iter().filter(|role| {
            let id = role.id.get();
            id == guild.0 || roles.contains(&id)
        });
        let base = held.map(|role| role.permissions).collect();
        let is_system = |channel: &Channel| Some(channel.id) == self.system_channel_id;
        let best = self
            .channels
            .iter()
            .filter(|channel| channel.kind == ChannelType::Text || is_system(channel))
            .map(|channel| {
                (
                    channel,
                    channel.permissions(base, [&everyone, &roles, &own]),
                )
            })
            .filter(|(_, may)| {
                may.allow(Permission::ViewChannel) && may.allow(Permission::SendMessages)
            })
            .min_by_key(|(channel, _)| (!is_system(channel), channel.position, channel.id));
        Arrival {
            guild,
            joined_at,
            locale: self
                .preferred_locale
                .as_deref()
                .and_then(Language::from_locale),
            channel: best.map(|(channel, _)| ChannelId(channel.id.get())),
            can_attach: best.is_some_and(|(_, may)| may.allow(Permission::AttachFiles)),
        }
    }
}

impl Channel {
    /// Discord applies the overwrites for everybody, then those of all a member's roles at once,
    /// and then the member's own.
    fn permissions(&self, base: Permissions, layers: [&[u64]; 3]) -> Permissions {
        if base.allow(Permission::Administrator) {
            return base;
        }
        layers.into_iter().fold(base, |so_far, ids| {
            let overwrites = self.permission_overwrites.iter();
            let layer = overwrites.filter(|it| ids.contains(&it.id.get()));
            let denied = layer.clone().map(|it| it.deny).collect();
            so_far.without(denied) | layer.map(|it| it.allow).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const WRITE: &str = "2048";
    const VIEW_AND_WRITE: &str = "3072";
    const ATTACH: &str = "32768";

    /// The bot is user 1 with role 20, in server 10, whose system channel is 7.
    fn choice(role: &str, channels: &Value) -> (Option<u64>, bool) {
        let layout: Layout = serde_json::from_value(json!({
            "system_channel_id": "7",
            "roles": [
                {"id": "10", "permissions": VIEW_AND_WRITE},
                {"id": "20", "permissions": role},
                {"id": "30", "permissions": "8"},
            ],
            "members": [{"user": {"id": "2"}, "roles": ["30"]}, {"user": {"id": "1"}, "roles": ["20"]}],
            "channels": channels,
        }))
        .unwrap();
        let bot = serde_json::from_value(json!({"id": "1"})).unwrap();
        let arrival = layout.arrival(GuildId(10), Moment(0), bot);
        (arrival.channel.map(|it| it.0), arrival.can_attach)
    }

    fn text(id: &str, position: u8, overwrites: &[[&str; 3]]) -> Value {
        let overwrites = overwrites.iter();
        let overwrites =
            overwrites.map(|[id, allow, deny]| json!({"id": id, "allow": allow, "deny": deny}));
        json!({"id": id, "type": 0, "position": position, "permission_overwrites": Value::from_iter(overwrites)})
    }

    #[test]
    fn the_channel_is_the_system_one_or_else_the_first_where_the_bot_may_write() {
        let voice = json!({"id": "4", "type": 2, "position": 0});
        let closed = ["10", "0", WRITE];
        let with_system = |overwrites: &[_]| {
            json!([
                voice,
                text("5", 3, &[]),
                text("6", 2, &[]),
                text("7", 9, overwrites)
            ])
        };
        assert_eq!(choice(ATTACH, &with_system(&[])), (Some(7), true));
        assert_eq!(choice("0", &with_system(&[closed])), (Some(6), false));
        assert_eq!(choice("8", &with_system(&[closed])), (Some(7), true));
        let for_its_role = ["20", WRITE, ATTACH];
        let opened = with_system(&[for_its_role, closed]);
        assert_eq!(choice(ATTACH, &opened), (Some(7), false));
        let barred = with_system(&[["1", "0", WRITE], for_its_role]);
        assert_eq!(choice(ATTACH, &barred), (Some(6), true));
        let nowhere = json!([voice, text("7", 1, &[closed])]);
        assert_eq!(choice(ATTACH, &nowhere), (None, false));
    }

    #[test]
    fn only_the_last_hour_is_recent() {
        let server = json!({"id": "3", "joined_at": "2027-01-15T08:00:00.000000+00:00"});
        let server: Membership = serde_json::from_value(server).unwrap();
        let joined = Moment(1_800_000_000_000);
        let after = |minutes| server.lately_joined(joined + Duration::from_mins(minutes));
        assert_eq!([after(59), after(60)], [Some(joined), None]);
    }
}
