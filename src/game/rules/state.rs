//! Turn order and places: everything about a game that bears on what happens next.

use super::{Colour, Colours, Die, Impossible, Move, Moves, Pass, PerColour, Position, Progress};

/// A game at one moment. Small and `Copy`, so that a search can branch freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    position: Position,
    turn: Colour,
    roll: Option<Die>,
    sixes: u8,
    tries: u8,
    places: PerColour<Option<u8>>,
}

impl State {
    /// A game that stands so, with that seat about to roll. Colours that have already finished
    /// take the first places in colour order.
    pub fn new(position: Position, turn: Colour) -> Result<Self, Impossible> {
        if !position.seats().contains(turn) {
            return Err(Impossible::NotSeated(turn));
        }
        let mut state = Self {
            position,
            turn,
            roll: None,
            sixes: 0,
            tries: 0,
            places: PerColour::default(),
        };
        position
            .seats()
            .iter()
            .for_each(|colour| state.place_if_finished(colour));
        if state.is_over() {
            Err(Impossible::Over)
        } else if state.place(turn).is_some() {
            Err(Impossible::Finished(turn))
        } else {
            Ok(state)
        }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The seat to act. Once the game is over, the last that acted.
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// The roll that waits for its move.
    pub const fn pending_roll(&self) -> Option<Die> {
        self.roll
    }

    /// The sixes rolled in a row in this turn.
    pub const fn sixes(&self) -> u8 {
        self.sixes
    }

    /// The unusable rolls so far in this turn, which only `three_tries` lets add up.
    pub const fn tries(&self) -> u8 {
        self.tries
    }

    /// The moves open to the seat to act: none before it has rolled.
    pub fn moves(&self) -> Moves {
        self.roll
            .map(|die| self.position.moves(self.turn, die))
            .unwrap_or_default()
    }

    /// A seat's place from 1, once decided. Partners share first or second.
    pub fn place(&self, seat: Colour) -> Option<u8> {
        self.places[seat]
    }

    /// The seats whose place is still open.
    pub fn playing(&self) -> Colours {
        self.position
            .seats()
            .iter()
            .filter(|&seat| self.places[seat].is_none())
            .collect()
    }

    pub fn is_over(&self) -> bool {
        self.playing() == Colours::NONE
    }

    /// Rolls for the seat to act, which has no roll pending. Says why if it cannot be used.
    pub fn roll(&mut self, die: Die) -> Option<Pass> {
        self.sixes = if die == Die::SIX { self.sixes + 1 } else { 0 };
        if self.sixes == 3 {
            self.end_turn();
            return Some(Pass::ThirdSix);
        }
        let pass = self.position.why_no_move(self.turn, die);
        if pass.is_none() {
            self.roll = Some(die);
        } else if die != Die::SIX {
            self.tries += 1;
            if self.tries >= self.tries_allowed() {
                self.end_turn();
            }
        }
        pass
    }

    /// Plays a move without checking that it is one of [`Self::moves`].
    pub fn play_unchecked(&mut self, chosen: Move) {
        let rules = self.position.rules();
        let came_home = chosen.to == Progress::HOME;
        let rolls_again = self.roll.take() == Some(Die::SIX)
            || (rules.capture_bonus && chosen.is_capture())
            || (rules.home_bonus && came_home);
        self.position.play_unchecked(chosen);
        if came_home {
            self.place_if_finished(chosen.colour);
        }
        if !rolls_again || self.places[self.turn].is_some() {
            self.end_turn();
        }
    }

    /// Takes a seat that is still playing out of a game without teams.
    pub(super) fn remove(&mut self, seat: Colour) {
        self.position.remove(seat);
        self.places[seat] = self.free_places().next_back();
        self.place_last_seat();
        if self.places[self.turn].is_some() {
            self.end_turn();
        }
    }

    fn tries_allowed(&self) -> u8 {
        let pieces = self.position.pieces(self.position.moved_by(self.turn));
        let none_out = pieces
            .iter()
            .all(|&at| at == Progress::BASE || at == Progress::HOME);
        if self.position.rules().three_tries && none_out {
            3
        } else {
            1
        }
    }

    fn end_turn(&mut self) {
        self.roll = None;
        self.sixes = 0;
        self.tries = 0;
        let playing = self.playing();
        let mut following = (1..=4).map(|sides| self.turn.clockwise(sides));
        self.turn = following
            .find(|&seat| playing.contains(seat))
            .unwrap_or(self.turn);
    }

    fn place_if_finished(&mut self, colour: Colour) {
        if !self.position.has_finished(colour) {
            return;
        }
        if !self.position.rules().teams {
            self.places[colour] = self.places[colour].or(self.free_places().next());
            self.place_last_seat();
        } else if self.position.has_finished(colour.opposite()) {
            self.places = PerColour::from_fn(|seat| {
                Some(if self.position.are_allied(seat, colour) {
                    1
                } else {
                    2
                })
            });
        }
    }

    fn place_last_seat(&mut self) {
        let mut playing = self.playing().iter();
        if let (Some(last), None) = (playing.next(), playing.next()) {
            self.places[last] = self.free_places().next();
        }
    }

    fn free_places(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let taken = self.places.0;
        (1..=self.position.seats().len() as u8).filter(move |&place| !taken.contains(&Some(place)))
    }
}
