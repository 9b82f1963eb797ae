//! Turn order: everything about a game that bears on what happens next. `choices` says what
//! the seat to act may do, and `places` decides who comes where, and when the game ends.

mod choices;
mod places;

use super::{Colour, Colours, Die, Impossible, Move, Pass, PerColour, Position, Progress, Rolls};

pub use places::Ending;

/// A game at one moment. Small and `Copy`, so that a search can branch freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    position: Position,
    turn: Colour,
    unspent: Rolls,
    /// A move is due rather than a roll, so one of the unspent rolls can be played.
    must_move: bool,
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
            unspent: Rolls::NONE,
            must_move: false,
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

    /// The same moment once those rolls have been made, and no more are due. Where none of them
    /// can be played they are lost, as one unusable roll.
    #[must_use]
    pub fn with_unspent(mut self, rolls: Rolls) -> Self {
        self.unspent = rolls;
        self.stop_rolling();
        self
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
        self.position.arms().sides_between(self.turn, seat)
    }

    /// Whether a move is due rather than a roll.
    pub const fn must_move(&self) -> bool {
        self.must_move
    }

    /// The rolls made and not yet played. Only under `roll_first` can there be several, or any
    /// while another roll is due.
    pub const fn unspent(&self) -> Rolls {
        self.unspent
    }

    /// When a move is due, the roll that waits for it, or the highest of several.
    pub fn pending_roll(&self) -> Option<Die> {
        self.unspent.faces().next().filter(|_| self.must_move)
    }

    /// Whether the roll that is due follows a 6 under `roll_first`.
    pub const fn rolls_on(&self) -> bool {
        self.position.rules().roll_first && self.sixes > 0
    }

    /// The sixes rolled in a row in this turn.
    pub const fn sixes(&self) -> u8 {
        self.sixes
    }

    /// The unusable rolls so far in this turn, which only `three_tries` lets add up.
    pub const fn tries(&self) -> u8 {
        self.tries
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

    /// Rolls for the seat to act, which has no move due. Says why if the roll is lost, and with it
    /// any that were unspent.
    pub fn roll(&mut self, die: Die) -> Option<Pass> {
        self.sixes = if die == Die::SIX { self.sixes + 1 } else { 0 };
        if self.sixes == 3 {
            self.end_turn();
            return Some(Pass::ThirdSix);
        }
        self.unspent = self.unspent.with(die);
        if self.rolls_on() {
            None
        } else {
            self.stop_rolling()
        }
    }

    /// Plays a move without checking that it is one of [`Self::moves`]. A search may also spend a
    /// roll while another is due, which then stays due.
    pub fn play_unchecked(&mut self, chosen: Move) {
        let rules = self.position.rules();
        let came_home = chosen.to == Progress::HOME;
        let rolls_again = !self.must_move
            || (chosen.die == Die::SIX && !rules.roll_first)
            || (rules.capture_bonus && chosen.is_capture())
            || (rules.home_bonus && came_home);
        self.unspent = self.unspent.without(chosen.die);
        self.position.play_unchecked(chosen);
        self.captures[self.turn] += chosen.captures().count() as u32;
        if came_home {
            self.place_if_finished(chosen.colour);
        }
        self.must_move = !rolls_again && self.can_spend();
        if !(rolls_again || self.must_move) || self.places[self.turn].is_some() {
            self.end_turn();
        }
    }

    /// The state after one of [`Self::moves`].
    #[must_use]
    pub fn after(mut self, chosen: Move) -> Self {
        self.play_unchecked(chosen);
        self
    }

    /// The same state with each colour's pieces numbered by their progress, so that states which
    /// differ only in which piece is which become equal.
    #[must_use]
    pub fn renumbered(mut self) -> Self {
        self.position.renumber();
        self
    }

    /// A seat that is still playing leaves. In a team game a computer takes over, so its pieces stay.
    ///
    /// That can open the mover's column, which on six arms is too short for some rolls that would
    /// have gone round again. Such a roll is lost like any other that cannot be used.
    pub fn leave(&mut self, seat: Colour) {
        self.left = self.left.with(seat);
        if self.position.rules().teams {
            return;
        }
        self.position.remove(seat);
        self.place_leaver(seat);
        if self.places[self.turn].is_some() {
            self.end_turn();
        } else if self.must_move {
            self.stop_rolling();
        }
    }

    /// Ends the game here, and places those still playing by what they have to go.
    pub(super) fn finish(&mut self) {
        self.end(Ending::FinishedEarly);
        self.end_turn();
    }

    /// From 0 for the seat that began the game.
    const fn turn_order(&self, seat: Colour) -> usize {
        self.position.arms().sides_between(self.first, seat)
    }

    /// Makes a move due, or else loses the unspent rolls and says why.
    fn stop_rolling(&mut self) -> Option<Pass> {
        let pass = self.position.why_no_move(self.turn, self.unspent);
        self.must_move = pass.is_none();
        if pass.is_some() {
            self.unspent = Rolls::NONE;
            // A 6 earns its roll even when it cannot be used.
            if self.sixes == 0 {
                self.tries += 1;
                if self.tries >= self.tries_allowed() {
                    self.end_turn();
                }
            }
        }
        pass
    }

    fn can_spend(&self) -> bool {
        !self.unspent.is_empty() && self.position.why_no_move(self.turn, self.unspent).is_none()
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
        self.unspent = Rolls::NONE;
        self.must_move = false;
        self.sixes = 0;
        self.tries = 0;
        let playing = self.playing();
        let later = playing.iter().find(|&seat| seat > self.turn);
        let Some(next) = later.or_else(|| playing.iter().next()) else {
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
