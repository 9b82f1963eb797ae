//! Turns Discord's events into the bot's own, reading only the few fields that are used. So it
//! costs little, and an odd value in any other field loses no event.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all;
use tokio::sync::Notify;

use super::arrival::{Arrival, Layout, Membership};
use super::incoming::Incoming;
use super::protocol::Author;
use crate::discord::api::objects::{Channel, Server, venue};
use crate::discord::api::payload::PRIVATE;
use crate::discord::api::{Interaction, Invocation, Typing};
use crate::id::{ChannelId, GuildId, MessageId, Shard, Venue};
use crate::tables::Unseen;
use crate::time::Moment;

/// Something from the gateway. Each shard's come in order.
pub enum GatewayEvent {
    /// The shard is being served. Notifying asks it for a sign of life, which is [`Self::Heard`].
    Connected(Shard, Arc<Notify>),
    Disconnected(Shard),
    /// Something has just come on the shard, so every earlier press has been passed on.
    Heard(Shard),
    Interaction(Box<Interaction>, Invocation),
    Typing(Typing),
    /// A public message, with the ids of its buttons and menus if it is the bot's own.
    Posted(ChannelId, MessageId, Vec<String>),
    /// Discord has told that channel, in the bot's name, that the bot opened a thread or pinned a
    /// message.
    Notice(ChannelId, MessageId),
    Deleted(ChannelId, MessageId),
    Unseen(Venue, Unseen),
    /// The bot is in that server. At a login, this is said of each before [`Self::Connected`].
    Present(GuildId),
    /// It follows that server's [`Self::Present`].
    Joined(Arrival),
    Removed(GuildId),
}

#[derive(Deserialize)]
struct Message {
    id: all::MessageId,
    channel_id: all::ChannelId,
    author: Author,
    #[serde(rename = "type")]
    kind: Option<u8>,
    flags: Option<u64>,
    components: Option<Vec<Component>>,
}

/// A row, or a control in one.
#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    components: Option<Vec<Self>>,
}

/// Of one message, or of many.
#[derive(Deserialize)]
struct Deletion {
    channel_id: all::ChannelId,
    id: Option<all::MessageId>,
    #[serde(default)]
    ids: Vec<all::MessageId>,
}

#[derive(Deserialize)]
struct Ready {
    #[serde(default)]
    guilds: Vec<Server>,
}

/// Tells the listener what an event means to that bot, if anything.
pub fn translate(name: &str, data: &RawValue, bot: Author, listener: impl Fn(GatewayEvent)) {
    let event = match name {
        "INTERACTION_CREATE" => read(name, data).and_then(Incoming::translate),
        "MESSAGE_CREATE" => read(name, data).and_then(|message| posted(message, bot)),
        "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
            return read(name, data)
                .into_iter()
                .flat_map(deleted)
                .for_each(listener);
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            read(name, data).map(|channel| unseen(&channel, Unseen::ForGood))
        }
        "THREAD_UPDATE" => read(name, data)
            .filter(Channel::is_closed_thread)
            .map(|thread| unseen(&thread, Unseen::ForNow)),
        "READY" => {
            let servers = read(name, data)
                .into_iter()
                .flat_map(|ready: Ready| ready.guilds);
            return servers.map(|server| present(&server)).for_each(listener);
        }
        "GUILD_CREATE" => read(name, data).and_then(|server: Membership| {
            listener(GatewayEvent::Present(server.guild()));
            let joined_at = server.lately_joined(Moment::by_system_clock())?;
            let arrival = read::<Layout>(name, data)?.arrival(server.guild(), joined_at, bot);
            Some(GatewayEvent::Joined(arrival))
        }),
        // With `unavailable` it is an outage, and the games are kept.
        "GUILD_DELETE" => read(name, data)
            .filter(|server: &Server| server.unavailable != Some(true))
            .map(|server| GatewayEvent::Removed(GuildId(server.id.get()))),
        _ => None,
    };
    event.into_iter().for_each(listener);
}

pub fn read<'a, T: Deserialize<'a>>(name: &str, data: &'a RawValue) -> Option<T> {
    let read = serde_json::from_str(data.get()).ok();
    if read.is_none() {
        // The error could quote a token.
        tracing::warn!(event = name, "an event lacks a field that the bot needs");
    }
    read
}

fn posted(message: Message, bot: Author) -> Option<GatewayEvent> {
    const PINNED: u8 = 6;
    const THREAD_CREATED: u8 = 18;
    let (channel, id) = (
        ChannelId(message.channel_id.get()),
        MessageId(message.id.get()),
    );
    if matches!(message.kind, Some(PINNED | THREAD_CREATED)) && message.author == bot {
        return Some(GatewayEvent::Notice(channel, id));
    }
    let is_public = message.flags.unwrap_or(0) & PRIVATE == 0;
    let rows = message.components.filter(|_| message.author == bot);
    let controls = rows.into_iter().flatten().filter_map(|row| row.components);
    let ids = controls.flatten().filter_map(|control| control.custom_id);
    is_public.then(|| GatewayEvent::Posted(channel, id, ids.collect()))
}

