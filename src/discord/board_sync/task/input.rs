//! What a table's task is told.

use std::sync::Arc;

use crate::discord::api::{Failure, Interaction, Token};
use crate::discord::board_sync::screen::{ButtonState, Cleanup};
use crate::discord::responder::{Responder, Sent};
use crate::discord::view::Restrictions;
use crate::id::{GameId, MessageId};
use crate::tables::table::Table;

/// News for a table's task.
pub enum Input {
    /// The table as the store has it.
    Loaded(Arc<Table>),
    Changed {
        table: Arc<Table>,
        was_requested: bool,
    },
    /// The table as it is after giving time back.
    GivenBack(Arc<Table>),
    /// A person's time is up.
    Overdue,
    /// The channel no longer has a table.
    Removed,
    /// The table has left memory, so the task can end once its work is done.
    Unloaded,
    /// An interaction to answer by showing the table.
    Answer(Responder),
    /// A press on the live message that changed nothing: a double tap, or a stale button. It is
    /// only acknowledged if the message is known to be current.
    AnswerIfBehind(Responder),
    /// An interaction has had an answer of its own: by a follow-up if it was a click on that
    /// message, which was acknowledged first.
    Answered(Token, Option<MessageId>),
    /// An interaction came from the channel.
    Interacted(Restrictions),
    /// A button of that game was pressed on that message.
    Clicked {
        game: GameId,
        message: MessageId,
        button: ButtonState,
    },
    /// A message was posted, with the buttons of that game if it is one of ours.
    Appeared(MessageId, Option<GameId>),
    Deleted(MessageId),
    CleanedUp(Cleanup, Option<Failure>),
}

impl Input {
    pub fn answered(interaction: &Interaction, sent: Sent) -> Self {
        let acknowledged = match (sent, &interaction.click) {
            (Sent::FollowUp(_), Some(click)) => Some(click.message),
            _ => None,
        };
        Self::Answered(interaction.token.clone(), acknowledged)
    }
}
