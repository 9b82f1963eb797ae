//! Everything that exists because the players are in Discord.

pub mod api;
pub mod board_sync;
pub mod commands;
pub mod contest_sync;
pub mod dispatch;
mod message;
mod responder;
#[cfg(test)]
mod simulation;
pub mod view;
