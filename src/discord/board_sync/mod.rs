//! Keeps one message for each table, which always comes to match it. `boards` hears of the tables'
//! changes, `screen` decides what to send, `send` makes the requests, and `task` runs those two for
//! one channel.

mod boards;
mod screen;
mod send;
mod store;
mod task;

pub use boards::Boards;
pub use screen::ButtonState;
pub use store::Board;
pub use task::Input;
