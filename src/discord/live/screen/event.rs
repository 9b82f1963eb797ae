//! What a screen is told, and what it asks for in return.

use std::time::Duration;

use tokio::time::Instant;

use super::{Cleanup, Posted};
use crate::discord::api::{Failure, Interaction, Token};
use crate::discord::live::Subject;
use crate::discord::responder::{Sent, Stage};
use crate::discord::view::{Message, Restrictions};
use crate::id::MessageId;
use crate::tables::Unseen;

pub enum Event {
    /// The subject as just committed. It may be the next one in its place.
    Changed {
        subject: Subject,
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
    /// Somebody is looking for the message, so it may be missing.
    Sought,
    /// A button of the game or contest with that id was pressed on that message.
    Clicked(u64, MessageId, ButtonState),
    /// A message was posted. If it has the bot's buttons, they are for the game with that id.
    Appeared(MessageId, Option<u64>),
    Deleted(MessageId),
    /// The message that this one links to is now that one.
    Linked(MessageId),
    /// An interaction is to be answered by showing the subject.
    Answer {
        token: Token,
        /// `None` for a command.
        clicked: Option<MessageId>,
        stage: Stage,
    },
    /// The time for a planned write has come.
    Due(Chore),
    Finished(Box<Delivery>, Delivered),
    CleanedUp(Box<Cleanup>, Option<Failure>),
}

impl Event {
    pub fn answered(interaction: &Interaction, sent: Sent) -> Self {
        let clicked = interaction.click.as_ref().map(|click| click.message);
        let acknowledged = clicked.filter(|_| matches!(sent, Sent::FollowUp(_)));
        Self::Answered(interaction.token.clone(), acknowledged)
    }
}

/// How a request ended, with the id of the message that it made or found, if Discord said.
pub type Delivered = Result<Option<MessageId>, Failure>;

pub enum Effect {
    /// The next event must be its [`Event::Finished`].
    Send(Delivery),
    /// Its [`Event::CleanedUp`] may come at any time.
    CleanUp(Cleanup),
    /// The player had that much less than their turn's length, and the table should give it back.
    GiveBack(Duration),
    /// The player has had their turn's length.
    TimeOut,
    Report(Unseen),
}

pub enum Delivery {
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
    ArchiveThread,
}

/// The message as drawn at one moment.
pub struct Draft {
    pub message: Message,
    /// `None` for the message that only keeps a commitment.
    pub(super) shows: Option<Subject>,
}

/// A request that no interaction is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    Post,
    Edit,
    Locate,
    Cleanup,
    ArchiveThread,
}

/// The next write, unless an event changes it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub chore: Chore,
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
