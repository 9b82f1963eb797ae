//! An interaction's life: one first response within 3 seconds, then 15 minutes of edits and
//! follow-ups by its token.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::clock::created_at;
use super::draft::{Draft, Upload};
use super::error::{ApiError, ApiResult, Refused, check_count, check_length, read_form, require};
use super::limits;
use super::mentions::AllowedMentions;
use super::model::{BOT, ChannelId, InteractionId, Message, MessageId, UserId};
use super::sessions::Event;
use super::wire::channel_json;
use super::world::World;

/// Every interaction token starts with this, so that a test can search a log for them.
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";

/// How long a scripted person takes to read a message and press one of its buttons.
const READING_TAKES: Duration = Duration::from_secs(1);

/// Something that the bot did with an interaction.
#[derive(Clone, Debug)]
pub struct Reply {
    pub kind: ReplyKind,
    /// The message as the reply left it. A deferred update has none.
    pub message: Option<Arc<Message>>,
    pub suggestions: Vec<Suggestion>,
    pub at: Instant,
}

impl Reply {
    fn new(kind: ReplyKind, message: Option<Arc<Message>>) -> Self {
        Self {
            kind,
            message,
            suggestions: Vec::new(),
            at: Instant::now(),
        }
    }
}

/// A value for an option that is being typed.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Suggestion {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyKind {
    /// Callback 4: a new message.
    Message,
    /// Callback 5: "thinking…", to be filled in by an edit.
    DeferredMessage,
    /// Callback 6: a silent acknowledgement of a click.
    DeferredUpdate,
    /// Callback 7: a change to the clicked message.
    Update,
    /// Callback 8: values for an option.
    Suggestions,
    /// A later edit by the token.
    Edit,
    /// A later message by the token.
    FollowUp,
}

#[derive(Default)]
pub(super) struct Interactions {
    /// Ids grow with time, so the oldest come first.
    live: BTreeMap<InteractionId, Record>,
    pub listeners: HashMap<InteractionId, UnboundedSender<Reply>>,
    /// The time in each person's latest id.
    last_acted: HashMap<UserId, Duration>,
}

/// The time that an interaction's id is to hold.
#[derive(Clone, Copy)]
pub(super) enum Timing {
    Now,
    /// Once its person could have read the answer to their last one. The wait is skipped.
    AfterReading,
    /// Since the Unix epoch.
    At(Duration),
}

#[derive(Clone)]
pub(super) enum Cause {
    /// A command, by its title.
    Command(Arc<str>),
    /// A button or a menu on this message.
    Component(MessageId),
    /// An option with autocomplete.
    Typing,
}

impl Cause {
    /// The interaction's type.
    const fn number(&self) -> u8 {
        match self {
            Self::Command(_) => 2,
            Self::Component(_) => 3,
            Self::Typing => 4,
        }
    }
}

#[derive(Clone)]
struct Record {
    id: InteractionId,
    /// By the clock, which its id may be ahead of.
    issued: Duration,
    user: UserId,
    channel: ChannelId,
    cause: Cause,
    /// What `@original` means. It is set by the first response.
    original: Option<MessageId>,
    /// `None` where there is no limit.
    follow_ups_left: Option<u8>,
    forced_private: bool,
}

pub(super) fn id_in_token(token: &str) -> Option<InteractionId> {
    token.strip_prefix(INTERACTION_TOKEN_PREFIX)?.parse().ok()
}

impl Interactions {
    pub fn channel_of(&self, id: InteractionId) -> Option<ChannelId> {
        self.live.get(&id).map(|record| record.channel)
    }
}

