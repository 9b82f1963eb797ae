//! What outlasts a table: the finished game, and each person's place in it.

use serde::{Deserialize, Serialize};

use super::{Milestones, Options, Person, Player, Seat, Seats, Table};
use crate::game::dice::Dice;
use crate::game::record::{self, Record};
use crate::game::rules::{Game, Tally};
use crate::id::{GameId, UserId};
use crate::language::Language;

/// A table whose game has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub finished: Finished,
    pub milestones: Milestones,
}

/// What a finished game keeps about a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AtEnd {
    /// The steps of the game at which a hint was given.
    pub hints: Vec<usize>,
}

/// A game that was played out or stopped, with its seed revealed. This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub id: GameId,
    pub options: Options,
    pub seats: Seats<AtEnd>,
    #[serde(with = "super::packed")]
    pub game: Game,
    pub dice: Dice,
}

impl Finished {
    pub fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    pub fn record(&self) -> Record {
        let seat = |seat: &Seat<AtEnd>| record::Seat {
            colour: seat.colour,
            name: match &seat.player {
                Player::Person(person) => person.name.clone(),
                Player::Computer(_) => "Computer".to_owned(),
                Player::Forgotten => format!("Player {}", seat.colour.index() + 1),
            },
            computer: seat.player.level().map(|level| level.to_string()),
        };
        Record::new(
            &self.game,
            self.seats.iter().map(seat).collect(),
            &self.dice,
        )
    }

    pub fn forget(&mut self, user: UserId) {
        for player in self.seats.players_mut() {
            if player.person().is_some_and(|person| person.id == user) {
                *player = Player::Forgotten;
            }
        }
    }
}

/// A person's result in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub person: Person,
    pub place: u8,
    pub tally: Tally,
}

impl Table {
    /// The people whose place is decided.
    pub fn placings(&self) -> impl Iterator<Item = Placing> {
        self.players().people().filter_map(|(colour, person)| {
            let game = self.game()?;
            Some(Placing {
                person: person.clone(),
                place: game.place(colour)?,
                tally: game.tally(colour),
            })
        })
    }
}
