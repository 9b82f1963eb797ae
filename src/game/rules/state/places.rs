//! Who takes which place, and when a game ends.

use std::cmp::Reverse;

use super::State;
use crate::game::rules::{Colour, Colours, PerColour};

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Only one side was still playing.
    PlayedOut,
    /// Under `first_home_ends` a player finished, while several others were playing.
    FirstHome,
    TurnLimit,
    /// The players chose to end it, after a place had been won.
    FinishedEarly,
    /// It was abandoned, and the open places stay open.
    Stopped,
}

impl State {
    /// A seat's place from 1, once decided. Partners share first or second.
    pub fn place(&self, seat: Colour) -> Option<u8> {
        self.places[seat]
    }

    /// The place of the player who took that seat. It is the seat's, except that leaving a team
    /// is last, however the team does.
    pub fn player_place(&self, seat: Colour) -> Option<u8> {
        if self.position.rules().teams && self.has_left(seat) {
            Some(4)
        } else {
            self.place(seat)
        }
    }

    /// The seats whose place is still open.
    pub fn playing(&self) -> Colours {
        self.position
            .seats()
            .iter()
            .filter(|&seat| self.places[seat].is_none())
            .collect()
    }

    /// Whether somebody has taken first place.
    pub fn has_winner(&self) -> bool {
        self.places.0.contains(&Some(1))
    }

    /// Set once every seat has its place.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub const fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Every seat, best first, as the game would place them now. Partners are in colour order.
    pub fn standings(&self) -> Vec<Colour> {
        let places = self.places_by_to_go();
        let mut seats: Vec<_> = self.position.seats().iter().collect();
        seats.sort_by_key(|&seat| places[seat]);
        seats
    }

    pub(super) fn place_if_finished(&mut self, colour: Colour) {
        let position = &self.position;
        if !position
            .side(colour)
            .all(|ally| position.has_finished(ally))
        {
            return;
        }
        if position.rules().teams {
            return self.end(Ending::PlayedOut);
        }
        self.places[colour] = self.places[colour].or(self.free_places().next());
        if self.playing().len() <= 1 {
            self.end(Ending::PlayedOut);
        } else if self.position.rules().first_home_ends {
            self.end(Ending::FirstHome);
        }
    }

    pub(super) fn place_leaver(&mut self, seat: Colour) {
        self.places[seat] = self.free_places().next_back();
        if self.playing().len() == 1 {
            self.end(Ending::PlayedOut);
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.places = self.places_by_to_go();
        self.ending = Some(ending);
    }

    /// The places already taken, and the free ones given out by what is left to go.
    fn places_by_to_go(&self) -> PerColour<Option<u8>> {
        let mut places = self.places;
        for place in self.free_places() {
            let unplaced = self
                .position
                .seats()
                .iter()
                .filter(|&seat| places[seat].is_none());
            if let Some(best) = unplaced.min_by_key(|&seat| self.rank(seat)) {
                for ally in self.position.side(best) {
                    places[ally] = Some(place);
                }
            }
        }
        places
    }

    /// Sorts sides best first: by less to go, then more captures, then the later first turn.
    fn rank(&self, seat: Colour) -> impl Ord + use<> {
        let side = || self.position.side(seat);
        let captures: u32 = side().map(|ally| self.captures[ally]).sum();
        let first_turn = side().map(|ally| self.turn_order(ally)).min();
        (
            self.position.left_to_go(seat),
            Reverse(captures),
            Reverse(first_turn),
        )
    }

    fn free_places(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let taken = self.places.0;
        (1..=self.position.seats().len() as u8).filter(move |&place| !taken.contains(&Some(place)))
    }
}
