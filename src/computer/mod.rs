//! The computer players, hints and reviews. They see a position and its rules, never the dice.
//!
//! `easy` and `normal` are the two `yardsticks`. For `hard`, `features` describes a position,
//! `network` turns that into each seat's chance, `race` plans the unspent rolls by those, and
//! `search` picks the move. `sharpness` corrects the network under rules that it never trained on,
//! and `turn_limit` takes over from it as the turns run out.

pub mod features;
mod hint;
pub mod network;
mod race;
mod review;
pub mod search;
mod sharpness;
#[cfg(test)]
mod tests;
pub mod training;
mod turn_limit;
mod yardsticks;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use crate::game::rules::{Move, State};

pub use hint::{Hint, hint, is_in_danger};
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

/// The move that a level plays, or `None` when no move is due. Only `easy` draws on `rng`.
pub fn choose(level: Level, state: &State, rng: &mut impl Rng) -> Option<Move> {
    let moves = state.moves();
    match level {
        Level::Easy => yardsticks::random(moves, rng),
        Level::Normal => yardsticks::priority(state.position(), moves),
        Level::Hard => state.forced().or_else(|| Some(Ratings::new(state)?.best)),
    }
}
