//! What outlasts a table: the finished game, and each person's place in it.

use serde::{Deserialize, Serialize};

use super::{Options, Person, Player, Seat, Table};
use crate::game::dice::Dice;
use crate::game::record::{self, Record};
use crate::game::rules::{Colour, Game, Tally};
use crate::id::{GameId, UserId};
use crate::language::Language;

/// A game that was played out or stopped. This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub id: GameId,
    pub options: Options,
    pub seats: Vec<Seat>,
    #[serde(with = "super::packed")]
    pub game: Game,
    pub dice: Dice,
}

impl Finished {
    pub fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    pub fn record(&self) -> Record {
        let seat = |seat: &Seat| record::Seat {
            colour: seat.colour,
            name: match &seat.player {
                Player::Person(person) => person.name.clone(),
                Player::Computer(_) => "Computer".to_owned(),
                Player::Forgotten => format!("Player {}", seat.colour.index() + 1),
            },
            computer: seat.level().map(|level| level.to_string()),
        };
        Record::new(
            &self.game,
            self.seats.iter().map(seat).collect(),
            &self.dice,
        )
    }

    pub fn forget(&mut self, user: UserId) {
        for seat in self.seats.iter_mut().filter(|seat| seat.belongs_to(user)) {
            seat.player = Player::Forgotten;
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

impl Placing {
    /// A seat's place as the league counts it: leaving a team is last, however the team does.
    pub fn place_of(game: &Game, seat: Colour) -> Option<u8> {
        if game.rules().teams && game.has_left(seat) {
            Some(4)
        } else {
            game.state().place(seat)
        }
    }
}

impl Table {
    /// The game, once it is over.
    pub fn finished(&self) -> Option<Finished> {
        let play = self.play().filter(|play| play.game.is_over())?;
        Some(Finished {
            id: self.id,
            options: self.options,
            seats: self.seats.clone(),
            game: play.game.clone(),
            dice: play.dice.clone(),
        })
    }

    /// The people whose place is decided.
    pub fn placings(&self) -> impl Iterator<Item = Placing> {
        self.seats.iter().filter_map(|seat| {
            let game = &self.play()?.game;
            let place = Placing::place_of(game, seat.colour)?;
            Some(Placing {
                person: seat.person()?.clone(),
                place,
                tally: game.tally(seat.colour),
            })
        })
    }
}
