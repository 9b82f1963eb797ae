//! How many a lobby seats: changing its board, and the people who wait for a larger one.

use super::step::Step;
use super::{InLobby, Invitation, Lobby, Person, Player, Refusal, Seat};
use crate::game::rules::{Arms, Rules};

impl Lobby {
    pub fn is_full(&self) -> bool {
        self.seats.len() == self.arms.count()
    }

    /// Those who found it full and have asked for room, longest waiting first.
    pub fn waiting(&self) -> impl Iterator<Item = &Person> {
        let asked = self.invitations.iter().filter(|it| it.asked);
        asked.map(|it| &it.friend)
    }

    /// The larger board that would seat one more, if that is all that stands in their way.
    pub fn room_for_another(&self, rules: Rules) -> Option<Arms> {
        let arms = Arms::seating(self.seats.len() + self.invitations.len() + 1)?;
        let is_playable = Rules { arms, ..rules }.checked().is_ok();
        (self.is_full() && self.free_seats() == 0 && is_playable).then_some(arms)
    }

    pub(super) fn ask_for_room(&mut self, person: &Person, step: &Step<'_>) -> Result<(), Refusal> {
        if self.waiting().any(|other| other.id == person.id) {
            return Err(Refusal::AlreadyWaiting);
        }
        self.room_for_another(step.options.rules)
            .ok_or(Refusal::TableFull)?;
        self.invitations.push(Invitation::asked_for(person));
        Ok(())
    }

    /// Their asking was their press, so they need not press again.
    pub(super) fn seat_the_waiting(&mut self) {
        while let Some(first) = self.invitations.iter().position(|it| it.asked)
            && self.open_colours().len() > self.invitations.len() - self.waiting().count()
        {
            let person = self.invitations.remove(first).friend;
            let user = person.id;
            _ = self.seat(Player::Person(person), None);
            if let Ok(status) = self.seats.status_of_mut(user) {
                status.waited = true;
            }
        }
    }

    /// Moves to that board. Players keep their colours, unless the board lacks them, or they chose
    /// none and now have room to sit further apart.
    pub(super) fn change_board(&mut self, arms: Arms) -> Result<(), Refusal> {
        let expected = self.seats.len() + self.invitations.len();
        if expected - self.waiting().count() > arms.count() {
            return Err(Refusal::TooManySeated);
        }
        let has_more_room = arms > self.arms && expected <= self.arms.count();
        let moves = |seat: &Seat<InLobby>| {
            !arms.colours().contains(seat.colour) || has_more_room && !seat.status.chosen
        };
        let movers: Vec<_> = self.seats.iter().filter(|&it| moves(it)).cloned().collect();
        self.seats.retain(|seat| !moves(seat));
        self.arms = arms;
        for seat in movers {
            let colour = self.roomiest_colour().ok_or(Refusal::TooManySeated)?;
            self.seats.add(Seat { colour, ..seat })?;
        }
        Ok(())
    }
}
