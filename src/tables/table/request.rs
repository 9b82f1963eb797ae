//! What a person can ask of a table, and how it can answer.

use super::{Change, Person};
use crate::computer::{Hint, Level};
use crate::game::rules::{Colour, Illegal, Impossible, Piece};
use crate::id::{GameId, RequestId};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub person: Person,
    /// Whether they moderate this channel.
    pub moderator: bool,
    /// The game that they were looking at. `None` means the current one.
    pub game: Option<GameId>,
    pub action: Action,
}

impl Request {
    /// Such a request may be made just as play begins. Its `Leave` must not then cost a game.
    pub(super) const fn is_for_the_lobby(&self) -> bool {
        self.game.is_some()
            && !matches!(
                self.action,
                Action::Roll { .. } | Action::Move { .. } | Action::ToggleAutoRoll | Action::Show
            )
    }
}

/// A `step` is the moment of the game that the person was looking at. `None` means now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Join(Option<Colour>),
    Ready,
    AddComputer(Level),
    RemoveComputer,
    Change(Change),
    Begin {
        lucky: Option<String>,
    },
    Roll {
        step: Option<usize>,
    },
    Move {
        piece: Piece,
        step: Option<usize>,
    },
    ToggleAutoRoll,
    Hint,
    Leave,
    Stop,
    /// Asks nothing but to see the table.
    Show,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// The table changed, and showing it says the rest.
    Changed,
    Unchanged,
    Hint(Hint),
}

/// A player's mistake, to be explained to them. It is not a fault, and is not logged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoGame,
    NoFinishedGame,
    /// A table cannot be opened while another is in use.
    ChannelTaken,
    /// The request names a game that has made way for another.
    EarlierGame,
    /// The request's step has been played.
    StaleStep,
    NotSeated,
    NotHost,
    TableFull,
    ColourTaken(Colour),
    AlreadySeated(Colour),
    NoComputer,
    /// Two values were picked for one house rule.
    RuleTwice,
    Impossible(Impossible),
    NotBegun,
    AlreadyBegun,
    Illegal(Illegal),
    AlreadyVoted,
    HintsOff,
    HintsForbidden,
    NotInThatGame,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<Impossible> for Refusal {
    fn from(impossible: Impossible) -> Self {
        Self::Impossible(impossible)
    }
}
