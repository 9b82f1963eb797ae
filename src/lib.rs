//! Ludo for Discord. This library is the body of the `ludo-bot` program; `docs/architecture.md`
//! is the map.

mod cli;
mod computer;
mod delivery;
mod desk;
mod dice;
mod discord;
mod encoding;
mod id;
mod intent;
mod language;
mod league;
mod picture;
mod record;
mod rules;
mod runner;
#[cfg(test)]
mod simulation;
#[cfg(feature = "standin")]
#[doc(hidden)]
pub mod standin;
mod store;
mod table;
mod time;
mod training;
mod view;

// Without `main`, a fuzzing build compiles only what the parsers reach.
#[cfg(fuzzing)]
pub use cli::fuzzing;
#[cfg(not(fuzzing))]
pub use cli::main;
