//! What a person can ask of a table, and how it can answer.

use super::{Change, Person};
use crate::computer::{Hint, Level};
use crate::game::rules::{Colour, Illegal, Impossible, Piece};
use crate::id::{GameId, InteractionId};

#[derive(Clone, Debug)]
pub struct Request {
    pub interaction: InteractionId,
    pub person: Person,
    /// Whether they have Manage Messages here.
    pub moderator: bool,
    /// The game that a button belongs to. A command means the current one.
    pub game: Option<GameId>,
    pub action: Action,
}

impl Request {
    /// Such a button may be pressed just as play begins. Its Leave must not then cost a game.
    pub(super) const fn is_lobby_button(&self) -> bool {
        self.game.is_some()
            && !matches!(
                self.action,
                Action::Roll { .. } | Action::Move { .. } | Action::ToggleAutoRoll | Action::Show
            )
    }
}

/// A button gives the step that it was drawn for; a command has none.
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
    /// Asks nothing but to see the table. Like any request, it brings back somebody who is away.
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
    /// The button belongs to an earlier game.
    OldButton,
    /// The button's step has been played.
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