fn deleted(deletion: Deletion) -> impl Iterator<Item = GatewayEvent> {
    let channel = ChannelId(deletion.channel_id.get());
    let ids = deletion.id.into_iter().chain(deletion.ids);
    ids.map(move |id| GatewayEvent::Deleted(channel, MessageId(id.get())))
}

fn present(server: &Server) -> GatewayEvent {
    GatewayEvent::Present(GuildId(server.id.get()))
}

fn unseen(channel: &Channel, unseen: Unseen) -> GatewayEvent {
    GatewayEvent::Unseen(venue(channel.guild_id, channel.id), unseen)
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use serde_json::json;
    use serde_json::value::to_raw_value;

    use super::*;
    use crate::discord::api::OptionValue;

    fn translated(name: &str, data: &serde_json::Value) -> Vec<GatewayEvent> {
        let bot = serde_json::from_value(json!({"id": "1"})).unwrap();
        let events = RefCell::new(Vec::new());
        translate(name, &to_raw_value(data).unwrap(), bot, |event| {
            events.borrow_mut().push(event)
        });
        events.into_inner()
    }

    #[test]
    fn an_interaction_needs_only_the_fields_that_are_used() {
        let odd_user = json!({"id": "7", "username": "bob", "avatar": 5, "collectibles": []});
        let mut command = json!({
            "type": 2, "id": "2", "application_id": "1", "token": "t", "channel": {"id": "3"},
            "user": {"id": "4", "username": "ann"}, "entitlements": "none",
            "data": {
                "name": "ludo",
                "options": [{"name": "stats", "type": 1, "options": [{"name": "player", "type": 6, "value": "7"}]}],
                "resolved": {"users": {"7": odd_user}, "members": {"7": {"nick": "Bobby"}}},
            },
        });
        let events = translated("INTERACTION_CREATE", &command);
        let [
            GatewayEvent::Interaction(
                interaction,
                Invocation::Command {
                    subcommand,
                    arguments,
                    ..
                },
            ),
        ] = &events[..]
        else {
            panic!("not a command");
        };
        assert_eq!(interaction.venue.channel, ChannelId(3));
        assert_eq!(interaction.person.name, "ann");
        assert_eq!(subcommand.as_deref(), Some("stats"));
        assert!(
            matches!(&arguments[..], [(_, OptionValue::Person(player))] if player.name == "Bobby")
        );

        // An autocomplete looks like its command, and must not run it.
        command["type"] = 4.into();
        let zone = json!([{"name": "zone", "type": 3, "value": "kar", "focused": true}]);
        command["data"]["options"][0]["options"] = zone;
        assert!(matches!(
            &translated("INTERACTION_CREATE", &command)[..],
            [GatewayEvent::Typing(typing)] if typing.option == "zone" && typing.text == "kar"
        ));
    }

    #[test]
    fn only_the_bots_own_messages_bring_their_controls() {
        for (author, expected) in [("1", &["v1:roll:9:0"][..]), ("5", &[])] {
            let message = json!({
                "id": "2", "channel_id": "3", "author": {"id": author},
                "components": [{"components": [{"custom_id": "v1:roll:9:0"}]}],
            });
            assert!(matches!(
                &translated("MESSAGE_CREATE", &message)[..],
                [GatewayEvent::Posted(ChannelId(3), MessageId(2), controls)] if controls == expected
            ));
        }
    }

    #[test]
    fn a_server_is_present_at_a_login_and_on_joining_and_an_outage_is_no_removal() {
        let (server, out) = (json!({"id": "3"}), json!({"id": "3", "unavailable": true}));
        for (name, data) in [
            ("READY", &json!({"guilds": [out]})),
            ("GUILD_CREATE", &server),
        ] {
            assert!(matches!(
                translated(name, data)[..],
                [GatewayEvent::Present(GuildId(3))]
            ));
        }
        assert!(translated("GUILD_DELETE", &out).is_empty());
        assert!(matches!(
            translated("GUILD_DELETE", &server)[..],
            [GatewayEvent::Removed(GuildId(3))]
        ));
    }

    #[test]
    fn a_bulk_deletion_names_each_message() {
        let deletion = json!({"channel_id": "3", "ids": ["5", "6"]});
        assert!(matches!(
            translated("MESSAGE_DELETE_BULK", &deletion)[..],
            [
                GatewayEvent::Deleted(ChannelId(3), MessageId(5)),
                GatewayEvent::Deleted(ChannelId(3), MessageId(6))
            ]
        ));
    }
}
