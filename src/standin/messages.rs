//! Posting, editing and deleting messages: who may, and which events follow.

use std::sync::Arc;

use serde_json::json;

use super::draft::Draft;
use super::error::{ApiError, ApiResult};
use super::limits;
use super::mentions::AllowedMentions;
use super::model::{BOT, Channel, ChannelId, Message, MessageId, Notice, Permissions};
use super::sessions::Event;
use super::world::World;

/// The messages that a channel keeps when history is off.
const SHORT_HISTORY: usize = 8;

/// The channel routes, where the bot acts with its own permissions.
impl World {
    pub fn create_message(&mut self, id: ChannelId, draft: Draft) -> ApiResult<Arc<Message>> {
        let channel = self.visible_channel(id)?;
        self.require_permission(
            channel,
            match channel.thread {
                Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
                None => Permissions::SEND_MESSAGES,
            },
        )?;
        let nonce = draft.enforced_nonce();
        if let Some(earlier) = nonce
            .as_ref()
            .and_then(|nonce| self.message_with_nonce(nonce))
        {
            return Ok(earlier);
        }
        let blank = Message::blank(MessageId(self.clock.next_id()), id, BOT);
        let message = self.post_draft(blank, draft, &AllowedMentions::everything())?;
        self.nonces
            .extend(nonce.map(|nonce| (nonce, self.clock.now(), id, message.id)));
        Ok(message)
    }

    fn message_with_nonce(&mut self, wanted: &str) -> Option<Arc<Message>> {
        let now = self.clock.now();
        let expired = |&(_, sent, ..): &(_, _, _, _)| now - sent > limits::NONCE_LIFE;
        self.nonces.drain(..self.nonces.partition_point(expired));
        let &(.., channel, id) = self.nonces.iter().rfind(|(nonce, ..)| nonce == wanted)?;
        self.message(channel, id).ok()
    }

    /// A message as the channel routes find it: they cannot reach private ones.
    pub fn public_message(&self, channel: ChannelId, id: MessageId) -> ApiResult<Arc<Message>> {
        let message = self.visible_channel(channel)?.messages.get(&id);
        let public = message.filter(|message| message.private_to.is_none());
        public.cloned().ok_or(ApiError::UnknownMessage)
    }

    pub fn delete_as_bot(&mut self, message: &Message) -> ApiResult<()> {
        if !message.is_from_bot() {
            self.require_permission(self.channel(message.channel)?, Permissions::MANAGE_MESSAGES)?;
        }
        self.delete_message(message.channel, message.id)
    }

    /// Discord tells the channel of a new pin.
    pub fn pin(&mut self, message: &Message) -> ApiResult<()> {
        self.require_permission(self.channel(message.channel)?, Permissions::PIN_MESSAGES)?;
        if !message.pinned {
            let pinned = Message {
                pinned: true,
                ..message.clone()
            };
            self.publish(Event::MessageUpdate, pinned)?;
            let id = MessageId(self.clock.next_id());
            self.post(Message {
                notice: Some(Notice::Pinned),
                ..Message::blank(id, message.channel, BOT)
            })?;
        }
        Ok(())
    }

    pub fn visible_channel(&self, id: ChannelId) -> ApiResult<&Channel> {
        let channel = self.channel(id)?;
        let is_member = channel.guild.is_none() || self.guild_of(channel).is_some();
        if is_member
            && !self.is_without_bot(channel)
            && self
                .app_permissions(channel)
                .contains(Permissions::VIEW_CHANNEL)
        {
            Ok(channel)
        } else {
            Err(ApiError::MissingAccess)
        }
    }

    pub fn require_permission(&self, channel: &Channel, needed: Permissions) -> ApiResult<()> {
        let allowed = self.app_permissions(channel).contains(needed);
        if allowed {
            Ok(())
        } else {
            Err(ApiError::MissingPermissions)
        }
    }
}

/// Message handling shared by the channel routes, interactions and people.
impl World {
    pub fn message(&self, channel: ChannelId, id: MessageId) -> ApiResult<Arc<Message>> {
        self.channel(channel)?
            .messages
            .get(&id)
            .cloned()
            .ok_or(ApiError::UnknownMessage)
    }

    pub fn post_draft(
        &mut self,
        mut blank: Message,
        draft: Draft,
        by_default: &AllowedMentions,
    ) -> ApiResult<Arc<Message>> {
        draft.ping(&mut blank, by_default);
        let channel = self.channel(blank.channel)?;
        blank
            .pinged_roles
            .retain(|&role| self.may_ping(channel, role));
        let message = self.write(blank, draft)?;
        self.post(message)
    }

    pub fn post(&mut self, message: Message) -> ApiResult<Arc<Message>> {
        if message.private_to.is_none() {
            self.reopen(message.channel)?;
        }
        let keep_history = self.config.keep_history;
        let messages = &mut self.channel_mut(message.channel)?.messages;
        if !keep_history && messages.len() >= SHORT_HISTORY {
            // Private replies are dropped first, so that a run of them cannot push out a live message.
            let least_needed = messages.values().min_by_key(|old| old.private_to.is_none());
            if let Some(id) = least_needed.map(|old| old.id) {
                messages.remove(&id);
            }
        }
        self.publish(Event::MessageCreate, message)
    }

    pub fn edit_message(&mut self, old: &Message, draft: Draft) -> ApiResult<Arc<Message>> {
        if !old.is_from_bot() {
            return Err(ApiError::NotTheAuthor);
        }
        match self.channel(old.channel)?.thread {
            Some(thread) if thread.locked => return Err(ApiError::ThreadLocked),
            Some(thread) if thread.archived => return Err(ApiError::ThreadArchived),
            _ => {}
        }
        let mut message = self.write(old.clone(), draft)?;
        message.edits += u32::from(!old.loading);
        self.publish(Event::MessageUpdate, message)
    }

    pub fn delete_message(&mut self, id: ChannelId, message: MessageId) -> ApiResult<()> {
        let channel = self.channel_mut(id)?;
        let guild = channel.guild;
        let is_group_dm = channel.is_group_dm;
        let deleted = channel
            .messages
            .remove(&message)
            .ok_or(ApiError::UnknownMessage)?;
        if deleted.private_to.is_none() && !is_group_dm {
            let data = json!({"id": message, "channel_id": id, "guild_id": guild});
            self.dispatch(Event::MessageDelete, guild, &data);
        }
        Ok(())
    }

    fn write(&mut self, message: Message, draft: Draft) -> ApiResult<Message> {
        if draft.has_uploads() && message.private_to.is_none() {
            self.require_permission(self.channel(message.channel)?, Permissions::ATTACH_FILES)?;
        }
        draft.apply(message, self)
    }

    fn publish(&mut self, event: Event, message: Message) -> ApiResult<Arc<Message>> {
        let message = Arc::new(message);
        let channel = self.channel_mut(message.channel)?;
        channel.messages.insert(message.id, Arc::clone(&message));
        let guild = channel.guild;
        if message.private_to.is_none() && !channel.is_group_dm {
            let mut data = self.message_json(&message);
            data["guild_id"] = json!(guild);
            if !message.is_from_bot() {
                // Reading what people write takes a privileged intent, which no bot has here.
                data["content"] = json!("");
            }
            self.dispatch(event, guild, &data);
        }
        Ok(message)
    }
}
