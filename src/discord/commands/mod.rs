//! Slash commands and button ids, and what each one means.

pub mod button;
mod definition;
pub mod intent;
mod option;
mod slash;
mod start;

pub use option::Value;
pub use slash::{definitions, parse};
