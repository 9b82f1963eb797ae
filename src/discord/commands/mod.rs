//! Slash commands and button ids, and what each one means.

pub mod button;
pub mod club;
pub mod contest;
mod definition;
pub mod intent;
mod option;
pub mod schedule;
mod slash;
mod start;

pub use slash::definitions;

use self::intent::Intent;
use crate::discord::api::Invocation;

/// What somebody meant by what they typed or pressed.
pub fn parse(invocation: &Invocation) -> Intent {
    match invocation {
        Invocation::Command {
            name,
            subcommand,
            arguments,
        } => slash::parse(name, subcommand.as_deref(), arguments),
        Invocation::Control { id, picked } => button::parse(id, picked),
    }
}