impl World {
    /// Sends the bot a new interaction. `clicked` is the message as the person saw it.
    pub fn interact(
        &mut self,
        user: UserId,
        channel_id: ChannelId,
        cause: Cause,
        data: Value,
        clicked: Option<&Message>,
        timing: Timing,
    ) -> Result<InteractionId, Refused> {
        let id = self.interaction_id(user, timing);
        let channel = self.channel(channel_id)?;
        let person = self
            .users
            .get(&user)
            .ok_or_else(|| Refused::new("Unknown User"))?;
        let mut event = json!({
            "id": id,
            "application_id": BOT,
            "type": cause.number(),
            "token": format!("{INTERACTION_TOKEN_PREFIX}{id}"),
            "version": 1,
            "channel_id": channel_id,
            "locale": person.locale,
            "app_permissions": self.app_permissions(channel),
            "attachment_size_limit": self.config.attachment_size_limit,
            "entitlements": [],
            "context": channel.context(),
        });
        event["authorizing_integration_owners"] = self.owners_json(channel, user);
        event["data"] = data;
        event["channel"] = channel_json(channel_id, channel);
        if let Some(message) = clicked {
            event["message"] = self.message_json(message);
        }
        if let Some(guild) = self.guild_of(channel) {
            event["guild_id"] = json!(channel.guild);
            event["guild_locale"] = json!(guild.locale);
            event["member"] = self.member_json(channel, user);
            event["member"]["user"] = self.user_json(user);
        } else {
            event["user"] = self.user_json(user);
        }
        let follow_ups_left = self
            .is_without_bot(channel)
            .then_some(limits::FOLLOW_UPS_WITHOUT_BOT);
        let forced_private = self.forces_private(channel, user);
        if !self.has_interactions_endpoint() {
            self.dispatch(Event::InteractionCreate, channel.guild, &event);
        }

        let now = self.clock.now();
        let live = &mut self.interactions.live;
        while let Some(oldest) = live.first_entry()
            && now - oldest.get().issued > limits::TOKEN_LIFE
        {
            oldest.remove();
        }
        live.insert(
            id,
            Record {
                id,
                issued: now,
                user,
                channel: channel_id,
                cause,
                original: None,
                follow_ups_left,
                forced_private,
            },
        );
        Ok(id)
    }

    fn interaction_id(&mut self, user: UserId, timing: Timing) -> InteractionId {
        let last_acted = self.interactions.last_acted.entry(user).or_default();
        let id = match timing {
            Timing::Now => self.clock.next_id(),
            Timing::AfterReading => self.clock.next_id_from(*last_acted + READING_TAKES),
            Timing::At(time) => self.clock.id_at(time),
        };
        *last_acted = created_at(id).max(*last_acted);
        InteractionId(id)
    }

    /// The first response. One that is refused does not use up the interaction.
    pub fn respond(
        &mut self,
        id: InteractionId,
        json: &Value,
        uploads: Vec<Upload>,
    ) -> ApiResult<Reply> {
        let record = self
            .interactions
            .live
            .get(&id)
            .ok_or(ApiError::UnknownInteraction)?
            .clone();
        if record.original.is_some() {
            return Err(ApiError::AlreadyAcknowledged);
        }
        if self.clock.now() - record.issued > limits::RESPONSE_WINDOW {
            return Err(ApiError::UnknownInteraction);
        }
        if matches!(record.cause, Cause::Typing) {
            return self.suggest(id, json);
        }
        let draft = Draft::read(&json["data"], uploads)?;
        let (kind, original, message) = match (json["type"].as_u64(), &record.cause) {
            (Some(4), _) => {
                let message = self.post_reply(&record, draft)?;
                (ReplyKind::Message, message.id, Some(message))
            }
            (Some(5), _) => {
                let thinking = Message {
                    loading: true,
                    ..self.blank_reply(&record, &draft)
                };
                (
                    ReplyKind::DeferredMessage,
                    thinking.id,
                    Some(self.post(thinking)?),
                )
            }
            (Some(6), &Cause::Component(clicked)) => (ReplyKind::DeferredUpdate, clicked, None),
            (Some(7), &Cause::Component(clicked)) => {
                let old = self.message(record.channel, clicked)?;
                (
                    ReplyKind::Update,
                    clicked,
                    Some(self.edit_message(&old, draft)?),
                )
            }
            _ => {
                return Err(ApiError::form(
                    "type",
                    "Not a response to this kind of interaction.",
                ));
            }
        };
        self.interactions.live.insert(
            id,
            Record {
                original: Some(original),
                ..record
            },
        );
        Ok(self.report(id, kind, message))
    }

    fn suggest(&mut self, id: InteractionId, json: &Value) -> ApiResult<Reply> {
        require(
            json["type"] == 8,
            "type",
            "Not a response to this kind of interaction.",
        )?;
        let suggestions: Vec<Suggestion> = read_form(&json["data"]["choices"])?;
        check_count("choices", suggestions.len(), 0..=limits::COMMAND_CHOICES)?;
        for text in suggestions.iter().flat_map(|it| [&it.name, &it.value]) {
            check_length("choices", text, limits::CHOICE_TEXT)?;
        }
        self.interactions.live.remove(&id);
        Ok(self.deliver(
            id,
            Reply {
                suggestions,
                ..Reply::new(ReplyKind::Suggestions, None)
            },
        ))
    }

