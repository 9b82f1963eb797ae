//! Random and Priority: the two simple players that strength is measured against.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::game::rules::{Colour, Die, Move, Moves, Piece, Position, Progress, Square};

/// Any piece that can move, each as likely as the next, and then any of its moves.
pub fn random(moves: Moves, rng: &mut impl Rng) -> Option<Move> {
    let of = |piece| {
        let moves = moves.iter();
        moves.filter(move |one| one.pieces().any(|moved| moved == piece))
    };
    let can_move = |&piece: &Piece| of(piece).next().is_some();
    let piece = Piece::ALL.into_iter().filter(can_move).choose(rng)?;
    match of(piece).count() {
        1 => of(piece).next(),
        _ => of(piece).choose(rng),
    }
}

/// The most urgent move, and among equals that of the piece furthest along. Of one piece's moves
/// it takes the first: alone rather than in a pair, and with the higher roll.
pub fn priority(position: &Position, moves: Moves) -> Option<Move> {
    moves.forced().or_else(|| {
        moves
            .distinct()
            .min_by_key(|&one| (urgency(position, one), one.from.steps_to_home()))
    })
}

/// Declared from the most urgent to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Capture,
    Escape,
    Enter,
    Join,
    Other,
}

fn urgency(position: &Position, one: Move) -> Urgency {
    let ends_threatened = || is_threatened(&position.after(one), one.colour, one.to);
    if one.is_capture() {
        Urgency::Capture
    } else if is_threatened(position, one.colour, one.from) && !ends_threatened() {
        Urgency::Escape
    } else if one.from == Progress::BASE {
        Urgency::Enter
    } else if one.landing().is_some() && position.pieces(one.colour).contains(&one.to) {
        Urgency::Join
    } else {
        Urgency::Other
    }
}

/// Priority's idea of danger, which overlooks blocks in the way and pieces in base.
fn is_threatened(position: &Position, colour: Colour, at: Progress) -> bool {
    position.square(colour, at).is_some_and(|square| {
        !position.is_safe(square)
            && position.opponents(colour).any(|other| {
                let pieces = position.pieces(other);
                pieces
                    .into_iter()
                    .any(|from| is_one_roll_behind(position, other, from, square))
            })
            && position.occupants(square).nth(1).is_none()
    })
}

fn is_one_roll_behind(position: &Position, colour: Colour, from: Progress, target: Square) -> bool {
    let arms = position.arms();
    arms.square(colour, from).is_some_and(|square| {
        let gap = arms.distance(square, target);
        (1..=Die::SIX.pips()).contains(&gap)
            && arms
                .advance(from, gap, position.is_locked(colour))
                .is_some_and(|to| arms.square(colour, to).is_some())
    })
}
