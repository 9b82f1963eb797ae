//! Seating players and beginning their game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Action, InPlay, Person, Phase, Play, Player, Refusal, Request, Seat, Seats};
use crate::game::rules::Colour;
use crate::id::{GameId, RequestId, UserId};

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub host: UserId,
    pub seats: Seats<InLobby>,
    pub commitment: String,
    /// The game that this is a rematch of. It begins by itself once everybody is ready.
    pub rematch_of: Option<GameId>,
}

/// What a lobby keeps about a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InLobby {
    /// Whether the colour was picked. If not, the seat may be moved to face a lone opponent.
    pub chosen: bool,
    /// False while a rematch keeps the seat for somebody who has not answered.
    pub ready: bool,
}

impl Lobby {
    pub(super) fn act(mut self, request: &Request, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        let user = request.person.id;
        step.restart_clock();
        match &request.action {
            Action::Join(colour) => {
                let was_awaited = self.seats.of(user).is_ok_and(|seat| !seat.status.ready);
                self.join(&request.person, *colour)?;
                if was_awaited {
                    return Ok(self.begin_if_ready(request.id, step));
                }
            }
            Action::Ready => {
                self.seats.status_of_mut(user)?.ready = true;
                return Ok(self.begin_if_ready(request.id, step));
            }
            Action::Leave => {
                self.seats.remove(self.seats.of(user)?.colour);
                return Ok(self.keep_a_host(step));
            }
            Action::Roll { .. } | Action::Move { .. } | Action::ToggleAutoRoll | Action::Hint => {
                return Err(Refusal::NotBegun);
            }
            Action::Show => {}
            Action::Stop if request.moderator => return Ok(close(step)),
            _ if user != self.host => return Err(Refusal::NotHost),
            Action::Stop => return Ok(close(step)),
            Action::AddComputer(level) => self.seat(Player::Computer(*level), None)?,
            Action::RemoveComputer => {
                let computer = self
                    .seats
                    .iter()
                    .rfind(|seat| seat.player.level().is_some());
                self.seats
                    .remove(computer.ok_or(Refusal::NoComputer)?.colour);
            }
            Action::Change(change) => {
                step.options = step.options.with(std::slice::from_ref(change))?;
            }
            Action::Begin { lucky } => {
                let salt = lucky.clone().unwrap_or_else(|| request.id.to_string());
                return self.begin(salt, step);
            }
        }
        Ok(Phase::Lobby(self))
    }

    fn join(&mut self, person: &Person, colour: Option<Colour>) -> Result<(), Refusal> {
        let Ok(seat) = self.seats.of(person.id) else {
            return self.seat(Player::Person(person.clone()), colour);
        };
        let old = seat.colour;
        let new = colour.unwrap_or(old);
        if old == new && seat.status.ready {
            return Err(Refusal::AlreadySeated(old));
        }
        self.seats.remove(old);
        self.seat(Player::Person(person.clone()), Some(new))
    }

    /// Seats a player in that colour, or else in the one with the fewest neighbours.
    pub(super) fn seat(&mut self, player: Player, colour: Option<Colour>) -> Result<(), Refusal> {
        let taken = self.seats.colours();
        let free_neighbours = |colour: Colour| {
            [1, 3]
                .into_iter()
                .filter(|&sides| !taken.contains(colour.clockwise(sides)))
                .count()
        };
        let roomiest = Colour::ALL
            .into_iter()
            .filter(|&colour| !taken.contains(colour))
            .min_by_key(|&colour| Reverse(free_neighbours(colour)))
            .ok_or(Refusal::TableFull)?;
        self.seats.add(Seat {
            colour: colour.unwrap_or(roomiest),
            player,
            status: InLobby {
                chosen: colour.is_some(),
                ready: true,
            },
        })
    }

    /// Passes on the role of a host who has left, or closes a lobby with no people.
    fn keep_a_host(mut self, step: &mut Step<'_>) -> Phase {
        if self.seats.of(self.host).is_err() {
            let people = self.seats.iter().filter(|seat| seat.user().is_some());
            match people
                .min_by_key(|seat| !seat.status.ready)
                .and_then(Seat::user)
            {
                Some(heir) => self.host = heir,
                None => return close(step),
            }
        }
        Phase::Lobby(self)
    }

    /// Two players face each other, unless both picked their colours.
    fn spread_out(&mut self) -> Result<(), Refusal> {
        let (from, to) = match &*self.seats {
            [stays, moves] | [moves, stays] if !moves.status.chosen => {
                (moves.colour, stays.colour.opposite())
            }
            _ => return Ok(()),
        };
        let moved = self.seats.remove(from);
        moved.map_or(Ok(()), |seat| self.seats.add(Seat { colour: to, ..seat }))
    }

    pub(super) fn begin_if_ready(self, request: RequestId, step: &mut Step<'_>) -> Phase {
        if self.rematch_of.is_some()
            && self.seats.iter().all(|seat| seat.status.ready)
            // With too few players left to begin, the lobby simply stays open for more.
            && let Ok(begun) = self.clone().begin(request.to_string(), step)
        {
            return begun;
        }
        Phase::Lobby(self)
    }

    pub(super) fn begin(mut self, salt: String, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        self.spread_out()?;
        let seats = self.seats.with_status(|seat| InPlay {
            auto_roll: step.options.rolls_automatically() && seat.user().is_some(),
            ..InPlay::default()
        });
        Ok(Play::begin(seats, salt, step)?.into_phase(step))
    }
}

pub(super) const fn close(step: &mut Step<'_>) -> Phase {
    step.restart_clock();
    step.ping = None;
    Phase::Closed
}
