//! A game night or a tournament, as pure steps. Here is what the two share: the entrants, the
//! tables that are yet to be decided, and the threads that those are played in.

mod entrants;
mod matches;
mod night;
mod request;
mod seating;
#[cfg(test)]
pub mod tests;
mod tournament;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use entrants::{EntrantId, Entrants};
pub use matches::{Match, Matches, Stage};
pub use night::{Night, Score};
pub use request::{Action, Refusal, Request};
pub use tournament::{DrawnTable, Tournament};

use crate::game::dice::Seed;
use crate::game::rules::Mode;
use crate::id::{
    ChannelId, ContestId, GameId, GuildId, Install, MessageId, RequestId, UserId, Venue,
};
use crate::language::Language;
use crate::tables::table::{
    ContestKind, Finished, Opening, PartOf, Person, StartOptions, TurnLength,
};
use crate::time::Moment;

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The organiser's own text, which is never trusted.
    pub name: Option<String>,
    pub mode: Mode,
    pub turn: TurnLength,
    pub language: Language,
}

/// This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub id: ContestId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Counts the changes, so that a stale write can be told.
    pub version: u64,
    pub settings: Settings,
    /// `None` once they have asked to be forgotten.
    pub organiser: Option<UserId>,
    pub entrants: Entrants,
    pub matches: Matches,
    pub format: Format,
    pub outcome: Option<Outcome>,
    /// Kept for whoever shows the contest. Nothing here reads it.
    pub posted: Posted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Night(Night),
    Tournament(Tournament),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The champion, and up to two runners-up.
    Won(Vec<EntrantId>),
    Cancelled(Cancelled),
}

impl Outcome {
    /// The outcome when these are ranked, best first.
    fn of(ranked: impl Iterator<Item = EntrantId>) -> Self {
        let podium: Vec<_> = ranked.take(3).collect();
        if podium.is_empty() {
            Self::Cancelled(Cancelled::NobodyPlayed)
        } else {
            Self::Won(podium)
        }
    }
}

/// Why a contest has no champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cancelled {
    /// By its organiser or a moderator, or because its channel has gone.
    CalledOff,
    NeverDrawn,
    /// No game of a night was played, or nobody came to a tournament's final.
    NobodyPlayed,
    NoThreads,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posted {
    pub message: Option<MessageId>,
    pub has_announced: bool,
    /// People's own words were refused, and are left out.
    pub omits_words: bool,
}

impl Format {
    pub fn night(length: Duration, now: Moment) -> Self {
        Self::Night(Night::new(now + length))
    }

    pub fn tournament(seed: Seed, now: Moment) -> Self {
        Self::Tournament(Tournament::new(seed, now))
    }
}

impl Contest {
    pub fn new(
        id: ContestId,
        guild: GuildId,
        channel: ChannelId,
        organiser: UserId,
        settings: Settings,
        format: Format,
    ) -> Self {
        Self {
            id,
            guild,
            channel,
            version: 1,
            settings,
            organiser: Some(organiser),
            entrants: Entrants::default(),
            matches: Matches::new(id),
            format,
            outcome: None,
            posted: Posted::default(),
        }
    }

    pub const fn kind(&self) -> ContestKind {
        match self.format {
            Format::Night(_) => ContestKind::Night,
            Format::Tournament(_) => ContestKind::Tournament,
        }
    }

    /// The contest's own channel, or one of its threads.
    pub const fn venue(&self, channel: ChannelId) -> Venue {
        let guild = Some(self.guild);
        Venue { guild, channel }
    }

    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether it is small enough to draw and to seat. Only a damaged row could be otherwise.
    pub fn is_within_limits(&self) -> bool {
        let size = match &self.format {
            Format::Night(_) => 0,
            Format::Tournament(tournament) => {
                let rounds = tournament.rounds.iter();
                let seats = rounds.map(|round| round.iter().map(|table| table.seats.len()).sum());
                seats.fold(self.entrants.all_in().len(), usize::max)
            }
        };
        size <= Tournament::MOST_PEOPLE
    }

    pub fn champion(&self) -> Option<&Person> {
        match &self.outcome {
            Some(Outcome::Won(podium)) => self.entrants.person(*podium.first()?),
            _ => None,
        }
    }

    /// The secret behind a tournament's draws, once there are no more to make.
    pub fn revealed_seed(&self) -> Option<String> {
        match &self.format {
            Format::Tournament(tournament) if self.is_over() => Some(tournament.reveal()),
            _ => None,
        }
    }

