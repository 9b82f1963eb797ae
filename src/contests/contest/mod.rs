//! A game night, a tournament or a channel's pick-up games, as pure steps. Here is what they share:
//! the entrants, the tables that are yet to be decided, and the threads that those are played in.

mod conclusion;
mod entrants;
mod matches;
mod naming;
mod news;
mod night;
mod pair_queue;
#[cfg(test)]
mod pair_tests;
mod partners;
mod pickup;
mod queue;
mod request;
mod results;
mod seating;
mod settings;
#[cfg(test)]
pub mod tests;
mod tournament;

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use conclusion::{Cancelled, Conclusion};
pub use entrants::{EntrantId, Entrants};
pub use matches::{Match, Matches, Stage};
pub use news::News;
pub use night::{Night, Score, TieBreak};
pub use partners::Side;
pub use pickup::Pickup;
pub use queue::Queue;
pub use request::{Action, ContestRequest, Refusal};
pub use results::{going_through, night_points};
pub use settings::Settings;
pub use tournament::{DrawnTable, Tournament};

use crate::computer::Level;
use crate::game::dice::Seed;
use crate::id::{ChannelId, ContestId, GuildId, Install, RequestId, UserId, Venue};
use crate::language::Language;
use crate::tables::table::{ContestKind, Opening, PartOf, Player, Policy, StartOptions};
use crate::time::Moment;

/// This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub id: ContestId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Counts the changes, so that a stale write can be told.
    pub version: u64,
    pub settings: Settings,
    /// `None` once they have been removed, or have asked to be forgotten.
    pub organiser: Option<UserId>,
    #[serde(default)]
    pub was_organiser_removed: bool,
    pub entrants: Entrants,
    pub matches: Matches,
    pub format: Format,
    pub outcome: Option<Conclusion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Night(Night),
    Tournament(Tournament),
    Pickup(Pickup),
}

impl Format {
    pub fn night(length: Duration, now: Moment) -> Self {
        Self::Night(Night::new(now + length))
    }

    pub fn tournament(seed: Seed, now: Moment) -> Self {
        Self::Tournament(Tournament::new(seed, now))
    }

