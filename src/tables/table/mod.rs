//! One channel's lobby, game or result. [`SeededTable`] changes it by pure steps: a table, a
//! request and the time go in; the next table, and an answer or a named refusal, come out.

mod automatic;
mod clock;
mod conduct;
mod finished;
mod forgetting;
mod invitation;
mod latecomers;
mod lobby;
mod news;
mod opening;
mod options;
mod packed;
mod play;
mod policy;
mod ready_check;
mod removals;
mod request;
mod restoring;
mod result;
mod rivalry;
mod room;
mod rulings;
mod seat;
mod selection;
mod step;
mod stored;
mod substitutes;
#[cfg(test)]
pub mod tests;
mod votes;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use clock::{BETWEEN_AUTOMATIC_TURNS, Wait};
pub use conduct::Conduct;
pub use finished::{Ended, Finished, Placing, RatingChange};
pub use invitation::{Invitation, Invite};
pub use latecomers::Latecomers;
pub use lobby::{HOST_IDLE_AFTER, InLobby, Lobby};
pub use news::{Happening, News};
pub use opening::{Opening, StartOptions, Surroundings};
pub use options::{Change, HouseRule, Options, TurnLength};
pub use play::{InPlay, Play};
pub use policy::{Beginning, ContestKind, PartOf, Policy, Quorum, Sequel};
pub use ready_check::{Readiness, ReadyCheck};
pub use removals::Removals;
pub use request::{Action, Answer, Refusal, Request};
pub use result::{Attendance, Entry, GameResult};
pub use rivalry::{HeadToHead, Rivalry};
pub use rulings::Ruling;
pub use seat::{Person, Player, Players, Seat, Seats};
pub use selection::Selection;
pub use step::SeededTable;
pub use substitutes::Owner;
pub use votes::CutShort;

use crate::game::rules::{Colour, Colours, Game, Rules};
use crate::id::{ChannelId, GameId, Install, RequestId, UserId, Venue};
use crate::language::Language;
use crate::time::Moment;

/// All that anybody may know of a channel's game. It holds no seed until the game has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: GameId,
    pub venue: Venue,
    /// As it was at the opening. It is kept for whoever shows the table after a restart.
    pub install: Install,
    /// The channel that was busy, if this table was opened in a thread to make room.
    pub parent: Option<ChannelId>,
    pub policy: Policy,
    /// Counts the changes, so that a stale write or a stale display can be told.
    pub version: u64,
    /// When the present wait began. Downtime is given back by moving it later.
    pub since: Moment,
    pub options: Options,
    pub remarks: Remarks,
    pub removals: Removals,
    pub phase: Phase,
    pub ping: Option<Ping>,
    /// The latest requests that changed the table, since one may be delivered twice.
    handled: VecDeque<RequestId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby(Lobby),
    ReadyCheck(ReadyCheck),
    Play(Box<Play>),
    Ended(Box<Ended>),
    /// It never became a game.
    Closed(Closure),
}

/// Why a table never became a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    /// Its lobby was closed, or ran out of people or time.
    #[default]
    GivenUp,
    /// All but one of its players withdrew.
    Walkover,
    /// By whoever opened it.
    CalledOff,
}

/// What players are told of how the table came to be as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remarks {
    /// The house rules that gave way to the latest choice of options.
    pub dropped: Option<Rules>,
    /// The dice's salt is a player's own text.
    pub has_lucky_salt: bool,
    /// It comes from a backup, after which its seed may have been shown.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_restored: bool,
}

/// A call for attention that players are owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    /// The version of the table that asked for it.
    pub version: u64,
    /// `None` calls everybody who has a reason to look.
    pub seat: Option<Colour>,
    /// The seats that it leaves in peace all the same.
    #[serde(default)]
    pub except: Colours,
}

/// Where a game's start and its latest events lie in the table's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestones {
    /// The version of the table at which play began. At 1, there was never a lobby.
    pub began: u64,
    /// The step of the game from which the latest events run.
    pub news_from: usize,
}

impl Table {
    pub fn has_handled(&self, request: RequestId) -> bool {
        self.handled.contains(&request)
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        match &self.phase {
            Phase::Lobby(lobby) => Some(lobby),
            _ => None,
        }
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.phase {
            Phase::Play(play) => Some(play),
            _ => None,
        }
    }

    pub fn finished(&self) -> Option<&Finished> {
        match &self.phase {
            Phase::Ended(ended) => Some(&ended.finished),
            _ => None,
        }
    }

    /// The game, in play or ended.
    pub fn game(&self) -> Option<&Game> {
        let in_play = self.play().map(|play| &play.game);
        in_play.or(self.finished().map(|finished| &finished.game))
    }

