//! Ludo for Discord. This library is the body of the `ludo-bot` program; `docs/architecture.md`
//! is the map.

mod blocking;
mod cli;
mod computer;
mod contests;
mod db;
mod discord;
mod game;
#[cfg(any(fuzzing, test, feature = "standin"))]
#[doc(hidden)]
pub mod harness;
mod id;
mod language;
mod locks;
mod mailboxes;
mod picture;
mod recent;
#[cfg(feature = "standin")]
#[doc(hidden)]
pub mod standin;
mod tables;
mod time;

// Without `main`, a fuzzing build compiles only what the parsers reach.
#[cfg(not(fuzzing))]
pub use cli::main;
