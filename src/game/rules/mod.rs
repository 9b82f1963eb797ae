//! The rules of Ludo. No I/O, clock or randomness: a roll is an argument.
//!
//! A [`Position`] is where the pieces stand, a [`State`] adds whose turn it is and the places,
//! and a [`Game`] adds how it came to be.

mod arms;
mod board;
mod colour;
mod game;
mod house;
mod moves;
mod position;
mod rolls;
mod state;
#[cfg(test)]
pub mod tests;

pub use arms::Arms;
pub use board::{Die, Piece, Progress, Spot, Square};
pub use colour::{Colour, Colours, PerColour};
pub use game::{Event, Game, Illegal, Outcome, Tally};
pub use house::{Mode, Rules, RulesError, Switch};
pub use moves::{Choice, Move, Moves, Pass};
pub use position::{Impossible, Position, Setup};
pub use rolls::Rolls;
pub use state::{Ending, State};

/// Stored with every game. A change that makes old events play out differently must raise it,
/// and must keep the old behaviour for games of a lower version.
pub const VERSION: u8 = 1;
