//! What outlasts a table: the finished game, and each person's place in it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    CutShort, Milestones, Options, Person, Phase, Player, Seat, Seats, SeededTable, Table,
};
use crate::game::dice::Dice;
use crate::game::record::{self, Record};
use crate::game::rules::{Game, PerColour, Tally};
use crate::id::{GameId, UserId};
use crate::language::Language;
use crate::tables::league;

/// A table whose game has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub finished: Finished,
    pub milestones: Milestones,
    pub cut_short: Option<CutShort>,
    /// Filled in by the store, which rates the game as it commits its end.
    pub ratings: PerColour<Option<RatingChange>>,
}

impl Ended {
    /// Takes that person out of the result, the ratings and the cause of the end.
    pub(super) fn forget(&mut self, user: UserId) {
        if let Ok(seat) = self.finished.seats.of(user) {
            self.ratings[seat.colour] = None;
        }
        self.finished.forget(user);
        self.cut_short.take_if(|cause| {
            matches!(cause, CutShort::Moderator(by) | CutShort::Replaced(by) if by.id == user)
        });
    }
}

/// A person's rating after a game, and what the game added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingChange {
    pub points: i64,
    pub gain: i64,
}

/// What a finished game keeps about a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AtEnd {
    /// The steps of the game at which a hint was given.
    pub hints: Vec<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub never_came: bool,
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
    /// The game goes on, and will be rated when it ends.
    pub awaits_rating: bool,
}

impl Table {
    /// The places that the league counts so far.
    pub fn placings(&self) -> impl Iterator<Item = Placing> {
        let game = self.game().filter(|game| league::counts(game));
        self.players().people().filter_map(move |(colour, person)| {
            let seat = self.play().and_then(|play| play.seats.get(colour));
            let is_left_out = seat
                .is_some_and(|seat| seat.status.forgotten || seat.status.never_came)
                || self
                    .finished()
                    .is_some_and(|ended| ended.never_came(colour));
            let game = game.filter(|_| !is_left_out)?;
            Some(Placing {
                person: person.clone(),
                place: game.place(colour)?,
                tally: game.tally(colour),
                awaits_rating: !self.is_over() && self.players().people().count() > 1,
            })
        })
    }
}

impl SeededTable {
    /// The same ended table, with what it did to its people's ratings.
    pub fn rated(mut self, changes: &[(UserId, RatingChange)]) -> Self {
        if let Phase::Ended(ended) = &mut Arc::make_mut(&mut self.table).phase {
            for &(user, change) in changes {
                if let Ok(seat) = ended.finished.seats.of(user) {
                    ended.ratings[seat.colour] = Some(change);
                }
            }
        }
        self
    }
}
