//! What outlasts a table: the finished game, and each person's place in it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Attendance, Conduct, CutShort, Entry, Milestones, Options, Person, Phase, Play, Player,
    Rivalry, Seat, Seats, SeededTable, Table,
};
use crate::computer::{self, Review};
use crate::game::dice::Dice;
use crate::game::record::{self, Record};
use crate::game::rules::{Game, PerColour, Tally};
use crate::id::{GameId, Trace, UserId};
use crate::language::Language;

/// A table whose game has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub finished: Finished,
    pub milestones: Milestones,
    pub cut_short: Option<CutShort>,
    /// Filled in by the store, which rates the game as it commits its end.
    pub ratings: PerColour<Option<RatingChange>>,
    /// So is this.
    pub rivalry: Option<Rivalry>,
}

impl Ended {
    /// Takes that person out of the result, the ratings and the cause of the end.
    pub(super) fn forget(&mut self, user: UserId) {
        if let Some(seat) = self.finished.seats.owned_by(user) {
            self.ratings[seat.colour] = None;
            self.rivalry
                .take_if(|it| [it.seat, it.rival].contains(&seat.colour));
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

/// A game that was played out or stopped, with its seed revealed. This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub id: GameId,
    pub options: Options,
    pub seats: Seats<Conduct>,
    #[serde(with = "super::packed")]
    pub game: Game,
    pub dice: Dice,
    /// It went on from a backup, so its dice could have been known.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_restored: bool,
    /// Somebody who was removed chose its salt, which is then shown only in its record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_salt: bool,
    /// Whoever was removed from its table, and so is kept out of its rematch.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Trace>,
}

impl Finished {
    pub fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    pub fn record(&self) -> Record {
        let seat = |seat: &Seat<Conduct>| record::Seat {
            colour: seat.colour,
            name: match &seat.player {
                Player::Person(person) => person.name.clone(),
                Player::Computer(_) => "Computer".to_owned(),
                Player::Forgotten | Player::Removed(_) => {
                    format!("Player {}", seat.colour.index() + 1)
                }
            },
            computer: seat.player.level().map(|level| level.to_string()),
        };
        Record::new(
            &self.game,
            self.seats.iter().map(seat).collect(),
            &self.dice,
        )
    }

    /// The luck and skill of those whom the result lets win, judging only their own choices.
    pub fn review(&self) -> Review {
        let result = self.result();
        let entries = self.seats.iter().filter_map(|seat| result.of(seat.colour));
        let absent = entries.filter(|entry| entry.attendance > Attendance::Left);
        let is_own = |colour, step| {
            let seat = self.seats.get(colour).filter(|seat| !seat.is_taken_over());
            seat.is_some_and(|seat| seat.player.level().is_none() && seat.status.chose(step))
        };
        computer::review(&self.game, absent.map(|it| it.colour).collect(), is_own)
    }

    pub fn forget(&mut self, user: UserId) {
        let forget = |player: &mut Player| {
            if player.account().is_some_and(|person| person.id == user) {
                *player = Player::Forgotten;
            }
        };
        self.seats.players_mut().for_each(forget);
        let owners = self.seats.statuses_mut().filter_map(|it| it.owner.as_mut());
        owners.for_each(|owner| forget(&mut owner.player));
    }
}

/// What the league counts of a person's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub person: Person,
    pub place: u8,
    /// The place under which this game has been counted already.
    pub replaces: Option<u8>,
    pub tally: Tally,
    /// The game goes on, and will be rated when it ends.
    pub awaits_rating: bool,
}

impl Table {
    /// The places that the league counts so far, best first. A substitute has none, nor has
    /// whoever never came.
    pub fn placings(&self) -> impl Iterator<Item = Placing> {
        let result = self.result().filter(|result| result.counts);
        let entries = result.into_iter().flat_map(|result| result.entries);
        entries.filter_map(|entry| self.placing(entry))
    }

    fn placing(&self, entry: Entry) -> Option<Placing> {
        // Substitutes can push an absent owner beyond the last place that there is a figure for.
        let place = entry.place?.min(self.game()?.seats().len() as u8);
        let person = self.owners().get(entry.colour)?.account()?;
        let mut forgotten = self.play().into_iter().flat_map(Play::forgotten);
        let tally = match entry.attendance {
            _ if entry.is_substitute || forgotten.any(|user| user == person.id) => return None,
            Attendance::NeverCame => return None,
            // The computer's captures are not theirs.
            Attendance::Absent => Tally::default(),
            Attendance::Played | Attendance::Left => self.game()?.tally(entry.colour),
        };
        let has_a_rival = self.owners().accounts().count() > 1;
        Some(Placing {
            person: person.clone(),
            place,
            replaces: None,
            tally,
            awaits_rating: entry.is_rated && has_a_rival && !self.is_over(),
        })
    }
}

impl SeededTable {
    /// The same ended table, with what it did to its people's ratings.
    pub fn rated(mut self, changes: &[(UserId, RatingChange)]) -> Self {
        if let Phase::Ended(ended) = &mut Arc::make_mut(&mut self.table).phase {
            for &(user, change) in changes {
                if let Some(seat) = ended.finished.seats.owned_by(user) {
                    ended.ratings[seat.colour] = Some(change);
                }
            }
        }
        self
    }
}
