//! Who sits at a table.

use serde::{Deserialize, Serialize};

use crate::computer::Level;
use crate::game::rules::Colour;
use crate::id::UserId;
use crate::time::Moment;

/// A Discord user. Both names are their own text, and are never trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    pub username: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(Person),
    Computer(Level),
    /// In a finished game, somebody who has since used `/ludo forget`.
    Forgotten,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub colour: Colour,
    pub player: Player,
    /// Whether the colour was picked. If not, the seat may be moved to face a lone opponent.
    pub chosen: bool,
    /// False while a rematch keeps the seat for somebody who has not answered.
    pub ready: bool,
    pub auto_roll: bool,
    /// Turns in a row that ran out of time.
    pub missed: u8,
    /// The steps of the game at which a hint was given.
    pub hints: Vec<usize>,
    /// When this seat's vote to stop the game lapses.
    pub stop_vote: Option<Moment>,
}

impl Seat {
    const MISSES_UNTIL_AWAY: u8 = 2;

    pub fn new(colour: Colour, player: Player) -> Self {
        Self {
            colour,
            player,
            chosen: true,
            ready: true,
            auto_roll: false,
            missed: 0,
            hints: Vec::new(),
            stop_vote: None,
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match &self.player {
            Player::Person(person) => Some(person),
            Player::Computer(_) | Player::Forgotten => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn belongs_to(&self, user: UserId) -> bool {
        self.user() == Some(user)
    }

    pub fn level(&self) -> Option<Level> {
        match self.player {
            Player::Computer(level) => Some(level),
            Player::Person(_) | Player::Forgotten => None,
        }
    }

    pub fn is_away(&self) -> bool {
        self.missed >= Self::MISSES_UNTIL_AWAY
    }
}