    /// The undecided table at which that person has a seat.
    pub fn match_of(&self, user: UserId) -> Option<&Match> {
        self.matches.seating(self.entrants.of(user)?)
    }

    /// When [`Self::advance`] next has something to do without a result.
    pub fn wake_at(&self) -> Option<Moment> {
        match &self.format {
            Format::Night(night) => night.wake_at(),
            Format::Tournament(tournament) => tournament.wake_at(),
        }
    }

    /// Does whatever is due: seats those who wait, draws the next round, or ends the contest.
    pub fn advance(&mut self, now: Moment) {
        while !self.is_over() {
            self.outcome = match &mut self.format {
                Format::Night(night) => night.advance(&self.entrants, &mut self.matches, now),
                Format::Tournament(tournament) => {
                    tournament.advance(&self.entrants, &mut self.matches, now)
                }
            };
            // A table that has lost all but one of its players needs no thread.
            let is_deserted = |one: &&Match| {
                one.stage == Stage::Planned && self.entrants.people_in(&one.seats).count() < 2
            };
            let Some(deserted) = self.matches.iter().find(is_deserted) else {
                return;
            };
            self.decide(deserted.game, None);
        }
    }

    /// How to open that table, unless too few of its players are left, or it is too late.
    pub fn opening(&self, table: &Match) -> Option<(Opening, StartOptions)> {
        let mut people = self.entrants.people_in(&table.seats).cloned();
        let opening = Opening {
            request: RequestId(table.game.0),
            id: table.game,
            host: people.next()?,
            parent: None,
            install: Install::Bot,
            contest: Some(PartOf {
                id: self.id,
                kind: self.kind(),
                channel: self.channel,
                going_through: match &self.format {
                    Format::Tournament(tournament) if !tournament.is_at_final() => {
                        tournament::places(table.seats.len())
                    }
                    _ => 0,
                },
            }),
            guests: people.collect(),
            salt: (self.kind() == ContestKind::Night).then(|| table.game.to_string()),
            fallback_language: None,
        };
        let options = StartOptions {
            mode: Some(self.settings.mode),
            teams: Some(false),
            fast: Some(false),
            auto_roll: Some(true),
            turn: Some(self.settings.turn),
            language: Some(self.settings.language),
            ..StartOptions::default()
        };
        let is_too_late =
            self.is_over() || matches!(&self.format, Format::Night(night) if night.is_closed);
        (!opening.guests.is_empty() && !is_too_late).then_some((opening, options))
    }

    /// Counts a table's result, once. It has none if it could not be played or its game is lost.
    pub fn decide(&mut self, game: GameId, result: Option<&Finished>) {
        let Some(table) = self.matches.take(game) else {
            return;
        };
        // A seat whose person has been forgotten is still somebody to finish ahead of.
        let entrant = |finished: &Finished, colour| {
            let entrant = self.entrants.of(finished.seats.get(colour)?.user()?)?;
            table.seats.contains(&entrant).then_some(entrant)
        };
        let ranking = result.map(|finished| {
            let colours = finished.ranking().into_iter();
            let ranked = colours.map(|colour| entrant(finished, colour));
            ranked.collect::<Vec<_>>()
        });
        let was_deserted = result.is_some_and(|finished| {
            let mut colours = finished.game.seats().iter();
            colours.all(|colour| finished.never_came(colour))
        });
        match (&mut self.format, &ranking) {
            (Format::Night(night), Some(ranking)) => night.score(ranking),
            (Format::Night(night), None) => night.put_back(&table),
            (Format::Tournament(tournament), _) => {
                tournament.decide(game, &ranking.clone().unwrap_or_default(), was_deserted);
            }
        }
        if ranking.is_some() {
            self.entrants.note_opponents(&table.seats);
        }
    }

    /// No more threads can be had. A night still has a champion if any game was played.
    pub fn run_out_of_threads(&mut self) {
        match &mut self.format {
            Format::Night(night) if night.has_scores() => night.close(),
            _ => self.cancel(Cancelled::NoThreads),
        }
    }

    /// Games that are in play go on, and count in the league alone.
    pub fn cancel(&mut self, cause: Cancelled) {
        self.outcome.get_or_insert(Outcome::Cancelled(cause));
    }

    pub fn forget(&mut self, user: UserId) {
        self.organiser.take_if(|organiser| *organiser == user);
        self.entrants.forget(user);
    }
}
