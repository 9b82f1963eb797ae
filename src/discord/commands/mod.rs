//! Slash commands and button ids, and what each one means.

pub mod button;
pub mod intent;
mod slash;

pub use slash::{definitions, parse};
