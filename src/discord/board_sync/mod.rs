//! Keeps one message for each table, which always comes to match it. `boards` hears of the tables'
//! changes, `screen` decides what to send, `send` makes the requests, and `task` runs those two for
//! one channel.

mod boards;
mod positions;
mod screen;
mod send;
mod task;

pub use boards::Boards;
#[cfg(test)]
pub use positions::tests::MemoryBoards;
pub use positions::{Board, BoardStore};
pub use screen::ButtonState;
pub use task::Input;
