//! Seating players and beginning their game. Three principles decide every case:
//!
//! 1. Only those who have agreed are played for. Taking a seat agrees to the host's game. A
//!    rematch asks everybody again, and once more whenever it is changed.
//! 2. Nothing waits for long on one absent person: neither the host's role nor a held seat.
//! 3. Whether the lobby has a host, and whether it can begin, is judged after every change.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{
    Action, Change, Closure, Conduct, InPlay, Person, Phase, Play, Player, Refusal, Remarks,
    Request, Seat, Seats,
};
use crate::game::rules::{Arms, Colour, Colours};
use crate::id::{GameId, UserId};
use crate::time::Moment;

/// How long a seat is kept for somebody who is not ready.
const SEAT_HELD_FOR: Duration = Duration::from_mins(1);
/// After this long without a change by the host, any seated player can take the role.
pub const HOST_IDLE_AFTER: Duration = Duration::from_mins(2);

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub host: UserId,
    pub seats: Seats<InLobby>,
    pub commitment: String,
    /// The game that this is a rematch of. It begins by itself once everybody is ready.
    pub rematch_of: Option<GameId>,
    /// The version of the table that people were last asked to agree to.
    pub asked_at: u64,
    /// Until then, nobody else can have the seat of somebody who is not ready.
    pub held_until: Option<Moment>,
}

/// What a lobby keeps about a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InLobby {
    /// Whether the colour was picked. If not, the seat may be moved to face a lone opponent.
    pub chosen: bool,
    /// Whether its player has agreed to the game as it stands.
    pub ready: bool,
    /// Whether they said so by pressing Ready or by beginning it. Merely sitting down does not
    /// show that they will still be there when it begins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub committed: bool,
}

impl Lobby {
    pub fn host(&self) -> Option<&Person> {
        self.seats.of(self.host).ok()?.player.person()
    }

    /// The colours that somebody could take now.
    pub fn open_colours(&self) -> Colours {
        let is_open = |&colour: &Colour| {
            let seat = self.seats.get(colour);
            seat.is_none_or(|seat| !seat.status.ready && self.held_until.is_none())
        };
        Arms::Four.colours().iter().filter(is_open).collect()
    }

    /// Whether that seat's colour is open to change at the start, when two players are made to
    /// face each other.
    pub fn may_be_moved(&self, seat: &Seat<InLobby>) -> bool {
        let others = self.seats.iter().filter(|other| other.status.ready);
        let mut others = others.filter(|other| other.colour != seat.colour);
        !seat.status.chosen
            && others.clone().count() < 2
            && others.next().map(|other| other.colour.partner()) != Some(seat.colour)
    }

    /// Whether that person has the host's powers, when the host has been idle that long.
    pub fn may_be_run_by(&self, user: UserId, is_moderator: bool, idle: Duration) -> bool {
        user == self.host || is_moderator || idle >= HOST_IDLE_AFTER && self.seats.of(user).is_ok()
    }

    /// Whether that person may close it to open their own: they could take it over, or nobody
    /// but an idle host is waiting in it.
    pub(super) fn may_be_replaced_by(&self, user: UserId, idle: Duration) -> bool {
        let mut waiting = self
            .seats
            .iter()
            .filter(|seat| seat.status.ready)
            .filter_map(Seat::user);
        idle >= HOST_IDLE_AFTER
            && (self.seats.of(user).is_ok() || waiting.all(|other| other == self.host))
    }

    pub(super) fn act(mut self, request: &Request, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        let user = request.person.id;
        self.seats.rename(&request.person);
        self.held_until.take_if(|until| *until <= step.now);
        match request.action {
            Action::Join(colour) => self.join(&request.person, colour)?,
            Action::Ready { seen } => {
                let status = self.seats.status_of_mut(user)?;
                if !status.ready && seen < self.asked_at {
                    return Err(Refusal::GameChanged);
                }
                status.ready = true;
                status.committed = true;
            }
            Action::Leave | Action::LeaveLobby => {
                drop(self.seats.remove(self.seats.of(user)?.colour))
            }
            Action::Remove(other) if other == user => {
                drop(self.seats.remove(self.seats.of(user)?.colour))
            }
            Action::Roll { .. }
            | Action::Move { .. }
            | Action::ToggleAutoRoll
            | Action::Hint
            | Action::Finish => {
                return Err(Refusal::NotBegun);
            }
            _ => return self.act_as_host(request, step),
        }
        if user == self.host {
            step.restart_clock();
        }
        Ok(self.judge(request.id.to_string(), step))
    }

    fn act_as_host(mut self, request: &Request, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        let user = request.person.id;
        let idle = step.now - step.since;
        if !self.may_be_run_by(user, request.moderator, idle) {
            return Err(Refusal::NotHost);
        }
        if self.may_be_run_by(user, false, idle) {
            self.host = user;
            step.restart_clock();
        }
        if let Ok(status) = self.seats.status_of_mut(user) {
            status.ready = true;
            status.committed |= matches!(request.action, Action::Begin { .. });
        }
        match &request.action {
            Action::Stop => return Ok(step.close(Closure::GivenUp)),
            Action::Begin { lucky, fast } => {
                let agreed = step.options;
                if *fast {
                    step.options = agreed.with(&[Change::Fast(true)])?;
                }
                if step.options == agreed || self.rematch_of.is_none() {
                    step.remarks = Remarks {
                        has_lucky_salt: lucky.is_some(),
                        dropped: None,
                        ..step.remarks
                    };
                    let salt = lucky.clone().unwrap_or_else(|| request.id.to_string());
                    return self.begin(salt, step);
                }
                self.ask_again(user, step);
            }
            Action::Remove(other) => {
                let seat = self.seats.of(*other).or(Err(Refusal::NobodyToRemove))?;
                self.seats.remove(seat.colour);
            }
            Action::Change(language @ Change::Language(_)) => {
                step.options = step.options.with(std::slice::from_ref(language))?;
            }
            action => {
                self.change_the_game(action, step)?;
                self.ask_again(user, step);
            }
        }
        Ok(self.judge(request.id.to_string(), step))
    }

