//! What people do in Discord's client: read, chat, type commands, press buttons and choose.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Instant, timeout_at};

use super::clock::created_at;
use super::error::{ApiError, Refused};
use super::interactions::{Cause, Reply, Suggestion, Timing};
use super::model::{ChannelId, InteractionId, Message, MessageId, UserId};
use super::world::World;
use super::{Shared, Standin, limits, typing};

/// A command or a click on its way to the bot.
pub struct Interaction {
    id: InteractionId,
    due: Instant,
    replies: UnboundedReceiver<Reply>,
    shared: Arc<Shared>,
}

impl Interaction {
    pub fn id(&self) -> u64 {
        self.id.0
    }

    /// The first response, or nothing once the client says "This interaction failed".
    pub async fn response(&mut self) -> Option<Reply> {
        timeout_at(self.due, self.replies.recv())
            .await
            .ok()
            .flatten()
    }

    /// The next thing that the bot does with this interaction, however long that takes.
    pub async fn next_reply(&mut self) -> Option<Reply> {
        self.replies.recv().await
    }
}

impl Drop for Interaction {
    fn drop(&mut self) {
        self.shared.world().interactions.listeners.remove(&self.id);
    }
}

impl Standin {
    /// A channel's messages, private ones included, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Arc<Message>> {
        let world = self.shared.world();
        world
            .channel(channel)
            .into_iter()
            .flat_map(|it| it.messages.values())
            .cloned()
            .collect()
    }

    /// A message as it stands now, unless it has been deleted.
    pub fn message(&self, channel: ChannelId, id: MessageId) -> Option<Arc<Message>> {
        self.shared.world().message(channel, id).ok()
    }

    /// Posts an ordinary chat message.
    pub fn say(&self, user: UserId, channel: ChannelId, text: &str) -> Result<(), Refused> {
        self.shared.say(user, channel, text)
    }

    /// Types a slash command, such as `/order pizza size:large`.
    pub fn command(
        &self,
        user: UserId,
        channel: ChannelId,
        text: &str,
    ) -> Result<Interaction, Refused> {
        self.shared.command(user, channel, text)
    }

    /// Types a command up to the middle of its last option, and waits for the bot's suggestions.
    pub async fn suggestions(
        &self,
        user: UserId,
        channel: ChannelId,
        text: &str,
    ) -> Result<Vec<Suggestion>, Refused> {
        self.shared.suggestions(user, channel, text).await
    }

    /// Presses a button. `message` may be out of date, as it is on a slow phone.
    ///
    /// By the times in the ids, the person takes at least a second since they last acted, but
    /// nothing waits for it. [`Self::tap_after`] is quicker.
    pub fn click(
        &self,
        user: UserId,
        message: &Message,
        custom_id: &str,
    ) -> Result<Interaction, Refused> {
        self.choose(user, message, custom_id, &[])
    }

    /// Presses a button exactly `gap` after `first` by the times in their ids, however long ago
    /// that really was.
    pub fn tap_after(
        &self,
        first: &Interaction,
        gap: Duration,
        user: UserId,
        message: &Message,
        custom_id: &str,
    ) -> Result<Interaction, Refused> {
        let timing = Timing::At(created_at(first.id()) + gap);
        self.shared.choose(user, message, custom_id, &[], timing)
    }

    /// Chooses `values` in a select menu, taking the time that [`Self::click`] takes.
    pub fn choose(
        &self,
        user: UserId,
        message: &Message,
        custom_id: &str,
        values: &[&str],
    ) -> Result<Interaction, Refused> {
        self.shared
            .choose(user, message, custom_id, values, Timing::AfterReading)
    }
}

impl Shared {
    pub(super) fn say(&self, user: UserId, channel: ChannelId, text: &str) -> Result<(), Refused> {
        let text = text.trim();
        if !(1..=limits::CONTENT).contains(&text.chars().count()) {
            return Err(Refused(format!(
                "A message has 1 to {} characters.",
                limits::CONTENT
            )));
        }
        self.change(|world| {
            let blank = Message::blank(MessageId(world.clock.next_id()), channel, user);
            world.post(Message {
                content: text.to_owned(),
                ..blank
            })?;
            Ok(())
        })
    }

    pub(super) fn command(
        self: &Arc<Self>,
        user: UserId,
        channel: ChannelId,
        text: &str,
    ) -> Result<Interaction, Refused> {
        self.listen(|world| {
            let typed = typing::read(world, world.channel(channel)?, user, text, true)?;
            world.reopen(channel)?;
            world.interact(
                user,
                channel,
                Cause::Command(typed.title.into()),
                typed.data,
                None,
                Timing::Now,
            )
        })
    }

    pub(super) async fn suggestions(
        self: &Arc<Self>,
        user: UserId,
        channel: ChannelId,
        text: &str,
    ) -> Result<Vec<Suggestion>, Refused> {
        let mut typing = self.listen(|world| {
            let typed = typing::read(world, world.channel(channel)?, user, text, false)?;
            world.interact(user, channel, Cause::Typing, typed.data, None, Timing::Now)
        })?;
        let reply = typing.response().await;
        Ok(reply
            .ok_or_else(|| Refused::new("Loading options failed."))?
            .suggestions)
    }

    pub(super) fn choose(
        self: &Arc<Self>,
        user: UserId,
        message: &Message,
        custom_id: &str,
        values: &[&str],
        timing: Timing,
    ) -> Result<Interaction, Refused> {
        if message.private_to.is_some_and(|reader| reader != user) {
            return Err(ApiError::UnknownMessage.into());
        }
        let component = message
            .components()
            .find(|component| !custom_id.is_empty() && component.custom_id == custom_id)
            .ok_or_else(|| Refused(format!("The message has no component {custom_id}.")))?;
        component.check_use(values)?;
        let mut data = json!({"custom_id": custom_id, "component_type": component.kind});
        if component.is_menu() {
            data["values"] = json!(values);
        }
        self.listen(|world| {
            if world
                .channel(message.channel)?
                .thread
                .is_some_and(|thread| thread.archived)
            {
                return Err(ApiError::ThreadArchived.into());
            }
            world.interact(
                user,
                message.channel,
                Cause::Component(message.id),
                data,
                Some(message),
                timing,
            )
        })
    }

    /// Starts an interaction and listens to it under one lock, so that no reply is missed.
    fn listen(
        self: &Arc<Self>,
        start: impl FnOnce(&mut World) -> Result<InteractionId, Refused>,
    ) -> Result<Interaction, Refused> {
        self.change(|world| {
            let id = start(world)?;
            let (listener, replies) = mpsc::unbounded_channel();
            world.interactions.listeners.insert(id, listener);
            let due = Instant::now() + limits::RESPONSE_WINDOW;
            Ok(Interaction {
                id,
                due,
                replies,
                shared: Arc::clone(self),
            })
        })
    }
}
