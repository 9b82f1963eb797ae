//! What a screen is told, and what it asks for in return.

use std::ops::Range;
use std::sync::Arc;

use tokio::time::Instant;

use super::{Cleanup, Posted};
use crate::discord::api::responder::Stage;
use crate::discord::api::{Failure, Token};
use crate::discord::view::{Message, Restrictions};
use crate::id::MessageId;
use crate::tables::Unseen;
use crate::tables::table::Table;

pub enum Event {
    /// The table as just committed. It may be the channel's next game.
    Changed(Arc<Table>),
    /// An interaction came from the channel, and said what the bot may do there.
    Interacted(Restrictions),
    /// A button of this game was pressed on that message.
    Clicked(MessageId, ButtonState),
    /// A message with this game's buttons was posted.
    OursAppeared(MessageId),
    OtherAppeared(MessageId),
    Deleted(MessageId),
    /// An interaction is to be answered by showing the table.
    Answer {
        token: Token,
        /// `None` for a command.
        clicked: Option<MessageId>,
        stage: Stage,
    },
    /// The time for a planned write has come.
    Due(Write),
    /// A request has ended, with the id of the message that it made or found, if Discord said.
    Finished(Request, Result<Option<MessageId>, Failure>),
}

#[expect(
    clippy::large_enum_variant,
    reason = "one is returned at a time, and nearly all are requests"
)]
pub enum Effect {
    /// Its result must come back as [`Event::Finished`].
    Send(Request),
    Report(Unseen),
}

pub enum Request {
    /// Accepts a click and shows nothing.
    Acknowledge(Token),
    /// Answers a click on the live message by replacing it.
    RespondInPlace(Token, Draft),
    /// Answers an interaction with a new message.
    RespondAnew(Token, Draft),
    /// The only way to make a message after a deferral, where the bot may not post.
    FollowUp(Token, Draft),
    Post {
        nonce: u64,
        draft: Draft,
    },
    Edit(Posted, Draft),
    Cleanup(Cleanup),
}

/// The table's message as drawn at one moment.
pub struct Draft {
    pub message: Message,
    pub(super) version: u64,
    /// The game's events that its picture shows.
    pub(super) steps: Range<usize>,
}

/// A request that no interaction is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Post,
    Edit,
    Cleanup,
}

/// The next write, unless an event changes it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub write: Write,
    pub due: Instant,
    /// It has no interaction token, so it counts against Discord's global limit.
    pub needs_budget: bool,
}

/// Whether a button that was pressed belongs to the game as it now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonState {
    Current,
    /// It is a board's, from an earlier step.
    Stale,
    /// It is the lobby's, and play has begun.
    FromLobby,
}