    fn change_the_game(&mut self, action: &Action, step: &mut Step<'_>) -> Result<(), Refusal> {
        match action {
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
                let changes = std::slice::from_ref(change);
                step.remarks.dropped = step.options.dropped_by(changes);
                step.options = step.options.with(changes)?;
            }
            Action::SwapPartners => self.swap_partners()?,
            _ => {}
        }
        Ok(())
    }

    /// In a rematch, everybody but that person must say that they are ready.
    pub(super) fn ask_again(&mut self, asker: UserId, step: &Step<'_>) {
        if self.rematch_of.is_none() {
            return;
        }
        let is_asked = |seat: &Seat<InLobby>| seat.user().is_some_and(|user| user != asker);
        if self
            .seats
            .iter()
            .any(|seat| is_asked(seat) && seat.status.ready)
        {
            self.held_until = Some(step.now + SEAT_HELD_FOR);
        }
        self.asked_at = step.version;
        self.seats = self.seats.with_status(|seat| InLobby {
            ready: !is_asked(seat),
            ..seat.status
        });
    }

    fn join(&mut self, person: &Person, colour: Option<Colour>) -> Result<(), Refusal> {
        let mut colour = colour;
        if let Ok(seat) = self.seats.of(person.id) {
            let old = seat.colour;
            let is_no_change = colour.is_none_or(|new| new == old && seat.status.chosen);
            if is_no_change && seat.status.ready {
                return Err(Refusal::AlreadySeated);
            }
            colour.get_or_insert(old);
            self.seats.remove(old);
        }
        self.seat(Player::Person(person.clone()), colour)
    }

    /// Seats a player in that colour, or else in the free one with the fewest neighbours.
    pub(super) fn seat(&mut self, player: Player, colour: Option<Colour>) -> Result<(), Refusal> {
        let colour = colour.filter(|&colour| Arms::Four.colours().contains(colour));
        let taken = self.seats.colours();
        let open = self.open_colours();
        let free_neighbours = |colour: Colour| {
            [1, 3]
                .into_iter()
                .filter(|&sides| !taken.contains(Arms::Four.clockwise(colour, sides)))
                .count()
        };
        let best = open
            .iter()
            .min_by_key(|&colour| (taken.contains(colour), Reverse(free_neighbours(colour))))
            .ok_or(Refusal::TableFull)?;
        let status = InLobby {
            chosen: colour.is_some(),
            ready: true,
            committed: false,
        };
        let colour = colour.unwrap_or(best);
        if open.contains(colour) {
            self.seats.remove(colour);
        }
        self.seats.add(Seat {
            colour,
            player,
            status,
        })
    }

    /// Red stays and the others move round, so three swaps try every pairing.
    fn swap_partners(&mut self) -> Result<(), Refusal> {
        let moving =
            [Colour::Green, Colour::Yellow, Colour::Blue].map(|colour| self.seats.remove(colour));
        for (seat, colour) in moving
            .into_iter()
            .zip([Colour::Yellow, Colour::Blue, Colour::Green])
        {
            if let Some(seat) = seat {
                self.seats.add(Seat { colour, ..seat })?;
            }
        }
        Ok(())
    }

    /// What the lobby is after a change. `salt` is for a rematch that now begins.
    pub(super) fn judge(mut self, salt: String, step: &mut Step<'_>) -> Phase {
        if self.seats.of(self.host).is_err() {
            let people = self.seats.iter().filter(|seat| seat.user().is_some());
            let Some(heir) = people
                .min_by_key(|seat| !seat.status.ready)
                .and_then(Seat::user)
            else {
                return step.close(Closure::GivenUp);
            };
            self.host = heir;
            step.restart_clock();
        }
        if self.seats.iter().all(|seat| seat.status.ready) {
            self.held_until = None;
            // With too few players left to begin, it goes on as an ordinary lobby.
            if self.rematch_of.take().is_some()
                && let Ok(begun) = self.clone().begin(salt, step)
            {
                return begun;
            }
        }
        Phase::Lobby(self)
    }

    /// Two players face each other, unless both picked their colours.
    fn spread_out(&mut self) -> Result<(), Refusal> {
        let (from, to) = match &*self.seats {
            [stays, moves] | [moves, stays] if !moves.status.chosen => {
                (moves.colour, stays.colour.partner())
            }
            _ => return Ok(()),
        };
        let moved = self.seats.remove(from);
        moved.map_or(Ok(()), |seat| self.seats.add(Seat { colour: to, ..seat }))
    }

    pub(super) fn begin(mut self, salt: String, step: &mut Step<'_>) -> Result<Phase, Refusal> {
        let is_anybody_awaited = self.seats.iter().any(|seat| !seat.status.ready);
        self.seats.retain(|seat| seat.status.ready);
        self.seats
            .players()
            .people()
            .next()
            .ok_or(Refusal::TooFewReady)?;
        self.spread_out()?;
        let in_play = |seat: &Seat<InLobby>| match seat.user() {
            Some(_) => InPlay::new(step.options, Conduct::new(seat.status.committed)),
            None => InPlay::default(),
        };
        let seats = self.seats.with_status(in_play);
        match Play::begin(seats, salt, step) {
            Ok(play) => Ok(play.into_phase(step)),
            Err(_) if is_anybody_awaited => Err(Refusal::TooFewReady),
            Err(refusal) => Err(refusal),
        }
    }
}