    pub fn tournament_drawn_at(seed: Seed, draws_at: Moment) -> Self {
        Self::Tournament(Tournament::drawn_at(seed, draws_at))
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
            organiser: Some(organiser),
            ..Self::unattended(id, guild, channel, settings, format)
        }
    }

    /// A channel's queue for pick-up games. Nobody organises it, and the server's defaults give
    /// its rules.
    pub fn queue(
        id: ContestId,
        guild: GuildId,
        channel: ChannelId,
        language: Language,
        has_threads: bool,
    ) -> Self {
        let settings = Settings::new(language);
        let format = Format::Pickup(Pickup::new(has_threads));
        Self::unattended(id, guild, channel, settings, format)
    }

    /// One without an organiser, so that only moderators run it.
    pub fn unattended(
        id: ContestId,
        guild: GuildId,
        channel: ChannelId,
        settings: Settings,
        format: Format,
    ) -> Self {
        Self {
            id,
            guild,
            channel,
            version: 1,
            settings,
            organiser: None,
            was_organiser_removed: false,
            entrants: Entrants::default(),
            matches: Matches::new(id),
            format,
            outcome: None,
        }
    }

    pub const fn kind(&self) -> ContestKind {
        match self.format {
            Format::Night(_) | Format::Pickup(_) => ContestKind::Night,
            Format::Tournament(_) => ContestKind::Tournament,
        }
    }

    pub const fn pickup(&self) -> Option<&Pickup> {
        match &self.format {
            Format::Pickup(pickup) => Some(pickup),
            _ => None,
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
            Format::Night(_) | Format::Pickup(_) => 0,
            Format::Tournament(tournament) => {
                let rounds = tournament.rounds.iter();
                let seats = rounds.map(|round| round.iter().map(|table| table.seats.len()).sum());
                seats.fold(self.entrants.all_in().len(), usize::max)
            }
        };
        size <= Tournament::MOST_PEOPLE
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
            Format::Pickup(pickup) => pickup.wake_at(&self.matches),
        }
    }

    /// Does whatever is due: seats those who wait, draws the next round, or ends the contest.
    pub fn advance(&mut self, now: Moment) {
        let in_pairs = self.is_in_pairs();
        while !self.is_over() {
            self.outcome = match &mut self.format {
                Format::Night(night) => {
                    night.advance(&mut self.entrants, &mut self.matches, in_pairs, now)
                }
                Format::Tournament(tournament) => {
                    let outcome = tournament
                        .begin_if_due(self.id, &self.entrants, in_pairs, now)
                        .or_else(|| tournament.advance(&mut self.entrants, &mut self.matches, now));
                    outcome.map(|outcome| tournament.unless_foreseeable(outcome))
                }
                Format::Pickup(pickup) => {
                    pickup.advance(&mut self.entrants, &mut self.matches, now)
                }
            };
            // A table that has lost all but one of its sides, or is a bye, needs no thread.
            let is_deserted = |one: &&Match| {
                one.stage == Stage::Planned && self.entrants.sides_in(&one.seats).len() < 2
            };
            let Some(deserted) = self.matches.iter().find(is_deserted) else {
                return;
            };
            self.decide(deserted.game, None, now);
        }
    }

    /// How to open that table, unless too few of its players are left, or it is too late.
    pub fn opening(&self, table: &Match) -> Option<(Opening, StartOptions)> {
        let sides = self.entrants.sides_in(&table.seats);
        // A table seats each second player opposite the one before, which makes them partners.
        let size = if self.is_in_pairs() { 2 } else { 1 };
        let mut players = sides.iter().flat_map(|side| {
            let people = self.entrants.people_in(side).cloned().map(Player::Person);
            let computers = std::iter::repeat(Player::Computer(Level::Normal));
            people.chain(computers).take(size)
        });
        let part_of = PartOf {
            id: self.id,
            kind: self.kind(),
            channel: self.channel,
            going_through: match &self.format {
                Format::Tournament(tournament) => tournament.places_at(table.game, &self.entrants),
                Format::Night(_) | Format::Pickup(_) => 0,
            },
        };
        let mut opening = Opening {
            request: RequestId(table.game.0),
            id: table.game,
            host: players.next()?.person()?.clone(),
            parent: None,
            install: Install::Bot,
            policy: part_of.into(),
            guests: players.collect(),
            options: Some(self.settings.options()),
            fallback_language: None,
        };
        let mut options = StartOptions::default();
        if self.pickup().is_some() {
            opening.parent = Some(self.channel).filter(|&it| table.stage.thread() != Some(it));
            opening.policy = Policy::from_queue(self.id);
            opening.options = None;
            opening.fallback_language = Some(self.settings.language);
            // Any number may turn out to be ready, so there can be no teams.
            options = StartOptions {
                fast: Some(true),
                teams: Some(false),
                ..StartOptions::default()
            };
        }
        let is_too_late =
            self.is_over() || matches!(&self.format, Format::Night(night) if night.is_closed);
        (sides.len() > 1 && !is_too_late).then_some((opening, options))
    }

    /// Whether that person could gain by what happens to anybody else here. In a tournament, the
    /// place of somebody who goes is passed on, so that holds until the next round is drawn.
    /// Somebody who is out keeps a stake while their partner goes on.
    pub fn has_stake(&self, user: UserId) -> bool {
        let Some(entrant) = self.entrants.of(user) else {
            return false;
        };
        let Format::Tournament(tournament) = &self.format else {
            return self.entrants.is_in(entrant);
        };
        let round = tournament.rounds.last();
        let mut side = [entrant].into_iter().chain(self.entrants.teammate(entrant));
        side.any(|one| {
            self.entrants.is_in(one)
                && round.is_none_or(|round| round.iter().any(|it| it.seats.contains(&one)))
        })
    }

    /// No more threads can be had. A night still has a champion if any game was played.
    pub fn run_out_of_threads(&mut self) {
        match &mut self.format {
            Format::Night(night) if night.has_scores() => night.close(),
            Format::Pickup(pickup) => pickup.has_threads = false,
            _ => self.cancel(Cancelled::NoThreads),
        }
    }

    /// The next version of one that comes back from a backup, after which its seed may have been
    /// shown. That tells nobody anything useful once the first draw has fixed the salt.
    pub const fn restored(mut self) -> Self {
        self.version += 1;
        if let Format::Tournament(tournament) = &mut self.format {
            tournament.was_foreseeable |= !tournament.is_drawn();
        }
        self
    }

    /// Its driver then calls its tables off.
    pub fn cancel(&mut self, cause: Cancelled) {
        self.outcome.get_or_insert(Conclusion::Cancelled(cause));
    }

    /// Whether somebody opened it, and too few have come for any table.
    pub fn stands_empty(&self) -> bool {
        self.organiser.is_some()
            && !self.matches.has_ever_planned()
            && self.entrants.all_in().len() < 2
    }

    /// Everybody whose id it holds.
    pub fn named(&self) -> BTreeSet<UserId> {
        self.entrants.users().chain(self.organiser).collect()
    }

    pub fn forget(&mut self, user: UserId) {
        self.organiser.take_if(|organiser| *organiser == user);
        self.entrants.forget(user);
    }
}
