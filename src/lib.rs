//! Ludo for Discord. This library is the body of the `ludo-bot` program; `docs/architecture.md`
//! is the map.

mod cli;
mod computer;
mod contests;
mod db;
mod discord;
mod game;
mod id;
mod language;
mod locks;
mod mailboxes;
mod picture;
#[cfg(feature = "standin")]
#[doc(hidden)]
pub mod standin;
mod tables;
mod time;

#[cfg(feature = "standin")]
#[doc(hidden)]
pub use cli::aged_games;
// Without `main`, a fuzzing build compiles only what the parsers reach.
#[cfg(fuzzing)]
pub use cli::fuzzing;
#[cfg(not(fuzzing))]
pub use cli::main;
