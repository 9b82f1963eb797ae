//! What a person can ask of a table, and how it can answer.

use super::{Change, Invite, Person, Selection};
use crate::computer::{Hint, Level};
use crate::game::rules::{Colour, Illegal, Impossible, Piece};
use crate::id::{GameId, RequestId, UserId};

#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub person: Person,
    /// Whether they moderate this channel. That gives no power over a game in which they sit.
    pub moderator: bool,
    /// The game that they were looking at. `None` means the current one.
    pub game: Option<GameId>,
    pub action: Action,
}

impl Request {
    /// Such a request may be made just as play begins.
    pub(super) const fn is_for_the_lobby(&self) -> bool {
        !matches!(
            self.action,
            Action::Roll { .. }
                | Action::Move { .. }
                | Action::ToggleAutoRoll
                | Action::Hint
                | Action::Leave
                | Action::Stop
                | Action::Finish
                | Action::Show
                | Action::AskForSeat
                | Action::Admit(_)
        ) && self.game.is_some()
    }
}

/// A `step` is the moment of the game that the person was looking at. `None` means now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// During play, it asks for a seat that the computer is playing.
    Join(Option<Colour>),
    /// Like `Join`, but from a button that is meant for a game in play.
    AskForSeat,
    /// Gives that person the seat that they have asked for.
    Admit(UserId),
    /// Agrees to a rematch as it stood at that version of the table.
    Ready {
        seen: u64,
    },
    /// Keeps a seat in the lobby for a friend.
    Invite(Invite),
    AddComputer(Level),
    RemoveComputer,
    /// Takes that person away from the table for good.
    Remove(UserId),
    SwapPartners,
    Change(Change),
    Begin {
        lucky: Option<String>,
        fast: bool,
    },
    Roll {
        step: Option<usize>,
    },
    Move {
        selection: Selection,
        step: Option<usize>,
    },
    ToggleAutoRoll,
    Hint,
    Leave,
    /// Like `Leave`, but it cannot cost a game that has begun meanwhile.
    LeaveLobby,
    Stop,
    /// A vote like `Stop`, but only once a place is won.
    Finish,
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
    ChannelTaken {
        may_replace: bool,
    },
    /// The request names a game that has made way for another.
    EarlierGame,
    /// The request's step has been played.
    StaleStep,
    NotSeated,
    NotHost,
    TableFull,
    /// They have asked for room at a full table, and are waiting for it.
    AlreadyWaiting,
    /// A smaller board would leave somebody without a seat.
    TooManySeated,
    ColourTaken(Colour),
    AlreadySeated,
    /// They were removed from this table.
    Removed,
    FriendRemoved,
    /// Whoever is invited has a seat already, or one kept for them.
    FriendSeated,
    NoSeatForFriend,
    NoComputer,
    NobodyToRemove,
    /// During play it takes a moderator with no part in the game.
    RemoveInPlay,
    /// Whoever opened the table lets nobody join it late.
    NoLatecomers,
    SatHereBefore,
    NoOpenSeat,
    SeatNotOpen(Colour),
    AlreadyAsked,
    TooManyAsking,
    OnlyPlayersAdmit,
    NobodyToAdmit,
    /// A substitute has no say in ending the game.
    NoVote,
    /// A rematch has been changed since they saw it.
    GameChanged,
    /// Without those who are not ready, there are too few to play.
    TooFewReady,
    /// Two values were picked for one house rule.
    RuleTwice,
    Impossible(Impossible),
    NotBegun,
    AlreadyBegun,
    Illegal(Illegal),
    /// Several unspent rolls could move that piece's pair.
    WhichDieForPair(Piece),
    AlreadyVoted,
    HintsOff,
    HintsForbidden,
    NotInThatGame,
    /// Whoever opened the table has fixed its seats and rules.
    SeatsFixed,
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