    pub fn milestones(&self) -> Option<Milestones> {
        match &self.phase {
            Phase::Play(play) => Some(play.milestones),
            Phase::Ended(ended) => Some(ended.milestones),
            Phase::Lobby(_) | Phase::ReadyCheck(_) | Phase::Closed(_) => None,
        }
    }

    /// The dice's commitment, unless the table has closed, and their salt once play has begun,
    /// unless somebody who has been removed chose it.
    pub fn commitment_and_salt(&self) -> Option<(String, Option<&str>)> {
        let is_shown = !self.removals.cover_the_salt();
        Some(match &self.phase {
            Phase::Lobby(lobby) => (lobby.commitment.clone(), None),
            Phase::ReadyCheck(check) => (check.commitment.clone(), None),
            Phase::Play(play) => (play.commitment.clone(), is_shown.then_some(&play.salt)),
            Phase::Ended(ended) => {
                let dice = &ended.finished.dice;
                (dice.seed.commitment(), is_shown.then_some(&dice.salt))
            }
            Phase::Closed(_) => return None,
        })
    }

    pub fn players(&self) -> Players<'_> {
        match &self.phase {
            Phase::Lobby(lobby) => lobby.seats.players(),
            Phase::ReadyCheck(check) => check.seats.players(),
            Phase::Play(play) => play.seats.players(),
            Phase::Ended(ended) => ended.finished.seats.players(),
            Phase::Closed(_) => Players::default(),
        }
    }

    /// The same as [`Self::players`], but for the seats that a substitute has taken over.
    pub fn owners(&self) -> Players<'_> {
        match &self.phase {
            Phase::Play(play) => play.seats.owners(),
            Phase::Ended(ended) => ended.finished.seats.owners(),
            _ => self.players(),
        }
    }

    /// Whether the channel is free for another game.
    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ended(_) | Phase::Closed(_))
    }

    pub const fn is_ready_check(&self) -> bool {
        matches!(self.phase, Phase::ReadyCheck(_))
    }

    pub fn is_paused(&self) -> bool {
        self.play().is_some_and(|play| play.wait == Wait::Paused)
    }

    pub fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    /// Whether its host waits for just anybody, with no computer, invited friend or rematch.
    pub fn has_a_lone_host(&self) -> bool {
        self.lobby().is_some_and(|lobby| {
            lobby.seats.len() == 1 && lobby.rematch_of.is_none() && lobby.invitations.is_empty()
        })
    }

    /// Whether that person has a seat in the lobby, or one in the game that they have not left.
    pub fn has_a_seat_for(&self, user: UserId) -> bool {
        let colour = self.players().colour_of(user);
        colour.is_some_and(|colour| !self.is_vacated(colour))
    }

    /// Whether that seat's owner has left the game, and nobody has taken their place.
    fn is_vacated(&self, colour: Colour) -> bool {
        let has_left = self.game().is_some_and(|game| game.has_left(colour));
        has_left && self.players().get(colour) == self.owners().get(colour)
    }

    /// Whether that person is waiting for play to begin, or still playing.
    pub fn has_a_game_for(&self, user: UserId) -> bool {
        match &self.phase {
            Phase::Lobby(_) | Phase::ReadyCheck(_) => self.has_a_seat_for(user),
            Phase::Play(play) => play.contestants().any(|seat| seat.belongs_to(user)),
            Phase::Ended(_) | Phase::Closed(_) => false,
        }
    }

    /// Whether that person may end it to have the channel.
    pub fn may_be_replaced_by(&self, user: UserId, now: Moment) -> bool {
        let lobby = self.lobby();
        let is_idle = self.is_paused()
            || lobby.is_some_and(|lobby| lobby.may_be_replaced_by(user, now - self.since));
        is_idle && self.policy.gives_way && !self.removals.include(user)
    }

    /// The people whom the ping calls.
    pub fn pinged(&self) -> impl Iterator<Item = UserId> {
        let is_called = |colour| match (self.ping.map(|ping| ping.seat), &self.phase) {
            (None, _) => false,
            (Some(Some(seat)), _) => seat == colour,
            _ if self.ping.is_some_and(|ping| ping.except.contains(colour)) => false,
            (_, Phase::Lobby(lobby)) => lobby.seats.get(colour).is_some_and(|it| !it.status.ready),
            (_, Phase::ReadyCheck(check)) => {
                check.seats.get(colour).is_some_and(|it| !it.status.ready)
            }
            _ => !self.is_vacated(colour),
        };
        let version = self.ping.map(|ping| ping.version);
        let invited = self.invitations().iter();
        let invited = invited.filter(move |it| version.is_some() && it.pinged_at == version);
        self.players()
            .people()
            .filter(move |&(colour, _)| is_called(colour))
            .map(|(_, person)| person.id)
            .chain(invited.map(|it| it.friend.id))
    }

    pub fn invitations(&self) -> &[Invitation] {
        self.lobby().map_or(&[], |lobby| &lobby.invitations)
    }
}
