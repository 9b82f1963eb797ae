//! Seating players and beginning their game. Three principles decide every case:
//!
//! 1. Only those who have agreed are played for. Taking a seat agrees to the host's game. A
//!    rematch asks everybody again, and once more whenever it is changed.
//! 2. Nothing waits for long on one absent person: neither the host's role nor a held seat.
//! 3. Whether the lobby has a host, and whether it can begin, is judged after every change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{
    Action, Change, Closure, Conduct, InPlay, Invitation, Person, Phase, Play, Player, Refusal,
    Remarks, Request, Seat, Seats,
};
use crate::game::rules::{Arms, Colour, Colours, Impossible};
use crate::id::{GameId, UserId};
use crate::time::Moment;

/// How long a seat is kept for somebody who is not ready.
const SEAT_HELD_FOR: Duration = Duration::from_mins(1);
/// After this long without a change by the host, any seated player can take the role.
pub const HOST_IDLE_AFTER: Duration = Duration::from_mins(2);
/// A host who has changed nothing for this long is taken to be looking elsewhere.
const HOST_QUIET_AFTER: Duration = Duration::from_secs(30);
/// So that nobody can pester a host by sitting down again and again.
const BETWEEN_PINGS_OF_A_HOST: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, PartialEq)]
pub struct Lobby {
    pub host: UserId,
    /// The board that the table's options name.
    pub arms: Arms,
    pub seats: Seats<InLobby>,
    pub commitment: String,
    /// The game that this is a rematch of. It begins by itself once everybody is ready.
    pub rematch_of: Option<GameId>,
    /// The version of the table that people were last asked to agree to.
    pub asked_at: u64,
    /// Until then, nobody else can have the seat of somebody who is not ready.
    pub held_until: Option<Moment>,
    pub invitations: Vec<Invitation>,
    /// When the host was last told that somebody had sat down.
    pub host_pinged_at: Option<Moment>,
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
    /// They were seated when room was made, and have had no ping to say so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub waited: bool,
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
        self.arms.colours().iter().filter(is_open).collect()
    }

    /// Whether that seat's colour is open to change at the start, when two players are made to
    /// face each other.
    pub fn may_be_moved(&self, seat: &Seat<InLobby>) -> bool {
        let others = self.seats.iter().filter(|other| other.status.ready);
        let mut others = others.filter(|other| other.colour != seat.colour);
        !seat.status.chosen
            && others.clone().count() < 2
            && others.next().map(|other| self.arms.opposite(other.colour)) != Some(seat.colour)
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
        for kept in self
            .invitations
            .iter_mut()
            .filter(|it| it.friend.id == user)
        {
            kept.friend.clone_from(&request.person);
        }
        self.release_seats(step.now);
        match request.action {
            Action::Join(_) | Action::Ready { .. } if step.removals.include(user) => {
                return Err(Refusal::Removed);
            }
            Action::Join(colour) if self.seats.of(user).is_ok() => self.move_over(user, colour)?,
            Action::Join(colour) => self.sit_down(&request.person, colour, step)?,
            Action::Ready { seen } => {
                let status = self.seats.status_of_mut(user)?;
                if !status.ready && seen < self.asked_at {
                    return Err(Refusal::GameChanged);
                }
                status.ready = true;
                status.committed = true;
            }
            Action::Leave | Action::LeaveLobby => self.free_seat_of(user)?,
            Action::Remove(other) if other == user => self.free_seat_of(user)?,
            Action::Roll { .. }
            | Action::Move { .. }
            | Action::ToggleAutoRoll
            | Action::Hint
            | Action::AskForSeat
            | Action::Admit(_)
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
                    step.removals.salted_by = lucky.as_ref().map(|_| user.trace());
                    let salt = lucky.clone().unwrap_or_else(|| request.id.to_string());
                    return self.begin(salt, step);
                }
                self.ask_again(user, step);
            }
            &Action::Remove(other) => {
                self.free_seat_of(other).or(Err(Refusal::NobodyToRemove))?;
                step.removals.add(other);
            }
            Action::Invite(invite) => self.invite(invite, step)?,
            Action::Change(change) if change.is_cosmetic() => {
                step.options = step.options.with(std::slice::from_ref(change))?;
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
            Action::AddComputer(_) if self.free_seats() == 0 => return Err(Refusal::TableFull),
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
                self.change_board(step.options.rules.arms)?;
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

    fn sit_down(
        &mut self,
        person: &Person,
        colour: Option<Colour>,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        let is_waiting = self.waiting().any(|other| other.id == person.id);
        if is_waiting || self.free_seat_of(person.id).is_err() && self.free_seats() == 0 {
            self.ask_for_room(person, step)?;
        } else {
            self.seat(Player::Person(person.clone()), colour)?;
        }
        let is_due = |last| step.now - last >= BETWEEN_PINGS_OF_A_HOST;
        if step.now - step.since >= HOST_QUIET_AFTER
            && self.host_pinged_at.is_none_or(is_due)
            && let Ok(host) = self.seats.of(self.host)
        {
            step.owe_ping(Some(host.colour));
            self.host_pinged_at = Some(step.now);
        }
        Ok(())
    }

    /// Gives somebody who is seated that colour, or else makes them ready in their own.
    fn move_over(&mut self, user: UserId, colour: Option<Colour>) -> Result<(), Refusal> {
        let seat = self.seats.of(user)?.clone();
        let is_no_change = colour.is_none_or(|new| new == seat.colour && seat.status.chosen);
        if is_no_change && seat.status.ready {
            return Err(Refusal::AlreadySeated);
        }
        self.seats.remove(seat.colour);
        self.seat(seat.player, colour.or(Some(seat.colour)))
    }

    /// The free colour with the fewest neighbours, or else an unready player's that is open.
    pub(super) fn roomiest_colour(&self) -> Option<Colour> {
        let taken = self.seats.colours();
        let neighbours = |colour| {
            let sides = [1, self.arms.count() - 1].into_iter();
            sides
                .filter(|&sides| taken.contains(self.arms.clockwise(colour, sides)))
                .count()
        };
        let open = self.open_colours().iter();
        open.min_by_key(|&colour| (taken.contains(colour), neighbours(colour)))
    }

    /// Seats a player in that colour, or else in the roomiest.
    pub(super) fn seat(&mut self, player: Player, colour: Option<Colour>) -> Result<(), Refusal> {
        if let Some(colour) = colour.filter(|&it| !self.arms.colours().contains(it)) {
            return Err(Impossible::NotOnBoard(colour).into());
        }
        let open = self.open_colours();
        let best = self.roomiest_colour().ok_or(Refusal::TableFull)?;
        let status = InLobby {
            chosen: colour.is_some(),
            ready: true,
            ..InLobby::default()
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
        self.seat_the_waiting();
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
            if self.rematch_of.is_some() && self.invitations.iter().all(|it| it.asked) {
                match self.clone().begin(salt, step) {
                    Ok(begun) => return begun,
                    // With too few players left, it goes on as an ordinary lobby.
                    Err(_) => self.rematch_of = None,
                }
            }
        }
        Phase::Lobby(self)
    }

    /// A rematch pings each player once: its host as play begins, and the others before. Under
    /// long turns, whoever has the first is owed the ping for that.
    fn called_already(&self, play: &Play, step: &Step<'_>) -> Colours {
        let owed = play.wait.seat().filter(|_| step.options.turn.is_long());
        let guests = self.seats.iter().filter(|seat| !seat.belongs_to(self.host));
        let guests = guests
            .filter(|seat| !seat.status.waited)
            .map(|seat| seat.colour);
        guests.filter(|&colour| Some(colour) != owed).collect()
    }

    /// Two players face each other, unless both picked their colours.
    fn spread_out(&mut self) -> Result<(), Refusal> {
        let (from, to) = match &*self.seats {
            [stays, moves] | [moves, stays] if !moves.status.chosen => {
                (moves.colour, self.arms.opposite(stays.colour))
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
            Ok(play) => {
                if self.rematch_of.is_some() {
                    step.spare_from_ping(self.called_already(&play, step));
                }
                Ok(play.into_phase(step))
            }
            Err(_) if is_anybody_awaited => Err(Refusal::TooFewReady),
            Err(refusal) => Err(refusal),
        }
    }
}
