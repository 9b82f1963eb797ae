//! Turns Discord's events into the bot's own.
//!
//! serenity passes an event on as raw JSON if any field does not fit its types, even one that the
//! bot never reads. So every event is read from JSON here, by the few fields that are used.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{self, Event, MessageFlags};

use crate::discord::api::interaction::{Incoming, venue};
use crate::discord::api::{Interaction, SetupError};
use crate::discord::board_sync::Input;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::id::{ChannelId, GameId, GuildId, MessageId, Shard, Venue};
use crate::tables::Unseen;

/// Something from the gateway, in the order that it came.
pub enum GatewayEvent {
    Connection(Shard, bool),
    /// The shard's connection has just answered, so every earlier press has been passed on.
    Heard(Shard),
    Interaction(Box<Interaction>, Intent),
    Messages(ChannelId, Input),
    Unseen(Venue, Unseen),
    Removed(GuildId),
    /// The connection is over for good.
    Failed(SetupError),
}

#[derive(Deserialize)]
#[serde(tag = "t", content = "d", rename_all = "SCREAMING_SNAKE_CASE")]
enum Dispatch {
    InteractionCreate(Box<Incoming>),
    MessageCreate(Message),
    MessageDelete {
        channel_id: all::ChannelId,
        id: all::MessageId,
    },
    MessageDeleteBulk {
        channel_id: all::ChannelId,
        ids: Vec<all::MessageId>,
    },
    ChannelDelete(Channel),
    ThreadDelete(Channel),
    ThreadUpdate(Channel),
    GuildDelete {
        id: all::GuildId,
        unavailable: Option<bool>,
    },
}

#[derive(Deserialize)]
struct Message {
    id: all::MessageId,
    channel_id: all::ChannelId,
    author: Author,
    flags: Option<MessageFlags>,
    #[serde(default)]
    components: Value,
}

#[derive(Deserialize)]
struct Author {
    id: all::UserId,
}

#[derive(Deserialize)]
struct Channel {
    id: all::ChannelId,
    guild_id: Option<all::GuildId>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ThreadState {
    archived: bool,
    locked: bool,
}

/// What an event means to the bot whose user is `bot`.
pub fn translate(event: &Event, bot: Option<all::UserId>) -> Vec<GatewayEvent> {
    if !is_wanted(event) {
        return Vec::new();
    }
    // As text, since a `Value` would allocate for each of the many fields that are skipped.
    match serde_json::to_vec(event).and_then(|json| serde_json::from_slice::<Dispatch>(&json)) {
        Ok(dispatch) => dispatch.translate(bot),
        Err(_) => {
            // The error could quote a token.
            tracing::warn!(
                event = event.name(),
                "an event lacks a field that the bot needs"
            );
            Vec::new()
        }
    }
}

fn is_wanted(event: &Event) -> bool {
    match event {
        Event::InteractionCreate(event) => matches!(
            event.interaction,
            all::Interaction::Command(_) | all::Interaction::Component(_)
        ),
        Event::MessageCreate(_)
        | Event::MessageDelete(_)
        | Event::MessageDeleteBulk(_)
        | Event::ChannelDelete(_)
        | Event::ThreadDelete(_)
        | Event::ThreadUpdate(_)
        | Event::GuildDelete(_) => true,
        Event::Unknown(event) => match event.kind.as_str() {
            // A command or a component.
            "INTERACTION_CREATE" => matches!(event.value["type"].as_u64(), Some(2 | 3)),
            "MESSAGE_CREATE"
            | "MESSAGE_DELETE"
            | "MESSAGE_DELETE_BULK"
            | "CHANNEL_DELETE"
            | "THREAD_DELETE"
            | "THREAD_UPDATE"
            | "GUILD_DELETE" => true,
            _ => false,
        },
        _ => false,
    }
}

impl Dispatch {
    fn translate(self, bot: Option<all::UserId>) -> Vec<GatewayEvent> {
        let deleted = |channel: all::ChannelId, id: all::MessageId| {
            GatewayEvent::Messages(
                ChannelId(channel.get()),
                Input::Deleted(MessageId(id.get())),
            )
        };
        let event = match self {
            Self::InteractionCreate(incoming) => {
                incoming.translate().map(|(interaction, intent)| {
                    GatewayEvent::Interaction(Box::new(interaction), intent)
                })
            }
            Self::MessageCreate(message) => message.translate(bot),
            Self::MessageDelete { channel_id, id } => Some(deleted(channel_id, id)),
            Self::MessageDeleteBulk { channel_id, ids } => {
                return ids.into_iter().map(|id| deleted(channel_id, id)).collect();
            }
            Self::ChannelDelete(channel) | Self::ThreadDelete(channel) => Some(
                GatewayEvent::Unseen(venue(channel.guild_id, channel.id), Unseen::ForGood),
            ),
            Self::ThreadUpdate(thread) => thread
                .thread_metadata
                .filter(|state| state.archived || state.locked)
                .map(|_| GatewayEvent::Unseen(venue(thread.guild_id, thread.id), Unseen::ForNow)),
            // With `unavailable` it is an outage, and the games are kept.
            Self::GuildDelete { id, unavailable } => {
                (unavailable != Some(true)).then(|| GatewayEvent::Removed(GuildId(id.get())))
            }
        };
        event.into_iter().collect()
    }
}

impl Message {
    fn translate(self, bot: Option<all::UserId>) -> Option<GatewayEvent> {
        if self
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
        {
            return None;
        }
        let game = (Some(self.author.id) == bot).then(|| self.game()).flatten();
        let appeared = Input::Appeared(MessageId(self.id.get()), game);
        Some(GatewayEvent::Messages(
            ChannelId(self.channel_id.get()),
            appeared,
        ))
    }

