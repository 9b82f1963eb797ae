//! What each request does to the pretend Discord, or why it is refused.

use std::time::Duration;

use super::server::Change;
use super::{Discord, Issued, TOKEN_LIFE, game_of, turn_of};
use crate::discord::api::{Failure, Permission};
use crate::discord::live::Event;
use crate::discord::view::{Content, Lifetime, Message};
use crate::id::{ChannelId, InteractionId, MessageId};

/// A call that owns its parts, so that it can land after its caller has gone.
pub(super) enum Request {
    New(InteractionId, Message),
    Update(InteractionId, Message),
    Acknowledge(InteractionId),
    /// The promise of a new message, which is not the one that was clicked.
    Thinking(InteractionId),
    Find(InteractionId),
    EditResponse(InteractionId, Message),
    FollowUp(InteractionId, Message),
    Post(u64, Message),
    /// Of any message, by a channel's route or a follow-up's.
    Edit(MessageId, Message),
    Delete(MessageId),
    DeleteResponse(InteractionId),
    DeleteFollowUp(InteractionId, MessageId),
    Pin(MessageId),
    OpenThread(String),
    /// An empty one of that name, made since that id.
    FindThread(String, u64),
    Change(Change),
    /// Of anything. The wire reads the answer.
    Lookup,
    Archive,
    /// Under a new name, if there is one.
    Reopen(Option<String>),
}

impl Discord {
    pub(super) fn apply(
        &mut self,
        channel: ChannelId,
        request: Request,
    ) -> Result<Option<u64>, Failure> {
        self.permit(channel, &request)?;
        let made = match request {
            Request::New(id, message) => {
                self.first_response(id)?;
                let made = self.create(channel, Some(id), message);
                self.issued(id).original = made;
                made
            }
            Request::Update(id, message) if message.private => {
                self.first_response(id)?;
                self.create(channel, Some(id), message)
            }
            Request::Update(id, message) => {
                let clicked = self.issued(id).click.as_ref().unwrap().message;
                self.first_response(id)?;
                self.issued(id).original = Some(clicked);
                self.edit(channel, clicked, message)?
            }
            Request::Thinking(id) => {
                self.first_response(id)?;
                self.issued(id).owes_message = true;
                self.issued(id).is_thinking = true;
                None
            }
            Request::Acknowledge(id) => {
                self.first_response(id)?;
                let issued = self.issued(id);
                issued.original = issued.click.as_ref().map(|click| click.message);
                None
            }
            Request::Find(id) => {
                let original = self.answered(id)?.original;
                Some(
                    original
                        .filter(|id| self.channel(channel.0).messages.contains_key(id))
                        .ok_or(Failure::MessageGone)?,
                )
            }
            Request::EditResponse(id, message) => match self.answered(id)?.original {
                Some(original) => self.edit(channel, original, message)?,
                None => self.create(
                    channel,
                    Some(id),
                    Message {
                        private: true,
                        ..message
                    },
                ),
            },
            Request::FollowUp(id, message) => {
                if self.answered(id)?.is_thinking {
                    self.violations
                        .push(format!("a follow-up filled the deferral of {id}"));
                }
                self.issued(id).follow_ups += 1;
                if self.is_personal(channel) && self.issued(id).follow_ups > 5 {
                    return Err(Failure::TokenVoid);
                }
                if message.private {
                    let made = Some(MessageId(self.next_id()));
                    self.show_privately(id, made, message);
                    made
                } else {
                    let (made, original) = (
                        self.create(channel, Some(id), message),
                        self.issued(id).original,
                    );
                    self.channel(channel.0)
                        .replies
                        .extend(made.map(|made| (made, original)));
                    made
                }
            }
            Request::Post(nonce, message) => {
                let made = self
                    .channel(channel.0)
                    .nonces
                    .get(&nonce)
                    .copied()
                    .or_else(|| self.create(channel, None, message));
                self.channel(channel.0)
                    .nonces
                    .extend(made.map(|id| (nonce, id)));
                made
            }
            Request::Edit(id, message) => self.edit(channel, id, message)?,
            Request::Pin(id) => return self.pin(channel, id).map(|()| None),
            Request::OpenThread(name) => return self.open_thread(channel, name).map(Some),
            Request::FindThread(name, after) => {
                let found = self.channels.iter().rfind(|(id, it)| {
                    let is_active = !it.deleted && !it.archived && it.messages.is_empty();
                    id.0 > after && it.thread_name.as_ref() == Some(&name) && is_active
                });
                return Ok(found.map(|(id, _)| id.0));
            }
            Request::Reopen(name) => match self.channel(channel.0) {
                thread if thread.deleted => return Err(Failure::ChannelGone),
                thread if thread.locked => return Err(Failure::Archived),
                thread => {
                    thread.archived = false;
                    thread.thread_name = name.or(thread.thread_name.take());
                    None
                }
            },
            Request::Change(change) => {
                let id = self.next_id();
                self.server.apply(change, id)?;
                None
            }
            Request::Lookup => None,
            Request::Archive => {
                self.channel(channel.0).archived = true;
                None
            }
            Request::Delete(id) if self.channel(channel.0).pin_notices.remove(&id) => None,
            Request::Delete(id) => self.remove(channel, id)?,
            Request::DeleteResponse(id) => match self.answered(id)?.original {
                Some(original) => self.remove(channel, original)?,
                None => self.remove_private(id, None)?,
            },
            Request::DeleteFollowUp(id, message) => {
                if self.answered(id)?.on_screen.contains_key(&Some(message)) {
                    self.remove_private(id, Some(message))?
                } else {
                    self.remove(channel, message)?
                }
            }
        };
        Ok(made.map(|id| id.0))
    }

