//! Who can play in a duel: the three levels, and styles that `hard` never met in training.

use std::cmp::Reverse;
use std::iter;

use rand::Rng;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::computer::search::Opponents;
use crate::computer::{self, Level, Ratings, is_in_danger};
use crate::game::rules::{Colour, Move, Piece, Position, Progress, Square, State};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    Easy,
    Normal,
    Hard,
    /// Captures, enters, or closes in on an opponent, whatever the danger.
    Hunter,
    /// Leaves as little as it can within an opponent's reach.
    Hider,
    /// Moves its leading piece whenever it can.
    Racer,
    /// `hard`, but taking its opponents to play as well as it does, and not like `normal`.
    Equal,
}

impl Style {
    /// The move that it plays, or `None` when no move is due.
    pub fn choose(self, state: &State, rng: &mut impl Rng) -> Option<Move> {
        let position = state.position();
        let moves = || state.moves().distinct();
        match self {
            Self::Easy => computer::choose(Level::Easy, state, rng),
            Self::Normal => computer::choose(Level::Normal, state, rng),
            Self::Hard => computer::choose(Level::Hard, state, rng),
            Self::Hunter => moves().min_by_key(|&one| hunting(position, one)),
            Self::Hider => moves().min_by_key(|&one| hiding(position, one)),
            Self::Racer => moves().min_by_key(|&one| racing(one)),
            Self::Equal => {
                let search = || Some(Ratings::against(Opponents::Equals, state)?.best);
                state.forced().or_else(search)
            }
        }
    }
}

/// Sorts first the capture that undoes most, then entering, then ending nearest behind an opponent.
fn hunting(position: &Position, one: Move) -> impl Ord {
    let captured = one.captures();
    let undone: u32 = captured
        .map(|(colour, piece)| at_stake(position.progress(colour, piece)))
        .sum();
    (
        Reverse(undone),
        one.from != Progress::BASE,
        steps_to_prey(position, one.colour, one.to).unwrap_or(usize::MAX),
        racing(one),
    )
}

/// Sorts first the move that leaves least in danger, then one that ends out of the open.
fn hiding(position: &Position, one: Move) -> impl Ord {
    let after = position.after(one);
    let in_danger: u32 = Piece::ALL
        .into_iter()
        .filter(|&piece| is_in_danger(&after, one.colour, piece))
        .map(|piece| at_stake(after.progress(one.colour, piece)))
        .sum();
    let is_open = |square| !after.is_safe(square) && !after.is_block(square);
    let ends_in_the_open = one.landing().is_some_and(is_open);
    (in_danger, ends_in_the_open, racing(one))
}

fn racing(one: Move) -> u32 {
    one.from.to_go()
}

/// What a capture would add to a piece's way.
const fn at_stake(at: Progress) -> u32 {
    Progress::BASE.to_go() - at.to_go()
}

/// How far ahead on its own way the nearest opponent stands that a lone piece could capture.
fn steps_to_prey(position: &Position, colour: Colour, from: Progress) -> Option<usize> {
    let locked = position.is_locked(colour);
    let is_prey = |square: Square| {
        let mut occupants = position.occupants(square);
        occupants.any(|(other, _)| !position.are_allied(colour, other))
            && !position.is_safe(square)
            && !position.is_block(square)
    };
    let arms = position.arms();
    iter::successors(arms.next(from, locked), |&at| arms.next(at, locked))
        .map_while(|at| arms.square(colour, at))
        .take(arms.ring_length().into())
        .position(is_prey)
}