    /// The game whose lobby or board it is.
    fn game(&self) -> Option<GameId> {
        let rows = self.components.as_array()?.iter();
        rows.filter_map(|row| row["components"].as_array())
            .flatten()
            .find_map(|component| button::parse(component["custom_id"].as_str()?, &[]).game())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::discord::commands::intent::{LeagueQuery, Query};

    fn through_serenity(name: &str, data: Value) -> Vec<GatewayEvent> {
        let event = serde_json::from_value(json!({"t": name, "d": data})).unwrap();
        translate(&event, Some(all::UserId::new(1)))
    }

    #[test]
    fn an_interaction_needs_only_the_fields_that_are_used() {
        let odd_user = json!({"id": "7", "username": "bob", "avatar": 5, "collectibles": []});
        let events = through_serenity(
            "INTERACTION_CREATE",
            json!({
                "type": 2, "id": "2", "application_id": "1", "token": "t", "channel": {"id": "3"},
                "user": {"id": "4", "username": "ann"}, "entitlements": "none",
                "data": {
                    "name": "ludo",
                    "options": [{"name": "stats", "type": 1, "options": [{"name": "player", "type": 6, "value": "7"}]}],
                    "resolved": {"users": {"7": odd_user}, "members": {"7": {"nick": "Bobby"}}},
                },
            }),
        );
        let [
            GatewayEvent::Interaction(
                interaction,
                Intent::Ask(Query::League(LeagueQuery::Stats(Some(player)))),
            ),
        ] = &events[..]
        else {
            panic!("not the command");
        };
        assert_eq!(interaction.venue.channel, ChannelId(3));
        assert_eq!(interaction.person.name, "ann");
        assert_eq!(player.name, "Bobby");
    }

    #[test]
    fn a_message_that_serenity_cannot_read_still_appears() {
        let events = through_serenity(
            "MESSAGE_CREATE",
            json!({
                "id": "2", "channel_id": "3", "author": {"id": "1"},
                "components": [{"components": [{"custom_id": "v1:roll:9:0"}]}],
            }),
        );
        assert!(matches!(
            events[..],
            [GatewayEvent::Messages(
                ChannelId(3),
                Input::Appeared(MessageId(2), Some(GameId(9)))
            )]
        ));
    }

    #[test]
    fn a_bulk_deletion_names_each_message() {
        let events = through_serenity(
            "MESSAGE_DELETE_BULK",
            json!({"channel_id": "3", "ids": ["5", "6"]}),
        );
        assert!(matches!(
            events[..],
            [
                GatewayEvent::Messages(ChannelId(3), Input::Deleted(MessageId(5))),
                GatewayEvent::Messages(ChannelId(3), Input::Deleted(MessageId(6)))
            ]
        ));
    }
}
