//! Servers, channels and threads: making them, and what their moderators do to them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::clock::ID_TIME_SHIFT;
use super::error::{ApiError, ApiResult, Refused, check_length, read_form, require};
use super::model::{
    BOT, Channel, ChannelId, Guild, GuildId, Message, Permissions, Thread, User, UserId,
};
use super::sessions::Event;
use super::wire::{PUBLIC_THREAD, channel_json};
use super::world::World;
use super::{Standin, limits};

/// The timestamp in the first server's id. Every shard count up to 16 divides it, so that server
/// is on shard 0.
const FIRST_GUILD_TIME: u64 = 720_720 * 400_000;

impl Standin {
    /// Adds a server that has long had the bot. Server number n, from 0, belongs to shard n modulo
    /// the count.
    pub fn add_guild(&self, locale: &str) -> GuildId {
        self.shared.change(|world| {
            let id = GuildId((FIRST_GUILD_TIME + world.guilds_added) << ID_TIME_SHIFT);
            world.guilds_added += 1;
            world.guilds.insert(id, Guild::new(locale));
            id
        })
    }

    pub fn add_channel(&self, guild: GuildId, name: &str) -> ChannelId {
        self.shared
            .change(|world| world.add_channel(name, Some(guild), None))
    }

    /// Adds a channel of direct messages with the bot.
    pub fn add_direct_channel(&self) -> ChannelId {
        self.shared
            .change(|world| world.add_channel("direct", None, None))
    }

    pub fn add_thread(&self, parent: ChannelId, name: &str) -> Result<ChannelId, Refused> {
        Ok(self.shared.change(|world| world.add_thread(parent, name))?)
    }

    pub fn add_user(&self, user: User) -> UserId {
        self.shared.change(|world| {
            let id = UserId(world.clock.next_id());
            world.users.insert(id, user);
            id
        })
    }

    /// The name that a person goes by.
    pub fn display_name(&self, user: UserId) -> Option<String> {
        let world = self.shared.world();
        Some(world.users.get(&user)?.display_name.clone())
    }

    pub fn name_bot(&self, name: &str) {
        self.shared
            .change(|world| world.users.insert(BOT, User::named(name)));
    }

    /// The threads of a channel, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelId> {
        self.shared.world().threads(parent)
    }

    /// Sets what the bot may do in a channel and its threads.
    pub fn set_app_permissions(&self, id: ChannelId, to: Permissions) -> Result<(), Refused> {
        self.shared.change(|world| {
            world.channel_mut(id)?.app_permissions = to;
            Ok(())
        })
    }

    pub fn set_member_permissions(
        &self,
        guild: GuildId,
        user: UserId,
        to: Permissions,
    ) -> Result<(), Refused> {
        self.shared.change(|world| {
            world.guild_mut(guild)?.permissions.insert(user, to);
            Ok(())
        })
    }

    /// Archives a thread. A new message reopens it, unless it is `locked` too.
    pub fn archive(&self, thread: ChannelId, locked: bool) -> Result<(), Refused> {
        Ok(self
            .shared
            .change(|world| world.set_thread(thread, true, locked))?)
    }

    pub fn delete_message(&self, message: &Message) -> Result<(), Refused> {
        Ok(self
            .shared
            .change(|world| world.delete_message(message.channel, message.id))?)
    }

    /// Deletes a channel or a thread. A channel's threads go with it, without events of their own.
    pub fn delete_channel(&self, id: ChannelId) -> Result<(), Refused> {
        self.shared.change(|world| world.remove_channel(id))?;
        Ok(())
    }

    /// Removes the bot from a server.
    pub fn kick_bot(&self, guild: GuildId) {
        self.shared.change(|world| {
            world.dispatch(Event::GuildDelete, Some(guild), &json!({"id": guild}));
            world.guilds.remove(&guild);
        });
    }

    /// Tells the bot that a server has an outage, which is not a removal.
    pub fn report_outage(&self, guild: GuildId) {
        let data = json!({"id": guild, "unavailable": true});
        self.shared
            .change(|world| world.dispatch(Event::GuildDelete, Some(guild), &data));
    }
}

