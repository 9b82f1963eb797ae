//! The few things that the bot asks of Discord, and the ways in which they fail.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::Instant;

use super::NewThread;
use crate::discord::view::Message;
use crate::id::{ChannelId, InteractionId, MessageId};

/// Makes one request, with no retry and no time limit of its own.
#[async_trait]
pub trait Transport: Send + Sync {
    /// Gives the id of the message or thread that the call made or found, if Discord says.
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure>;
}

#[derive(Clone, Copy)]
pub enum Call<'a> {
    Respond(&'a Token, Response<'a>),
    FindResponse(&'a Token),
    EditResponse(&'a Token, &'a Message),
    DeleteResponse(&'a Token),
    FollowUp(&'a Token, &'a Message),
    EditFollowUp(&'a Token, MessageId, &'a Message),
    DeleteFollowUp(&'a Token, MessageId),
    /// Discord makes one message for one nonce, however often it is sent.
    Post {
        channel: ChannelId,
        nonce: u64,
        message: &'a Message,
    },
    Edit {
        channel: ChannelId,
        id: MessageId,
        message: &'a Message,
    },
    Delete {
        channel: ChannelId,
        id: MessageId,
    },
    OpenThread {
        channel: ChannelId,
        name: &'a str,
    },
    /// That thread, if it has been made and is still empty.
    FindThread(NewThread<'a>),
    DeleteThread(ChannelId),
    ArchiveThread(ChannelId),
    /// Fails if the thread has gone or is locked.
    ReopenThread(ChannelId),
}

/// An interaction's first response.
#[derive(Clone, Copy)]
pub enum Response<'a> {
    New(&'a Message),
    /// Replaces the message that was clicked.
    Update(&'a Message),
    /// Accepts a click and shows nothing.
    Acknowledge,
    /// Promises a message.
    Thinking {
        private: bool,
    },
}

impl<'a> Call<'a> {
    pub fn message(self) -> Option<&'a Message> {
        match self {
            Self::Respond(_, Response::New(message) | Response::Update(message))
            | Self::EditResponse(_, message)
            | Self::FollowUp(_, message)
            | Self::EditFollowUp(_, _, message)
            | Self::Post { message, .. }
            | Self::Edit { message, .. } => Some(message),
            _ => None,
        }
    }
}

/// The right to answer one interaction. It has no `Debug`, so that it cannot be logged.
#[derive(Clone)]
pub struct Token {
    pub application: u64,
    pub interaction: InteractionId,
    pub secret: Arc<str>,
    pub received: Instant,
}

impl Token {
    /// Discord allows 15 minutes; a request sent at the last moment would arrive too late.
    pub const LIFE: Duration = Duration::from_mins(14);

    pub fn is_fresh(&self, now: Instant) -> bool {
        now < self.received + Self::LIFE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    RateLimited {
        retry_after: Duration,
        global: bool,
    },
    /// A server error, a broken connection or no answer. The call may have taken effect, or still may.
    Uncertain,
    TokenVoid,
    AlreadyAnswered,
    MessageGone,
    ChannelGone,
    /// The thread is archived or locked.
    Archived,
    Forbidden,
    /// The message is too old to be edited again.
    TooOld,
    TooLarge,
    TooManyThreads,
    /// AutoMod refused the text.
    Censored,
    /// The bot's own token is no longer accepted.
    Unauthorised,
    /// Any other refusal. The same request would be refused again.
    Rejected,
}

impl Failure {
    /// By then a call that was [`Self::Uncertain`] has taken effect, or never will.
    pub const CERTAIN_AFTER: Duration = Duration::from_secs(30);

    /// What an HTTP status and Discord's error code mean, a 429 aside.
    pub const fn from_status(status: u16, code: u64) -> Self {
        match (status, code) {
            (500.. | 408, _) => Self::Uncertain,
            (_, 10015 | 10062 | 40094 | 50027) => Self::TokenVoid,
            (_, 40060) => Self::AlreadyAnswered,
            (_, 10008) => Self::MessageGone,
            (_, 10003 | 10004) => Self::ChannelGone,
            (_, 50083 | 160_005) => Self::Archived,
            (_, 30046) => Self::TooOld,
            (413, _) | (_, 40005 | 400_001) => Self::TooLarge,
            (_, 160_006) => Self::TooManyThreads,
            (_, 200_000 | 200_001) => Self::Censored,
            (403, _) | (_, 50001 | 50013) => Self::Forbidden,
            (401, _) => Self::Unauthorised,
            _ => Self::Rejected,
        }
    }
}
