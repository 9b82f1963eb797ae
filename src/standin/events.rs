//! The scheduled events that a bot makes. Only those of the external type are served.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::{ApiError, ApiResult, check_count, check_length, read_form, require};
use super::model::{BOT, EventId, Guild, GuildId, Permissions};
use super::wire::iso_time;
use super::world::World;
use super::{Standin, limits};

const MEMBERS_ONLY: u8 = 2;
const EXTERNAL: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScheduledEvent {
    pub name: String,
    pub description: Option<String>,
    pub location: String,
    /// Like the next, since the Unix epoch.
    pub starts_at: Duration,
    pub ends_at: Duration,
}

#[derive(Deserialize)]
struct NewEvent {
    name: String,
    description: Option<String>,
    privacy_level: u8,
    entity_type: u8,
    entity_metadata: Place,
    scheduled_start_time: String,
    scheduled_end_time: String,
}

#[derive(Deserialize)]
struct Place {
    location: String,
}

impl ScheduledEvent {
    fn json(&self, id: EventId) -> Value {
        json!({
            "id": id,
            "creator_id": BOT,
            "name": self.name,
            "description": self.description,
            "entity_type": EXTERNAL,
            "entity_metadata": {"location": self.location},
            "scheduled_start_time": iso_time(self.starts_at),
            "scheduled_end_time": iso_time(self.ends_at),
        })
    }
}

impl Guild {
    /// Discord ends each by itself.
    fn events_at(&self, now: Duration) -> impl Iterator<Item = (&EventId, &ScheduledEvent)> {
        self.events.iter().filter(move |(_, it)| it.ends_at > now)
    }
}

impl Standin {
    /// Those that have not ended.
    pub fn events(&self, guild: GuildId) -> Vec<ScheduledEvent> {
        let world = self.shared.world();
        let guild = world.guild(guild).into_iter();
        let events = guild.flat_map(|it| it.events_at(world.clock.now()));
        events.map(|(_, event)| event.clone()).collect()
    }
}

impl World {
    pub fn events_json(&self, guild: GuildId) -> ApiResult<Value> {
        let events = self.guild(guild)?.events_at(self.clock.now());
        Ok(events.map(|(&id, event)| event.json(id)).collect())
    }

    pub fn create_event(&mut self, guild: GuildId, json: &Value) -> ApiResult<Value> {
        let (id, now) = (EventId(self.clock.next_id()), self.clock.now());
        let guild = self.calendar(guild)?;
        let new: NewEvent = read_form(json)?;
        let event = ScheduledEvent {
            starts_at: read_time("scheduled_start_time", &new.scheduled_start_time)?,
            ends_at: read_time("scheduled_end_time", &new.scheduled_end_time)?,
            name: new.name,
            description: new.description,
            location: new.entity_metadata.location,
        };
        require(new.entity_type == EXTERNAL, "entity_type", "Must be 3.")?;
        require(
            new.privacy_level == MEMBERS_ONLY,
            "privacy_level",
            "Must be 2.",
        )?;
        check_length("name", &event.name, limits::EVENT_NAME)?;
        check_length("location", &event.location, limits::EVENT_NAME)?;
        let description = event.description.as_deref().unwrap_or_default();
        check_length("description", description, 0..=limits::EVENT_DESCRIPTION)?;
        let is_ahead = now < event.starts_at && event.starts_at < event.ends_at;
        require(
            is_ahead,
            "scheduled_start_time",
            "Must be in the future, and before the end.",
        )?;
        check_count(
            "events",
            guild.events_at(now).count() + 1,
            1..=limits::EVENTS,
        )?;
        Ok(guild.events.entry(id).or_insert(event).json(id))
    }

    pub fn delete_event(&mut self, guild: GuildId, id: EventId) -> ApiResult<()> {
        let deleted = self.calendar(guild)?.events.remove(&id);
        deleted.map(drop).ok_or(ApiError::UnknownEvent)
    }

    /// A server in which the bot may keep events.
    fn calendar(&mut self, guild: GuildId) -> ApiResult<&mut Guild> {
        let permissions = self.guild(guild)?.roles.permissions_of(BOT);
        if !permissions.contains(Permissions::CREATE_EVENTS) {
            return Err(ApiError::MissingPermissions);
        }
        self.guild_mut(guild)
    }
}

fn read_time(field: &'static str, text: &str) -> ApiResult<Duration> {
    let time = text
        .parse::<Timestamp>()
        .and_then(|it| it.as_duration().try_into());
    time.map_err(|error| ApiError::form(field, error))
}
