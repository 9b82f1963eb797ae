//! A move as a person names it.

use crate::game::rules::{Choice, Die, Move, Piece, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub piece: Piece,
    /// Needed only when several unspent rolls could make the move.
    pub die: Option<Die>,
    /// Together with another piece on its square. Which one makes no difference.
    pub pair: bool,
}

impl Selection {
    pub(super) fn choice(self, state: &State) -> Choice {
        let position = state.position();
        let partner = position.partner(position.moved_by(state.turn()), self.piece);
        Choice {
            piece: self.piece,
            die: self.die,
            // A piece is no pair with itself, so one that stands alone is refused as such.
            partner: self.pair.then_some(partner.unwrap_or(self.piece)),
        }
    }
}

impl From<Piece> for Selection {
    fn from(piece: Piece) -> Self {
        Self {
            piece,
            die: None,
            pair: false,
        }
    }
}

impl From<Move> for Selection {
    fn from(one: Move) -> Self {
        Self {
            piece: one.piece,
            die: Some(one.die),
            pair: one.partner.is_some(),
        }
    }
}
