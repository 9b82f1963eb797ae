//! The computer players, hints and reviews. They see a position and its rules, never the dice.
//!
//! `easy` and `normal` are the two `yardsticks`. For `hard`, `features` describes a position,
//! `network` turns that into each seat's chance, and `search` looks ahead with it. `turn_limit`
//! takes over from the network as the turns run out.

pub mod features;
mod hint;
pub mod network;
mod review;
pub mod search;
#[cfg(test)]
mod tests;
pub mod training;
mod turn_limit;
mod yardsticks;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::game::rules::{Move, State};

pub use hint::{Hint, Reason, hint, is_in_danger};
pub use review::{Review, TurningPoint, review};
pub use search::Ratings;

/// How well a computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// The move that a level plays, or `None` when no roll is pending. Only `easy` draws on `rng`.
pub fn choose(level: Level, state: &State, rng: &mut impl Rng) -> Option<Move> {
    let moves = state.moves();
    match level {
        Level::Easy => yardsticks::random(moves, rng),
        Level::Normal => yardsticks::priority(state.position(), moves),
        Level::Hard => moves.forced().or_else(|| Some(Ratings::new(state)?.best)),
    }
}
