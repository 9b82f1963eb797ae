//! Turn order: everything about a game that bears on what happens next. `places` decides who
//! comes where, and when the game ends.

mod places;

use super::{Colour, Colours, Die, Impossible, Move, Moves, Pass, PerColour, Position, Progress};

pub use places::Ending;

/// A game at one moment. Small and `Copy`, so that a search can branch freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    position: Position,
    turn: Colour,
    roll: Option<Die>,
    sixes: u8,
    tries: u8,
    /// The seat that had the game's first turn.
    first: Colour,
    /// The turns that each seat has begun.
    turns: PerColour<u32>,
    /// The pieces that each seat has captured.
    captures: PerColour<u32>,
    left: Colours,
    places: PerColour<Option<u8>>,
    ending: Option<Ending>,
}

impl State {
    /// A game that stands so, with that seat about to roll. Colours that have already finished
    /// take the first places in colour order, and one that has captured counts one capture.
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
            first: turn,
            turns: PerColour::from_fn(|seat| u32::from(seat == turn)),
            captures: PerColour::from_fn(|seat| position.has_captured(seat).into()),
            left: Colours::NONE,
            places: PerColour::default(),
            ending: None,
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

    /// The same moment in a game that `first` began, with that many [turns left](Self::turns_left).
    pub fn with_turns_left(mut self, first: Colour, left: u32) -> Result<Self, Impossible> {
        let limit = self.position.rules().turn_limit;
        if !self.position.seats().contains(first) {
            return Err(Impossible::NotSeated(first));
        }
        if !(1..=limit).contains(&left) {
            return Err(Impossible::TurnsLeft { left, limit });
        }
        self.first = first;
        self.turns = PerColour::from_fn(|seat| {
            let has_begun_this_round = self.turn_order(seat) <= self.turn_order(self.turn);
            limit - left + u32::from(has_begun_this_round)
        });
        Ok(self)
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The seat to act. Once the game is over, the last that acted.
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// How many sides of the board the turn must travel to reach that seat.
    pub const fn wait(&self, seat: Colour) -> usize {
        (4 + seat.index() - self.turn.index()) % 4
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

    /// The turns that a seat has begun.
    pub fn turns(&self, seat: Colour) -> u32 {
        self.turns[seat]
    }

    /// Under a limit, the turns that a seat still has, one in progress included.
    pub fn turns_left(&self, seat: Colour) -> Option<u32> {
        let limit = self.position.rules().turn_limit;
        (limit != 0).then(|| match self.place(seat) {
            Some(_) => 0,
            None => limit - self.turns[seat] + u32::from(seat == self.turn),
        })
    }

    pub const fn has_left(&self, seat: Colour) -> bool {
        self.left.contains(seat)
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
        self.captures[self.turn] += chosen.captures().count() as u32;
        if came_home {
            self.place_if_finished(chosen.colour);
        }
        if !rolls_again || self.places[self.turn].is_some() {
            self.end_turn();
        }
    }

    /// A seat that is still playing leaves. In a team game a computer takes over, so its pieces stay.
    pub(super) fn leave(&mut self, seat: Colour) {
        self.left = self.left.with(seat);
        if self.position.rules().teams {
            return;
        }
        self.position.remove(seat);
        self.place_leaver(seat);
        if self.places[self.turn].is_some() {
            self.end_turn();
        }
    }

    /// Ends the game here, and places those still playing by what they have to go.
    pub(super) fn finish(&mut self) {
        self.end(Ending::FinishedEarly);
        self.end_turn();
    }

    /// From 0 for the seat that began the game.
    const fn turn_order(&self, seat: Colour) -> usize {
        (4 + seat.index() - self.first.index()) % 4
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
        let Some(next) = following.find(|&seat| playing.contains(seat)) else {
            return;
        };
        let limit = self.position.rules().turn_limit;
        if limit != 0 && self.turns[next] >= limit {
            self.end(Ending::TurnLimit);
        } else {
            self.turn = next;
            self.turns[next] += 1;
        }
    }
}
