//! Asking for a seat during play, and a player's consent to that.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Person, Play, Refusal, Seat, Table};
use crate::game::rules::{Colour, Colours};
use crate::id::{Trace, UserId};
use crate::time::Moment;

/// A request lapses after this long, or after two turns if that is longer.
const SHORTEST_WAIT: Duration = Duration::from_mins(5);
/// Each has a button on the board.
const MOST_ASKING: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Latecomers {
    /// Oldest first.
    pub asking: Vec<SeatRequest>,
    /// Those who were admitted, and have the seat no longer.
    pub(super) gone: Vec<Trace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatRequest {
    pub person: Person,
    colour: Option<Colour>,
    lapses: Moment,
}

impl Latecomers {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes away that person's request, if they have made one.
    pub(super) fn withdraw(&mut self, user: UserId) -> Option<SeatRequest> {
        let index = self.asking.iter().position(|it| it.person.id == user)?;
        Some(self.asking.remove(index))
    }
}

impl Table {
    /// Whether a request for a seat would put that person on the board.
    pub fn may_be_joined_late_by(&self, user: UserId) -> bool {
        let is_welcome = self.policy.has_open_seats && !self.removals.include(user);
        is_welcome
            && self
                .play()
                .is_some_and(|play| play.has_room_for(user).is_ok())
    }
}

impl Play {
    /// The seat that a request would get: the one that it names, or else one that nobody can take
    /// back, if there is such a one.
    pub fn seat_for(&self, request: &SeatRequest) -> Option<Colour> {
        let is_away = |colour| self.seats.get(colour).is_some_and(Seat::is_away);
        let open = self.open_seats().iter();
        open.min_by_key(|&colour| (Some(colour) != request.colour, is_away(colour)))
    }

    pub(super) fn ask_for_seat(
        &mut self,
        person: &Person,
        colour: Option<Colour>,
        step: &Step<'_>,
    ) -> Result<(), Refusal> {
        if !step.policy.has_open_seats {
            return Err(Refusal::NoLatecomers);
        }
        if step.removals.include(person.id) {
            return Err(Refusal::Removed);
        }
        self.drop_lapsed_requests(step.now);
        self.has_room_for(person.id)?;
        if let Some(taken) = colour.filter(|&colour| !self.open_seats().contains(colour)) {
            return Err(Refusal::SeatNotOpen(taken));
        }
        self.latecomers.asking.push(SeatRequest {
            person: person.clone(),
            colour,
            lapses: step.now + SHORTEST_WAIT.max(step.options.turn.duration() * 2),
        });
        Ok(())
    }

    /// One player's consent seats whoever asked.
    pub(super) fn admit(
        &mut self,
        by: UserId,
        asker: UserId,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        if !self.seats.of(by).is_ok_and(|seat| !self.is_vacated(seat)) {
            return Err(Refusal::OnlyPlayersAdmit);
        }
        let request = self.latecomers.withdraw(asker);
        let request = request.ok_or(Refusal::NobodyToAdmit)?;
        let colour = self.seat_for(&request).ok_or(Refusal::NoOpenSeat)?;
        self.hand_over(colour, request.person, step);
        self.carry_on(self.game.step(), step);
        Ok(())
    }

    pub(super) fn drop_lapsed_requests(&mut self, now: Moment) {
        let has_a_seat = self.open_seats() != Colours::NONE;
        self.latecomers
            .asking
            .retain(|it| has_a_seat && it.lapses > now);
    }

    fn has_room_for(&self, user: UserId) -> Result<(), Refusal> {
        let Latecomers { asking, gone } = &self.latecomers;
        if self.seats.users().any(|other| other == user) || gone.contains(&user.trace()) {
            Err(Refusal::SatHereBefore)
        } else if self.open_seats() == Colours::NONE {
            Err(Refusal::NoOpenSeat)
        } else if asking.iter().any(|it| it.person.id == user) {
            Err(Refusal::AlreadyAsked)
        } else if asking.len() >= MOST_ASKING {
            Err(Refusal::TooManyAsking)
        } else {
            Ok(())
        }
    }
}
