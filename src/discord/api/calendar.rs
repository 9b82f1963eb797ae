//! A server's scheduled events. Discord has no nonce for making one, so the bot looks before it does.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::GenericId;

use super::{Call, Client, Failure, Lookup};
use crate::id::{ChannelId, GuildId};
use crate::time::Moment;

const MEMBERS_ONLY: u8 = 2;
/// The one kind that needs no voice channel. Discord starts and ends it by itself.
const EXTERNAL: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub name: String,
    pub description: String,
    pub starts_at: Moment,
    pub ends_at: Moment,
}

#[derive(Deserialize)]
struct Listed {
    id: GenericId,
    creator_id: Option<GenericId>,
    entity_metadata: Option<Place>,
    name: String,
    description: Option<String>,
    scheduled_start_time: String,
    scheduled_end_time: Option<String>,
}

#[derive(Deserialize)]
struct Place {
    location: Option<String>,
}

impl Event {
    pub fn json(&self, guild: GuildId, channel: ChannelId) -> Value {
        let iso = |moment: Moment| moment.timestamp().unwrap_or(Timestamp::MAX).to_string();
        json!({
            "name": self.name,
            "description": self.description,
            "scheduled_start_time": iso(self.starts_at),
            "scheduled_end_time": iso(self.ends_at),
            "privacy_level": MEMBERS_ONLY,
            "entity_type": EXTERNAL,
            "entity_metadata": {"location": location(guild, channel)},
        })
    }
}

impl Listed {
    fn is(&self, event: &Event) -> bool {
        let time = |text: &String| text.parse::<Timestamp>().ok();
        self.name == event.name
            && self.description.as_ref() == Some(&event.description)
            && time(&self.scheduled_start_time) == event.starts_at.timestamp()
            && self.scheduled_end_time.as_ref().and_then(time) == event.ends_at.timestamp()
    }
}

impl Client {
    /// Makes that event the bot's only one for that channel. Anybody else's is left alone.
    pub async fn keep_event(
        &self,
        guild: GuildId,
        channel: ChannelId,
        mut wanted: Option<&Event>,
    ) -> Result<(), Failure> {
        let (bot, place) = (self.own_id(), location(guild, channel));
        let mut listed: Vec<Listed> = self.look_up(Lookup::Events(guild)).await?;
        listed.retain(|event| {
            let its_place = event
                .entity_metadata
                .as_ref()
                .and_then(|it| it.location.as_ref());
            event.creator_id.is_some_and(|it| Some(it.get()) == bot) && its_place == Some(&place)
        });
        for old in listed {
            if wanted.take_if(|event| old.is(event)).is_none() {
                self.call_unhurried(Call::DeleteEvent(guild, old.id.get()))
                    .await?;
            }
        }
        if let Some(event) = wanted {
            self.call_unhurried(Call::CreateEvent(guild, channel, event))
                .await?;
        }
        Ok(())
    }
}

fn location(guild: GuildId, channel: ChannelId) -> String {
    format!("https://discord.com/channels/{guild}/{channel}")
}
