//! Ludo for Discord. This library is the body of the `ludo-bot` program; `docs/architecture.md`
//! is the map.

mod cli;
mod computer;
mod dice;
mod encoding;
mod picture;
mod record;
mod rules;
#[cfg(feature = "standin")]
#[doc(hidden)]
pub mod standin;
mod training;

pub use cli::main;
