//! The few things that the bot asks of Discord while it plays.

use async_trait::async_trait;

use super::{Event, Failure, NewThread, Token};
use crate::discord::message::Message;
use crate::id::{ChannelId, GuildId, MessageId, RoleId, UserId};

/// Makes one request, with no retry and no time limit of its own.
#[async_trait]
pub trait Transport: Send + Sync {
    /// Gives the id of the message or thread that the call made or found, if Discord says.
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure>;

    /// Gives Discord's JSON.
    async fn look_up(&self, lookup: Lookup) -> Result<Vec<u8>, Failure>;

    /// The bot's own id, once Discord has given it.
    fn own_id(&self) -> Option<u64>;
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
pub enum Lookup {
    /// With its owner and its roles.
    Server(GuildId),
    Channels(GuildId),
    Member(GuildId, UserId),
    Events(GuildId),
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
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
    /// Pinning a message again changes nothing.
    Pin {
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
    GiveRole(GuildId, UserId, RoleId),
    TakeRole(GuildId, UserId, RoleId),
    /// One that takes place in that channel.
    CreateEvent(GuildId, ChannelId, &'a Event),
    DeleteEvent(GuildId, u64),
    /// It also reopens the thread, since an archived one takes no other change.
    RenameThread(ChannelId, &'a str),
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
    /// For an option that is being typed.
    Suggest(&'a [Suggestion]),
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Suggestion {
    #[serde(rename = "name")]
    pub label: String,
    pub value: String,
}

impl Suggestion {
    pub const MOST: usize = 25;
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
