//! Somebody who takes over a seat in mid-game. They play it, and it stays its owner's: the owner's
//! result is what it would be had the computer made the same moves, and the substitute gains
//! neither a rating, nor a figure, nor a vote.

use std::mem;

use serde::{Deserialize, Serialize};

use super::play::MISSES_UNTIL_AWAY;
use super::step::Step;
use super::{Conduct, Happening, InPlay, Person, Play, Player, Players, Seat, Seats};
use crate::game::rules::{Colour, Colours};
use crate::id::UserId;

/// After five turns away, somebody else can have a person's seat, and a substitute loses theirs.
const MISSES_UNTIL_OPEN: u8 = MISSES_UNTIL_AWAY + 5;

/// Whose a seat is while a substitute plays it, and what they get back with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    pub player: Player,
    auto_roll: bool,
    pub(super) forgotten: bool,
}

impl<S: AsRef<Conduct>> Seat<S> {
    pub fn is_taken_over(&self) -> bool {
        self.status.as_ref().owner.is_some()
    }

    /// Whoever had the seat when the game began.
    pub fn owner(&self) -> &Player {
        let owner = self.status.as_ref().owner.as_ref();
        owner.map_or(&self.player, |owner| &owner.player)
    }

    /// Whom the league holds to the seat's result.
    pub fn owning_user(&self) -> Option<UserId> {
        self.owner().account().map(|person| person.id)
    }
}

impl<S: AsRef<Conduct>> Seats<S> {
    pub fn owners(&self) -> Players<'_> {
        Players::from_fn(|colour| self.get(colour).map(Seat::owner))
    }

    pub fn owned_by(&self, user: UserId) -> Option<&Seat<S>> {
        self.iter().find(|seat| seat.owning_user() == Some(user))
    }

    /// Every owner and substitute, removed or not.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let substitutes = self.iter().filter(|seat| seat.is_taken_over());
        let owners = self.iter().filter_map(Seat::owning_user);
        owners.chain(substitutes.filter_map(Seat::user))
    }
}

impl Play {
    /// The seats that somebody could take over.
    pub fn open_seats(&self) -> Colours {
        let is_open = |seat: &&Seat<InPlay>| {
            seat.player.level().is_some()
                || self.is_vacated(seat)
                || seat.status.missed >= MISSES_UNTIL_OPEN
        };
        let open = self.seats.iter().filter(is_open).map(|seat| seat.colour);
        let playing = self.game.state().playing();
        open.filter(|&colour| playing.contains(colour)).collect()
    }

    /// Whether its owner has left, and nobody has taken their place.
    pub fn is_vacated(&self, seat: &Seat<InPlay>) -> bool {
        self.game.has_left(seat.colour) && !seat.is_taken_over()
    }

    /// The seats that a substitute plays for an owner who may still come back.
    pub fn on_loan(&self) -> impl Iterator<Item = &Seat<InPlay>> {
        self.contestants().filter(|seat| {
            seat.is_taken_over()
                && seat.owner().person().is_some()
                && !self.game.has_left(seat.colour)
        })
    }

    pub(super) fn hand_over(&mut self, colour: Colour, to: Person, step: &Step<'_>) {
        let at = self.game.step();
        let Some(Seat { player, status, .. }) = self.seats.get_mut(colour) else {
            return;
        };
        let mut conduct = mem::take(&mut status.conduct);
        conduct.owner = Some(Owner {
            player: mem::replace(player, Player::Person(to)),
            auto_roll: status.auto_roll,
            forgotten: status.forgotten,
        });
        *status = InPlay {
            last_asked: Some(at),
            ..InPlay::new(step.options, conduct)
        };
        self.announce(Happening::TookOver(colour), at);
    }

    /// Ends any substitute's part in that seat. The computer plays it until its owner comes back.
    pub(super) fn hand_back(&mut self, colour: Colour) {
        let has_left = self.game.has_left(colour);
        let Some(seat) = self.seats.get_mut(colour) else {
            return;
        };
        let Some(owner) = seat.status.conduct.owner.take() else {
            return;
        };
        self.latecomers.gone.extend(seat.user().map(UserId::trace));
        let is_away = owner.player.person().is_some() && !has_left;
        seat.player = owner.player;
        seat.status.auto_roll = owner.auto_roll;
        seat.status.forgotten = owner.forgotten;
        seat.status.missed = if is_away { MISSES_UNTIL_OPEN } else { 0 };
        self.news
            .retain(|news| news.what.whose_presence() != Some(colour));
    }

    /// Gives an owner their seat again, with the whole of any turn that it is in.
    pub(super) fn take_back(&mut self, colour: Colour, owner: UserId, step: &mut Step<'_>) {
        self.hand_back(colour);
        self.welcome_back(owner, step);
        if self.wait.seat() == Some(colour) {
            step.ping = None;
            self.wait_for(self.wait_as_it_stands(), step);
        }
    }

    /// Counts a turn that the computer has played, if the seat's person is away.
    pub(super) fn note_turn_played_for(&mut self, colour: Colour) {
        if let Some(seat) = self.seats.get_mut(colour).filter(|seat| seat.is_away()) {
            seat.status.missed = seat.status.missed.saturating_add(1);
            if seat.status.missed >= MISSES_UNTIL_OPEN {
                self.hand_back(colour);
            }
        }
    }

    /// Lets the computers finish a game in which only substitutes have a part, as they would have
    /// without them. Stopping it instead could spare those who left it their loss.
    pub(super) fn play_out_if_unowned(&mut self, step: &mut Step<'_>) {
        let substitutes: Colours = self.contestants().map(|seat| seat.colour).collect();
        if substitutes != Colours::NONE
            && self.contestants().all(Seat::is_taken_over)
            && self.on_loan().next().is_none()
        {
            substitutes.iter().for_each(|colour| self.hand_back(colour));
            self.carry_on(self.game.step(), step);
        }
    }
}
