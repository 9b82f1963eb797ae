//! What a screen is told, and what it asks for in return.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Cleanup, Posted, Shown};
use crate::discord::api::{Failure, Token};
use crate::discord::responder::Stage;
use crate::discord::view::{Message, Restrictions};
use crate::id::MessageId;
use crate::tables::Unseen;
use crate::tables::table::Table;

pub enum Event {
    /// The table as just committed. It may be the channel's next game.
    Changed {
        table: Arc<Table>,
        /// How long ago its present wait began.
        waited: Duration,
    },
    /// The table has given back the time that was asked for.
    GivenBack,
    /// A person's time is up, and the table asks whether they could see their turn.
    Overdue,
    /// An interaction came from the channel, and said what the bot may do there.
    Interacted(Restrictions),
    /// An interaction was answered without the screen, so its token can make follow-ups. A click
    /// on that message was acknowledged first, and has made one already.
    Answered(Token, Option<MessageId>),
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
    Finished(Request, Outcome),
    CleanedUp(Cleanup, Option<Failure>),
}

/// How a request ended, with the id of the message that it made or found, if Discord said.
pub type Outcome = Result<Option<MessageId>, Failure>;

pub enum Effect {
    /// The next event must be its [`Event::Finished`].
    Send(Request),
    /// Its [`Event::CleanedUp`] may come at any time.
    CleanUp(Cleanup),
    /// The player had that much less than their turn's length, and the table should give it back.
    GiveBack(Duration),
    /// The player has had their turn's length.
    TimeOut,
    Report(Unseen),
}

pub enum Request {
    /// Accepts a click on that message and shows nothing.
    Acknowledge(Token, MessageId),
    /// Answers a click on the live message by replacing it.
    RespondInPlace(Token, Draft),
    /// Answers an interaction with a new message.
    RespondAnew(Token, Draft),
    /// Makes a message outside the request budget.
    FollowUp(Token, Draft),
    Post {
        nonce: u64,
        draft: Draft,
    },
    Edit(Posted, Draft),
    /// Finds out whether a response that was lost made a message.
    Locate(Token),
}

/// The table's message as drawn at one moment.
pub struct Draft {
    pub message: Message,
    pub(super) shows: Shown,
}

/// A request that no interaction is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    Post,
    Edit,
    Locate,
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
