//! Keeps one message for each table, which always comes to match it. `screen` decides what to
//! send, `send` makes the requests, and `task` runs the two for one channel.

mod screen;
mod send;
mod task;

pub use screen::{ButtonState, ChannelProblem};
pub use task::{BoardSync, Input};
