//! One channel's lobby, seats, clock and game, as a pure step: a table, a request and the time
//! go in; the next table, and an answer or a named refusal, come out.

mod clock;
mod finished;
mod lobby;
mod options;
mod packed;
mod play;
mod request;
mod seat;
mod stored;
#[cfg(test)]
pub mod tests;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use clock::Wait;
pub use finished::{Finished, Placing};
pub use lobby::{Lobby, Opening, StartOptions};
pub use options::{Change, HouseRule, Options, TurnLength};
pub use play::Play;
pub use request::{Action, Answer, Refusal, Request};
pub use seat::{Person, Player, Seat};

use crate::game::rules::Colour;
use crate::id::{GameId, InteractionId, UserId, Venue};
use crate::language::Language;
use crate::time::Moment;

/// A channel's game, from its lobby to its end. This is also its stored form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: GameId,
    pub venue: Venue,
    /// Counts the changes, so that a stale write or a stale display can be told.
    pub version: u64,
    /// When the present wait began. Downtime is given back by moving it later.
    pub since: Moment,
    pub host: UserId,
    pub options: Options,
    /// In colour order.
    pub seats: Vec<Seat>,
    pub phase: Phase,
    pub ping: Option<Ping>,
    /// The latest interactions that changed the table: Discord may deliver one twice.
    handled: VecDeque<InteractionId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby(Lobby),
    /// A game in play or over.
    Play(Box<Play>),
    /// A lobby that never became a game.
    Closed,
}

/// A ping that is owed. Only a new message can deliver one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ping {
    /// The version of the table that asked for it.
    pub version: u64,
    /// `None` calls everybody.
    pub seat: Option<Colour>,
}

impl Table {
    const HANDLED: usize = 8;

    /// Decides a request. A refused one changes nothing, except that it brings back its sender
    /// if they were away.
    pub fn decide(
        &self,
        request: &Request,
        now: Moment,
    ) -> (Option<Self>, Result<Answer, Refusal>) {
        let mut next = self.successor();
        let came_back = next.welcome_back(request.person.id, now);
        let fallback = came_back.then(|| next.clone());
        let verdict = next.act(request, now);
        let mut next = match verdict {
            Ok(Answer::Unchanged) | Err(_) => fallback,
            Ok(_) => Some(next),
        };
        if let Some(next) = &mut next {
            next.remember(request.interaction);
        }
        (next, verdict)
    }

    pub fn has_handled(&self, interaction: InteractionId) -> bool {
        self.handled.contains(&interaction)
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.phase {
            Phase::Play(play) => Some(play),
            Phase::Lobby(_) | Phase::Closed => None,
        }
    }

    /// Whether the channel is free for another game.
    pub fn is_over(&self) -> bool {
        self.phase == Phase::Closed || self.play().is_some_and(|play| play.game.is_over())
    }

    pub fn is_paused(&self) -> bool {
        self.play().is_some_and(|play| play.wait == Wait::Paused)
    }

    pub fn language(&self) -> Language {
        self.options.language.unwrap_or_default()
    }

    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.colour == colour)
    }

    pub fn seat_of(&self, user: UserId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.belongs_to(user))
    }

    /// The people whom the ping calls.
    pub fn pinged(&self) -> impl Iterator<Item = UserId> {
        let is_called = |seat: &&Seat| {
            self.ping
                .is_some_and(|ping| ping.seat.is_none_or(|one| one == seat.colour))
        };
        self.seats.iter().filter(is_called).filter_map(Seat::user)
    }

    fn act(&mut self, request: &Request, now: Moment) -> Result<Answer, Refusal> {
        if request.game.is_some_and(|game| game != self.id) {
            return Err(Refusal::OldButton);
        }
        match self.phase {
            Phase::Closed => Err(Refusal::NoGame),
            Phase::Lobby(_) => self.act_in_lobby(request, now),
            Phase::Play(_) => self.act_in_play(request, now),
        }
    }

    fn successor(&self) -> Self {
        Self {
            version: self.version + 1,
            ..self.clone()
        }
    }

    fn remember(&mut self, interaction: InteractionId) {
        if self.handled.len() >= Self::HANDLED {
            self.handled.pop_front();
        }
        self.handled.push_back(interaction);
    }

    fn owe_ping(&mut self, seat: Option<Colour>) {
        self.ping = Some(Ping {
            version: self.version,
            seat,
        });
    }

    fn seat_mut(&mut self, colour: Colour) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.colour == colour)
    }

    fn seat_of_mut(&mut self, user: UserId) -> Result<&mut Seat, Refusal> {
        self.seats
            .iter_mut()
            .find(|seat| seat.belongs_to(user))
            .ok_or(Refusal::NotSeated)
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        match &mut self.phase {
            Phase::Play(play) => Some(play),
            Phase::Lobby(_) | Phase::Closed => None,
        }
    }
}