    fn open_thread(&mut self, parent: ChannelId, name: String) -> Result<u64, Failure> {
        let retry_after = self.next_thread_at - self.now();
        match self.channel(parent.0) {
            parent if parent.deleted => return Err(Failure::ChannelGone),
            parent if parent.restrictions.cannot_post => return Err(Failure::Forbidden),
            parent if parent.denied.contains(&Permission::CreatePublicThreads) => {
                return Err(Failure::Forbidden);
            }
            _ if !retry_after.is_zero() => {
                let global = false;
                return Err(Failure::RateLimited {
                    retry_after,
                    global,
                });
            }
            _ => {}
        }
        self.next_thread_at = self.now() + self.thread_wait;
        let thread = self.next_id();
        self.channel(thread).thread_name = Some(name);
        Ok(thread)
    }

    fn permit(&mut self, channel: ChannelId, request: &Request) -> Result<(), Failure> {
        let channel = self.channel(channel.0);
        let (Request::New(_, message)
        | Request::Update(_, message)
        | Request::EditResponse(_, message)
        | Request::FollowUp(_, message)
        | Request::Post(_, message)
        | Request::Edit(_, message)) = request
        else {
            return Ok(());
        };
        match request {
            Request::New(..) if message.private => Ok(()),
            _ if channel.deleted => Err(Failure::ChannelGone),
            Request::FollowUp(..) | Request::Post(..) | Request::Edit(..)
                if channel.archived && !message.private =>
            {
                Err(Failure::Archived)
            }
            Request::Post(..) if channel.restrictions.cannot_post => Err(Failure::Forbidden),
            _ if message.file.is_some() && channel.restrictions.cannot_attach => {
                Err(Failure::Forbidden)
            }
            _ if message.text.contains("Player")
                && channel.restrictions.words_refused
                && !message.private =>
            {
                Err(Failure::Censored)
            }
            _ => Ok(()),
        }
    }

    fn issued(&mut self, id: InteractionId) -> &mut Issued {
        self.interactions.get_mut(&id).unwrap()
    }

    fn first_response(&mut self, id: InteractionId) -> Result<(), Failure> {
        let (now, issued) = (self.now(), self.issued(id));
        if now - issued.at > Duration::from_secs(3) {
            return Err(Failure::TokenVoid);
        }
        issued.responses += 1;
        if issued.responses > 1 {
            Err(Failure::AlreadyAnswered)
        } else {
            Ok(())
        }
    }

    fn answered(&mut self, id: InteractionId) -> Result<&mut Issued, Failure> {
        let now = self.now();
        Some(self.issued(id))
            .filter(|issued| issued.responses > 0 && now - issued.at < TOKEN_LIFE)
            .ok_or(Failure::TokenVoid)
    }

    fn create(
        &mut self,
        channel: ChannelId,
        interaction: Option<InteractionId>,
        message: Message,
    ) -> Option<MessageId> {
        if message.private {
            self.show_privately(interaction?, None, message);
            return None;
        }
        let id = MessageId(self.next_id());
        self.tell(
            channel,
            Event::Appeared(id, game_of(&message).map(|it| it.0)),
        );
        let role_ping = message.pinged_role.map(|role| (role, self.now()));
        self.channel(channel.0).role_pings.extend(role_ping);
        if !message.pings.is_empty() {
            self.channel(channel.0)
                .pings
                .push(message.pings.iter().map(|user| user.0).collect());
        }
        self.display(channel, id, message);
        Some(id)
    }

    /// A private message is kept with its interaction, and has an id only if it is a follow-up.
    fn show_privately(&mut self, to: InteractionId, id: Option<MessageId>, message: Message) {
        let issued = self.issued(to);
        issued.owes_message = false;
        issued.is_thinking &= id.is_some();
        issued.notes.push(message.clone());
        issued.on_screen.insert(id, message);
    }

    fn remove_private(
        &mut self,
        of: InteractionId,
        id: Option<MessageId>,
    ) -> Result<Option<MessageId>, Failure> {
        let removed = self.issued(of).on_screen.remove(&id);
        let removed = removed.ok_or(Failure::MessageGone)?;
        if removed.lifetime == Lifetime::Lasting {
            let violation = format!("{:?} is no note, and was deleted", removed.text);
            self.violations.push(violation);
        }
        Ok(None)
    }

    fn edit(
        &mut self,
        channel: ChannelId,
        id: MessageId,
        message: Message,
    ) -> Result<Option<MessageId>, Failure> {
        if !self.channel(channel.0).messages.contains_key(&id) {
            return Err(Failure::MessageGone);
        }
        self.display(channel, id, message);
        Ok(Some(id))
    }

    fn remove(&mut self, channel: ChannelId, id: MessageId) -> Result<Option<MessageId>, Failure> {
        let removed = self.channel(channel.0).messages.remove(&id);
        removed.ok_or(Failure::MessageGone)?;
        self.tell(channel, Event::Deleted(id));
        Ok(None)
    }

    fn display(&mut self, at: ChannelId, id: MessageId, message: Message) {
        let now = self.now();
        let channel = self.channels.entry(at).or_default();
        if let Some(turn) = turn_of(&message) {
            channel.asked.entry(turn).or_insert(now);
        }
        // The welcome's picture is of no game.
        let of_a_game = message.file.as_ref().filter(|file| file.name != "ludo.png");
        if let Some(Content::Board(scene)) = of_a_game.map(|file| &file.content) {
            channel
                .shown
                .insert((scene.state, scene.outcomes.last().copied()));
            if !channel.committed.contains(&scene.state) {
                self.violations.push(format!(
                    "channel {at} was shown a position before it was committed"
                ));
            }
        }
        channel.messages.insert(id, message);
    }
}