    pub fn follow_up(&mut self, id: InteractionId, draft: Draft) -> ApiResult<Arc<Message>> {
        let record = self.answered(id)?.clone();
        // Discord still lets a follow-up fill "thinking…", but has deprecated that.
        if self
            .message_by_token(id, None)
            .is_ok_and(|original| original.loading)
        {
            return Err(ApiError::form("body", "Edit @original to fill a deferral."));
        }
        if record.follow_ups_left == Some(0) {
            return Err(ApiError::TooManyFollowUps);
        }
        let message = self.post_reply(&record, draft)?;
        let follow_ups_left = record.follow_ups_left.map(|left| left - 1);
        self.interactions.live.insert(
            id,
            Record {
                follow_ups_left,
                ..record
            },
        );
        self.report(id, ReplyKind::FollowUp, Some(Arc::clone(&message)));
        Ok(message)
    }

    /// The original response, or else the follow-up `which`.
    pub fn message_by_token(
        &self,
        id: InteractionId,
        which: Option<MessageId>,
    ) -> ApiResult<Arc<Message>> {
        let record = self.answered(id)?;
        let which = which.or(record.original).ok_or(ApiError::UnknownMessage)?;
        let message = self.message(record.channel, which)?;
        let is_its_own = Some(which) == record.original || message.interaction == Some(id);
        if is_its_own {
            Ok(message)
        } else {
            Err(ApiError::UnknownMessage)
        }
    }

    pub fn edit_by_token(
        &mut self,
        id: InteractionId,
        which: Option<MessageId>,
        draft: Draft,
    ) -> ApiResult<Arc<Message>> {
        let old = self.message_by_token(id, which)?;
        let message = self.edit_message(&old, draft)?;
        self.report(id, ReplyKind::Edit, Some(Arc::clone(&message)));
        Ok(message)
    }

    fn answered(&self, id: InteractionId) -> ApiResult<&Record> {
        let record = self.interactions.live.get(&id);
        // One that has been forgotten has only its id to tell its age by.
        let issued = record.map_or(created_at(id.0), |record| record.issued);
        if self.clock.now().saturating_sub(issued) > limits::TOKEN_LIFE {
            return Err(ApiError::InvalidWebhookToken);
        }
        record
            .filter(|record| record.original.is_some())
            .ok_or(ApiError::UnknownWebhook)
    }

    fn blank_reply(&mut self, record: &Record, draft: &Draft) -> Message {
        Message {
            private_to: (draft.is_private() || record.forced_private).then_some(record.user),
            interaction: Some(record.id),
            answers: match &record.cause {
                Cause::Command(title) => Some((record.user, Arc::clone(title))),
                Cause::Component(_) | Cause::Typing => None,
            },
            ..Message::blank(MessageId(self.clock.next_id()), record.channel, BOT)
        }
    }

    fn post_reply(&mut self, record: &Record, draft: Draft) -> ApiResult<Arc<Message>> {
        let mut blank = self.blank_reply(record, &draft);
        blank.replies_to = record.original;
        self.post_draft(blank, draft, &AllowedMentions::only_users())
    }

    fn report(&self, id: InteractionId, kind: ReplyKind, message: Option<Arc<Message>>) -> Reply {
        self.deliver(id, Reply::new(kind, message))
    }

    fn deliver(&self, id: InteractionId, reply: Reply) -> Reply {
        if let Some(listener) = self.interactions.listeners.get(&id) {
            // Cannot fail: a listener is removed before its receiver is dropped.
            let _ = listener.send(reply.clone());
        }
        reply
    }

    /// What a callback returns when it is asked `with_response`.
    pub fn callback_json(&self, id: InteractionId, callback: &Value, reply: &Reply) -> Value {
        let cause = self.interactions.live.get(&id).map(|record| &record.cause);
        let kind = cause.map(Cause::number);
        let mut json =
            json!({"interaction": {"id": id, "type": kind}, "resource": {"type": callback}});
        if let Some(message) = &reply.message {
            let interaction = &mut json["interaction"];
            interaction["response_message_id"] = json!(message.id);
            interaction["response_message_loading"] = json!(message.loading);
            interaction["response_message_ephemeral"] = json!(message.private_to.is_some());
            if !message.loading {
                json["resource"]["message"] = self.message_json(message);
            }
        }
        json
    }
}
