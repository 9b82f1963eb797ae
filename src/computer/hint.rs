//! The best move, with a plain reason.
//!
//! The network cannot say why it likes a move, so the reason is the most telling thing that is
//! true of it.

use super::Ratings;
use crate::game::rules::{Colour, Die, Move, Moves, Piece, Position, Progress, Rolls, Spot, State};

/// Advice for the seat to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub best: Move,
    pub reason: Reason,
    /// The estimated chance, after that move, of the best place still open.
    pub chance: f32,
}

/// What speaks for a move. In danger means that an opponent could capture it with one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Captures,
    /// The piece is in danger, and will not be.
    Escapes,
    ComesHome,
    ReachesColumn,
    ReachesStar,
    MakesBlock,
    Enters,
    /// Another move would break a block, and this one does not.
    KeepsBlock,
    /// The piece comes within one roll of a capture.
    Chases,
    /// Every other move leaves the opponents more rolls that capture.
    AvoidsRisk,
    Advances,
}

/// What `hard` would play, or `None` when no move is due.
pub fn hint(state: &State) -> Option<Hint> {
    let Ratings { best, chances, .. } = Ratings::new(state)?;
    Some(Hint {
        best,
        reason: reason(state.position(), state.moves(), best),
        chance: chances[state.turn()],
    })
}

pub(super) fn reason(before: &Position, moves: Moves, best: Move) -> Reason {
    let Move { colour, piece, .. } = best;
    let now = before.after(best);
    let landing = best.landing();
    let others = || moves.distinct().filter(|other| !other.is_like(best));
    let is_in_column = |at: Progress| matches!(before.spot(colour, at), Spot::Column(_));
    let is_safer_than = |other| risk(&now, colour) < risk(&before.after(other), colour);

    if best.is_capture() {
        Reason::Captures
    } else if best.to == Progress::HOME {
        Reason::ComesHome
    } else if is_in_danger(before, colour, piece) && !is_in_danger(&now, colour, piece) {
        Reason::Escapes
    } else if is_in_column(best.to) && !is_in_column(best.from) {
        Reason::ReachesColumn
    } else if best.partner.is_none()
        && landing.is_some_and(|square| now.is_block(square) && !before.is_block(square))
    {
        Reason::MakesBlock
    } else if best.from == Progress::BASE {
        Reason::Enters
    } else if landing.is_some_and(|square| now.is_safe(square)) {
        Reason::ReachesStar
    } else if !breaks_block(before, best) && others().any(|other| breaks_block(before, other)) {
        Reason::KeepsBlock
    } else if can_capture(&now, colour, piece) && !can_capture(before, colour, piece) {
        Reason::Chases
    } else if others().next().is_some() && others().all(is_safer_than) {
        Reason::AvoidsRisk
    } else {
        Reason::Advances
    }
}

/// What the opponents of a colour could do with each roll.
fn replies(position: &Position, colour: Colour) -> impl Iterator<Item = Moves> {
    position
        .opponents(colour)
        .flat_map(|seat| Die::ALL.map(|die| position.moves(seat, die)))
}

/// Whether an opponent could capture that piece with one roll.
pub fn is_in_danger(position: &Position, colour: Colour, piece: Piece) -> bool {
    position
        .opponents(colour)
        .flat_map(|seat| position.moves(seat, Rolls::EVERY_FACE).iter())
        .flat_map(Move::captures)
        .any(|victim| victim == (colour, piece))
}

/// How many of the opponents' rolls could capture a piece of that colour's side.
fn risk(position: &Position, colour: Colour) -> usize {
    let hurts = |moves: &Moves| {
        let mut victims = moves.iter().flat_map(Move::captures);
        victims.any(|(victim, _)| position.are_allied(colour, victim))
    };
    replies(position, colour).filter(hurts).count()
}

fn can_capture(position: &Position, colour: Colour, piece: Piece) -> bool {
    let mut moves = position.moves(colour, Rolls::EVERY_FACE).iter();
    moves.any(|one| one.is_capture() && one.pieces().any(|moved| moved == piece))
}

fn breaks_block(position: &Position, one: Move) -> bool {
    let now = position.after(one);
    let is_block = |position: &Position, at: Progress| {
        position
            .square(one.colour, at)
            .is_some_and(|square| position.is_block(square))
    };
    let moves_whole = one.partner.is_some() && is_block(&now, one.to);
    is_block(position, one.from) && !is_block(&now, one.from) && !moves_whole
}
