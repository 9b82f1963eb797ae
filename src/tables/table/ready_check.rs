//! A table whose seats and rules are fixed, and which waits for its players to say they are ready.

use std::time::Duration;

use super::step::Step;
use super::{
    Action, Beginning, Closure, Conduct, CutShort, InPlay, Phase, Play, Player, Refusal, Request,
    Seat, Seats, SeededTable,
};
use crate::computer::Level;
use crate::id::UserId;

/// The least time that players get to say that they are ready.
pub(super) const READY_WITHIN: Duration = Duration::from_mins(1);

#[derive(Clone, Debug, PartialEq)]
pub struct ReadyCheck {
    pub seats: Seats<Readiness>,
    pub commitment: String,
}

/// What a ready check keeps about a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Readiness {
    pub ready: bool,
}

impl SeededTable {
    /// The game in play. A ready check begins its game first, whoever is missing, if enough are left.
    pub(super) fn play_now(&self, step: &mut Step<'_>) -> Option<Box<Play>> {
        match &self.phase {
            Phase::Play(play) => Some(play.clone()),
            Phase::ReadyCheck(check) => check.begin(step).ok(),
            _ => None,
        }
    }
}

impl ReadyCheck {
    pub(super) fn act(mut self, request: &Request, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        self.seats.rename(&request.person);
        let status = self.seats.status_of_mut(request.person.id);
        match (&request.action, status) {
            (Action::Ready { .. } | Action::Join(_) | Action::Begin { .. }, Ok(status)) => {
                status.ready = true;
                self.judge(step)
            }
            (Action::Stop, Err(_)) if request.moderator => {
                if step.policy.beginning == Beginning::RollCall {
                    return Ok(step.close(Closure::CalledOff));
                }
                let mut play = self.begin(step)?;
                play.cut_short(CutShort::Moderator(request.person.clone()), step);
                Ok(play.into_phase(step))
            }
            (&Action::Remove(other), Err(_)) if request.moderator && step.policy.has_open_seats => {
                step.removals.add(other);
                self.without(other, step).or(Err(Refusal::NobodyToRemove))
            }
            _ => Err(Refusal::SeatsFixed),
        }
    }

    /// The phase once that person's seat is freed. In a team game, a computer takes it.
    pub(super) fn without(mut self, user: UserId, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        let colour = self.seats.of(user)?.colour;
        self.seats.remove(colour);
        if step.options.rules.teams {
            let partner = self.seats.get(colour.partner());
            if partner.and_then(Seat::user).is_none() {
                return Ok(step.close(Closure::Walkover));
            }
            self.seats.add(Seat {
                colour,
                player: Player::Computer(Level::Normal),
                status: Readiness { ready: true },
            })?;
        }
        self.judge(step)
    }

    fn judge(self, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        Ok(if self.seats.len() < 2 {
            step.close(Closure::Walkover)
        } else if self.seats.iter().all(|seat| seat.status.ready) {
            self.begin(step)?.into_phase(step)
        } else {
            Phase::ReadyCheck(self)
        })
    }

    /// A roll call drops those who are not ready. Otherwise they begin as away, so the computer
    /// plays for them until they come.
    fn begin(&self, step: &mut Step<'_>) -> Result<Box<Play>, Refusal> {
        let mut seats = self.seats.clone();
        seats.retain(|seat| seat.status.ready || step.policy.beginning != Beginning::RollCall);
        let seats = seats.with_status(|seat| {
            if seat.user().is_none() {
                return InPlay::default();
            }
            let mut status = InPlay::new(step.options, Conduct::new(seat.status.ready));
            if !seat.status.ready {
                status.miss_the_beginning();
            }
            status
        });
        Play::begin(seats, step.id.to_string(), step)
    }
}
