//! Everything that exists because the players are in Discord.

pub mod api;
mod club;
pub mod commands;
mod contest_threads;
pub mod dispatch;
pub mod live;
mod message;
mod responder;
pub mod retention;
mod schedules;
#[cfg(test)]
mod simulation;
pub mod view;
