//! Keeps one message for each table, which always comes to match it.

mod screen;
mod task;
mod writes;

pub use task::{Age, Courier, Parcel, Trouble};