#[derive(Deserialize)]
struct NewThread {
    name: String,
    #[serde(rename = "type")]
    kind: Option<u8>,
    auto_archive_duration: Option<u32>,
}

impl World {
    fn add_channel(
        &mut self,
        name: &str,
        guild: Option<GuildId>,
        thread: Option<Thread>,
    ) -> ChannelId {
        let id = ChannelId(self.clock.next_id());
        let channel = Channel::new(name, guild, thread);
        let event = thread.map_or(Event::ChannelCreate, |_| Event::ThreadCreate);
        self.dispatch(event, guild, &channel_json(id, &channel));
        self.channels.insert(id, channel);
        id
    }

    pub(super) fn remove_channel(&mut self, id: ChannelId) -> ApiResult<Value> {
        let channel = self.channels.remove(&id).ok_or(ApiError::UnknownChannel)?;
        for thread in self.threads(id) {
            self.channels.remove(&thread);
        }
        let event = channel
            .thread
            .map_or(Event::ChannelDelete, |_| Event::ThreadDelete);
        let json = channel_json(id, &channel);
        self.dispatch(event, channel.guild, &json);
        Ok(json)
    }

    fn add_thread(&mut self, parent: ChannelId, name: &str) -> ApiResult<ChannelId> {
        let Channel {
            guild: guild @ Some(_),
            thread: None,
            ..
        } = *self.channel(parent)?
        else {
            return Err(ApiError::WrongChannelType);
        };
        Ok(self.add_channel(
            name,
            guild,
            Some(Thread {
                parent,
                archived: false,
                locked: false,
            }),
        ))
    }

    /// `POST /channels/{parent}/threads`.
    pub(super) fn create_thread(&mut self, parent: ChannelId, json: &Value) -> ApiResult<Value> {
        self.require_permission(
            self.visible_channel(parent)?,
            Permissions::CREATE_PUBLIC_THREADS,
        )?;
        let new: NewThread = read_form(json)?;
        check_length("name", &new.name, limits::THREAD_NAME)?;
        let is_offered = matches!(
            new.auto_archive_duration,
            None | Some(60 | 1440 | 4320 | 10080)
        );
        require(
            is_offered,
            "auto_archive_duration",
            "Must be 60, 1440, 4320 or 10080.",
        )?;
        // Without a type the thread would be private, which takes a permission of its own.
        if new.kind != Some(PUBLIC_THREAD) {
            return Err(ApiError::MissingPermissions);
        }
        let id = self.add_thread(parent, &new.name)?;
        self.post_thread_notice(parent, &new.name)?;
        Ok(channel_json(id, self.channel(id)?))
    }

    fn threads(&self, parent: ChannelId) -> Vec<ChannelId> {
        let is_child = |channel: &Channel| channel.thread.is_some_and(|it| it.parent == parent);
        let mut threads: Vec<_> = self
            .channels
            .iter()
            .filter(|(_, channel)| is_child(channel))
            .map(|(&id, _)| id)
            .collect();
        threads.sort_unstable();
        threads
    }

    /// Makes a channel ready for a new message: an archived thread opens again.
    pub(super) fn reopen(&mut self, id: ChannelId) -> ApiResult<()> {
        match self.channel(id)?.thread {
            Some(thread) if thread.locked => Err(ApiError::ThreadLocked),
            Some(thread) if thread.archived => self.set_thread(id, false, false),
            _ => Ok(()),
        }
    }

    pub(super) fn set_thread(
        &mut self,
        id: ChannelId,
        archived: bool,
        locked: bool,
    ) -> ApiResult<()> {
        let channel = self.channel_mut(id)?;
        let thread = channel.thread.as_mut().ok_or(ApiError::WrongChannelType)?;
        *thread = Thread {
            archived,
            locked,
            ..*thread
        };
        let guild = channel.guild;
        let data = channel_json(id, channel);
        self.dispatch(Event::ThreadUpdate, guild, &data);
        Ok(())
    }
}
